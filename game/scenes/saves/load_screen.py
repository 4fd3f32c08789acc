"""The load screen: the saved games, one game's saves, or the replays."""

from concurrent.futures import Future
from functools import partial

from game import ui
from game.content.folders import home
from game.content.match_options.table import NAME
from game.content.mods.requirements import Requirement
from game.faults import BadFile, Fault
from game.match.files import THUMBNAIL, Header, Kind, Preview
from game.match.replay import Replay
from game.match.save_store import Entry, SaveStore
from game.match.spec import PERSON, WILD_LEVEL
from game.match.theatres import THEATRES, spec_of
from game.render.effects import icon
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.match_options.wording import contestants, in_a_line, score, terms
from game.scenes.page import Page
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.saves.background_saver import Notice
from game.scenes.saves.loading import open_save, when
from game.scenes.saves.thumbnail import picture_of
from game.scenes.saves.waiting import is_ready, when_read
from game.scenes.theatres import THEATRE_NAMES, ai_name
from game.ui.theme import BAD, HEADING, OUTLINE, SIDE_NAMES, colour_name
from game.words import tr, tr_later, tr_n

_SLOTS = {"auto": tr_later("Autosave"), "quick": tr_later("Quick save"), "rescue": tr_later("Rescue save")}


class LoadScreen(Page):
    """Each card stands for some files, newest first: all of a game's saves, or a single file."""

    def __init__(self, app: App, kind: Kind, game: str = "") -> None:
        """With a `game`, it lists that game's saves one by one."""
        super().__init__(app, ui.Controls(focus="open 0"))
        self._kind, self._game, self._store = kind, game, SaveStore(home())
        self._pager = ui.Pager("saves", rows=4, columns=2)
        self._previews: dict[Entry, Future[Preview | Fault]] = {}
        self._listed: list[list[Entry]] = []
        self._list()

    @property
    def busy(self) -> bool:
        return not (self._listing.done() and all(one.done() for one in self._previews.values()))

    @property
    def shows(self) -> object:
        return self._listing.done(), sum(one.done() for one in self._previews.values())

    def uncovered(self) -> None:
        self._list()

    def content(self) -> ui.Node:
        saves = self._kind == "save"
        hint = tr("A game is autosaved every turn.") if saves else tr("Every finished game leaves a replay.")
        hint += f" {tr('A Voyage is carried on from its own screen.')}" * saves
        words = f"{tr('Nothing here yet.')} {hint}" if self._listing.done() else tr("Reading…")
        cards = self._pager.grid([*enumerate(self._cards)], lambda card: self._card(*card), gap=9)
        return ui.Panel(
            ui.Stack(cards, not self._cards and ui.Note(words, 18).align(ui.CENTRE)).grow(),
            ui.Row(self.back_button().wide(180), ui.Space(), self._pager.buttons(20)),
            title=tr("This game’s saves") if self._game else tr("Load a game") if saves else tr("Replays"),
            note=tr("newest first"),
            gap=16,
            inset=(16, 14),
        ).pad(50, 24)

    @property
    def _cards(self) -> list[list[Entry]]:
        """While the folder is read again, the last listing stays."""
        if self._listing.done():
            self._listed = self._listing.result()
        return self._listed

    def _list(self) -> None:
        self._listing = self.app.saver.read(self._read_cards)
        is_ready(self._listing)  # a short wait, so that "Reading…" does not flicker

    def _read_cards(self) -> list[list[Entry]]:
        cards: dict[object, list[Entry]] = {}
        for entry in self._store.entries(self._kind):
            if self._game in ("", entry.game):
                by_game = self._kind == "save" and not self._game
                cards.setdefault(entry.game if by_game else entry, []).append(entry)
        return list(cards.values())

    def _preview(self, entry: Entry) -> Preview | Fault | None:
        """None until it has been read, which begins when it is first asked for."""
        if entry not in self._previews:
            self._previews[entry] = self.app.saver.read(entry.preview)
        return self._previews[entry].result() if self._previews[entry].done() else None

    def _card(self, number: int, card: list[Entry]) -> ui.Node:
        entry, preview = card[0], self._preview(card[0])
        body: ui.Node = ui.Note(tr("Reading…"), 15).align(ui.CENTRE)
        if preview:
            picture = None if isinstance(preview, Fault) else picture_of(preview.thumbnail)
            emblem = ui.Stack(ui.Fill(OUTLINE), ui.Image(icon("starkeel"), 64, faded=True).align(ui.CENTRE))
            frame = ui.Image(picture, framed=True) if picture else emblem
            body = ui.Row(frame.size(*THUMBNAIL), self._about(card, preview).grow(), gap=14)
        more = ui.Control(f"saves {number}", partial(self._unfold, entry.game))
        side = ui.Column(
            len(card) > 1 and ui.Choice(more, tr_n("{n} save", "{n} saves", len(card))).grow(2),
            ui.Choice(ui.Control(f"delete {number}", partial(self._ask, card)), tr("Delete")).grow(),
            gap=4,
        )
        tip = _options_tip(preview.header) if isinstance(preview, Preview) else None
        opens = ui.Tile(
            ui.Control(f"open {number}", partial(self._open, entry), tip=tip), body, inset=(11, 9)
        )
        return ui.Row(opens.grow(), side.wide(92), gap=4)

    def _about(self, card: list[Entry], preview: Preview | Fault) -> ui.Node:
        if isinstance(preview, Fault):
            message = preview.message[:1].upper() + preview.message[1:]
            return ui.Column(ui.Bold(card[0].path.name), ui.Paragraph(f"{message}.", 13, BAD))
        header, title = preview.header, tr(preview.header.title)
        named = self._header(next((entry for entry in card if entry.slot == "manual"), card[0])) or header
        newest = self._header(self._cards[0][0]) if self._game else None
        kind = [self._slot(card[0]), tr(THEATRE_NAMES.get(header.theatre, header.theatre))]
        if newest and not newest.lineage.has_passed(header.lineage, header.steps):
            kind[1] = tr("Another branch")
        where = [title * (named.name not in ("", header.title, title)), tr(header.place), _standing(header)]
        return ui.Column(
            ui.Caption(" · ".join(kind)),
            ui.Bold(named.name or title, 19, HEADING),
            ui.Text(" · ".join(filter(None, where))),
            ui.Note(_players(header)),
            ui.Note(" · ".join(filter(None, (when(header.written), _mods(header))))),
            gap=3,
        )

    def _header(self, entry: Entry) -> Header | None:
        preview = self._preview(entry)
        return preview.header if isinstance(preview, Preview) else None

    def _slot(self, entry: Entry) -> str:
        return tr(_SLOTS.get(entry.slot, "Save")) if self._kind == "save" else tr("Replay")

    def _open(self, entry: Entry) -> None:
        if self._kind == "save":
            open_save(self.app, entry)
        else:
            when_read(
                self.app,
                partial(Replay, entry.path),
                lambda seen: self.app.push(ReplayViewer(self.app, seen)),
            )

    def _unfold(self, game: str) -> None:
        self.app.push(LoadScreen(self.app, "save", game))

    def _ask(self, card: list[Entry]) -> None:
        name = card[0].path.name
        if header := self._header(card[0]):
            name = tr(header.title)
            if len(card) == 1:
                name = f"{header.name or name} ({self._slot(card[0])} · {_standing(header)})"
        question = tr("Delete this save?") if self._kind == "save" else tr("Delete this replay?")
        if len(card) > 1:
            question = tr("Delete all {number} saves of this game?", number=len(card))
        answers = [Answer(tr("Keep it")), Answer(tr("Delete"), partial(self._delete, card))]
        self.app.push(
            Dialog(self.app, question, tr("{name} cannot be brought back.", name=name), answers, 440)
        )

    def _delete(self, card: list[Entry]) -> None:
        try:
            for entry in card:
                self._store.delete(entry.path)
        except BadFile as error:
            self.app.notify(Notice(str(error), bad=True))
        self._list()


def _mods(header: Header) -> str:
    names = ", ".join(" ".join(Requirement.of(mod)).strip() for mod in header.mods)
    return names and tr("Mods: {mods}", mods=names)


def _standing(header: Header) -> str:
    if not header.outcome:
        return tr("Round {number}", number=header.round) if header.round else tr("Getting ready")
    if not header.outcome.winner:
        return tr("A draw in round {number}", number=header.round)
    if len(people := [side for side, seat in header.seats.items() if seat == PERSON]) == 1:
        won = header.outcome.winner in people
        return tr(
            tr_later("Won in round {number}") if won else tr_later("Lost in round {number}"),
            number=header.round,
        )
    return tr("{side} won in round {number}", side=_name(header, header.outcome.winner), number=header.round)


def _players(header: Header) -> str:
    seats = header.seats
    people = sum(seat == PERSON for seat in seats.values())
    ais = [_ai(header, side) for side, seat in seats.items() if seat not in (PERSON, WILD_LEVEL)]
    hotseat = (
        tr("Hotseat, {side} to play", side=_name(header, header.due))
        if header.due and header.due in SIDE_NAMES
        else tr("Hotseat")
    )
    ours = [hotseat if people > 1 else tr("You")] * bool(people)
    if named := any(seats.get(side) == PERSON for side in NAME.by_side(header.choices)):
        ours = [_name(header, side) for side, seat in seats.items() if seat == PERSON]
    first, *rest = [*ours, *ais]
    players = tr("{first} against {others}", first=first, others=", ".join(rest)) if rest else first
    if named and people > 1 and header.due and seats.get(header.due) == PERSON:
        return f"{players} · {tr('{side} to play', side=_name(header, header.due))}"
    return players


def _name(header: Header, side: int) -> str:
    return str(NAME.chosen(header.choices, side=side) or (colour_name(side) if side in SIDE_NAMES else side))


def _ai(header: Header, side: int) -> str:
    name, level = NAME.chosen(header.choices, side=side), ai_name(header.seats[side])
    return f"{name} ({level})" if name else level


def _options_tip(header: Header) -> ui.Tip | None:
    if not (header.choices or header.series.games) or header.theatre not in THEATRES:
        return None
    players = contestants(header.seats, header.choices, partial(_name, header))
    chosen = terms(spec_of(header.theatre).match_options, header.choices, len(players), players)
    lines = [*map(in_a_line, chosen)]
    lines += [tr("The series: {score}", score=score(header.series, players))] * bool(header.series.games)
    return ui.Tip(tr("Match options"), tuple(lines)) if lines else None

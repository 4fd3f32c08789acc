"""The load screen: the saved games, one game's saves, or the replays."""

from concurrent.futures import Future
from functools import partial

import pygame
from pygame import Rect

from game.content.folders import home
from game.faults import BadFile, Fault
from game.match.files import THUMBNAIL, Header, Kind, Preview
from game.match.replay import Replay
from game.match.save_store import Entry, SaveStore
from game.match.spec import PERSON, WILD_LEVEL
from game.render.effects import icon
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.dialog import Answer, Dialog
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.saves.background_saver import Notice
from game.scenes.saves.loading import open_save, when
from game.scenes.saves.thumbnail import picture_of
from game.scenes.saves.waiting import is_ready, when_read
from game.scenes.theatres import TITLES, ai_name
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BAD, BRIGHT, HEADING, LABEL, OUTLINE, QUIET, side_name
from game.words import tr, tr_later, tr_n

_COLUMNS, _ROWS = 2, 4
_PAGE = _COLUMNS * _ROWS
_SLOTS = {"auto": tr_later("Autosave"), "quick": tr_later("Quick save"), "rescue": tr_later("Rescue save")}


class LoadScreen(Scene):
    """Each card stands for some files, newest first: all of a game's saves, or a single file."""

    def __init__(self, app: App, kind: Kind, game: str = "") -> None:
        """With a `game`, it lists that game's saves one by one."""
        super().__init__(app, Controls(focus="open 0"))
        self._kind, self._game, self._store = kind, game, SaveStore(home())
        self._page = 0
        self._previews: dict[Entry, Future[Preview | Fault]] = {}
        self._listed: list[list[Entry]] = []
        self._list()

    @property
    def busy(self) -> bool:
        return not (self._listing.done() and all(one.done() for one in self._previews.values()))

    def uncovered(self) -> None:
        self._list()

    def update(self, seconds: float) -> None:
        self._turn(0)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._turn(-1 if event.y > 0 else 1)

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=True)
        rect, saves = canvas.page.inflate(-100, -48), self._kind == "save"
        title = tr("This game’s saves") if self._game else tr("Load a game") if saves else tr("Replays")
        kit.panel(canvas, rect, title, tr("newest first"))
        if not (self._listing.done() or self._cards):
            canvas.text(tr("Reading…"), rect.center, 18, QUIET, align=CENTRE)
        elif not self._cards:
            words = (
                tr("A game is autosaved every turn.") if saves else tr("Every finished game leaves a replay.")
            )
            canvas.text(tr("Nothing here yet.") + f" {words}", rect.center, 18, QUIET, align=CENTRE)
        width = (rect.width - 22) // _COLUMNS
        for number, card in enumerate(self._shown):
            row, column = divmod(number, _COLUMNS)
            self._draw_card(
                canvas,
                Rect(rect.left + 16 + column * width, rect.top + 48 + row * 138, width - 10, 130),
                number,
                card,
            )
        back = Rect(rect.left + 16, rect.bottom - 58, 180, 42)
        widgets.button(canvas, self.controls, Control("back", self.app.pop, "cancel", rect=back), tr("Back"))
        if self._pages > 1:
            canvas.text(
                tr("Page {page} of {pages}", page=self._page + 1, pages=self._pages),
                (rect.right - 330, back.centery),
                14,
                QUIET,
                align=RIGHT,
            )
            for name, label, way, left, at_end in (
                ("Newer", tr("Newer"), -1, rect.right - 316, tr("There is nothing newer.")),
                ("Older", tr("Older"), 1, rect.right - 160, tr("There is nothing older.")),
            ):
                why_not = "" if 0 <= self._page + way < self._pages else at_end
                control = Control(
                    name, partial(self._turn, way), why_not=why_not, rect=Rect(left, back.top, 144, 42)
                )
                widgets.button(canvas, self.controls, control, label)

    @property
    def _cards(self) -> list[list[Entry]]:
        """While the folder is read again, the last listing stays."""
        if self._listing.done():
            self._listed = self._listing.result()
        return self._listed

    @property
    def _shown(self) -> list[list[Entry]]:
        return self._cards[self._page * _PAGE :][:_PAGE]

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._cards) // _PAGE))

    def _list(self) -> None:
        self._listing = self.app.saver.read(self._read_cards)
        if is_ready(self._listing):
            self._turn(0)

    def _read_cards(self) -> list[list[Entry]]:
        cards: dict[object, list[Entry]] = {}
        for entry in self._store.entries(self._kind):
            if self._game in ("", entry.game):
                by_game = self._kind == "save" and not self._game
                cards.setdefault(entry.game if by_game else entry, []).append(entry)
        return list(cards.values())

    def _turn(self, way: int) -> None:
        self._page = max(0, min(self._page + way, self._pages - 1))
        for newest, *_ in self._shown:
            if newest not in self._previews:
                self._previews[newest] = self.app.saver.read(newest.preview)

    def _preview(self, entry: Entry) -> Preview | Fault | None:
        reading = self._previews.get(entry)
        return reading.result() if reading and reading.done() else None

    def _draw_card(self, canvas: Canvas, rect: Rect, number: int, card: list[Entry]) -> None:
        entry, body = card[0], Rect(rect.topleft, (rect.width - 96, rect.height))
        widgets.tile(canvas, self.controls, Control(f"open {number}", partial(self._open, entry), rect=body))
        side = Rect(body.right + 4, rect.top, 92, rect.height)
        if len(card) > 1:
            more = Control(f"saves {number}", partial(self._unfold, entry.game), rect=side.move_to(height=84))
            label = tr_n("{n} save", "{n} saves", len(card))
            widgets.choice(canvas, self.controls, more, label, chosen=False)
            side = side.move_to(height=42, bottom=side.bottom)
        delete = Control(f"delete {number}", partial(self._ask, card), rect=side)
        widgets.choice(canvas, self.controls, delete, tr("Delete"), chosen=False)
        if not (preview := self._preview(entry)):
            canvas.text(tr("Reading…"), body.center, 15, QUIET, align=CENTRE)
            return
        frame = Rect((rect.left + 11, rect.top + 11), THUMBNAIL)
        if picture := None if isinstance(preview, Fault) else picture_of(preview.thumbnail):
            kit.framed(canvas, picture, frame)
        else:
            canvas.fill(OUTLINE, frame)
            canvas.image(icon("starkeel"), Rect(0, 0, 64, 64).move_to(center=frame.center), 120)
        left, room = frame.right + 14, body.right - frame.right - 22
        if isinstance(preview, Fault):
            canvas.text(entry.path.name, (left, rect.top + 20), 14, BRIGHT, "bold", fit=room)
            message = preview.message[:1].upper() + preview.message[1:]
            canvas.paragraph(f"{message}.", Rect(left, rect.top + 34, room, 90), 13, BAD)
            return
        header = preview.header
        slot = tr(_SLOTS.get(entry.slot, "Save")) if self._kind == "save" else tr("Replay")
        kind = f"{slot} · {tr(TITLES.get(header.theatre, header.theatre))}".upper()
        canvas.text(kind, (left, rect.top + 18), 11, LABEL, "bold", fit=room)
        title = tr(header.title)
        canvas.text(header.name or title, (left, rect.top + 41), 19, HEADING, "bold", fit=room)
        renamed = header.name not in ("", header.title, title)
        canvas.text(f"{title}: " * renamed + _standing(header), (left, rect.top + 68), 14, BRIGHT, fit=room)
        canvas.text(_players(header.seats), (left, rect.top + 89), 14, QUIET, fit=room)
        canvas.text(when(header.written), (left, rect.top + 110), 14, QUIET, fit=room)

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
        name, preview = card[0].path.name, self._preview(card[0])
        if isinstance(preview, Preview):
            name = (len(card) == 1 and preview.header.name) or tr(preview.header.title)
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


def _standing(header: Header) -> str:
    if not header.outcome:
        return tr("Round {number}", number=header.round) if header.round else tr("Getting ready")
    if not header.outcome.winner:
        return tr("A draw in round {number}", number=header.round)
    return tr("{side} won in round {number}", side=side_name(header.outcome.winner), number=header.round)


def _players(seats: dict[int, str]) -> str:
    people = sum(seat == PERSON for seat in seats.values())
    ais = [ai_name(seat) for seat in seats.values() if seat not in (PERSON, WILD_LEVEL)]
    first, *rest = [tr("Hotseat") if people > 1 else tr("You"), *ais] if people else ais
    return tr("{first} against {others}", first=first, others=", ".join(rest)) if rest else first

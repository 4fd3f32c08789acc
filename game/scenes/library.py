"""The load screen, for saves and for replays."""

from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any

import pygame
from pygame import Rect

from game.content.folders import home
from game.faults import BadFile, Fault
from game.match.files import THUMBNAIL, Document, Kind, match_in
from game.match.replay import Replay
from game.match.shelf import Entry, Shelf
from game.match.staging import PERSON, WILD_LEVEL
from game.render.effects import icon
from game.rules.core.contract import Outcome
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.dialog import Answer, Dialog
from game.scenes.scribe import Notice
from game.scenes.session import begin
from game.scenes.theatres import TITLES, ai_name
from game.scenes.thumbnail import picture_of
from game.scenes.viewer import Viewer
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BAD, BRIGHT, HEADING, LABEL, OUTLINE, QUIET, side_name
from game.words import tr, tr_later

_COLUMNS, _ROWS = 2, 4
_PAGE = _COLUMNS * _ROWS
_READING_SECONDS = 0.05
_SLOTS = {"auto": tr_later("Autosave"), "quick": tr_later("Quick save"), "rescue": tr_later("Rescue save")}


def open_save(app: App, entry: Entry) -> None:
    """Or say why it does not open, and offer the latest autosave that does."""
    if not isinstance(entry.contents, Fault):
        begin(app, match_in(entry.contents), resumed=True)
        return
    text, answers = (
        tr("{file}: {fault}. The file is left as it is.", file=entry.path.name, fault=entry.contents.message),
        [Answer(tr("Back"))],
    )
    spare = Shelf(home()).latest("auto")
    if spare and not isinstance(spare.contents, Fault):
        title, when = tr(spare.contents.game.billing.title), _when(spare.contents)
        text += "\n" + tr("The latest good autosave is {title}, from {when}.", title=title, when=when)
        answers.insert(0, Answer(tr("Open that autosave"), partial(open_save, app, spare)))
    app.push(Dialog(app, tr("This save does not open"), text, answers))


def continue_latest(app: App) -> None:
    _open_newest(app, lambda entry: True, tr("There is no saved game."))


def quick_load(app: App) -> None:
    _open_newest(app, lambda entry: entry.slot == "quick", tr("There is no quick save."))


def _open_newest(app: App, wanted: Callable[[Entry], bool], otherwise: str) -> None:
    app.scribe.finish()
    if entry := next(filter(wanted, Shelf(home()).entries("save")), None):
        open_save(app, entry)
    else:
        app.notify(Notice(otherwise))


class Library(Scene):
    def __init__(self, app: App, kind: Kind) -> None:
        super().__init__(app, Controls(focus="open 0"))
        app.scribe.finish()
        self._kind, self._shelf = kind, Shelf(home())
        self._entries = self._shelf.entries(kind)
        self._page = 0
        self._read: set[Entry] = set()
        self._standings: dict[Entry, str] = {}

    @property
    def busy(self) -> bool:
        return not self._read.issuperset(self._shown)

    def update(self, seconds: float) -> None:
        """A long game takes most of a second to read, so the page fills in over several frames."""
        deadline = perf_counter() + _READING_SECONDS
        for entry in self._shown:
            if entry not in self._read and perf_counter() < deadline:
                if not isinstance(entry.contents, Fault):
                    self._standings[entry] = _standing(entry.contents)
                self._read.add(entry)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._turn(-1 if event.y > 0 else 1)

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=True)
        rect, saves = canvas.page.inflate(-100, -48), self._kind == "save"
        kit.panel(canvas, rect, tr("Load a game") if saves else tr("Replays"), tr("newest first"))
        if not self._entries:
            words = (
                tr("A game is autosaved every turn.") if saves else tr("Every finished game leaves a replay.")
            )
            canvas.text(tr("Nothing here yet.") + f" {words}", rect.center, 18, QUIET, align=CENTRE)
        width = (rect.width - 22) // _COLUMNS
        for number, entry in enumerate(self._shown):
            row, column = divmod(number, _COLUMNS)
            self._draw_entry(
                canvas,
                Rect(rect.left + 16 + column * width, rect.top + 48 + row * 138, width - 10, 130),
                number,
                entry,
            )
        back = Rect(rect.left + 16, rect.bottom - 58, 180, 42)
        widgets.button(canvas, self.controls, Control("back", back, self.app.pop, "cancel"), tr("Back"))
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
                    name, Rect(left, back.top, 144, 42), partial(self._turn, way), why_not=why_not
                )
                widgets.button(canvas, self.controls, control, label)

    @property
    def _shown(self) -> list[Entry]:
        return self._entries[self._page * _PAGE :][:_PAGE]

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._entries) // _PAGE))

    def _turn(self, way: int) -> None:
        self._page = max(0, min(self._page + way, self._pages - 1))

    def _draw_entry(self, canvas: Canvas, rect: Rect, number: int, entry: Entry) -> None:
        body = Rect(rect.topleft, (rect.width - 80, rect.height))
        widgets.tile(canvas, self.controls, Control(f"open {number}", body, partial(self._open, entry)))
        delete = Control(
            f"delete {number}", Rect(body.right + 4, rect.top, 76, rect.height), partial(self._ask, entry)
        )
        widgets.choice(canvas, self.controls, delete, tr("Delete"), chosen=False)
        if entry not in self._read:
            canvas.text(tr("Reading…"), body.center, 15, QUIET, align=CENTRE)
            return
        contents, frame = entry.contents, Rect((rect.left + 11, rect.top + 11), THUMBNAIL)
        if picture := None if isinstance(contents, Fault) else picture_of(contents.thumbnail):
            kit.framed(canvas, picture, frame)
        else:
            canvas.fill(OUTLINE, frame)
            canvas.image(icon("starkeel"), Rect(0, 0, 64, 64).move_to(center=frame.center), 120)
        left, room = frame.right + 14, body.right - frame.right - 22
        if isinstance(contents, Fault):
            canvas.text(entry.path.name, (left, rect.top + 20), 14, BRIGHT, "bold", fit=room)
            message = contents.message[:1].upper() + contents.message[1:]
            canvas.paragraph(f"{message}.", Rect(left, rect.top + 34, room, 90), 13, BAD)
            return
        game = contents.game
        slot = tr(_SLOTS.get(entry.slot, "Save")) if self._kind == "save" else tr("Replay")
        canvas.text(
            f"{slot} · {tr(TITLES.get(game.theatre, game.theatre))}".upper(),
            (left, rect.top + 18),
            11,
            LABEL,
            "bold",
            fit=room,
        )
        title = tr(game.billing.title)
        canvas.text(contents.name or title, (left, rect.top + 41), 19, HEADING, "bold", fit=room)
        renamed = contents.name not in ("", game.billing.title, title)
        standing = f"{title}: " * renamed + self._standings[entry]
        canvas.text(standing, (left, rect.top + 68), 14, BRIGHT, fit=room)
        canvas.text(_players(game.seats), (left, rect.top + 89), 14, QUIET, fit=room)
        canvas.text(_when(contents), (left, rect.top + 110), 14, QUIET, fit=room)

    def _open(self, entry: Entry) -> None:
        if self._kind == "save":
            open_save(self.app, entry)
        else:
            self.app.push(Viewer(self.app, Replay(entry.path)))

    def _ask(self, entry: Entry) -> None:
        contents = entry.contents
        name = (
            entry.path.name
            if isinstance(contents, Fault)
            else contents.name or tr(contents.game.billing.title)
        )
        answers = [Answer(tr("Keep it")), Answer(tr("Delete"), partial(self._delete, entry))]
        question = tr("Delete this save?") if self._kind == "save" else tr("Delete this replay?")
        self.app.push(Dialog(self.app, question, tr("{name} cannot be brought back.", name=name), answers))

    def _delete(self, entry: Entry) -> None:
        try:
            self._shelf.delete(entry)
        except BadFile as error:
            self.app.notify(Notice(str(error), bad=True))
            return
        self._entries.remove(entry)
        self._turn(0)


def _standing(contents: Document[Any, Any]) -> str:
    pending = match_in(contents).pending()
    if isinstance(pending, Outcome):
        if not pending.winner:
            return tr("A draw in round {number}", number=pending.rounds)
        return tr("{side} won in round {number}", side=side_name(pending.winner), number=pending.rounds)
    return tr("Round {number}", number=pending.round) if pending.round else tr("Getting ready")


def _when(contents: Document[Any, Any]) -> str:
    try:
        return contents.written.astimezone().strftime("%d %B %Y, %H:%M").lstrip("0")
    except (OverflowError, ValueError, OSError):  # a date that this system's calendar cannot hold
        return contents.written.isoformat()


def _players(seats: dict[int, str]) -> str:
    people = sum(seat == PERSON for seat in seats.values())
    minds = [ai_name(seat) for seat in seats.values() if seat not in (PERSON, WILD_LEVEL)]
    first, *rest = [tr("Hotseat") if people > 1 else tr("You"), *minds] if people else minds
    return tr("{first} against {others}", first=first, others=", ".join(rest)) if rest else first

"""The title screen."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.content.folders import home
from game.render.effects import icon
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.theatres import TITLES, flow_of
from game.ui import widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import HEADING, LABEL, QUIET

if TYPE_CHECKING:
    from game.match.files import Kind

_WIDTH, _ROW = 280, 52


class Title(Scene):
    """It imports no theatre and no save until one is asked for, so that the window opens at once."""

    def __init__(self, app: App) -> None:
        self._has_saves = any((home() / "saves").glob("*.starsave"))
        super().__init__(app, Controls(focus="continue" if self._has_saves else next(iter(TITLES))))

    def uncovered(self) -> None:
        self.app.scribe.finish()
        self._has_saves = any((home() / "saves").glob("*.starsave"))

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=False)
        middle, top = canvas.page.left + 250, canvas.page.top
        canvas.image(icon("starkeel"), Rect(middle - 40, top + 44, 80, 80))
        canvas.text("Starkeel", (middle, top + 172), 82, HEADING, "title", CENTRE, halo=True)
        canvas.fill(LABEL, Rect(middle - 150, top + 220, 300, 1))
        canvas.text("The war for one ocean world", (middle, top + 242), 18, QUIET, align=CENTRE, halo=True)
        entries = [("continue", "Continue", partial(self._continue))] * self._has_saves
        entries += [(theatre, label, partial(self._set_up, theatre)) for theatre, label in TITLES.items()]
        row = Rect(middle - _WIDTH // 2, top + 296, _WIDTH, _ROW - 8)
        for number, (name, label, press) in enumerate(entries):
            widgets.button(
                canvas, self.controls, Control(name, row, press), label, primary=number == 0, size=19
            )
            row = row.move(0, _ROW)
        half = Rect(row.left, row.top + 14, _WIDTH // 2 - 4, 38)
        for control, label in (
            (Control("load", half, partial(self._browse, "save")), "Load"),
            (Control("replays", half.move_to(right=row.right), partial(self._browse, "replay")), "Replays"),
            (Control("quit", Rect(row.left, half.bottom + 8, _WIDTH, 38), self.app.quit), "Quit"),
        ):
            widgets.button(canvas, self.controls, control, label)

    def _set_up(self, theatre: str) -> None:
        self.app.push(flow_of(theatre).setup(self.app))

    def _continue(self) -> None:
        from game.scenes.library import continue_latest

        continue_latest(self.app)

    def _browse(self, kind: "Kind") -> None:
        from game.scenes.library import Library

        self.app.push(Library(self.app, kind))

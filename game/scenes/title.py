"""The title screen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.render.effects import icon
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.ground import flow
from game.scenes.ground.landing import HOTSEAT
from game.scenes.ground.primer import Primer
from game.ui import widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import HEADING, LABEL, QUIET


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app, Controls(focus="Ground battle"))

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=False)
        middle, top = canvas.page.left + 250, canvas.page.top
        canvas.image(icon("starkeel"), Rect(middle - 40, top + 84, 80, 80))
        canvas.text("Starkeel", (middle, top + 216), 82, HEADING, "title", CENTRE, halo=True)
        canvas.fill(LABEL, Rect(middle - 150, top + 264, 300, 1))
        canvas.text("The war for one ocean world", (middle, top + 286), 18, QUIET, align=CENTRE, halo=True)
        entries: tuple[tuple[str, Callable[[], object], str], ...] = (
            ("Ground battle", partial(self._set_up, "normal"), ""),
            ("Two players", partial(self._set_up, HOTSEAT), ""),
            ("How to play", self._explain, "help"),
            ("Quit", self.app.quit, ""),
        )
        for number, (label, press, key) in enumerate(entries):
            control = Control(label, Rect(middle - 135, top + 350 + number * 58, 270, 46), press, key)
            widgets.button(canvas, self.controls, control, label, primary=number == 0, size=19)

    def _explain(self) -> None:
        self.app.push(Primer(self.app))

    def _set_up(self, opponent: str) -> None:
        self.app.push(flow.setup(self.app, opponent))

"""The screen behind which two people change places."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.render import sound
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.dialog import Popup
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRIGHT, FAINT, QUIET, SIDE_TEXT, side_name
from game.words import tr

if TYPE_CHECKING:
    from game.scenes.session import Session


class Cover(Scene):
    """It shows only whose eyes the next screen is for."""

    def __init__(self, app: App, side: int, where: str, then: Callable[[], object]) -> None:
        super().__init__(app, Controls(focus="ready"))
        self._side, self._where, self._take_over = side, where, then

    @property
    def announces(self) -> bool:
        return True

    def enter(self) -> None:
        self.app.notices.clear()
        sound.hush()

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=True)
        side, rect = self._side, Rect(0, 0, 520, 330).move_to(center=canvas.area.center)
        kit.panel(canvas, rect)
        kit.badge(canvas, side, (rect.centerx, rect.top + 56), 20)
        name = side_name(side)
        canvas.text(
            tr("{side} to play", side=name),
            (rect.centerx, rect.top + 120),
            40,
            SIDE_TEXT[side],
            "title",
            CENTRE,
            fit=480,
        )
        canvas.text(
            self._where, (rect.centerx, rect.top + 166), 16, BRIGHT, align=CENTRE, fit=rect.width - 40
        )
        canvas.text(tr("Everyone else, look away."), (rect.centerx, rect.top + 194), 16, QUIET, align=CENTRE)
        ready = Control(
            "ready", self._take_over, "confirm", rect=Rect(rect.centerx - 140, rect.top + 240, 280, 56)
        )
        widgets.button(canvas, self.controls, ready, tr("I am {side}", side=name), primary=True, size=20)


class HandOver(Cover):
    """It takes the last scene's place on the stack."""

    def __init__(self, app: App, session: "Session", round: int) -> None:
        where = tr(session.match.info.title)
        if round:
            where = tr("{title}, round {number}", title=where, number=round)
        super().__init__(app, session.side, where, lambda: app.switch(session.scene()))
        self.session: Session = session

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.session.candid is not None and self._side not in self.session.candid:
            why = tr(
                "Once everyone has said so, the screen is no longer covered, and all see each other's turns."
            )
            label, box = (
                tr("I have nothing to hide"),
                Rect(canvas.area.centerx - 140, canvas.area.centery + 179, 280, 36),
            )
            waive = Control("waive", self._waive, "slot_1", Tip(label, (why,)), rect=box)
            widgets.button(canvas, self.controls, waive, label, size=14)

    def _waive(self) -> None:
        assert self.session.candid is not None
        self.session.candid.add(self.session.side)
        self._take_over()


class Recap(Popup):
    """What a side could see of the turns that it sat out."""

    announces = True
    _MOST, _ROW = 20, 22

    def __init__(self, app: App, lines: Sequence[Sequence[Run]]) -> None:
        super().__init__(app, Controls(focus="close"))
        self._lines = list(lines[-self._MOST :])
        if earlier := len(lines) - len(self._lines):
            self._lines.insert(0, [(tr("And {number} more before this.", number=earlier), FAINT)])

    def draw(self, canvas: Canvas) -> None:
        width = min(1100, max(420, *(round(canvas.runs_width(line, 14)) + 44 for line in self._lines)))
        inside = self.box(canvas, (width, len(self._lines) * self._ROW + 112), tr("While you were away"))
        for number, line in enumerate(self._lines):
            canvas.runs(line, (inside.left, inside.top + 8 + number * self._ROW), fit=inside.width)
        self.close_button(canvas, inside)

"""Rotating the field: its buttons, and the wait for the picture of the other side."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import cos, inf, radians, sin
from time import perf_counter

from pygame import Rect

from game import ui
from game.render.steps import Steps, work_until
from game.ui.input.actions import ROTATIONS, meaning_of
from game.ui.theme import BRIGHT
from game.words import tr

_ARC = [(8 * cos(radians(angle)), 5.5 * sin(radians(angle))) for angle in range(50, 331, 20)]
"""Clockwise, and flattened as the field is."""
_HEAD = ((3, 4), (2, -4), (-5, 1))
_WORK_SECONDS, _LONGEST_WAIT = 0.01, 1.0


@dataclass
class Rotation:
    """One that has been asked for."""

    quarters: int
    steps: Steps
    then: Callable[[], object]
    waited: float = 0
    ready: bool = False

    def advance(self, seconds: float) -> None:
        """Do a frame's share of the work, or all of it if the player has waited too long."""
        self.waited += seconds
        deadline = inf if self.waited > _LONGEST_WAIT else perf_counter() + _WORK_SECONDS
        self.ready = work_until(deadline, self.steps)


def rotation_buttons(rotate: Callable[[int], object]) -> ui.Node:
    def button(action: str, quarters: int) -> ui.Node:
        tip = ui.Tip(meaning_of(action), (tr("By a quarter, to see behind cliffs and walls."),))
        arrow = ui.Drawing(partial(_draw_arrow, quarters)).size(22, 18)
        row = ui.Row(arrow, ui.KeyCap(action), gap=4, y=ui.CENTRE).align(ui.CENTRE, ui.CENTRE)
        return ui.Tile(ui.Control(action, partial(rotate, quarters), action, tip), row, inset=(3, 1)).size(
            56, 26
        )

    return ui.Column(*(button(*each) for each in ROTATIONS.items()), gap=4).align(y=ui.TOP)


def _draw_arrow(way: int, canvas: ui.Canvas, rect: Rect) -> None:
    points = [(rect.centerx + way * x, rect.centery + y) for x, y in _ARC]
    for start, end in pairwise(points):
        canvas.line(BRIGHT, start, end, 2)
    canvas.polygon(BRIGHT, points[-1], tuple((way * x, y) for x, y in _HEAD))

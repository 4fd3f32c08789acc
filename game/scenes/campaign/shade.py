"""Darkening the left of a painting, so that a column of words can be read on it."""

from functools import cache

from pygame import Rect, Surface

from game.render.surfaces import clear_surface
from game.ui.canvas import Canvas
from game.ui.theme import OUTLINE

_ALPHA, _FALL_OFF = 205, 300


def shade(canvas: Canvas, right: int) -> None:
    """The words may reach as far as `right`."""
    solid = Rect(0, 0, right - _FALL_OFF // 6, canvas.area.height)
    canvas.fill(OUTLINE, solid, _ALPHA)
    canvas.image(_ramp(), solid.move_to(left=solid.right, width=_FALL_OFF))


@cache
def _ramp() -> Surface:
    ramp = clear_surface((_FALL_OFF, 2))
    for x in range(_FALL_OFF):
        left = 1 - x / _FALL_OFF
        ramp.fill((*OUTLINE, round(_ALPHA * left * left * (3 - 2 * left))), (x, 0, 1, 2))
    return ramp

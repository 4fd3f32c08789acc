"""Where a card about a cell goes: beside it, and clear of the panels at the screen's edges."""

from pygame import Rect

from game.ui.canvas import Canvas, Point

TARGET_WIDTH = 280
_LEFT_EDGE, _RIGHT_EDGE, _FOOT = 190, 254, 130
"""What the roster, the sidebar and the unit's panel take of the screen."""
_ASIDE = 56
"""From the middle of a cell to a panel about it."""


def room_for_target(canvas: Canvas, *, leftwards: bool) -> Rect:
    """Where in the layout a target must be for its panel to fit on that side of it."""
    panel = TARGET_WIDTH + _ASIDE + 4
    left = _LEFT_EDGE + (panel if leftwards else _ASIDE)
    right = _RIGHT_EDGE + (_ASIDE if leftwards else panel)
    return Rect(left, 110, canvas.area.width - left - right, canvas.area.height - 300)


def placed(canvas: Canvas, size: tuple[int, int], beside: Point, leftwards: bool) -> Rect:
    """On the wanted side of a place if there is room."""
    room = Rect(_LEFT_EDGE, 10, canvas.area.width - _LEFT_EDGE - _RIGHT_EDGE, canvas.area.height - _FOOT - 10)
    left, right = beside[0] - _ASIDE - size[0], beside[0] + _ASIDE
    fits = {True: left >= room.left, False: right + size[0] <= room.right}
    x = left if fits[True] and (leftwards or not fits[False]) else right
    return Rect((x, beside[1] - size[1] / 2), size).clamp(room)


def clear_of(canvas: Canvas, size: tuple[int, int], beside: Point, unit: Point) -> Rect:
    """On the far side of a place from the chosen unit, or with no room there, behind the unit."""
    rect = placed(canvas, size, beside, unit[0] > beside[0])
    if rect.inflate(_ASIDE, _ASIDE).collidepoint(unit):
        return placed(canvas, size, unit, unit[0] < beside[0])
    return rect

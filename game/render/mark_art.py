"""What each style of mark looks like on one cell. Styles differ in pattern as well as in colour."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.render.marks import Style
from game.render.palette import BLUE, FIRE, INK, LEAF, STONE, Colour
from game.render.picture import Mask, Picture, from_pixels
from game.render.projection import Projection

Sides = tuple[bool, ...]
"""For each of `FOUR_WAYS`, whether the area ends there."""
Wash = tuple[int, int, int, int]
_Values = NDArray[np.float64]

WHITE = STONE[3]
BORDER_WIDTH = 2.0
BRACKETED: tuple[Style, ...] = ("cursor", "target")


class _Pixels(NamedTuple):
    """Where each pixel of a cell's box is, in the terms that patterns need."""

    x: _Values
    """With `y`, how far from the middle along each axis of the grid: 0.5 at the edge."""
    y: _Values
    column: NDArray[np.int_]
    row: NDArray[np.int_]


def _plain(at: _Pixels) -> Mask:
    return at.x < 0


def _hatched(at: _Pixels) -> Mask:
    return (at.column + at.row) % 8 < 2


def _cross_hatched(at: _Pixels) -> Mask:
    return ((at.column + at.row) % 8 == 0) | ((at.column - at.row) % 8 == 0)


def _dot(at: _Pixels) -> Mask:
    return np.hypot(at.x, at.y) < 0.075


def _ring(at: _Pixels) -> Mask:
    return np.abs(np.hypot(at.x, at.y) - 0.24) < 0.035


def _plus(at: _Pixels) -> Mask:
    return (np.minimum(at.x, at.y) < 0.055) & (np.maximum(at.x, at.y) < 0.22)


def _star(at: _Pixels) -> Mask:
    return np.sqrt(at.x + at.y) + np.sqrt(np.abs(at.x - at.y)) < 0.72


def _wedge(at: _Pixels) -> Mask:
    return (at.row > -4) & (np.abs(at.column + 0.5) < 5 - at.row)


class _Look(NamedTuple):
    fill: Wash
    lines: Wash
    """Between the cells of the area."""
    border: Colour | None
    pattern: Callable[[_Pixels], Mask] = _plain
    ink: Wash = (0, 0, 0, 0)
    dashed: bool = False


# The blue leans to violet: over grass or sand a truer one comes out as the teal of water.
_REACH_BLUE = (62, 96, 240)
_NOTHING = (0, 0, 0, 0)
_LOOKS: dict[Style, _Look] = {
    "move": _Look((*_REACH_BLUE, 150), (*BLUE[2], 220), WHITE),
    "far": _Look((*_REACH_BLUE, 62), (*BLUE[2], 110), BLUE[2], dashed=True),
    "range": _Look((*FIRE[2], 56), (*FIRE[3], 120), FIRE[3]),
    "threat": _Look((*FIRE[0], 56), _NOTHING, FIRE[1], _hatched, (*FIRE[1], 190)),
    "blast": _Look((*FIRE[1], 150), (*FIRE[3], 170), FIRE[4], _cross_hatched, (*FIRE[3], 150)),
    "heal": _Look((*LEAF[1], 130), (*LEAF[5], 160), LEAF[5], _plus, (*WHITE, 230)),
    "deploy": _Look((*_REACH_BLUE, 125), (*BLUE[2], 200), WHITE, _ring, (*BLUE[2], 230)),
    "enemy_deploy": _Look((*FIRE[1], 110), (*FIRE[3], 160), FIRE[3], _wedge, (*FIRE[3], 220)),
    "goal": _Look((*FIRE[3], 84), (*FIRE[4], 130), FIRE[4], _star, (*FIRE[4], 235)),
    "seen": _Look(_NOTHING, _NOTHING, None, _dot, (*WHITE, 170)),
    "cursor": _Look((*WHITE, 36), _NOTHING, WHITE),
    "target": _Look((*FIRE[1], 90), _NOTHING, FIRE[3]),
}


@cache
def mark_picture(style: Style, sides: Sides, projection: Projection) -> Picture:
    look = _LOOKS[style]
    x, y = projection.within_cell()
    rows, columns = np.indices(x.shape)
    at = _Pixels(
        np.abs(x - 0.5), np.abs(y - 0.5), columns - projection.width // 2, rows - projection.height // 2
    )
    insets = np.array([y, 1 - x, 1 - y, x]) * projection.height
    pixels = np.full((*x.shape, 4), look.fill, np.uint8)
    pixels[look.pattern(at)] = look.ink
    if look.lines != _NOTHING:
        pixels[np.minimum(insets[0], insets[3]) < 1] = look.lines
    if look.border and style in BRACKETED:
        _outline(pixels, np.where(np.minimum(at.x, at.y) > 0.19, insets.min(axis=0) - 1, np.inf), look.border)
    elif look.border and any(sides):
        gaps = (np.minimum(at.x, at.y) // 0.125 % 3 == 1) & look.dashed
        _outline(pixels, np.where(gaps, np.inf, insets[list(sides)].min(axis=0)), look.border)
    pixels[~projection.cell_mask()] = 0
    return Picture(from_pixels(pixels))


def _outline(pixels: NDArray[np.uint8], inset: _Values, colour: Colour) -> None:
    """A bright line with a dark one beside it, so that it shows on sand as well as on rock."""
    pixels[inset < BORDER_WIDTH + 1] = (*INK[1], 150)
    pixels[(inset >= 0) & (inset < BORDER_WIDTH)] = (*colour, 255)

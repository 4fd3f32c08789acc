"""What each style of mark looks like on one cell. Styles differ in pattern as well as in colour."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.render.marks import THREAT_PIPS, Style
from game.render.palette import BLUE, EARTH, FIRE, INK, LEAF, STONE, Colour
from game.render.picture import Mask, Picture, from_pixels
from game.render.projection import Projection

Sides = tuple[bool, ...]
"""For each of `FOUR_WAYS`, whether the area ends there."""
_Values = NDArray[np.float64]

WHITE = STONE[3]
# Purer than the palette's, since the ground that shows through dulls them, and blue must not turn to sea.
_ROYAL_BLUE, _SCARLET, _MINT, _GOLD = (40, 100, 250), (232, 56, 44), (40, 200, 130), (255, 180, 20)
BORDER_WIDTH, BRACKET_WIDTH = 2, 3
BRACKETED: tuple[Style, ...] = ("cursor", "target", "landing")


class _Pixels(NamedTuple):
    """Where each pixel of a cell's box is, in the terms that patterns need."""

    x: _Values
    """With `y`, how far from the middle along each axis of the grid: 0.5 at the edge."""
    y: _Values
    column: NDArray[np.int_]
    row: NDArray[np.int_]


def _tile(at: _Pixels) -> Mask:
    return np.maximum(at.x, at.y) < 0.44


def _tile_edge(at: _Pixels) -> Mask:
    return _tile(at) & (np.maximum(at.x, at.y) >= 0.41)


def _whole(at: _Pixels) -> Mask:
    return np.maximum(at.x, at.y) <= 0.5


def _inner(at: _Pixels) -> Mask:
    return np.maximum(at.x, at.y) < 0.47


def _stud(at: _Pixels) -> Mask:
    return np.maximum(at.x, at.y) < 0.07


def _hatched(at: _Pixels) -> Mask:
    return np.less((at.column + at.row) % 8, 2)


def _sparse(at: _Pixels) -> Mask:
    return np.equal((at.column + at.row) % 16, 0)


def _hatch_shadow(at: _Pixels) -> Mask:
    return np.equal((at.column + at.row) % 8, 2)


def _chequered(at: _Pixels) -> Mask:
    mesh: Mask = ((at.column + at.row) % 8 == 0) | ((at.column - at.row) % 8 == 0)
    return mesh & _tile(at)


def _dot(at: _Pixels) -> Mask:
    return np.hypot(at.x, at.y) < 0.08


def _dot_edge(at: _Pixels) -> Mask:
    return np.hypot(at.x, at.y) < 0.115


def _ring(at: _Pixels) -> Mask:
    return np.abs(np.hypot(at.x, at.y) - 0.2) < 0.03


def _plus(at: _Pixels) -> Mask:
    across, down = np.abs(at.column + 0.5), np.abs(at.row + 0.5)
    plus: Mask = ((across < 2) & (down < 5)) | ((across < 7) & (down < 1))
    return plus


def _star(at: _Pixels) -> Mask:
    return np.sqrt(at.x + at.y) + np.sqrt(np.abs(at.x - at.y)) < 0.78


def _wedge(at: _Pixels) -> Mask:
    wedge: Mask = (at.row > -4) & (np.abs(at.column + 0.5) < 5 - at.row)
    return wedge


def _stripes(at: _Pixels) -> Mask:
    return np.less((at.column - 2 * at.row) % 16, 8) & _whole(at)


def _core(at: _Pixels) -> Mask:
    return np.maximum(at.x, at.y) < 0.33


def _exclamation(at: _Pixels) -> Mask:
    sign: Mask = (np.abs(at.column + 0.5) < 2) & (at.row > -8) & (at.row < 6) & (np.abs(at.row - 1.5) > 1)
    return sign


def _pips(count: int, radius: float, at: _Pixels) -> Mask:
    """A row of diamonds, above where a figure may be written."""
    middles = ((number - (count - 1) / 2) * 8 - 0.5 for number in range(count))
    pips: Mask = np.any([np.abs(at.column - x) + np.abs(at.row + 5) < radius for x in middles], axis=0)
    return pips


class _Look(NamedTuple):
    border: Colour | None
    coats: tuple[tuple[Callable[[_Pixels], Mask], Colour, int], ...]
    """Shapes with their colour and opacity, each painted in place of those before."""
    dashed: bool = False


# A wash alone turns to mud on grass and sand, so each also has a bright pattern.
_LOOKS: dict[Style, _Look] = {
    "move": _Look(WHITE, ((_whole, BLUE[2], 215), (_inner, _ROYAL_BLUE, 128))),
    "far": _Look(BLUE[2], ((_stud, BLUE[2], 150),), dashed=True),
    "range": _Look(FIRE[3], ((_tile, FIRE[2], 50), (_tile_edge, FIRE[2], 230))),
    "threat": _Look(
        FIRE[1], ((_whole, FIRE[0], 44), (_hatched, _SCARLET, 200), (_hatch_shadow, FIRE[0], 130))
    ),
    "danger": _Look(_SCARLET, ((_whole, FIRE[0], 70), (_sparse, FIRE[0], 130))),
    **{
        style: _Look(
            None,
            (
                (_whole, FIRE[0], 14 * (count - 1)),
                (partial(_pips, count, 4), INK[1], 200),
                (partial(_pips, count, 3), (255, 150, 120), 255),
            ),
        )
        for count, style in enumerate(THREAT_PIPS, 1)
    },
    "landing": _Look(FIRE[4], ((_whole, INK[1], 110), (_tile_edge, FIRE[4], 230))),
    "exit": _Look(WHITE, ((_tile, _MINT, 150), (_wedge, WHITE, 245))),
    "blast": _Look(FIRE[4], ((_whole, FIRE[0], 140), (_tile, _SCARLET, 185), (_chequered, FIRE[3], 190))),
    "heal": _Look(WHITE, ((_whole, LEAF[0], 130), (_tile, _MINT, 175), (_plus, WHITE, 255))),
    "deploy": _Look(
        WHITE,
        ((_whole, BLUE[0], 110), (_tile, _ROYAL_BLUE, 195), (_tile_edge, BLUE[2], 220), (_ring, WHITE, 200)),
    ),
    "enemy_deploy": _Look(
        FIRE[4],
        ((_whole, FIRE[0], 110), (_tile, FIRE[2], 180), (_tile_edge, FIRE[3], 230), (_wedge, FIRE[0], 230)),
    ),
    "goal": _Look(
        FIRE[4],
        ((_whole, EARTH[2], 90), (_tile, _GOLD, 185), (_tile_edge, FIRE[4], 230), (_star, WHITE, 245)),
    ),
    "goal_on_deck": _Look(None, ((_star, _GOLD, 245),)),
    "side_goal": _Look(WHITE, ((_whole, LEAF[0], 90), (_tile, _MINT, 150), (_star, WHITE, 245)), dashed=True),
    "marked": _Look(
        FIRE[4],
        ((_whole, INK[1], 225), (_stripes, _GOLD, 240), (_core, _SCARLET, 215), (_exclamation, WHITE, 255)),
    ),
    "seen": _Look(None, ((_dot_edge, INK[1], 70), (_dot, FIRE[4], 190))),
    "cursor": _Look(WHITE, ((_whole, WHITE, 48),)),
    "target": _Look(FIRE[4], ((_whole, _SCARLET, 130),)),
}


def has_border(style: Style) -> bool:
    """Or else its picture is the same whatever its sides."""
    return _LOOKS[style].border is not None and style not in BRACKETED


@cache
def mark_picture(style: Style, sides: Sides, projection: Projection) -> Picture:
    look = _LOOKS[style]
    x, y = projection.within_cell()
    columns = np.arange(projection.width) - projection.width // 2
    rows = np.arange(projection.height)[:, None] - projection.height // 2
    at = _Pixels(np.abs(x - 0.5), np.abs(y - 0.5), columns, rows)
    insets = np.array([y, 1 - x, 1 - y, x]) * projection.height
    pixels = np.zeros((*x.shape, 4), np.uint8)
    for shape, colour, opacity in look.coats:
        pixels[shape(at)] = (*colour, opacity)
    if look.border and style in BRACKETED:
        inset = np.where(np.minimum(at.x, at.y) > 0.15, insets.min(axis=0) - 1, np.inf)
        _outline(pixels, inset, look.border, BRACKET_WIDTH)
    elif look.border and any(sides):
        gaps = (np.minimum(at.x, at.y) // 0.125 % 3 == 1) & look.dashed
        _outline(pixels, np.where(gaps, np.inf, insets[list(sides)].min(axis=0)), look.border, BORDER_WIDTH)
    pixels[~projection.cell_mask()] = 0
    return Picture(from_pixels(pixels))


def _outline(pixels: NDArray[np.uint8], inset: _Values, colour: Colour, width: int) -> None:
    """A bright line with a dark one beside it, so that it shows on sand as well as on rock."""
    pixels[inset < width + 1] = (*INK[1], 190)
    pixels[(inset >= 0) & (inset < width)] = (*colour, 255)

"""The stencils for the points where four cells meet: cliffs, banks, blends, shadows and foam.

All start from how far inside the chosen corners each pixel lies, which is the same on both sides of
a tile's border. Noise is shared along the borders too, so any variant fits beside any other.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from game.content.lands.kinds import FRAMES
from game.render.ground.sheets import (
    ALL_CORNERS,
    CELL_HEIGHT,
    CELL_WIDTH,
    DRESSED,
    EDGES,
    LEVEL_HEIGHT,
    TILE_HEIGHT,
    VARIANTS,
    Role,
)
from game.render.tones import Tones
from tools.art.noise import Mask, Values, noise, shift, speckle

_Field = Callable[[int, int, float], Values]
"""Above 0 on a top, for corners and a variant, so many pixels further down the screen."""

BANK_HEIGHT = 4
SHORE_LINE = 0.45
"""Land begins this far inside: a little outside its cells, so that no cliff overhangs the water."""

_Y, _X = np.mgrid[:TILE_HEIGHT, :CELL_WIDTH] + 0.5
_EAST = _Y / CELL_HEIGHT + _X / CELL_WIDTH - 0.5
_SOUTH = _Y / CELL_HEIGHT - _X / CELL_WIDTH + 0.5
_TILE = (_EAST >= 0) & (_EAST < 1) & (_SOUTH >= 0) & (_SOUTH < 1)
_PIXEL = 1 / CELL_HEIGHT
"""One pixel down the screen, along each axis of the grid."""


def _inside(corners: int, east: Values, south: Values, squareness: float) -> Values:
    """1 at the chosen corners and 0 at the others. Bends are round at a squareness of 2."""
    east, south = np.clip(east, 0, 1), np.clip(south, 0, 1)
    chosen = [bit for bit in range(4) if corners >> bit & 1]

    def distance(bit: int) -> Values:
        across, along = np.abs(east - bit % 2), np.abs(south - bit // 2)
        away: Values = np.minimum(1, (across**squareness + along**squareness) ** (1 / squareness))
        return away

    halves = {0b0011: 1 - south, 0b1100: south, 0b0101: 1 - east, 0b1010: east}
    if corners in halves:
        return halves[corners]
    if len(chosen) in (0, 4):
        return np.full(east.shape, len(chosen) / 4)
    if len(chosen) == 3:
        return distance(6 - sum(chosen))
    apart: Values = np.max([1 - distance(bit) for bit in chosen], axis=0)
    return apart


def _wobble(east: Values, south: Values, variant: int, features: float) -> Values:
    """Noise from -0.5 to 0.5 that dies away at the tile's border."""
    if variant == DRESSED:
        return np.zeros(east.shape)
    border = np.minimum(np.minimum(east, 1 - east), np.minimum(south, 1 - south))
    fade: Values = np.clip(border * 7, 0, 1)
    return (noise(east * features, south * features, variant + 3) - 0.5) * fade


def _cliff_field(corners: int, variant: int, drop: float = 0) -> Values:
    east, south = _EAST + drop * _PIXEL, _SOUTH + drop * _PIXEL
    rough = _wobble(east, south, variant, 4.5) * 0.17 + _wobble(east, south, variant, 11) * 0.05
    return _inside(corners, east, south, 40 if variant == DRESSED else 4.5) + rough - 0.5


def _bank_field(corners: int, variant: int, drop: float = 0) -> Values:
    if variant == DRESSED:
        return _cliff_field(corners, variant, drop) + 0.03
    east, south = _EAST + drop * _PIXEL, _SOUTH + drop * _PIXEL
    return _inside(corners, east, south, 2.2) + _wobble(east, south, variant, 3) * 0.2 - SHORE_LINE


def _slab(shape: _Field, height: int, corners: int, variant: int) -> Tones:
    """A top with the faces that hang from it."""
    field, above, below = (shape(corners, variant, drop) for drop in (0, -1, 1))
    top = _TILE & (field > 0)
    roles = np.zeros(top.shape, np.uint8)
    # Faces also hang from just inside the edge, to close any gap left by the neighbour's wobble.
    brink = top & (np.minimum(below, shift(below, 0, -1)) <= 0)
    lit = _inside(corners, _EAST + 0.02, _SOUTH - 0.02, 2) > _inside(corners, _EAST - 0.02, _SOUTH + 0.02, 2)
    turf = np.minimum(1.5 + noise(_X / 2.6, _Y * 0, variant) ** 2 * 6, height * 0.4)
    for drop in range(height, 0, -1):
        face = np.where(lit, Role.LEFT, Role.RIGHT) + (drop <= turf + 1.5) + (drop <= turf)
        roles = np.where(np.roll(brink, drop, 0), np.roll(face, drop, 0), roles).astype(np.uint8)
    roles[top] = Role.TOP
    roles[top & ((below <= 0) | (shift(above, 0, 1) <= 0))] = Role.LIP
    roles[top & (above <= 0)] = Role.RIM
    return roles


def cliff(corners: int, variant: int) -> Tones:
    return _slab(_cliff_field, LEVEL_HEIGHT, corners, variant)


def bank(corners: int, variant: int) -> Tones:
    return _slab(_bank_field, BANK_HEIGHT, corners, variant)


def _blades(variant: int) -> Values:
    return speckle(_X, (_Y + speckle(_X, 0, variant) * 3) / 3, variant) - 0.5


def _roles(top: Mask, rim: Mask | None = None) -> Tones:
    return np.select([top, np.zeros_like(top) if rim is None else rim], [Role.TOP, Role.RIM]).astype(np.uint8)


def blend(corners: int, variant: int) -> Tones:
    rough = _wobble(_EAST, _SOUTH, variant, 3.5) * 0.36 + _wobble(_EAST, _SOUTH, variant, 9) * 0.14
    top = _inside(corners, _EAST, _SOUTH, 1.9) + rough + _blades(variant) * 0.09 > 0.48
    return np.select([top, shift(top, 0, 1) | shift(top, 1, 2)], [Role.TOP, Role.LEFT]).astype(np.uint8)


def ripple(corners: int, variant: int) -> Tones:
    streaks = noise(_X / 12 + variant * 9, _Y / 1.9, variant) - 0.5
    inside = _inside(corners, _EAST, _SOUTH, 1.35)
    return _roles(inside + streaks * 0.62 + _wobble(_EAST, _SOUTH, variant, 2.5) * 0.3 > 0.5)


def _cast(corners: int, variant: int, length: float) -> Mask:
    """Where the corners' shadow falls: the sun stands to the left of the screen."""
    rough = _wobble(_EAST, _SOUTH, variant, 4.5) * 0.12 + _blades(variant) * 0.03
    steps = np.linspace(0, length, 8)
    shadow: Mask = (
        np.max([_inside(corners, _EAST - at, _SOUTH + at, 4) for at in steps], axis=0) + rough > 0.5
    )
    return shadow


def shadow(corners: int, variant: int) -> Tones:
    contact = _inside(corners, _EAST, _SOUTH, 3) + _blades(variant) * 0.05 > 0.39
    return _roles(_cast(corners, variant, 0.24), contact & ~_cast(corners, variant, 0.24))


def long_shadow(corners: int, variant: int) -> Tones:
    return _roles(_cast(corners, variant, 0.44) & ~_cast(corners, variant, 0.24))


def soot(corners: int, variant: int) -> Tones:
    inside = _inside(corners, _EAST, _SOUTH, 2)
    burn = inside + (_wobble(_EAST, _SOUTH, variant, 7) * 0.45 + _blades(variant) * 0.2) * np.minimum(
        inside * 4, 1
    )
    return _roles(burn > 0.42, burn > 0.28)


@cache
def _offshore(corners: int, variant: int) -> Values:
    """How far each pixel of the water is from the foot of the bank, in cells."""
    return -_bank_field(corners, variant, -BANK_HEIGHT)


def foam(corners: int, variant: int, frame: int) -> Tones:
    """A wave runs in, breaks on the shore and draws back."""
    offshore, time = _offshore(corners, variant), frame / FRAMES
    lace = noise(_EAST * 6, _SOUTH * 6, variant + 11) - 0.5
    wash = 0.09 + 0.03 * np.cos(2 * np.pi * (time - 0.1)) + lace * 0.08
    wave = np.abs(offshore - (0.33 - 0.2 * time) + _wobble(_EAST, _SOUTH, variant, 3) * 0.1) < 0.02
    broken = noise(_EAST * 4, _SOUTH * 4, variant + 17) > 0.62 - 0.4 * time
    shoal = offshore + (noise(_X / 9, _Y / 1.7, variant) - 0.5) * 0.16 < 0.27
    roles = [offshore < wash * 0.72, (offshore < wash + 0.035) | (wave & broken), shoal]
    return np.select(roles, [Role.LIP, Role.RIM, Role.TOP]).astype(np.uint8)


def sheet() -> Tones:
    draw = {each.__name__: each for each in (cliff, bank, blend, ripple, shadow, long_shadow, soot)}
    sets = range(ALL_CORNERS + 1)
    rows = [[draw[kind](corners, v) for corners in sets] for kind in EDGES for v in range(VARIANTS)]
    rows += [
        [foam(corners, v, frame) for corners in sets] for frame in range(FRAMES) for v in range(VARIANTS)
    ]
    return np.block(rows)

"""Puffs that join up into the flat, scalloped banks of cloud over what is unexplored."""

import numpy as np
from numpy.random import RandomState

from game.render.sea.sheets import BANKS, CELL_SIZE, PROP_SIZE, VARIANTS
from tools.art.colours import CLEAR, INDEX, Indices
from tools.art.noise import Mask, shift

# The shadow that each bank casts, its lit rim and its body. The last only billows in the one before.
_TONES = (
    ("ink2", "stone3", "stone2"),
    ("stone0", "stone2", "stone1"),
    ("ink3", "stone1", "stone0"),
    ("ink2", "stone0", "ink3"),
    ("ink3", "stone0", "ink3"),
)


def _puff(seed: int, *, square: bool) -> Mask:
    """Lobes round the middle. A square puff hides the whole of a cell."""
    dice = RandomState(seed)
    y, x = np.indices((PROP_SIZE, PROP_SIZE)) - (PROP_SIZE - 1) / 2
    half = CELL_SIZE / 2
    if not square:
        lobes = [
            (across * 15, dice.uniform(-3, 3), 22 - abs(across) * dice.uniform(3, 5))
            for across in range(-2, 3)
        ]
        return _union([np.hypot(x - a, (y - b) * 1.3) < r for a, b, r in lobes])
    corners = [(a * half * 0.62, b * half * 0.7, dice.uniform(15, 21)) for a in (-1, 1) for b in (-1, 1)]
    bearings = dice.uniform(0, 2 * np.pi, 3)
    extras = [(np.cos(b) * half, np.sin(b) * half * 0.9, dice.uniform(11, 16)) for b in bearings]
    discs = [np.hypot(x - a, (y - b) * 1.2) < r for a, b, r in (*corners, *extras)]
    return _union([*discs, (np.abs(x) < half) & (np.abs(y) < half)])


def _union(masks: list[Mask]) -> Mask:
    return np.array(np.any(masks, axis=0), np.bool_)


def sheet() -> Indices:
    rows = []
    for bank, tones in enumerate(_TONES):
        puffs = [_puff(bank * VARIANTS + variant, square=bank < BANKS - 1) for variant in range(VARIANTS)]
        for tone, (right, down) in zip(tones, ((2, 4), (-1, -3), (0, 0)), strict=True):
            rows.append(np.hstack([np.where(shift(puff, right, down), INDEX[tone], CLEAR) for puff in puffs]))
    return np.vstack(rows)

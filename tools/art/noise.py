"""Repeatable noise, and the few image operations that go with it.

Noise has one feature per unit of `x` and `y`. With a `period` it repeats after that many units.
"""

from itertools import product
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

Values = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
Period = tuple[int, int]
_Pixel = TypeVar("_Pixel", bound=np.generic)

_SIDE = 256
_WHOLE_TABLE = (_SIDE, _SIDE)
# The legacy generator is the one whose stream numpy promises never to change.
_TABLE = np.random.RandomState(7).random_sample(_WHOLE_TABLE)


def speckle(x: ArrayLike, y: ArrayLike, seed: int = 0, period: Period = _WHOLE_TABLE) -> Values:
    """An unrelated value from 0 to 1 for each unit square."""
    column = np.floor(x).astype(int) % period[0] + seed * 37
    row = np.floor(y).astype(int) % period[1] + seed * 91
    values: Values = _TABLE[column % _SIDE, row % _SIDE]
    return values


def noise(x: ArrayLike, y: ArrayLike, seed: int = 0, period: Period = _WHOLE_TABLE) -> Values:
    """Smooth values from 0 to 1."""
    left, top = np.floor(x), np.floor(y)
    across, down = _ease(np.asarray(x) - left), _ease(np.asarray(y) - top)
    upper, lower = (
        speckle(left, row, seed, period) * (1 - across) + speckle(left + 1, row, seed, period) * across
        for row in (top, top + 1)
    )
    return upper * (1 - down) + lower * down


def _ease(share: Values) -> Values:
    return share * share * (3 - 2 * share)


def fractal(
    x: ArrayLike, y: ArrayLike, seed: int = 0, period: Period = _WHOLE_TABLE, octaves: int = 3
) -> Values:
    """Noise from 0 to 1 with finer and fainter noise on top."""
    total: Values = np.zeros(np.broadcast(x, y).shape)
    for octave in range(octaves):
        scale = 2**octave
        finer = (period[0] * scale, period[1] * scale)
        total += noise(np.asarray(x) * scale, np.asarray(y) * scale, seed + octave, finer) / scale
    return total / (2 - 0.5 ** (octaves - 1))


class Voronoi(NamedTuple):
    border: Values
    """How far the nearest border is: 0 on it."""
    value: Values
    """From 0 to 1, the same all over one region."""
    dx: Values
    """With `dy`, the offset from the region's centre."""
    dy: Values


def voronoi(x: ArrayLike, y: ArrayLike, seed: int = 0, period: Period = _WHOLE_TABLE) -> Voronoi:
    """Irregular regions like stones or scales."""
    shape = np.broadcast(x, y).shape
    nearest, second = np.full(shape, np.inf), np.full(shape, np.inf)
    value, offset_x, offset_y = np.zeros(shape), np.zeros(shape), np.zeros(shape)
    for right, down in product((-1, 0, 1), repeat=2):
        column, row = np.floor(x) + right, np.floor(y) + down
        dx = x - column - speckle(column, row, seed, period)
        dy = y - row - speckle(column, row, seed + 1, period)
        distance = np.hypot(dx, dy)
        closer = distance < nearest
        second = np.where(closer, nearest, np.minimum(second, distance))
        nearest = np.minimum(nearest, distance)
        value = np.where(closer, speckle(column, row, seed + 2, period), value)
        offset_x, offset_y = np.where(closer, dx, offset_x), np.where(closer, dy, offset_y)
    return Voronoi(second - nearest, value, offset_x, offset_y)


def shift(image: NDArray[_Pixel], right: int, down: int) -> NDArray[_Pixel]:
    """The image moved, with its edge repeated into the gap."""
    height, width = image.shape[:2]
    rows = np.clip(np.arange(height) - down, 0, height - 1)
    columns = np.clip(np.arange(width) - right, 0, width - 1)
    return image[rows][:, columns]


def grow(mask: Mask) -> Mask:
    """The mask and every pixel that shares a side with it."""
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def blur(image: ArrayLike, radius: int) -> Values:
    """Two box blurs in each direction, which come close to a Gaussian one."""
    values: Values = np.asarray(image, float)
    span = 2 * radius + 1
    for _ in range(4):
        sums = np.cumsum(np.pad(values, ((radius + 1, radius), (0, 0)), "edge"), axis=0)
        values = ((sums[span:] - sums[:-span]) / span).T
    return values

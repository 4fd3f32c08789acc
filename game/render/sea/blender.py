"""Turns a number for each cell into a smooth, wobbly field over the pixels of an area of the world."""

from copy import copy
from functools import cache
from math import ceil, floor
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pygame import Rect

from game.render.picture import Mask
from game.render.projection import Projection
from game.render.sea.sheets import CELL_SIZE, Field, grain

_Float = TypeVar("_Float", np.float32, np.float64)

TIGHT, BROAD = 1.0, 1.9
"""How far a cell's number spreads from its middle, in cells."""
WOBBLE = 0.62
"""In cells, for a whole unit of noise."""
MARGIN = 2
"""Cells further than this from an area have no say in it."""


def cells_under(projection: Projection, area: Rect) -> Rect:
    corners = [
        projection.place(point) for point in (area.topleft, area.topright, area.bottomleft, area.bottomright)
    ]
    xs, ys = zip(*corners, strict=True)
    left, top = floor(min(xs)), floor(min(ys))
    return Rect(left, top, ceil(max(xs)) - left, ceil(max(ys)) - top)


def fraction(numbers: NDArray[_Float]) -> NDArray[_Float]:
    """The same as `% 1`, which is many times slower."""
    rest: NDArray[_Float] = np.subtract(numbers, np.floor(numbers))
    return rest


class Blender:
    def __init__(self, projection: Projection, area: Rect) -> None:
        self.area = area
        self.cells = cells_under(projection, area).inflate(2 * MARGIN, 2 * MARGIN)
        """Those whose numbers `blend` needs."""
        across = np.arange(area.left, area.right, dtype=np.float32)[None, :] / projection.width
        down = np.arange(area.top, area.bottom, dtype=np.float32)[:, None] / projection.height
        self._x, self._y = (down + across, down - across) if projection.isometric else (across, down)
        self._line = 1 / min(projection.width, projection.height) - 1e-4
        self._columns, self._rows = (_samples(count) for count in self.cells.size)
        columns, rows = (
            np.floor((place + grain(name, area) * WOBBLE) * CELL_SIZE).astype(np.int32) - _first_sample(first)
            for place, name, first in (
                (self._x, "warp_x", self.cells.left),
                (self._y, "warp_y", self.cells.top),
            )
        )
        self._index = rows * self._columns + columns
        self._chosen: Mask | None = None

    def only(self, chosen: Mask) -> "Blender":
        """One whose `blend` and `grain` give just these pixels of the area, in one row."""
        part = copy(self)
        part._chosen, part._index = chosen, self._index[chosen]
        return part

    def grain(self, name: str) -> Field:
        whole = grain(name, self.area)
        return whole if self._chosen is None else whole[self._chosen]

    def blend(self, numbers: ArrayLike, spread: float = TIGHT) -> Field:
        values = np.asarray(numbers, np.float32)
        if values.min() == values.max():
            even: Field = np.full(self._index.shape, values.min(), np.float32)
            return even
        # Unlike a matrix product, einsum starts no threads, which cost more than this much work.
        across = np.einsum("rc,cx->rx", values, _weights(self.cells.width, spread))
        field: Field = np.einsum("ry,rx->yx", _weights(self.cells.height, spread), across)
        blended: Field = field.take(self._index, mode="clip")
        return blended

    def grid(self) -> Mask:
        """The pixels on the lines between cells."""
        lines: Mask = (fraction(self._x + 1e-5) < self._line) | (fraction(self._y + 1e-5) < self._line)
        return lines


_SLACK = ceil(WOBBLE / 2 * CELL_SIZE) + 1


def _samples(cells: int) -> int:
    return (cells - 2 * MARGIN) * CELL_SIZE + 2 * _SLACK


def _first_sample(first_cell: int) -> int:
    return (first_cell + MARGIN) * CELL_SIZE - _SLACK


@cache
def _weights(cells: int, spread: float) -> Field:
    """The say of each cell in each sample along one axis."""
    places = (np.arange(_samples(cells)) + _first_sample(0) + 0.5) / CELL_SIZE
    away = np.abs(places - np.arange(cells)[:, None] - 0.5) / (spread + 0.2)
    weights = np.cos(np.minimum(away, 1) * np.pi / 2) ** 2
    shares: Field = (weights / weights.sum(axis=0)).astype(np.float32)
    return shares

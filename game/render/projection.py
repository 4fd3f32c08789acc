"""Where the cells of an orthogonal or isometric map lie in the world."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from game.render.camera import Point
from game.rules.core.grid import Cell
from game.tiled.model import TiledMap


@dataclass(frozen=True)
class Projection:
    """The top corner of cell (0, 0), or its top left one, is the origin of the world."""

    isometric: bool
    width: int
    """With `height`, the size of a cell."""
    height: int

    @classmethod
    def of(cls, tiled: TiledMap, scale: int = 1) -> "Projection":
        return cls(tiled.orientation == "isometric", tiled.tile_width * scale, tiled.tile_height * scale)

    def point(self, x: float, y: float) -> Point:
        """Where a place on the grid lies; the middle of a cell is at halves."""
        if self.isometric:
            return (x - y) * self.width / 2, (x + y) * self.height / 2
        return x * self.width, y * self.height

    def place(self, world: Point) -> Point:
        """The inverse of `point`."""
        across, down = world[0] / self.width, world[1] / self.height
        return (down + across, down - across) if self.isometric else (across, down)

    def depth(self, x: float, y: float) -> float:
        """Grows towards the viewer."""
        return x + y if self.isometric else y

    def box(self, cell: Cell) -> Rect:
        """The rectangle round a cell."""
        x, y = self.point(*cell)
        return Rect(floor(x - self.width / 2 if self.isometric else x), floor(y), self.width, self.height)

    def extent(self, columns: int, rows: int) -> Rect:
        """The rectangle round a whole map."""
        corners = [(0, 0), (columns - 1, 0), (0, rows - 1), (columns - 1, rows - 1)]
        return self.box((0, 0)).unionall([self.box(corner) for corner in corners])

    def within_cell(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The place of each pixel of a cell's box, as (rows, columns): both from 0 to 1 inside the cell."""
        down = (np.arange(self.height)[:, None] + 0.5) / self.height + np.zeros(self.width)
        across = (np.arange(self.width) + 0.5) / self.width + np.zeros((self.height, 1))
        return (down + across - 0.5, down - across + 0.5) if self.isometric else (across, down)

    def cell_mask(self) -> NDArray[np.bool_]:
        """Which pixels of a cell's box belong to it."""
        x, y = self.within_cell()
        return (x >= 0) & (x < 1) & (y >= 0) & (y < 1)

    def cells_reaching(self, area: Rect, reach: Rect) -> Iterator[Cell]:
        """Every cell whose pictures may touch an area, if they keep to `reach` from its box's top left."""
        left, right = area.left - reach.right, area.right - reach.left
        top, bottom = area.top - reach.bottom, area.bottom - reach.top
        if not self.isometric:
            for y in range(floor(top / self.height), ceil(bottom / self.height) + 1):
                yield from ((x, y) for x in range(floor(left / self.width), ceil(right / self.width) + 1))
            return
        first, last = floor(2 * left / self.width) + 1, ceil(2 * right / self.width) + 1
        for row in range(floor(2 * top / self.height), ceil(2 * bottom / self.height) + 1):
            for column in range(first + (first + row) % 2, last + 1, 2):
                yield (row + column) // 2, (row - column) // 2

"""A chart as arrays of cells, with a guess at what lies just beyond the explored part."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from game.render.picture import Mask
from game.render.sea.sheets import TERRAINS, WATERS
from game.rules.core.grid import Cell
from game.rules.sea.chart import UNEXPLORED, VOID, Chart, symbol

Kinds = NDArray[np.uint8]
"""For each cell, the place in `TERRAINS` of what it looks like."""

FIRST_LAND = len(WATERS)
_PLAINS = TERRAINS.index("plains")


class CellArrays:
    def __init__(self, chart: Chart, waters: Collection[str]) -> None:
        """`waters` names the terrains that are wet. A terrain without stock art looks like sea or plains."""
        self.chart = chart
        letters = np.array([[ord(letter) for letter in row] for row in chart.rows])
        self.explored: Mask = letters != ord(UNEXPLORED)
        self.kinds: Kinds = np.zeros(letters.shape, np.uint8)
        for number, name in enumerate(chart.legend):
            cells = letters == ord(symbol(number))
            if name == VOID:  # nothing can sail there, so its clouds never lift
                self.explored &= ~cells
            else:
                self.kinds[cells] = _look(name, waters)
        # Without the guess, every coast would curl away at the edge of the clouds.
        land = self.kinds >= FIRST_LAND
        likely_land = 2 * _neighbours(land) > _neighbours(self.explored)
        self.kinds[likely_land & ~self.explored] = _PLAINS

    def patch(self, cells: Rect) -> Kinds:
        return patch(self.kinds, cells)

    def is_land(self, cell: Cell) -> bool:
        """Beyond the chart, its edge goes on."""
        x, y = max(0, min(cell[0], self.chart.width - 1)), max(0, min(cell[1], self.chart.height - 1))
        kind: int = self.kinds.item(y, x)
        return kind >= FIRST_LAND

    def shown_land(self, cells: Rect) -> list[Cell]:
        """Row by row."""
        cells = cells.clip(0, 0, self.chart.width, self.chart.height)
        part = slice(cells.top, cells.bottom), slice(cells.left, cells.right)
        found = np.argwhere(self.explored[part] & (self.kinds[part] >= FIRST_LAND))
        return [(cells.left + x, cells.top + y) for y, x in found.tolist()]

    def shows(self, cell: Cell) -> bool:
        return cell in self.chart and bool(self.explored[cell[1], cell[0]])


def patch(grid: NDArray[np.uint8] | Mask, cells: Rect) -> NDArray[np.uint8]:
    """A rectangle of a grid, with the grid's edge repeated beyond it."""
    rows = grid.take(np.arange(cells.top, cells.bottom), axis=0, mode="clip")
    return rows.take(np.arange(cells.left, cells.right), axis=1, mode="clip").astype(np.uint8)


def _look(terrain: str, waters: Collection[str]) -> int:
    wet = terrain in waters
    if terrain in TERRAINS and (terrain in WATERS) == wet:
        return TERRAINS.index(terrain)
    return TERRAINS.index("sea") if wet else _PLAINS


def _neighbours(cells: Mask) -> NDArray[np.int64]:
    padded = np.pad(cells, 1).astype(np.int64)
    height, width = cells.shape
    counts: NDArray[np.int64] = np.sum(
        [padded[y : y + height, x : x + width] for y in range(3) for x in range(3)], axis=0
    )
    return counts

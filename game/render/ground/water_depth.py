"""How dark the open water is, on a field and all round it: the further from land, the darker."""

import numpy as np
from numpy.typing import NDArray

from game.content.lands.kinds import Land
from game.render.ground.materials import is_open
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import Field, Plot

REACH = 5
"""No land further off than this many cells makes a difference."""
SHADE_LIMITS = (2.0, 4.2)
"""At how many cells from land each shade gives way to the next."""


class WaterDepth:
    def __init__(self, field: Field, land: Land) -> None:
        self._look = land
        dry = np.array([not is_open(land, plot) for plot in field.plots]).reshape(field.height, field.width)
        self._land = np.pad(dry, 2 * REACH) if land.edge == "ends" else np.pad(dry, 2 * REACH, "edge")
        self._shades = self._measure()

    def surface(self, cell: Cell) -> str:
        column, row = cell[0] + REACH, cell[1] + REACH
        rows, columns = self._shades.shape
        shade: int = self._shades.item(max(0, min(row, rows - 1)), max(0, min(column, columns - 1)))
        beyond = self._look.beyond
        return beyond[shade if shade < min(len(SHADE_LIMITS), len(beyond)) else -1]

    def change(self, cell: Cell, plot: Plot) -> list[Cell]:
        """Take in a changed cell, and give the cells whose shade changes with it."""
        at, is_land = (cell[1] + 2 * REACH, cell[0] + 2 * REACH), not is_open(self._look, plot)
        if self._land[at] == is_land:
            return []
        self._land[at] = is_land
        before, self._shades = self._shades, self._measure()
        return [(column - REACH, row - REACH) for row, column in np.argwhere(before != self._shades).tolist()]

    def _measure(self) -> NDArray[np.intp]:
        squares = np.where(self._land, 0, np.inf).astype(np.float32)
        for _ in ("rows", "columns"):
            length = len(squares) - 2 * REACH
            shifted = [squares[at : at + length] + (at - REACH) ** 2 for at in range(2 * REACH + 1)]
            squares = np.min(shifted, axis=0).T
        y, x = np.indices(squares.shape)
        # Without a swell the shades would follow the coast like contour lines.
        swell = 1 + 0.16 * np.sin(x * 0.9 + np.sin(y * 0.7) * 2) + 0.1 * np.sin(y * 1.3 + x * 0.4)
        shades: NDArray[np.intp] = np.digitize(np.sqrt(squares) * np.maximum(swell, 0.85), SHADE_LIMITS)
        return shades

"""Which cells of the known land are joined."""

from functools import lru_cache

from game.rules.core.grid import Cell
from game.rules.sea.sailing.waters import Area, Waters


class Islands(dict[Cell, int]):
    """The number of each cell's island. A cell that is no known land is an island by itself."""

    def __init__(self, stride: int, land: Area) -> None:
        self._grid = Waters(stride, 0, 0, land)
        self._found: dict[int, Area] = {}

    def area(self, cell: Cell) -> Area:
        return self._found.get(self[cell]) or self._grid.bit(cell)

    def __missing__(self, cell: Cell) -> int:
        """An island is numbered by its last cell, so that the order of asking changes nothing."""
        island = spot = self._grid.bit(cell)
        if spot & self._grid.land:
            known = (area for area in self._found.values() if area & spot)
            island = next(known, 0) or sum(self._grid.rings(spot, self._grid.land))
            self._found[island.bit_length()] = island
        self[cell] = island.bit_length()
        return self[cell]


islands_of = lru_cache(maxsize=8)(Islands)

"""The cells that a unit can walk to, the best first. Only as many are appraised as are asked for."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from game.ai.ground.positions import Positions
from game.rules.core.grid import Cell
from game.rules.ground.movement import Route


class Stands:
    def __init__(self, positions: Positions, walks: dict[Cell, Route]) -> None:
        self._positions, self.walks = positions, walks
        self._tolls = {cell: positions.toll(route) for cell, route in walks.items()}
        self._hopes = sorted((toll - positions.hope(cell), cell) for cell, toll in self._tolls.items())
        self._worths: dict[Cell, int] = {}

    def worth(self, cell: Cell) -> int:
        """Of walking there and staying."""
        if cell not in self._worths:
            positions = self._positions
            self._worths[cell] = positions.worth(cell) - self._tolls[cell] - positions.ambush(cell)
        return self._worths[cell]

    def best_first(self, suits: Callable[[Cell], bool], tries: int) -> Iterator[Cell]:
        """Of the `tries` most hopeful cells that suit. One is given out once no other can hope to beat it."""
        appraised: list[tuple[int, Cell]] = []
        for shortfall, cell in self._hopes:
            while appraised and appraised[0][0] <= shortfall:
                yield heappop(appraised)[1]
            if suits(cell):
                heappush(appraised, (-self.worth(cell), cell))
                tries -= 1
                if not tries:
                    break
        yield from (cell for _, cell in sorted(appraised))

"""Sets of cells as the bits of one number, so that a flood takes a whole ring of cells at a time."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.rules.core.grid import FOUR_WAYS, Cell, around
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.chart import UNEXPLORED, Chart, symbol
from game.rules.sea.memo import per_catalogue

Area = int
"""A bit for each cell, row by row, with a clear bit after each row so that no flood wraps round."""


class Waters(NamedTuple):
    stride: int
    water: Area
    """Known to be water."""
    unexplored: Area
    land: Area = 0
    """Known not to be water."""

    @property
    def whole(self) -> Area:
        return self.water | self.unexplored | self.land

    def bit(self, cell: Cell) -> Area:
        """Empty for a cell to the left of, to the right of or above the chart."""
        x, y = cell
        return 1 << (y * self.stride + x) if 0 <= x < self.stride and y >= 0 else 0

    def area(self, cells: Iterable[Cell]) -> Area:
        area, stride = 0, self.stride
        for x, y in cells:
            if 0 <= x < stride and y >= 0:
                area |= 1 << (y * stride + x)
        return area

    def cells(self, area: Area) -> Iterator[Cell]:
        """Row by row."""
        while area:
            lowest = area & -area
            y, x = divmod(lowest.bit_length() - 1, self.stride)
            yield x, y
            area ^= lowest

    def beside(self, area: Area) -> Area:
        return area << 1 | area >> 1 | area << self.stride | area >> self.stride

    def rings(self, origin: Area, passable: Area, most: int | None = None) -> list[Area]:
        """The cells that are 0, 1, 2 and so on steps from the origin, by way of passable ones."""
        return list(islice(self.flood(origin, passable), None if most is None else most + 1))

    def flood(self, origin: Area, passable: Area) -> Iterator[Area]:
        """The same rings, for a search that may end long before the far side of the chart."""
        ring, left, stride = origin, passable & ~origin, self.stride
        yield ring
        # `beside` is written out, for the call would take as long as the shifts.
        while ring := (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & left:
            yield ring
            left ^= ring

    def path(self, origin: Cell, goal: Cell, passable: Area) -> tuple[Cell, ...] | None:
        """A shortest way, without its origin, that keeps as near to a straight line as it can."""
        start, rings = self.bit(origin), [self.bit(goal)]
        left = (passable | start) & ~rings[0]
        while not rings[-1] & start:
            if not (ring := self.beside(rings[-1]) & left):
                return None
            rings.append(ring)
            left ^= ring
        path = [origin]
        for ring in reversed(rings[:-1]):
            onward = [cell for cell in around(path[-1], FOUR_WAYS) if self.bit(cell) & ring]
            path.append(min(onward, key=lambda cell: (cell[0] - goal[0]) ** 2 + (cell[1] - goal[1]) ** 2))
        return tuple(path[1:])


@per_catalogue
def waters_of(catalogue: Catalogue, chart: Chart) -> Waters:
    wet = tuple(name in catalogue.terrains and catalogue.terrains[name].water for name in chart.legend)
    return _waters(chart.rows, wet)


@lru_cache(maxsize=32)
def _waters(rows: tuple[str, ...], wet: tuple[bool, ...]) -> Waters:
    backwards = " ".join(rows)[::-1]
    nothing = dict.fromkeys(map(ord, [" ", UNEXPLORED, *map(symbol, range(len(wet)))]), "0")

    def area_of(letters: Iterable[str]) -> Area:
        return int(backwards.translate(nothing | dict.fromkeys(map(ord, letters), "1")), 2)

    water = area_of(symbol(number) for number, is_water in enumerate(wet) if is_water)
    land = area_of(symbol(number) for number, is_water in enumerate(wet) if not is_water)
    return Waters(len(rows[0]) + 1, water, area_of(UNEXPLORED), land)

"""Finding a ship's way, and where to end its turn."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from game.rules.core.grid import Cell
from game.rules.sea.sailing.navigation import fairway, harbours, taken
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.sailing.waters import Area
from game.rules.sea.world import World

_WIDE_BERTH = 3
"""How many steps a ship gives up to end its turn out of danger."""


class Pathfinder:
    def __init__(self, world: World, ship: Ship) -> None:
        self.world, self.ship, self.stats = world, ship, stats_of(world.catalogue, ship)
        self._waters = world.waters
        self._flooded: list[Area] = []

    def rings(self) -> Iterator[Area]:
        """By distance from the ship, through explored water."""
        return self._waters.flood(self._waters.bit(self.ship.cell), self._hopeful & self._waters.water)

    def steps_to(self, *cells: Cell) -> int | None:
        """To the nearest of them, which may be ports, ships or unexplored."""
        if self.ship.cell in cells:
            return 0
        beside = self._waters.beside(self._waters.area(cells)) & self._waters.water
        for count, ring in enumerate(self._hopes(), 1):
            if ring & beside:
                return count
        return None

    def towards(self, cells: tuple[Cell, ...], danger: Area) -> Cell | None:
        """Where to sail in this turn to come nearest to one of the cells. None to stay."""
        waters, ship = self._waters, self.ship
        goal, here = waters.area(cells), waters.bit(ship.cell)
        rings = list(islice(self.rings(), ship.moves + 1))
        short = sum(rings[: ship.moves]) & waters.water
        docks = waters.beside(short) & goal
        stops = (sum(rings) & ~taken(self.world, ship)) | (docks and docks & harbours(self.world, ship.side))
        by_nearness = (ring & stops for ring in waters.flood(goal, self._hopeful | here))
        nearer = list(islice(filter(None, by_nearness), _WIDE_BERTH + 1))
        choices = [area & ~danger for area in nearer if area & ~danger] or nearer
        if not choices or choices[0] & here:
            return None
        return next(waters.cells(choices[0]))

    @cached_property
    def _hopeful(self) -> Area:
        return fairway(self.world, self.ship, into_fog=True)

    def _hopes(self) -> Iterator[Area]:
        """Rings through the fog too. The flood goes on only when a goal lies beyond those so far."""
        yield from self._flooded
        for ring in self._flood:
            self._flooded.append(ring)
            yield ring

    @cached_property
    def _flood(self) -> Iterator[Area]:
        return self._waters.flood(self._waters.bit(self.ship.cell), self._hopeful)

"""Finding a ship's way, and where to end its turn."""

from functools import cached_property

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

    @cached_property
    def rings(self) -> list[Area]:
        """By distance from the ship, through explored water."""
        return self._waters.rings(self._waters.bit(self.ship.cell), fairway(self.world, self.ship))

    def steps_to(self, *cells: Cell) -> int | None:
        """To the nearest of them, which may be ports, ships or unexplored."""
        goal = self._waters.area(cells)
        if goal & self.rings[0]:
            return 0
        beside = self._waters.beside(goal) & self._waters.water
        return next((count for count, ring in enumerate(self._hopes, 1) if ring & beside), None)

    def towards(self, cells: tuple[Cell, ...], danger: Area) -> Cell | None:
        """Where to sail in this turn to come nearest to one of the cells. None to stay."""
        waters, ship = self._waters, self.ship
        goal, here = waters.area(cells), waters.bit(ship.cell)
        short = sum(self.rings[: ship.moves]) & waters.water
        docks = waters.beside(short) & harbours(self.world, ship.side) & goal
        stops = (sum(self.rings[: ship.moves + 1]) & ~taken(self.world, ship)) | docks
        passable = fairway(self.world, ship, into_fog=True) | here
        nearer = [ring & stops for ring in waters.rings(goal, passable) if ring & stops]
        choices = [area & ~danger for area in nearer[: _WIDE_BERTH + 1] if area & ~danger] or nearer
        if not choices or choices[0] & here:
            return None
        return next(waters.cells(choices[0]))

    @cached_property
    def _hopes(self) -> list[Area]:
        return self._waters.rings(self.rings[0], fairway(self.world, self.ship, into_fog=True))

"""Who and what stands where in a view, sorted once for a decision so that no question scans every unit."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from game.ai.sea.islands import Islands, islands_of
from game.rules.core.grid import Cell
from game.rules.sea.catalogue import TroopKind
from game.rules.sea.fog import visible_cells
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.sailing.waters import Area
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import View

Key = TypeVar("Key")
T = TypeVar("T")


def grouped(things: Iterable[T], key: Callable[[T], Key]) -> dict[Key, list[T]]:
    """A key that nothing has gives an empty list."""
    groups = defaultdict(list)
    for thing in things:
        groups[key(thing)].append(thing)
    return groups


class Forces:
    def __init__(self, view: View) -> None:
        world = view.world
        self.view, self.waters = view, world.waters
        self.army, self.fleet, self.towns = view.army, view.fleet, world.towns_of(view.side)
        self.at_war_with = {side for side in world.scenario.sides if world.at_war(view.side, side)}
        self.has_enemies = bool(self.at_war_with)
        self._kinds = world.catalogue.troops

    def kind(self, troop: Troop) -> TroopKind:
        return self._kinds[troop.kind]

    def soldiers(self, troops: list[Troop]) -> list[Troop]:
        return [troop for troop in troops if self._kinds[troop.kind].attack]

    def guns(self, troops: list[Troop]) -> list[Troop]:
        return [troop for troop in troops if self._kinds[troop.kind].guns.bombards]

    def berths(self, ship: Ship) -> int:
        return self.view.world.catalogue.hull(ship.kind).berths

    @cached_property
    def stacks(self) -> dict[Cell, list[Troop]]:
        """Its own troops ashore."""
        return grouped([troop for troop in self.army if troop.aboard is None], attrgetter("cell"))

    def troops_at(self, cell: Cell) -> list[Troop]:
        """Of any side, without passengers."""
        return self._all_stacks[cell]

    @cached_property
    def _all_stacks(self) -> dict[Cell, list[Troop]]:
        return grouped(
            [troop for troop in self.view.world.troops if troop.aboard is None], attrgetter("cell")
        )

    def passengers(self, ship: Ship) -> list[Troop]:
        return self._passengers[ship.id]

    @cached_property
    def _passengers(self) -> dict[int, list[Troop]]:
        return grouped([troop for troop in self.army if troop.aboard is not None], attrgetter("aboard"))

    def ship(self, number: int | None) -> Ship | None:
        """Of its own."""
        return self._ships.get(number)

    @cached_property
    def _ships(self) -> dict[int | None, Ship]:
        return {ship.id: ship for ship in self.fleet}

    @cached_property
    def strangers(self) -> list[Ship]:
        """The ships of other sides."""
        return [ship for ship in self.view.world.ships if ship.side != self.view.side]

    def strangers_near(self, cell: Cell, most_steps: int) -> list[Ship]:
        x, y = cell
        return [
            ship for ship in self.strangers if abs(ship.cell[0] - x) + abs(ship.cell[1] - y) <= most_steps
        ]

    @cached_property
    def enemies(self) -> list[Troop]:
        """The troops in sight of those with whom it is at war."""
        foes = self.at_war_with
        return [troop for troop in self.view.world.troops if troop.side in foes] if foes else []

    @cached_property
    def enemy_cells(self) -> set[Cell]:
        """Where those stand."""
        return {troop.cell for troop in self.enemies}

    @cached_property
    def marks(self) -> set[Cell]:
        """Where its enemies have a unit or a town."""
        world, foes = self.view.world, self.at_war_with
        ships = {ship.cell for ship in self.strangers if ship.side in foes}
        return self.enemy_cells | ships | {town.cell for town in world.towns if town.side in foes}

    @cached_property
    def held(self) -> Area:
        """Where the troops and towns of others stand."""
        world, side = self.view.world, self.view.side
        stacks = {troop.cell for troop in world.troops if troop.side != side}
        return self.waters.area(stacks | {town.cell for town in world.towns if town.side != side})

    @cached_property
    def visible(self) -> frozenset[Cell]:
        return visible_cells(self.view)

    @cached_property
    def islands(self) -> Islands:
        return islands_of(self.waters.stride, self.waters.land)

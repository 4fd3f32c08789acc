"""The plan of a war: which town to take, which troops stay at home, and which ships carry the rest.

It is worked out anew for each command, from things that change seldom, so that it does not waver.
"""

from dataclasses import dataclass
from functools import cached_property

from game.ai.sea.temper import Temper
from game.rules.core.grid import Cell
from game.rules.sea.catalogue import TroopKind
from game.rules.sea.chart import steps
from game.rules.sea.relations import check_war, partners
from game.rules.sea.ship import Ship
from game.rules.sea.town import Town
from game.rules.sea.troop import Troop
from game.rules.sea.waters import Area
from game.rules.sea.world import View

# How many steps farther off a town seems.
_PROVINCE, _WALLED, _AT_PEACE, _BESIEGED = 14, 4, 6, -40
_ROUNDS_PER_SOLDIER = 3
_NEAR = 3
"""Troops within so many steps of a town besiege it."""


@dataclass(frozen=True)
class Campaign:
    temper: Temper
    view: View

    def kind(self, troop: Troop) -> TroopKind:
        return self.view.world.catalogue.troops[troop.kind]

    def soldiers(self, troops: list[Troop]) -> list[Troop]:
        return [troop for troop in troops if self.kind(troop).attack]

    def guns(self, troops: list[Troop]) -> list[Troop]:
        return [troop for troop in troops if self.kind(troop).guns.bombards]

    @property
    def conquers(self) -> bool:
        """Whether towns count towards the goal. If not, it fights only those who attack it."""
        return self.view.world.scenario.objective in ("capitals", "points")

    @cached_property
    def towns(self) -> list[Town]:
        return self.view.world.towns_of(self.view.side)

    @cached_property
    def enemies(self) -> list[Troop]:
        """Those in sight."""
        world = self.view.world
        return [troop for troop in world.troops if world.at_war(self.view.side, troop.side)]

    @cached_property
    def prizes(self) -> list[Town]:
        """The towns that it would take, the most inviting first."""
        world, side = self.view.world, self.view.side
        friends = {side, *partners(world, side)}
        towns = [town for town in world.towns if town.side not in friends and self._covets(town)]
        return sorted(towns, key=self._remoteness)

    @property
    def target(self) -> Town | None:
        return self.prizes[0] if self.prizes else None

    @cached_property
    def garrisons(self) -> set[int]:
        """The ids of the troops that stay in their towns."""
        return {troop.id for town in self.towns for troop in self.garrison(town)}

    def garrison(self, town: Town) -> list[Troop]:
        stack = self.soldiers(self.view.world.troops_at(town.cell))
        stack.sort(key=lambda troop: (self.kind(troop).attack - self.kind(troop).defence, troop.id))
        return stack[: self.guards_wanted(town)]

    def guards_wanted(self, town: Town) -> int:
        vital = town.capital and self.view.world.scenario.objective == "capitals"
        return max(1 + (vital and self.temper.wary), len(self.besiegers(town)))

    def besiegers(self, town: Town) -> list[Troop]:
        return [foe for foe in self.soldiers(self.enemies) if steps(foe.cell, town.cell) <= _NEAR]

    @cached_property
    def field_army(self) -> list[Troop]:
        """The soldiers and guns that are free to march."""
        army = self.view.army
        return [troop for troop in army if troop.id not in self.garrisons and not self.kind(troop).engineer]

    @cached_property
    def stranded(self) -> list[Troop]:
        """Those of the field army that need a ship to get at any prize."""
        return [troop for troop in self.field_army if troop.aboard is None and not self.prize_for(troop)]

    def prize_for(self, troop: Troop) -> Town | None:
        """The best that it can walk to."""
        island = self.island(troop.cell)
        return next((town for town in self.prizes if self.view.world.waters.bit(town.cell) & island), None)

    def is_a_force(self, troops: list[Troop]) -> bool:
        """Whether they are enough to set out."""
        return len(self.soldiers(troops)) >= self.force

    @property
    def force(self) -> int:
        """A capital's defences grow with time, so up to twice as many soldiers are gathered for one."""
        least, target = self.temper.force, self.target
        more = self.view.world.round // _ROUNDS_PER_SOLDIER if target and target.capital else 0
        return least + min(least, more)

    @cached_property
    def ferries(self) -> list[Ship]:
        """The ships that fetch troops: the roomiest."""
        most = max((self.berths(ship) for ship in self.view.fleet), default=0)
        return [ship for ship in self.view.fleet if self.berths(ship) == most > 1][: self.temper.ferries]

    @cached_property
    def convoy(self) -> list[Ship]:
        """The ships that have an army aboard."""
        return [ship for ship in self.view.fleet if self.is_a_force(self.view.world.passengers(ship))]

    def berths(self, ship: Ship) -> int:
        return self.view.world.catalogue.hull(ship.kind).berths

    @cached_property
    def land(self) -> Area:
        """All that is known to be dry."""
        world = self.view.world
        waters, row = world.waters, (1 << world.chart.width) - 1
        whole = sum(row << y * waters.stride for y in range(world.chart.height))
        return whole & ~waters.water & ~waters.unexplored

    @cached_property
    def held(self) -> Area:
        """Where the troops and towns of others stand."""
        world, side = self.view.world, self.view.side
        stacks = world.waters.area(troop.cell for troop in world.troops if troop.side != side)
        return stacks | world.waters.area(town.cell for town in world.towns if town.side != side)

    def island(self, cell: Cell) -> Area:
        """The known land that is joined to the cell."""
        waters = self.view.world.waters
        bit = waters.bit(cell)
        if not any(island & bit for island in self._islands):
            self._islands.append(sum(waters.rings(bit, self.land)))
        return next(island for island in self._islands if island & bit)

    @cached_property
    def _islands(self) -> list[Area]:
        return []

    def _covets(self, town: Town) -> bool:
        """A free port is worth more as a market that is open to it anyway."""
        world = self.view.world
        if town.side is None:
            return self.conquers and (town.capital or not town.port)
        return self.conquers or world.at_war(self.view.side, town.side)

    def _remoteness(self, town: Town) -> int:
        world, side = self.view.world, self.view.side
        afield = [
            troop
            for troop in self.soldiers(self.view.army)
            if troop.aboard is None
            and steps(troop.cell, town.cell) <= _NEAR
            and not world.town_at(troop.cell)
        ]
        return (
            min((steps(own.cell, town.cell) for own in self.towns), default=0)
            + _PROVINCE * (town.capital != (world.scenario.objective == "capitals"))
            + _WALLED * bool(town.buildings)
            + _AT_PEACE * bool(check_war(world, side, town.side))
            + _BESIEGED * bool(afield)
        )

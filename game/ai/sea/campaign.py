"""The plan of a war: which town to take, which troops stay at home, and which ships carry the rest.

It is worked out anew for each command, from things that change seldom, so that it does not waver.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.ai.sea.profile import LevelProfile
from game.rules.core.grid import Cell
from game.rules.sea.catalogue import Leader, TroopKind
from game.rules.sea.chart import steps
from game.rules.sea.contest.standing import is_courted
from game.rules.sea.diplomacy.attitude import front_runner, is_hostile, leader_of
from game.rules.sea.diplomacy.relations import breaks_its_word, check_war
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.sailing.waters import Area, Waters
from game.rules.sea.towns.town import Town
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Unit, View

# How many steps farther off a town seems.
PROVINCE, _WALLED, _AT_PEACE, _LEADING, _BESIEGED = 14, 10, 6, -10, -40
_ROUNDS_PER_SOLDIER = 3
_TOWN, _CITIZEN, _GROWTH = 500, 60, 50
"""What a town is taken to be worth in gold: for itself, for each citizen, and for each round of building."""
_OFFING = 6
"""Steps from a town within which a transport is about to land."""
FIGHTING_POWER = 5
"""That of a warship."""
SETTLED = 10
"""The round from which towns are fully manned."""
_FIELD_PLACES = 10
"""In the army, kept for troops that march."""
_NEAR = 3
"""Troops within so many steps of a town besiege it."""


@lru_cache(maxsize=256)
def _island(waters: Waters, land: Area, cell: Cell) -> Area:
    return sum(waters.rings(waters.bit(cell), land))


@dataclass(frozen=True)
class Campaign:
    profile: LevelProfile
    view: View

    def kind(self, troop: Troop) -> TroopKind:
        return self.view.world.catalogue.troops[troop.kind]

    def soldiers(self, troops: list[Troop]) -> list[Troop]:
        kinds = self.view.world.catalogue.troops
        return [troop for troop in troops if kinds[troop.kind].attack]

    def guns(self, troops: list[Troop]) -> list[Troop]:
        return [troop for troop in troops if self.kind(troop).guns.bombards]

    @property
    def conquers(self) -> bool:
        """Whether towns count towards the goal. If not, it fights only those who attack it."""
        return self.view.world.scenario.objective in ("capitals", "points")

    @cached_property
    def leader(self) -> Leader:
        return leader_of(self.view.world, self.view.side)

    @cached_property
    def front_runner(self) -> int | None:
        """The rival that is about to win."""
        side = front_runner(self.view.world)
        return None if side == self.view.side else side

    @cached_property
    def has_enemies(self) -> bool:
        return any(self.view.side in war for war in self.view.world.wars)

    @cached_property
    def warships(self) -> list[Ship]:
        ships = self.view.world.catalogue.ships
        return [ship for ship in self.view.fleet if ships[ship.kind].power >= FIGHTING_POWER]

    @cached_property
    def waters(self) -> Waters:
        return self.view.world.waters

    @cached_property
    def towns(self) -> list[Town]:
        return self.view.world.towns_of(self.view.side)

    @cached_property
    def enemies(self) -> list[Troop]:
        """Those in sight."""
        world = self.view.world
        foes = {side for side in world.scenario.sides if world.at_war(self.view.side, side)}
        return [troop for troop in world.troops if troop.side in foes]

    @cached_property
    def prizes(self) -> list[Town]:
        """The towns that it would take, the most inviting first."""
        world, side = self.view.world, self.view.side
        bound = {other for other in world.scenario.sides if breaks_its_word(world, side, other)}
        friends = {side, *bound - {self.front_runner}}
        towns = [town for town in world.towns if town.side not in friends and self._covets(town)]
        return sorted(towns, key=self.remoteness)

    @property
    def target(self) -> Town | None:
        return self.prizes[0] if self.prizes else None

    @cached_property
    def garrisons(self) -> set[int]:
        """The ids of the troops that stay in their towns."""
        guards = {troop.id for town in self.towns for troop in self.garrison(town)}
        menaced = (town for town in self.towns if self.profile.invests and self.menace(town))
        return guards | {gun.id for town in menaced for gun in self.guns(self._stacks[town.cell])[-1:]}

    @cached_property
    def _stacks(self) -> dict[Cell, list[Troop]]:
        stacks = defaultdict(list)
        for troop in self.view.army:
            if troop.aboard is None:
                stacks[troop.cell].append(troop)
        return stacks

    def garrison(self, town: Town) -> list[Troop]:
        stack = self.soldiers(self._stacks[town.cell])
        stack.sort(key=lambda troop: (self.kind(troop).attack - self.kind(troop).defence, troop.id))
        return stack[: self.guards_wanted(town)]

    def guards_wanted(self, town: Town) -> int:
        world = self.view.world
        vital = town.capital and world.scenario.objective == "capitals"
        room = world.catalogue.tuning.war.most_troops - _FIELD_PLACES >= self.profile.guards * len(self.towns)
        settled = world.round >= SETTLED and (room or town.capital)
        exposed = world.scenario.objective == "points" and settled and self.has_enemies
        return max(self.profile.guards if vital or exposed else 1, len(self.besiegers(town)))

    def worth(self, town: Town) -> int:
        """In gold. Its buildings cannot be seen, so they are guessed from its age."""
        return _TOWN + _CITIZEN * town.citizens + _GROWTH * self.view.world.round * (1 + town.capital)

    def transport_off(self, town: Town) -> bool:
        """Whether an enemy's ship with room for an army is near. Its passengers cannot be seen."""
        return any(steps(cell, town.cell) <= _OFFING for cell in self._transports)

    @cached_property
    def _transports(self) -> list[Cell]:
        world = self.view.world
        hostile = [ship for ship in world.ships if world.at_war(self.view.side, ship.side)]
        most = max(kind.berths for kind in world.catalogue.ships.values())
        return [ship.cell for ship in hostile if 2 * self.berths(ship) > most]

    @cached_property
    def relief(self) -> Town | None:
        """A town of its own to which the transports and warships must go first. This plan has none."""
        return None

    def besiegers(self, town: Town) -> list[Troop]:
        return self.soldiers([foe for foe in self.enemies if steps(foe.cell, town.cell) <= _NEAR])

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
        return next((town for spot, town in self._prize_spots if spot & island), None)

    @cached_property
    def _prize_spots(self) -> list[tuple[Area, Town]]:
        return [(self.waters.bit(town.cell), town) for town in self.prizes]

    def is_a_force(self, troops: list[Troop]) -> bool:
        """Whether they are enough to set out."""
        return len(self.soldiers(troops)) >= self.force

    def reinforces(self, troops: list[Troop]) -> bool:
        """Whether they are worth a voyage, though they are no force. In this plan they never are."""
        return False

    @property
    def force(self) -> int:
        """A capital's defences grow with time, so up to twice as many soldiers are gathered for one."""
        least, target = self.profile.force, self.target
        more = self.view.world.round // _ROUNDS_PER_SOLDIER if target and target.capital else 0
        return least + min(least, more)

    @cached_property
    def has_guns(self) -> bool:
        """Whether the data has any."""
        return any(kind.guns.bombards for kind in self.view.world.catalogue.troops.values())

    @cached_property
    def battery(self) -> int:
        """The guns that it wants with the army."""
        walled = self.target is not None and self.is_walled(self.target)
        return self.has_guns * (self.profile.battery if walled else 1)

    @cached_property
    def ferries(self) -> list[Ship]:
        """The ships that fetch troops: the roomiest."""
        most = max((self.berths(ship) for ship in self.view.fleet), default=0)
        return [ship for ship in self.view.fleet if self.berths(ship) == most > 1][: self.profile.ferries]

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
        return _island(self.waters, self.land, cell)

    @cached_property
    def springboards(self) -> list[Cell]:
        """The places from which the way to a prize is measured."""
        return [town.cell for town in self.towns]

    def besieges(self, town: Town) -> bool:
        return any(steps(cell, town.cell) <= _NEAR for cell in self._camps)

    @cached_property
    def _camps(self) -> set[Cell]:
        """Where its soldiers stand in the open."""
        cells = {troop.cell for troop in self.soldiers(self.view.army) if troop.aboard is None}
        return cells - {town.cell for town in self.view.world.towns}

    def on_island(self, cell: Cell) -> list[Troop]:
        """Those of the field army that are on the same land."""
        island = self.island(cell)
        return [troop for spot, troop in self._field_spots if spot & island]

    @cached_property
    def _field_spots(self) -> list[tuple[Area, Troop]]:
        return [(self.waters.bit(troop.cell), troop) for troop in self.field_army]

    @cached_property
    def short_handed(self) -> list[tuple[Town, int]]:
        """The towns that need guards from outside, and how many."""
        lacks = []
        for town in self.towns:
            guards = len(self.garrison(town))
            lacks.append((town, self.guards_wanted(town) - guards if self.besiegers(town) else not guards))
        return [(town, lacking) for town, lacking in lacks if lacking]

    def is_walled(self, town: Town) -> bool:
        return any(self.view.world.catalogue.buildings[name].guards == "land" for name in town.buildings)

    def menace(self, town: Town) -> Unit | None:
        """The nearest enemy that a gun in the town might reach."""
        near = [foe for foe in self._foes if steps(foe.cell, town.cell) <= _NEAR]
        return min(near, key=lambda foe: steps(foe.cell, town.cell), default=None)

    @cached_property
    def _foes(self) -> list[Unit]:
        world = self.view.world
        afloat = (ship for ship in world.ships if not world.town_at(ship.cell))
        return [*self.enemies, *(ship for ship in afloat if world.at_war(self.view.side, ship.side))]

    def _covets(self, town: Town) -> bool:
        """A peaceable leader needs a cause, unless the goal is one."""
        world, side = self.view.world, self.view.side
        if town.side is None:
            return self._would_seize(town)
        if world.at_war(side, town.side) or world.scenario.objective == "capitals":
            return True
        provoked = town.side == self.front_runner or is_hostile(world, side, town.side)
        return self.conquers and (self.leader.conquest >= 100 or provoked)

    def _would_seize(self, town: Town) -> bool:
        """Not a port that it is about to win by standing. Where there is none, a free port is a market."""
        world = self.view.world
        if town.capital or not is_courted(world, town):
            return self.conquers and (town.capital or not town.port)
        ours, best = town.standing.get(self.view.side, 0), max(town.standing.values(), default=0)
        if 2 * ours >= world.catalogue.contest.free_port.joins_at and ours == best:
            return False
        return self.leader.conquest >= 100 or world.round >= SETTLED or best > ours

    def remoteness(self, town: Town) -> int:
        world, side = self.view.world, self.view.side
        # Where capitals win, whatever else there is to take loses its draw as the rounds pass.
        aside = world.round * (world.scenario.objective == "capitals" and not town.capital)
        return aside + (
            min((steps(cell, town.cell) for cell in self.springboards), default=0)
            + PROVINCE * (town.capital != (world.scenario.objective == "capitals"))
            + _WALLED * self.is_walled(town)
            + _AT_PEACE * bool(check_war(world, side, town.side))
            + _LEADING * (town.side is not None and town.side == self.front_runner)
            + _BESIEGED * self.besieges(town)
        )

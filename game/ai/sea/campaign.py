"""The plan of a war: which town to take, which troops stay at home, and which ships carry the rest.

It is worked out anew for each command, from things that change seldom, so that it does not waver.
"""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache

from game.ai.sea.forces import Forces, grouped
from game.ai.sea.profile import LevelProfile
from game.rules.core.grid import Cell
from game.rules.sea.catalogue import Leader
from game.rules.sea.chart import steps, within_any
from game.rules.sea.contest.standing import is_courted
from game.rules.sea.diplomacy.attitude import front_runner, is_hostile, leader_of
from game.rules.sea.diplomacy.relations import breaks_its_word
from game.rules.sea.sailing.ship import Ship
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


@lru_cache(maxsize=8)
def _steps_from(springboards: tuple[Cell, ...]) -> Callable[[Cell], int]:
    """To the nearest of them. They change far more seldom than this is asked."""
    return cache(lambda cell: min((steps(origin, cell) for origin in springboards), default=0))


class Campaign(Forces):
    def __init__(self, profile: LevelProfile, view: View) -> None:
        super().__init__(view)
        self.profile = profile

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
    def warships(self) -> list[Ship]:
        ships = self.view.world.catalogue.ships
        return [ship for ship in self.fleet if ships[ship.kind].power >= FIGHTING_POWER]

    @cached_property
    def prizes(self) -> list[Town]:
        """The towns that it would take, the most inviting first."""
        world, side = self.view.world, self.view.side
        bound = {other for other in world.scenario.sides if breaks_its_word(world, side, other)}
        friends = {side, *bound - {self.front_runner}}
        prey = {other for other in world.scenario.sides if other not in friends and self._covets(other)}
        towns = [
            town
            for town in world.towns
            if (self._would_seize(town) if town.side is None else town.side in prey)
        ]
        return sorted(towns, key=self.remoteness)

    @cached_property
    def target(self) -> Town | None:
        return self.prizes[0] if self.prizes else None

    @cached_property
    def garrisons(self) -> set[int]:
        """The ids of the troops that stay in their towns."""
        guards = {troop.id for town in self.towns for troop in self.garrison(town)}
        menaced = (town for town in self.towns if self.profile.invests and self.menace(town))
        return guards | {gun.id for town in menaced for gun in self.guns(self.stacks[town.cell])[-1:]}

    def garrison(self, town: Town) -> list[Troop]:
        stack = self.soldiers(self.stacks[town.cell])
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
        hostile = [ship for ship in world.ships if ship.side in self.at_war_with]
        most = max(kind.berths for kind in world.catalogue.ships.values())
        return [ship.cell for ship in hostile if 2 * self.berths(ship) > most]

    @cached_property
    def relief(self) -> Town | None:
        """A town of its own to which the transports and warships must go first. This plan has none."""
        return None

    def besiegers(self, town: Town) -> list[Troop]:
        if town.cell not in self._near_foes:
            return []
        return self.soldiers([foe for foe in self.enemies if steps(foe.cell, town.cell) <= _NEAR])

    @cached_property
    def field_army(self) -> list[Troop]:
        """The soldiers and guns that are free to march."""
        army = self.army
        return [troop for troop in army if troop.id not in self.garrisons and not self.kind(troop).engineer]

    @cached_property
    def stranded(self) -> list[Troop]:
        """Those of the field army that need a ship to get at any prize."""
        return [troop for troop in self.field_army if troop.aboard is None and not self.prize_for(troop)]

    def prize_for(self, troop: Troop) -> Town | None:
        """The best that it can walk to."""
        return self._prize_by_island.get(self.islands[troop.cell])

    @cached_property
    def _prize_by_island(self) -> dict[int, Town]:
        return {self.islands[town.cell]: town for town in reversed(self.prizes)}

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
        most = max((self.berths(ship) for ship in self.fleet), default=0)
        return [ship for ship in self.fleet if self.berths(ship) == most > 1][: self.profile.ferries]

    @cached_property
    def convoy(self) -> list[Ship]:
        """The ships that have an army aboard."""
        return [ship for ship in self.fleet if self.is_a_force(self.passengers(ship))]

    @cached_property
    def springboards(self) -> list[Cell]:
        """The places from which the way to a prize is measured."""
        return [town.cell for town in self.towns]

    @cached_property
    def _steps_from_springboards(self) -> Callable[[Cell], int]:
        return _steps_from(tuple(self.springboards))

    def besieges(self, town: Town) -> bool:
        return town.cell in self._near_camps

    @cached_property
    def _near_camps(self) -> frozenset[Cell]:
        """Near where its soldiers stand in the open."""
        town_at = self.view.world.town_at
        return self._near(
            cell for cell, stack in self.stacks.items() if not town_at(cell) and self.soldiers(stack)
        )

    def _near(self, cells: Iterable[Cell]) -> frozenset[Cell]:
        return within_any(self.view.world.chart, [(cell, _NEAR) for cell in cells])

    def on_island(self, cell: Cell) -> list[Troop]:
        """Those of the field army that are on the same land."""
        return self._field_by_island[self.islands[cell]]

    @cached_property
    def _field_by_island(self) -> dict[int, list[Troop]]:
        return grouped(self.field_army, lambda troop: self.islands[troop.cell])

    def towns_on_island(self, cell: Cell) -> list[Town]:
        return self._towns_by_island[self.islands[cell]]

    @cached_property
    def _towns_by_island(self) -> dict[int, list[Town]]:
        return grouped(self.towns, lambda town: self.islands[town.cell])

    @cached_property
    def short_handed(self) -> list[tuple[Town, int]]:
        """The towns that need guards from outside, and how many."""
        lacks = []
        for town in self.towns:
            guards = len(self.garrison(town))
            lacks.append((town, self.guards_wanted(town) - guards if self.besiegers(town) else not guards))
        return [(town, lacking) for town, lacking in lacks if lacking]

    def is_walled(self, town: Town) -> bool:
        return not self._walls.isdisjoint(town.buildings)

    @cached_property
    def _walls(self) -> set[str]:
        return {name for name, one in self.view.world.catalogue.buildings.items() if one.guards == "land"}

    def menace(self, town: Town) -> Unit | None:
        """The nearest enemy that a gun in the town might reach."""
        if town.cell not in self._near_foes:
            return None
        near = [foe for foe in self._foes if steps(foe.cell, town.cell) <= _NEAR]
        return min(near, key=lambda foe: steps(foe.cell, town.cell), default=None)

    @cached_property
    def _foes(self) -> list[Unit]:
        world = self.view.world
        hostile = [ship for ship in world.ships if ship.side in self.at_war_with]
        return [*self.enemies, *(ship for ship in hostile if not world.town_at(ship.cell))]

    @cached_property
    def _near_foes(self) -> frozenset[Cell]:
        return self._near({foe.cell: None for foe in self._foes})

    def _covets(self, rival: int) -> bool:
        """Its towns. A peaceable leader needs a cause, unless the goal is one."""
        world = self.view.world
        if rival in self.at_war_with or world.scenario.objective == "capitals":
            return True
        return self.conquers and (
            self.leader.conquest >= 100
            or rival == self.front_runner
            or is_hostile(world, self.view.side, rival)
        )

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
        world = self.view.world
        # Where capitals win, whatever else there is to take loses its draw as the rounds pass.
        aside = world.round * (world.scenario.objective == "capitals" and not town.capital)
        return aside + (
            self._steps_from_springboards(town.cell)
            + PROVINCE * (town.capital != (world.scenario.objective == "capitals"))
            + _WALLED * self.is_walled(town)
            + _AT_PEACE * (town.side is not None and town.side not in self.at_war_with)
            + _LEADING * (town.side is not None and town.side == self.front_runner)
            + _BESIEGED * self.besieges(town)
        )

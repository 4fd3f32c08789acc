"""The state of a game on the chart, and a side's view of it.

A view holds a `World` too, with everything hidden left out: its chart is the side's own, its towns are
as they were last seen, and its ships are those in sight. So every function of a world can be given
`view.world`, and then tells only what the side may know.
"""

from copy import copy
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.duel.bout import Duel
from game.rules.duel.catalogue import Catalogue as DuelCatalogue
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.chart import Chart
from game.rules.sea.contest.records import Contract, Letter, News
from game.rules.sea.diplomacy.deed import Deed
from game.rules.sea.diplomacy.treaty import Declaration, Treaty, Truce
from game.rules.sea.land import Land
from game.rules.sea.memo import per_object
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.sailing.waters import Waters, waters_of
from game.rules.sea.scenario import Scenario
from game.rules.sea.towns.town import Town
from game.rules.sea.war.troop import Troop

Unit = Ship | Troop
"""Every kind of `BaseUnit`. Naming them lets mypy find the code that has not provided for one."""


class Sighting(Struct, frozen=True):
    town: Town
    round: int


class Spoils(Struct, frozen=True):
    gold: int = 0
    cargo: dict[str, int] = {}
    experience: int = 0
    renown: int = 0


class Report(Struct, frozen=True):
    """A duel that was fought, round by round, and what its winner took."""

    round: int
    cell: Cell
    duel: Duel
    spoils: Spoils


class Fortunes(Struct, frozen=True, array_like=True):
    """What a faction had after a round, or with 0 at the start."""

    round: int
    gold: int
    towns: int
    strength: int
    standing: int = 0


class Faction(Struct, kw_only=True):
    """Of a rival a view holds only the name, leader, standing and `resources`, and whether it is out."""

    side: int
    name: str
    leader: str = ""
    """The wild side has none."""
    out: bool = False
    standing: int = 0
    """Its progress towards the goal, as announced to all when the round began."""
    gold: int = 0
    renown: int = 0
    launched: int = 0
    """How many ships and troops it has had."""
    chart: Chart | None = None
    sightings: tuple[Sighting, ...] = ()
    """The towns that it knows, by id."""
    reports: tuple[Report, ...] = ()
    """Oldest first."""
    land: Land | None = None
    """As it last saw each cell."""
    technologies: tuple[str, ...] = ()
    resources: tuple[str, ...] = ()
    """Those of its own that reach one of its towns, and that it can therefore sell."""
    golden_age: int | None = None
    """The turns of it that are left; None until it has begun."""
    asked: tuple[int, ...] = ()
    """The rivals to which it has made an offer in this turn."""
    history: tuple[Fortunes, ...] = ()
    watch: tuple[Cell, int] | None = None
    """A place that it sees from orbit, and how many steps round it."""
    letter: Letter | None = None


class Fight(Struct, frozen=True):
    attacker: int
    defender: int
    duel: Duel


class World(Struct, kw_only=True):
    catalogue: Catalogue
    armoury: DuelCatalogue
    scenario: Scenario
    round: int = 1
    turn: int = 1
    """The factions in order, and then the wild side."""
    factions: list[Faction]
    """By side, so the wild side is the first."""
    ships: list[Ship] = []
    towns: list[Town] = []
    """The list is replaced, and never changed in place."""
    respawns: dict[int, int] = {}
    """For each spawn point whose creature is awaited, the round in which it is due."""
    fight: Fight | None = None
    outcome: Outcome | None = None
    land: Land
    troops: list[Troop] = []
    wars: tuple[tuple[int, int], ...] = ()
    declarations: tuple[Declaration, ...] = ()
    truces: tuple[Truce, ...] = ()
    deeds: tuple[Deed, ...] = ()
    """Those that are not yet forgotten. A view has the side's own, those done to it, and the notorious."""
    treaties: tuple[Treaty, ...] = ()
    """The pacts and deals in force."""
    offer: Treaty | None = None
    """Made by the side whose turn it is. The game waits for the other's `Answer`; only those two know."""
    wonders: tuple[str, ...] = ()
    """Those that stand somewhere. It is common knowledge that they do, but not where."""
    contracts: tuple[Contract, ...] = ()
    news: tuple[News, ...] = ()

    @property
    def chart(self) -> Chart:
        return self.scenario.chart

    @property
    def waters(self) -> Waters:
        return waters_of(self.catalogue, self.scenario.chart)

    @property
    def unit_lists(self) -> dict[str, list[Any]]:
        """The fields that hold units, by name. The general rules reach units only through this."""
        return {"ships": self.ships, "troops": self.troops}

    @property
    def units(self) -> list[Unit]:
        return [unit for units in self.unit_lists.values() for unit in units]

    def unit(self, number: int) -> Unit | None:
        return next((unit for units in self.unit_lists.values() for unit in units if unit.id == number), None)

    def units_of(self, side: int) -> list[Unit]:
        return [unit for units in self.unit_lists.values() for unit in units if unit.side == side]

    def units_at(self, cell: Cell) -> list[Unit]:
        """Without any passengers."""
        lists = self.unit_lists.values()
        return [unit for units in lists for unit in units if unit.cell == cell and unit.aboard is None]

    def remove(self, unit: Unit) -> None:
        next(units for units in self.unit_lists.values() if unit in units).remove(unit)

    def ship(self, number: int) -> Ship | None:
        for ship in self.ships:
            if ship.id == number:
                return ship
        return None

    def fleet(self, side: int) -> list[Ship]:
        return [ship for ship in self.ships if ship.side == side]

    def ships_at(self, cell: Cell) -> list[Ship]:
        return [ship for ship in self.ships if ship.cell == cell]

    def troop(self, number: int) -> Troop | None:
        return next((troop for troop in self.troops if troop.id == number), None)

    def army(self, side: int) -> list[Troop]:
        return [troop for troop in self.troops if troop.side == side]

    def troops_at(self, cell: Cell) -> list[Troop]:
        """The stack that stands there, without any passengers."""
        return [troop for troop in self.troops if troop.cell == cell and troop.aboard is None]

    def passengers(self, carrier: Unit) -> list[Troop]:
        return [troop for troop in self.troops if troop.aboard == carrier.id]

    def move_ship(self, ship: Ship, cell: Cell) -> None:
        ship.cell, ship.raiding = cell, False
        for troop in self.passengers(ship):
            troop.cell = cell

    def at_war(self, one: int, other: int) -> bool:
        return (one, other) in self.wars or (other, one) in self.wars

    def town(self, number: int) -> Town | None:
        return _by_id(self.towns).get(number)

    def town_at(self, cell: Cell) -> Town | None:
        return _by_cell(self.towns).get(cell)

    def towns_of(self, side: int) -> list[Town]:
        return [town for town in self.towns if town.side == side]

    def put_town(self, changed: Town) -> None:
        self.towns = [changed if town.id == changed.id else town for town in self.towns]

    def copy(self) -> "World":
        copies = {name: [unit.copy() for unit in units] for name, units in self.unit_lists.items()}
        twin = replace(self, **copies)
        twin.factions = [copy(faction) for faction in self.factions]
        twin.towns, twin.respawns = list(self.towns), dict(self.respawns)
        return twin


@per_object
def _by_id(towns: list[Town]) -> dict[int, Town]:
    return {town.id: town for town in towns}


@per_object
def _by_cell(towns: list[Town]) -> dict[Cell, Town]:
    return {town.cell: town for town in towns}


class State(Struct):
    world: World
    dice: Dice


class View(Struct, frozen=True):
    side: int
    world: World

    @property
    def faction(self) -> Faction:
        return self.world.factions[self.side]

    @property
    def units(self) -> list[Unit]:
        return self.world.units_of(self.side)

    @property
    def fleet(self) -> list[Ship]:
        return self.world.fleet(self.side)

    @property
    def army(self) -> list[Troop]:
        return self.world.army(self.side)

    def last_seen(self, town: Town) -> int:
        """The round from which its prices and owner are known."""
        return next(one.round for one in self.faction.sightings if one.town.id == town.id)

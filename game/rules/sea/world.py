"""The state of a game on the chart, and a side's view of it.

A view holds a `World` too, with everything hidden left out: its chart is the side's own, its towns are
as they were last seen, and its ships are those in sight. So every function of a world can be given
`view.world`, and then tells only what the side may know.
"""

from copy import copy

from msgspec import Struct

from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.duel.bout import Duel
from game.rules.duel.catalogue import Catalogue as DuelCatalogue
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.chart import Chart
from game.rules.sea.scenario import Scenario
from game.rules.sea.ship import Ship
from game.rules.sea.town import Town
from game.rules.sea.waters import Waters, waters_of


class Sighting(Struct, frozen=True):
    town: Town
    round: int


class Spoils(Struct, frozen=True, omit_defaults=True):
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


class Faction(Struct, kw_only=True):
    """Of a rival a view holds only the name, the standing and whether it is out."""

    side: int
    name: str
    out: bool = False
    standing: int = 0
    """Its progress towards the goal, as announced to all when the round began."""
    gold: int = 0
    renown: int = 0
    launched: int = 0
    """How many ships it has had."""
    chart: Chart | None = None
    sightings: tuple[Sighting, ...] = ()
    """The towns that it knows, by id."""
    reports: tuple[Report, ...] = ()
    """Oldest first."""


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
    respawns: dict[int, int] = {}
    """For each spawn point whose creature is awaited, the round in which it is due."""
    fight: Fight | None = None
    outcome: Outcome | None = None

    @property
    def chart(self) -> Chart:
        return self.scenario.chart

    @property
    def waters(self) -> Waters:
        return waters_of(self.catalogue, self.scenario.chart)

    def ship(self, number: int) -> Ship | None:
        return next((ship for ship in self.ships if ship.id == number), None)

    def fleet(self, side: int) -> list[Ship]:
        return [ship for ship in self.ships if ship.side == side]

    def ships_at(self, cell: Cell) -> list[Ship]:
        return [ship for ship in self.ships if ship.cell == cell]

    def town(self, number: int) -> Town | None:
        return next((town for town in self.towns if town.id == number), None)

    def town_at(self, cell: Cell) -> Town | None:
        return next((town for town in self.towns if town.cell == cell), None)

    def towns_of(self, side: int) -> list[Town]:
        return [town for town in self.towns if town.side == side]

    def put_town(self, changed: Town) -> None:
        self.towns = [changed if town.id == changed.id else town for town in self.towns]

    def copy(self) -> "World":
        twin = copy(self)
        twin.factions = [copy(faction) for faction in self.factions]
        twin.ships = [ship.copy() for ship in self.ships]
        twin.towns, twin.respawns = list(self.towns), dict(self.respawns)
        return twin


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
    def fleet(self) -> list[Ship]:
        return self.world.fleet(self.side)

    def last_seen(self, town: Town) -> int:
        """The round from which its prices and owner are known."""
        return next(one.round for one in self.faction.sightings if one.town.id == town.id)

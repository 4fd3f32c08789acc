"""What would make the armies, towns and treaties of a game that was read from a file impossible."""

from collections.abc import Iterator

from game.rules.core.contract import WILD
from game.rules.sea.diplomacy.deed import ACTS
from game.rules.sea.diplomacy.flaws import diplomacy_flaws
from game.rules.sea.land import TASKS, Land
from game.rules.sea.towns.town import Town
from game.rules.sea.war.footpaths import berths_free, efforts
from game.rules.sea.war.troop import RANKS, Troop
from game.rules.sea.world import Faction, World


def war_data_flaws(world: World) -> Iterator[str]:
    catalogue, tuning = world.catalogue, world.catalogue.tuning.war
    needs = [kind.needs for kind in (*catalogue.troops.values(), *catalogue.ships.values())]
    needs += [building.needs for building in catalogue.buildings.values()]
    technologies = {one.technology for one in needs} | {one.technology for one in catalogue.tasks.values()}
    technologies |= {name for one in catalogue.technologies.values() for name in one.requires}
    resources = {name for one in needs for name in one.resources}
    if not technologies <= {None, *catalogue.technologies} or not resources <= set(catalogue.resources):
        yield "the data needs a technology or a resource that it does not have"
    if tuning.captive not in catalogue.troops or tuning.prize not in catalogue.ships:
        yield "the data has no kind for captives or for prizes"
    if set(catalogue.tasks) != set(TASKS):
        yield "the data has other tasks than an engineer's"
    if set(catalogue.deeds) != set(ACTS):
        yield "the data has other deeds than the rules record"
    if any(leader.bust not in catalogue.captains for leader in catalogue.leaders.values()):
        yield "the data gives a leader a bust that it does not have"
    if catalogue.troops.keys() & {*catalogue.ships, *catalogue.wild, *catalogue.buildings}:
        yield "the data gives a troop the id of something else"


def war_flaws(world: World) -> Iterator[str]:
    for land in (world.land, world.scenario.land or world.land, *(one.land for one in world.factions)):
        if not _fits(world, land):
            yield "a record of the land does not fit the chart"
    for faction in world.factions:
        yield from (f"{faction.name} {flaw}" for flaw in _realm_flaws(world, faction))
    ids = [unit.id for unit in world.units]
    if len(set(ids)) < len(ids):
        yield "two units have the same id"
    for troop in world.troops:
        yield from (f"troop {troop.id} {flaw}" for flaw in _troop_flaws(world, troop))
    if not set(world.wonders) <= set(world.catalogue.buildings):
        yield "a wonder is not in the data"
    yield from diplomacy_flaws(world)


def town_work_flaws(world: World, town: Town) -> Iterator[str]:
    catalogue = world.catalogue
    if not all(map(catalogue.item, town.queue)) or not set(town.resources) <= set(catalogue.resources):
        yield "makes or is supplied with something that is not in the data"
    if min(town.food, town.stock) < 0:
        yield "has less than no food or production"


def _fits(world: World, land: Land | None) -> bool:
    if land is None or land.resources != world.land.resources:
        return False
    known = set(land.resources) <= set(world.catalogue.resources)
    return known and land.fits(world.chart.width, world.chart.height, world.scenario.factions)


def _realm_flaws(world: World, faction: Faction) -> Iterator[str]:
    catalogue = world.catalogue
    if not set(faction.technologies) <= set(catalogue.technologies):
        yield "knows a technology that is not in the data"
    if not set(faction.resources) <= set(catalogue.resources):
        yield "has a resource that is not in the data"
    if not 0 <= (faction.golden_age or 0) <= catalogue.tuning.town.golden_age_turns:
        yield "has a golden age of an impossible length"


def _troop_flaws(world: World, troop: Troop) -> Iterator[str]:
    kind = world.catalogue.troops.get(troop.kind)
    guard = troop.side == WILD and world.town_at(troop.cell)
    if kind is None or not (guard or troop.side in world.scenario.sides):
        yield "has no side, or a kind that is not in the data"
        return
    if not 0 <= troop.rank < len(RANKS) or not 1 <= troop.health <= troop.full_health:
        yield f"has {troop.health} hit points at rank {troop.rank}"
    if not 0 <= troop.moves <= kind.speed:
        yield f"has {troop.moves} of {kind.speed} moves"
    if (troop.bound and troop.bound not in world.chart) or (troop.job and troop.job.turns < 1):
        yield "has orders that cannot have been given"
    if (troop.job or troop.automatic) and not kind.engineer:
        yield "does an engineer's work"
    if troop.aboard is not None:
        ship = world.ship(troop.aboard)
        if not ship or (ship.side, ship.cell) != (troop.side, troop.cell) or berths_free(world, ship) < 0:
            yield "is aboard a ship that cannot be carrying it"
        return
    town = world.town_at(troop.cell)
    if troop.cell not in efforts(world):
        yield "is not on land"
    if (town and (town.side or WILD) != troop.side) or any(
        one.side != troop.side for one in world.troops_at(troop.cell)
    ):
        yield "shares its cell with another side"

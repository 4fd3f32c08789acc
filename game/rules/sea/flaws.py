"""What would make a game on the chart, read from a file, an impossible one."""

from collections.abc import Iterable, Iterator, Mapping

from game.rules.core.contract import WILD
from game.rules.duel.bout import HAND
from game.rules.duel.flaws import duel_flaws
from game.rules.sea.chart import UNEXPLORED, VOID, Chart, symbol
from game.rules.sea.contest.flaws import contest_flaws, town_contest_flaws
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.scenario import FEWEST_FACTIONS, MOST_FACTIONS
from game.rules.sea.towns.town import Town
from game.rules.sea.war.flaws import town_work_flaws, war_data_flaws, war_flaws
from game.rules.sea.world import Faction, State, World


def flaws(state: State) -> Iterator[str]:
    """Each check may rely on those before it, so only the first flaw is sure to be found."""
    world = state.world
    yield from _data_flaws(world)
    yield from war_data_flaws(world)
    yield from _chart_flaws(world, world.chart)
    yield from _frame_flaws(world)
    for town in world.towns:
        yield from (f"{town.name} {flaw}" for flaw in _town_flaws(world, town))
    for faction in world.factions:
        yield from (f"{faction.name} {flaw}" for flaw in _faction_flaws(world, faction))
    for ship in world.ships:
        yield from (f"ship {ship.id} ({ship.name}) {flaw}" for flaw in _ship_flaws(world, ship))
    yield from war_flaws(world)
    yield from contest_flaws(world)
    if fight := world.fight:
        yield from duel_flaws(fight.duel)
        sides = tuple(ship and ship.side for ship in map(world.ship, (fight.attacker, fight.defender)))
        if sides != fight.duel.sides or fight.duel.result or sides[0] != world.turn:
            yield "the duel does not match the ships that fight it"


def _unknown(*lists: tuple[Iterable[str | None], Mapping[str, object]]) -> Iterator[str]:
    for names, known in lists:
        yield from (f'has "{name}", which is not in the data' for name in names if name and name not in known)


def _data_flaws(world: World) -> Iterator[str]:
    catalogue, wild = world.catalogue, world.catalogue.wild.values()
    if not catalogue.captains or not world.armoury.cards:
        yield "the data has no captains or no cards"
    for flaw in _unknown(
        ((card for hull in (*catalogue.ships.values(), *wild) for card in hull.cards), world.armoury.cards),
        ((card.type for card in world.armoury.cards.values()), world.armoury.types),
        ((kind.habit for kind in wild), world.armoury.habits),
        ((kind.order for kind in catalogue.captains.values()), world.armoury.orders),
        ((good for kind in wild for good in kind.cargo), catalogue.goods),
        ((catalogue.tuning.starting_flag, *(kind.flag for kind in wild)), catalogue.flags),
        ((skill.requires for skill in catalogue.skills.values()), catalogue.skills),
        ((building.requires for building in catalogue.buildings.values()), catalogue.buildings),
        ((spawn.kind for spawn in world.scenario.spawns), catalogue.wild),
    ):
        yield f"the game {flaw}"


def _chart_flaws(world: World, chart: Chart) -> Iterator[str]:
    if not chart.rows or not chart.width or any(len(row) != chart.width for row in chart.rows):
        yield "a chart is empty, or its rows differ in length"
    if not set("".join(chart.rows)) <= {UNEXPLORED, *map(symbol, range(len(chart.legend)))}:
        yield "a chart has a letter that is not in its legend"
    if not set(chart.legend) <= {VOID, *world.catalogue.terrains}:
        yield "a chart has a terrain that is not in the data"


def _frame_flaws(world: World) -> Iterator[str]:
    scenario, sides = world.scenario, [faction.side for faction in world.factions]
    if not FEWEST_FACTIONS <= scenario.factions <= MOST_FACTIONS or sides != [WILD, *scenario.sides]:
        yield f"its sides are {sides}, in a game of {scenario.factions} factions"
    if world.turn not in sides or (world.outcome and world.outcome.winner not in (None, *scenario.sides)):
        yield "it names a side that is not in the game"
    if not all(0 <= percent < 100 for percent in scenario.handicaps.values()):
        yield f"its handicaps are {scenario.handicaps}"
    if not 1 <= world.round <= scenario.round_limit:
        yield f"it is round {world.round} of {scenario.round_limit}"
    if any(len({one.id for one in group}) < len(group) for group in (world.ships, world.towns)):
        yield "two ships or two towns have the same id"
    if not set(world.respawns) <= set(range(len(scenario.spawns))):
        yield "a creature is awaited at a spawn point that does not exist"
    if any(cell not in world.chart for cell in (*scenario.safe, *(spawn.cell for spawn in scenario.spawns))):
        yield "safe water or a spawn point is off the chart"


def _town_flaws(world: World, town: Town) -> Iterator[str]:
    catalogue = world.catalogue
    yield from _unknown(
        (town.buildings, catalogue.buildings),
        (town.cards, world.armoury.cards),
        (town.equipment, catalogue.equipment),
        ((*town.exports, *town.imports), catalogue.goods),
    )
    yield from town_work_flaws(world, town)
    yield from town_contest_flaws(world, town)
    if town.cell not in world.chart:
        yield "is off the chart"
    if town.side not in (None, *world.scenario.sides):
        yield "names a side that is not in the game"
    if town.market.keys() != catalogue.goods.keys() or town.citizens < 1:
        yield "has no citizens, or a market for other goods than the data's"
    if any(stall.usual < 1 or min(stall.bought, stall.sold) < 0 for stall in town.market.values()):
        yield "has a price that is out of range"


def _faction_flaws(world: World, faction: Faction) -> Iterator[str]:
    chart = faction.chart
    if chart is None or (chart.legend, len(chart.rows)) != (world.chart.legend, world.chart.height):
        yield "has no chart of these waters"
        return
    yield from _chart_flaws(world, chart)
    if chart.width != world.chart.width:
        yield "has no chart of these waters"
    if min(faction.gold, faction.renown, faction.launched) < 0:
        yield "has less than no gold, renown or ships"
    for report in faction.reports:
        yield from duel_flaws(report.duel)
        yield from _unknown((report.spoils.cargo, world.catalogue.goods))
    for sighting in faction.sightings:
        if not world.town(sighting.town.id) or not 1 <= sighting.round <= world.round:
            yield f"cannot have seen {sighting.town.name} in round {sighting.round}"
        yield from _town_flaws(world, sighting.town)


def _ship_flaws(world: World, ship: Ship) -> Iterator[str]:
    catalogue, captain = world.catalogue, ship.captain
    if not 0 <= ship.side < len(world.factions) or not (captain or ship.side == WILD):
        yield "has no side or no captain"
    yield from _unknown(
        ([ship.kind or "?"], catalogue.wild if ship.side == WILD else catalogue.ships),
        ([ship.flag], catalogue.flags),
        ((card.kind for card in ship.cards), world.armoury.cards),
        (ship.cargo, catalogue.goods),
        (captain.equipment if captain else (), catalogue.equipment),
        (captain.skills if captain else (), catalogue.skills),
    )
    whole = stats_of(catalogue, ship).durability
    if not 0 <= ship.durability <= whole:
        yield f"has {ship.durability} of {whole} durability"
    if any(not 0 <= card.durability <= world.armoury.cards[card.kind].durability for card in ship.cards):
        yield "has a card whose durability is out of range"
    if len(set(ship.hand) & set(range(len(ship.cards)))) != len(ship.hand) or len(ship.hand) > HAND:
        yield "fights with cards that are not aboard"
    if min(ship.moves, ship.protection, ship.purse, *ship.cargo.values()) < 0:
        yield "has a negative count of moves, turns, gold or crates"
    yield from _whereabouts_flaws(world, ship)


def _whereabouts_flaws(world: World, ship: Ship) -> Iterator[str]:
    if ship.cell not in world.chart:
        yield "is off the chart"
    if not world.town_at(ship.cell):
        if not world.waters.bit(ship.cell) & world.waters.water or not ship.durability:
            yield "is on land, or at sea without durability"
        if len(world.ships_at(ship.cell)) > 1:
            yield f"shares the cell {ship.cell}"
    if orders := ship.orders:
        known = {sighting.town.id for sighting in world.factions[ship.side].sightings}
        route = orders.route
        if orders.cell not in world.chart or len(known & set(route)) != len(route) or len(route) == 1:
            yield "has orders that cannot have been given"

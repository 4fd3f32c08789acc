"""From a scenario to the first turn."""

from itertools import combinations

from game.rules.core.contract import WILD
from game.rules.core.dice import Dice
from game.rules.duel.cards import ship_cards
from game.rules.duel.catalogue import Catalogue as DuelCatalogue
from game.rules.duel.colours import RING
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.contest.rounds import open_contest
from game.rules.sea.fog import town_as_seen
from game.rules.sea.goals import announce_standings
from game.rules.sea.land import Land
from game.rules.sea.launch import spawn_those_due
from game.rules.sea.lifecycles import lifecycle_for
from game.rules.sea.play import Play
from game.rules.sea.scenario import Scenario, TownSite
from game.rules.sea.towns.supply import draw_borders, reckon_supplies
from game.rules.sea.towns.town import Stall, Town
from game.rules.sea.world import Faction, Sighting, State, World

WILD_NAME = "The Wild"


def open_game(catalogue: Catalogue, armoury: DuelCatalogue, scenario: Scenario, seed: int) -> State:
    """The seed decides each port's usual prices and what its shops sell."""
    dice, gold = Dice.seeded(seed), catalogue.tuning.starting_gold
    factions = [Faction(side=WILD, name=WILD_NAME, chart=scenario.chart)] + [
        Faction(side=side, name=catalogue.names.factions[side - 1], gold=gold, chart=scenario.chart.blank())
        for side in scenario.sides
    ]
    land = scenario.land or Land.bare(
        sorted(catalogue.resources), scenario.chart.width, scenario.chart.height
    )
    world = World(catalogue=catalogue, armoury=armoury, scenario=scenario, factions=factions, land=land)
    world.towns = [_town(world, number, site, dice) for number, site in enumerate(scenario.towns)]
    factions[WILD].sightings = tuple(
        Sighting(town_as_seen(catalogue, town, WILD), world.round) for town in world.towns
    )
    for faction in factions:
        faction.leader = usual_leader(catalogue, faction.side)
        faction.land, faction.technologies = land.blank(), scenario.technologies
    world.wars = tuple(combinations(scenario.sides, 2)) if scenario.at_war else ()
    built = {name for town in world.towns for name in town.buildings}
    world.wonders = tuple(sorted(name for name in built if catalogue.buildings[name].wonder))
    draw_borders(world)
    # Ships first, so that their passengers find them there.
    for placement in sorted(scenario.placements, key=lambda one: one.kind in catalogue.troops):
        unit = lifecycle_for(catalogue, placement.kind).place(world, placement)
        unit.moves = unit.speed(catalogue)
    world.respawns = dict.fromkeys(range(len(scenario.spawns)), world.round)
    play = Play(world, dice)
    spawn_those_due(play)
    open_contest(play)
    reckon_supplies(play)
    for side in scenario.sides:
        play.look_round(side)
    announce_standings(world)
    return State(world, dice)


def usual_leader(catalogue: Catalogue, side: int) -> str:
    """The last in the data who is the faction's own, so that a mod's comes before the stock one."""
    own = [name for name, leader in catalogue.leaders.items() if leader.faction == side]
    return "" if side == WILD else own[-1] if own else min(catalogue.leaders)


def _town(world: World, number: int, site: TownSite, dice: Dice) -> Town:
    catalogue, armoury, tuning = world.catalogue, world.armoury, world.catalogue.tuning.port
    cards: list[str] = []
    for colour in RING:
        kinds = [kind for kind in ship_cards(armoury) if armoury.cards[kind].colour == colour]
        cards += _drawn(kinds, tuning.cards_per_colour + site.capital, dice)
    palaces = [name for name, building in catalogue.buildings.items() if building.palace and site.capital]
    waters = world.waters
    return Town(
        id=number,
        name=site.name,
        cell=site.cell,
        side=site.side,
        capital=site.capital,
        citizens=site.citizens,
        buildings=tuple(dict.fromkeys((*palaces, *site.buildings))),
        exports=site.exports,
        imports=site.imports,
        market={good: _stall(catalogue, site, good, dice) for good in sorted(catalogue.goods)},
        cards=tuple(cards),
        equipment=tuple(_drawn(sorted(catalogue.equipment), tuning.equipment_on_sale, dice)),
        port=bool(waters.beside(waters.bit(site.cell)) & waters.water),
    )


def _stall(catalogue: Catalogue, site: TownSite, good: str, dice: Dice) -> Stall:
    tuning = catalogue.tuning.market
    trade = tuning.export_percent if good in site.exports else 100
    trade = tuning.import_percent if good in site.imports else trade
    luck = 100 + dice.roll(-tuning.variation_percent, tuning.variation_percent)
    return Stall(max(1, catalogue.goods[good].price * trade * luck // 100**2))


def _drawn(names: list[str], count: int, dice: Dice) -> list[str]:
    left = list(names)
    return sorted(left.pop(dice.roll(0, len(left) - 1)) for _ in range(min(count, len(left))))

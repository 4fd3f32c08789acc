from functools import cache
from itertools import permutations

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.dice import Dice
from game.rules.duel.bout import DuelView
from game.rules.duel.cards import card_of
from game.rules.duel.commands import PlayCard
from game.rules.duel.secrecy import imagine_duel
from game.rules.sea.chart import UNEXPLORED
from game.rules.sea.commands import (
    Anchor,
    Answer,
    Arm,
    Assault,
    Attack,
    Bombard,
    Build,
    Buy,
    BuyShip,
    Commission,
    DeclareWar,
    Embark,
    Hurry,
    Improve,
    March,
    Ply,
    Produce,
    Propose,
    Raid,
    RepairCard,
    Research,
    Rest,
    Sail,
    Sell,
)
from game.rules.sea.contest.records import Letter
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.diplomacy.treaty import Price, Truce, deal, peace, tribute
from game.rules.sea.fog import in_sight, lookouts
from game.rules.sea.land import Land, Plot
from game.rules.sea.opening import open_game
from game.rules.sea.sailing.ship import Orders, Stowed
from game.rules.sea.scenario import Placement
from game.rules.sea.towns.town import Stall
from game.rules.sea.war.troop import Job
from tests.sea.charts import data, scenario_of

SEEDS = range(6)
CHART = """
    1+.......#....e
    +ss..c...S....#
    ....f..F...m...
    #i...##..S....+
    ..t.....C....+2
"""
FRONT = """
    ...s..F....t
    1##^###2#...
    #######^#..p
    ..f....S....
"""
ARMIES = [
    *[("marines", 1, (3, 0)), ("catapult", 1, (4, 1)), ("ember_reavers", 1, (4, 2)), ("engineer", 1, (1, 1))],
    *[("howitzer", 1, (3, 1)), ("militia", 2, (7, 3)), ("musketeers", 2, (5, 2)), ("grenadiers", 2, (5, 2))],
    *[("ballista", 2, (6, 1)), ("militia", 2, (7, 1)), ("galley", 2, (6, 3)), ("privateer", 1, (5, 0))],
]
IRON, ROAD = Plot(frozenset({"road"}), "iron"), Plot(frozenset({"road", "irrigation"}))
GOALS = [
    {"objective": "points"},
    {"objective": "capitals"},
    {"objective": "gold", "gold": 900},
    {"objective": "slay", "quarry": "Merchant"},
]


def new_game(seed):
    if seed >= len(GOALS):
        return open_game(*data(), front(at_war=bool(seed % 2)), seed)
    scenario = scenario_of(CHART, round_limit=8, contested=bool(seed % 2), **GOALS[seed])
    return open_game(eventful(), data()[1], scenario, seed)


@cache
def eventful():
    """The tests' data, with contracts and news."""
    catalogue, contest = data()[0], data()[0].contest
    contest = replace(
        contest, contract=replace(contest.contract, per_faction=1), news=replace(contest.news, percent=80)
    )
    return replace(catalogue, contest=contest)


def front(at_war):
    land = Land.bare(["iron"], 12, 4).altered({(1, 1): IRON, (5, 1): IRON, (6, 1): ROAD})
    scenario = scenario_of(FRONT, round_limit=5, land=land, at_war=at_war)
    armies = tuple(Placement(kind=kind, side=side, cell=cell) for kind, side, cell in ARMIES)
    return replace(scenario, placements=scenario.placements + armies)


def wanted(command):
    """Without anchoring and resting, more of a short game is spent on the move and fighting."""
    return not isinstance(command, Anchor | Rest)


def wild_commands(dice):
    who, other, cell = dice.roll(-1, 12), dice.roll(-1, 12), (dice.roll(-1, 15), dice.roll(-1, 5))
    number, town, unit = dice.roll(-1, 6), dice.roll(-1, 4), dice.roll(-1, 40)
    return [
        *[
            Sail(who, cell),
            Attack(who, other, bool(number % 2)),
            Ply(who, (town, number)),
            Arm(who, (0, 1, number)),
        ],
        *[Buy(who, "spice", number), Sell(who, "fish", number), RepairCard(who, number), PlayCard(number)],
        *[Raid(who), Commission(number)],
        *[Build(town, "arsenal"), BuyShip(town, "frigate")],
        *[
            March(unit, cell),
            Assault(unit, cell),
            Bombard(unit, cell),
            Embark(unit, who),
            Improve(unit, "rail"),
        ],
        *[Produce(town, ("howitzer",)), Hurry(town), Research("steam"), Answer(accept=True)],
        *[DeclareWar(number), Propose(peace(town, number)), Propose(deal(town, number, "iron"))],
        *[
            Propose(kind(1, 2, Price(town, 20 * number, who if unit % 2 else None)))
            for kind in (peace, tribute)
        ],
    ]


def tamper(state, side, dice):
    world, posts = state.world, lookouts(state.world, side)
    state.dice, world.respawns = Dice.seeded(dice.roll(0, 2**32)), {0: 99}
    rows = zip(world.chart.rows, world.factions[side].chart.rows, strict=True)
    land = tuple("".join("a" if b == UNEXPLORED else a for a, b in zip(*pair, strict=True)) for pair in rows)
    world.scenario = replace(world.scenario, chart=replace(world.chart, rows=land), spawns=(), towns=())
    for faction in world.factions:
        if faction.side != side:
            faction.gold, faction.renown, faction.launched = dice.roll(0, 800), dice.roll(0, 9), 50
            faction.chart, faction.sightings, faction.reports = world.chart, (), ()
    for town in world.towns:
        if not in_sight(posts, town.cell):
            town = replace(town, market={good: Stall(dice.roll(1, 99)) for good in town.market})
        world.put_town(town if town.side == side else _with_other_secrets(world, town))
    _tamper_with_war(world, side, posts)
    _tamper_with_the_contest(world, side)
    duellists = (world.fight.attacker, world.fight.defender) if world.fight else ()
    world.ships = [ship for ship in world.ships if in_sight(posts, ship.cell) or ship.id in duellists]
    for ship in world.ships:
        if ship.side != side:
            ship.moves, ship.attacked, ship.orders, ship.lair = 1, True, Orders((0, 0)), None
        if ship.side not in (side, WILD):
            ship.cargo, ship.cards, ship.hand = {"spice": 1}, (Stowed("gust", 1),), (0,)
            ship.captain = replace(ship.captain, experience=77)
            ship.shown = ship.shown | {9: (card_of(world.armoury, "gust"),)}
    if fight := world.fight:
        world.fight = replace(fight, duel=imagine_duel(DuelView(side, fight.duel), world.armoury, dice))


def _with_other_secrets(world, town):
    guards = [name for name in town.buildings if world.catalogue.buildings[name].guards]
    secrets = {"food": 7, "stock": 9, "queue": ("walls",), "minting": True, "resources": ("iron",)}
    return replace(town, buildings=(*guards, "barracks", "market"), **secrets)


def _tamper_with_war(world, side, posts):
    unseen = [cell for cell in world.chart.cells() if not in_sight(posts, cell)]
    world.land = world.land.altered(dict.fromkeys(unseen, IRON))
    world.scenario = replace(world.scenario, land=world.land, placements=())
    for faction in world.factions:
        if faction.side != side:
            faction.land, faction.technologies, faction.golden_age, faction.asked = (
                world.land,
                ("steam",),
                3,
                (1,),
            )
    seen = [troop for troop in world.troops if troop.aboard is None and troop.cell not in unseen]
    world.troops = [troop for troop in world.troops if troop.side == side or troop in seen]
    for troop in world.troops:
        if troop.side != side:
            troop.moves, troop.attacked, troop.bound = 1, True, (0, 0)
            troop.job, troop.automatic = Job("mine", 1), True
    if world.offer and side not in world.offer.sides:
        world.offer = peace(*world.offer.sides)
    others = [other for other in world.scenario.sides if other != side]
    for by, to in permutations(others, 2):
        record_deed(world, "shelled", by, to)
    world.truces = tuple(
        one if side in one.sides else Truce(one.sides, one.until, Price(one.sides[0], 77))
        for one in world.truces
    )


def _tamper_with_the_contest(world, side):
    for faction in world.factions:
        if faction.side != side:
            faction.letter = None if faction.letter else Letter(side)
    world.contracts = tuple(
        replace(
            one,
            delivered=one.delivered | {other: 7 for other in world.scenario.sides if other != side},
            wreck=one.wreck if side in one.finders else (0, 0),
        )
        for one in world.contracts
    )


def spoil(state):
    state.world.ships[0].durability = 9999

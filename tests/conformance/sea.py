from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.dice import Dice
from game.rules.duel.bout import DuelView
from game.rules.duel.commands import PlayCard
from game.rules.duel.secrecy import imagine_duel
from game.rules.sea.chart import UNEXPLORED
from game.rules.sea.commands import Anchor, Arm, Attack, Build, Buy, BuyShip, Ply, RepairCard, Sail, Sell
from game.rules.sea.fog import in_sight, lookouts
from game.rules.sea.opening import open_game
from game.rules.sea.ship import Orders, Stowed
from game.rules.sea.town import Stall
from tests.sea.charts import data, scenario_of

SEEDS = range(4)
CHART = """
    1+.......#....e
    +ss..c...S....#
    ....f..F...m...
    #i...##..S....+
    ..t.....C....+2
"""
GOALS = [
    {"objective": "points"},
    {"objective": "capitals"},
    {"objective": "gold", "gold": 900},
    {"objective": "slay", "quarry": "Merchant"},
]


def new_game(seed):
    return open_game(*data(), scenario_of(CHART, round_limit=8, **GOALS[seed]), seed)


def wanted(command):
    """Without anchoring, more of a short game is spent sailing and duelling."""
    return not isinstance(command, Anchor)


def wild_commands(dice):
    who, other, cell = dice.roll(-1, 12), dice.roll(-1, 12), (dice.roll(-1, 15), dice.roll(-1, 5))
    number, town = dice.roll(-1, 6), dice.roll(-1, 4)
    return [
        *[Sail(who, cell), Attack(who, other), Ply(who, (town, number)), Arm(who, (0, 1, number))],
        *[Buy(who, "spice", number), Sell(who, "fish", number), RepairCard(who, number), PlayCard(number)],
        *[Build(town, "arsenal"), BuyShip(town, "frigate")],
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
        world.put_town(town if town.side == side else replace(town, buildings=("market",)))
    duellists = (world.fight.attacker, world.fight.defender) if world.fight else ()
    world.ships = [ship for ship in world.ships if in_sight(posts, ship.cell) or ship.id in duellists]
    for ship in world.ships:
        if ship.side != side:
            ship.moves, ship.attacked, ship.orders, ship.lair = 1, True, Orders((0, 0)), None
        if ship.side not in (side, WILD):
            ship.cargo, ship.cards, ship.hand = {"spice": 1}, (Stowed("gust", 1),), (0,)
            ship.captain = replace(ship.captain, experience=77)
    if fight := world.fight:
        world.fight = replace(fight, duel=imagine_duel(DuelView(side, fight.duel), world.armoury, dice))


def spoil(state):
    state.world.ships[0].durability = 9999

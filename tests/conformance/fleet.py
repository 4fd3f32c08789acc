from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.fleet import commands as order
from game.rules.fleet.combat.integrity import Build, Condition
from game.rules.fleet.muster import open_battle
from game.rules.fleet.scenario import Storm
from game.rules.fleet.unit import PREFERENCES, Unit
from tests.fleet.arena import COMMANDED, HEAVY, MISSILE, convoy, relay, retuned, scenario, station

SEEDS = range(4)


def new_game(seed):
    board = scenario(".... ~d.# #.o~ ....", round_limit=6, credits=700, command_points=12)
    if seed % 2:
        goals = (relay("A2"), station("D3"), convoy("C1", 1, "C2", "C3"))
        board = replace(board, goals=goals, storms=(Storm(((0, 2),), (1, 0)),), winning_percent=100)
    return open_battle(COMMANDED, board, {1: "blue", 2: "blue"}, seed, sealed=seed != 3)


def wanted(command):
    return not isinstance(
        command, order.Withdraw | order.EndRound | order.Sell | order.Reconsider | order.Prefer
    )


def wild_commands(dice):
    who, other, cell = dice.roll(-1, 7), dice.roll(-1, 7), (dice.roll(-1, 5), dice.roll(-1, 5))
    return [
        order.Buy("cruiser", dice.roll(-1, 9)),
        order.Sell("nothing"),
        order.Place(who, cell),
        order.Move((who,), cell),
        order.Fire((order.Shot(who, HEAVY, other), order.Shot(who, MISSILE, other, lock=True))),
        order.Dock(who, other),
        order.Merge((who, other)),
        order.Enter(who, cell),
        order.EndTurn(cell),
        order.EndTurn(cell, who),
        order.GiveOrder(who),
        order.Appoint("nobody"),
    ]


def tamper(state, side, dice):
    """The dice, the sealed numbers, and the enemy's purchases, hangars, reserve and standing orders."""
    battle, enemy = state.battle, 3 - side
    state.dice = Dice.seeded(dice.roll(0, 2**32))
    if battle.turn == enemy and battle.stage == "purchase":
        battle.basket = {"corvette": dice.roll(1, 5)}
    if battle.stage != "turn":
        battle.commanders[enemy] = dice.pick(list(state.catalogue.commanders))
    battle.calls = tuple(call if call.side == side else replace(call, unit=9) for call in battle.calls)
    battle.units = [
        unit
        for unit in battle.units
        if unit.side == side or (battle.stage == "turn" and unit.station not in ("hangar", "reserve"))
    ]
    battle.units.insert(0, Unit(id=9, side=enemy, model="raider", formed=1, condition=Condition(1, 100, 100)))
    for unit in battle.units:
        if unit.side == enemy:
            unit.preference = dice.pick(PREFERENCES)
    if battle.sealed:
        state.catalogue = retuned(state.catalogue, dice)
        for unit in battle.units:
            model = state.catalogue.models[unit.model]
            state.integrity[unit.id] = Build(model.shields, model.hull).at_least(unit.condition)


def spoil(state):
    state.battle.scenario = replace(state.battle.scenario, round_limit=0)

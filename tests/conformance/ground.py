from game.rules.core.dice import Dice
from game.rules.ground.commands import Flee, Guard, Move, Strike, Use
from tests.rules.test_contract import random_battle

SEEDS = range(6)
new_game = random_battle


def wanted(command):
    return not isinstance(command, Flee)


def wild_commands(dice):
    who, cell = dice.roll(-1, 7), (dice.roll(-1, 8), dice.roll(-1, 7))
    return [Move(who, cell), Strike(who, cell), Use(who, "fireball", cell), Guard(who), Flee(who)]


def tamper(state, side, dice):
    """Only the dice are hidden on the ground."""
    state.dice = Dice.seeded(dice.roll(0, 2**32))


def spoil(state):
    state.battle.units[0].hp = 9999

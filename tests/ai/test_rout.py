"""Whom the AI strikes, when a garrison is about to break."""

from game.rules.ground.commands import Strike
from tests.ai.turns import bare, decision
from tests.boards import board, unit
from tests.rules.test_morale import garrison

PICTURE = "X A Y" + " ." * 9 + " Z"


def first_victim(state):
    unit(state, "A").actions_spent = 1
    command = decision(state, "normal")
    assert isinstance(command, Strike)
    return command.cell


def winded(state):
    """X is exhausted and dies of a blow. Y is fresh."""
    state.battle.units[1].hp, state.battle.units[1].stamina = 3, 0
    return bare(state)


def test_it_winds_the_fresh_before_it_finishes_the_exhausted_of_a_garrison():
    assert first_victim(winded(garrison(PICTURE))) == (2, 0)


def test_it_finishes_the_exhausted_of_a_side_that_never_breaks():
    assert first_victim(winded(board(PICTURE))) == (0, 0)

"""Rain and fog."""

import pytest

from game.rules.ground.commands import Strike, Use
from game.rules.ground.flaws import flaws
from tests.boards import board, give, refusal_code, unit


@pytest.mark.parametrize(("weather", "burns"), [("clear", True), ("fog", True), ("rain", False)])
def test_in_rain_nothing_and_nobody_catches_fire(weather, burns):
    state = board('A . X"', A="mage", weather=weather)
    give(state, Use(0, "spark", (2, 0)))
    assert bool(state.battle.field[2, 0].fire) == bool(unit(state, "X").conditions) == burns


def test_fog_shortens_shots_and_spells():
    state = board("A . . X\nB . Y .", A="archer", B="mage", weather="fog")
    assert refusal_code(state, Strike(0, (3, 0))) == "out_of_range"
    assert refusal_code(state, Use(1, "bolt", (3, 0))) == "out_of_range"
    assert refusal_code(state, Strike(0, (2, 1))) is refusal_code(state, Use(1, "bolt", (2, 1))) is None


def test_height_adds_to_a_shot_in_fog():
    assert refusal_code(board("2A . . X", A="archer", weather="fog"), Strike(0, (3, 0))) is None


def test_a_bomb_is_thrown_as_far_in_fog():
    state = board("A . . . X", weather="fog")
    assert refusal_code(state, Use(0, "bomb", (4, 0))) is None


def test_a_save_with_an_unknown_weather_is_flawed():
    assert list(flaws(board("A X", weather="hail"))) == ['the weather "hail" is unknown']

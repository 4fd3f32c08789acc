"""What the AIs strike, cast and throw."""

import pytest
from msgspec.structs import replace

from game.rules.ground.commands import CallSalvo, Guard, Strike, Use
from game.rules.ground.effects import Damage, Span
from game.rules.ground.muster import recruit
from tests.ai.turns import altered, bare, decision, knowing, lane, thinking_levels, turn
from tests.boards import CATALOGUE, board, only, unit, wearing

# In these, `hard` works out that the other choice is the better.
by_rule_of_thumb = pytest.mark.parametrize("level", ["easy", "normal"])


@thinking_levels
def test_it_walks_up_and_strikes(level):
    commands = turn(bare(board("A . . X")), level)
    assert commands[-1] == Strike(0, (3, 0))


@thinking_levels
def test_it_takes_a_kill(level):
    state = altered(bare(board("X A Y")), "Y", hp=5)
    assert decision(state, level) == Strike(0, (2, 0))


def test_normal_gangs_up_on_the_wounded():
    state = altered(bare(board("X A Y")), "Y", hp=25)
    assert decision(state, "normal") == Strike(0, (2, 0))


def test_normal_does_not_invite_a_counterattack_when_it_has_a_choice():
    state = board("X A Y", A="brute", X="dancer", Y="dancer")
    wearing(unit(state, "Y"), armour="plate")
    assert decision(state, "easy") == Strike(0, (0, 0))
    assert decision(state, "normal") == Strike(0, (2, 0))


@by_rule_of_thumb
def test_it_would_rather_risk_a_counterattack_than_do_nothing(level):
    state = altered(board("A X", A="brute", X="dancer"), "A", stamina=0)
    assert decision(state, level) == Strike(0, (1, 0))


@thinking_levels
def test_it_bombs_a_crowd(level):
    state = board("""
        . . . . X
        A . . . Y
        . . . . Z
    """)
    command = decision(state, level)
    assert command in (Use(0, "bomb", (3, 1)), Use(0, "bomb", (4, 1)))


@thinking_levels
def test_it_keeps_a_bomb_that_would_hit_its_friends(level):
    state = altered(board("A . . B X C"), "BC", pack=(), actions_spent=2)
    assert not only(Use, turn(state, level))
    assert (unit(state, "B").hp, unit(state, "C").hp) == (40, 40)


@thinking_levels
def test_it_understands_a_spell_that_it_has_never_heard_of(level):
    novel = replace(CATALOGUE.spells["bolt"], effects=(Damage(Span(30, 30)),))
    state = board("A . . . X", A="mage", catalogue=knowing("bolt", zzyzx=novel))
    assert decision(state, level) == Use(0, "zzyzx", (4, 0))


@by_rule_of_thumb
def test_it_heals_when_badly_hurt_and_not_for_a_scratch(level):
    far = lane("A", 14, "X")
    assert Use(0, "tonic", (0, 0)) in turn(altered(board("A X"), "A", hp=11, pack=("tonic",)), level)
    assert not only(Use, turn(altered(board(far), "A", hp=37), level))


@thinking_levels
def test_it_drinks_a_draught_when_exhausted(level):
    state = altered(board("A X"), "A", stamina=0, pack=("draught",))
    assert decision(state, level) == Use(0, "draught", (0, 0))


@thinking_levels
def test_it_wards_a_friend_in_the_thick_of_it(level):
    state = board("A ~ . B X", A="mage", catalogue=knowing("ward"))
    assert decision(altered(state, "B", actions_spent=2), level) == Use(0, "ward", (3, 0))


@thinking_levels
def test_it_shoots_a_keg_beside_the_enemy(level):
    picture = """
        . . . . X
        A . . o Y
    """
    assert decision(board(picture, A="archer"), level) == Strike(0, (3, 1))


@thinking_levels
def test_it_leaves_a_keg_beside_itself_alone(level):
    state = bare(board("A o\nX ."))
    assert Strike(0, (1, 0)) not in turn(state, level)


@thinking_levels
def test_it_steps_round_to_knock_an_enemy_into_deep_water(level):
    state = bare(
        board("""
            . . A ~
            . . X ~
            . . . .
        """)
    )
    wearing(unit(state, "A"), weapon="maul")
    commands = turn(state, level)
    assert commands[0].cell in ((1, 1), (1, 2))
    assert commands[1] == Strike(0, (2, 1))


@thinking_levels
def test_it_blows_an_enemy_off_a_ledge(level):
    state = board("4A 4 4 4 4X 0 0", A="mage", catalogue=knowing("gust"))
    turn(state, level)
    assert (unit(state, "X").cell, unit(state, "X").hp) == ((5, 0), 16)


@thinking_levels
def test_it_calls_a_salvo_on_a_crowd(level):
    picture = "\n".join([lane(".", 9, "X"), lane("*", 9, "Y"), lane(".", 9, "Z")])
    state = board(picture, parties={1: [recruit(CATALOGUE, "archer")]}, fire_support=1)
    turn(state, level)
    assert len(only(CallSalvo, turn(state, level))) == 1


@thinking_levels
def test_a_unit_with_nothing_to_do_stands_guard(level):
    assert turn(bare(board("A & X")), level) == [Guard(0)]


@thinking_levels
def test_units_act_one_after_another_with_the_front_rank_first(level):
    commands = turn(bare(board(lane("A C B", 12, "X"))), level)
    assert [command.unit for command in commands] == [1, 1, 2, 2, 0, 0]

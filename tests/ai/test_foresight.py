"""What `hard` sees by looking ahead."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.ai.ground.masks import masks_of
from game.ai.policy import decided
from game.rules.core.dice import Dice
from game.rules.core.grid import disc
from game.rules.ground.combat.stamina import surrounded
from game.rules.ground.commands import Strike, Use
from game.rules.ground.movement import journeys
from tests.ai.test_games import CAST, FIELD
from tests.ai.turns import altered, bare, decision, knowing, lane, turn
from tests.boards import board, only, unit, wearing


def test_one_hauls_a_foe_to_the_brink_and_another_knocks_it_in():
    picture = """
        & & ~ & &
        A . . . X
        & & B & &
    """

    def after_a_turn_of(level):
        state = bare(board(picture, A="mage", catalogue=knowing("hook")))
        wearing(unit(state, "B"), weapon="maul")
        altered(state, "B", actions_spent=1)
        return turn(state, level)[:2], unit(state, "X").fate

    assert after_a_turn_of("hard") == ([Use(0, "hook", (4, 1)), Strike(1, (2, 1))], "dead")
    assert after_a_turn_of("normal")[1] == "fighting"


def test_it_blasts_the_bridge_from_under_a_foe():
    state = board("A . . =X = . Y", A="mage", catalogue=knowing("bolt", "dig"))
    assert turn(state, "hard")[0] == Use(0, "dig", (3, 0))
    assert unit(state, "X").fate == "dead"


def test_it_walks_round_to_shove_a_foe_off_a_ledge():
    picture = """
        4 4 4A 0
        4 4 4X 0
        4 4 4  &
    """
    state = bare(board(picture))
    wearing(unit(state, "A"), weapon="maul").build = replace(unit(state, "A").build, base=100)
    turn(state, "hard")
    assert unit(state, "X").cell[0] == 3
    assert unit(state, "X").hp < 40 - 24


@pytest.mark.parametrize(("tired", "fresh"), ["XY", "YX"])
def test_it_surrounds_the_tired_foe_and_takes_its_last_breath(tired, fresh):
    state = altered(bare(board("A X . . B . . Y C")), tired, stamina=3)
    altered(altered(state, "AC", actions_spent=2), "B", actions_spent=1)
    turn(state, "hard")
    assert surrounded(state.battle, unit(state, tired))
    assert unit(state, tired).exhausted
    assert unit(state, fresh).stamina == 30


def test_it_heals_a_bad_wound_and_keeps_the_tonic_after_a_scratch():
    picture = lane("A", 14, "X")
    assert Use(0, "tonic", (0, 0)) in turn(altered(board(picture), "A", hp=11), "hard")
    assert not only(Use, turn(altered(board(picture), "A", hp=37), "hard"))


def test_it_does_not_stand_where_the_reply_would_drown_it():
    picture = """
        . . . . . .
        A . . . . X
        ~ ~ . . . .
    """
    state = bare(board(picture, A="archer", X="mage", catalogue=knowing("gust")))
    turn(state, "hard")
    turn(state, "normal")
    assert unit(state, "A").fighting


def test_the_dice_to_come_change_nothing():
    state = board(FIELD, **CAST)
    first = decision(state, "hard")
    for seed in range(3):
        state.dice = Dice.seeded(seed, 7)
        assert decision(state, "hard", seed) == first


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"...12~#w", "1", "3"]), min_size=30, max_size=30), st.randoms())
def test_masks_agree_with_the_rules(signs, lot):
    for letter, at in zip("ABXY", lot.sample(range(30), 4), strict=True):
        signs[at] = letter
    battle = board("\n".join(" ".join(signs[at : at + 10]) for at in (0, 10, 20)), B="bird").battle
    masks = decided(masks_of(battle))
    for walker in battle.units:
        walks = journeys(battle, walker, 2)
        strides = masks.strides(battle, walker, 2, (enemy.cell for enemy in battle.enemies_of(walker)))
        assert strides[1:] == [masks.of(c for c in walks if len(walks[c].stops) == n) for n in (0, 1)]
        near = masks.of(cell for cell in disc(walker.cell, 3) if cell in battle.field)
        assert masks.within(walker.cell, 3) | strides[0] == near
        assert masks.widened(strides[0], 3) & masks.of(battle.field.cells()) == near

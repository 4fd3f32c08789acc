import pytest

from tests.ai.test_devices_and_marks import LEVELS, TACTICAL, play_turn
from tests.boards import pass_turns, unit
from tests.grounds import row


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("role", ["attack", "guard"])
def test_it_does_not_stay_on_a_cracked_floe_even_to_fight(level, role):
    state = row("A Xk k . .", A="soldier", X=("soldier", role))
    pass_turns(state)
    play_turn(state, level)
    assert unit(state, "X").fighting


@pytest.mark.parametrize("level", TACTICAL)
def test_it_breaks_the_floe_under_an_enemy(level):
    state = row("A . . . ~ Y ~ ~ Xk ~")
    play_turn(state, level)
    assert unit(state, "X").fate == "dead"


@pytest.mark.parametrize("level", TACTICAL)
def test_it_slides_an_enemy_into_water_that_the_push_alone_would_not_reach(level):
    state = row("A . ~ X i i i i ~ ~ ~ ~ Y")
    play_turn(state, level)
    assert (unit(state, "X").fate, unit(state, "X").cell) == ("dead", (8, 0))


@pytest.mark.parametrize("level", LEVELS)
def test_it_gets_clear_of_a_vent_that_is_marked(level):
    state = row("A ~ ~ ~ ~ ~ ~ ~ ~ ~ Xv . . .", A="soldier")
    before = unit(state, "X").hp
    pass_turns(state)
    assert state.battle.marked
    play_turn(state, level)
    assert unit(state, "X").hp == before

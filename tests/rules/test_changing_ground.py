"""Ground that is slick, gives way or erupts."""

import pytest

from game.ai.ground.hazards import FATAL, brinks
from game.rules.ground import theatre
from game.rules.ground.commands import Move, Use
from game.rules.ground.events import AttackMarked, Died, Hurt, MarkStruck
from game.rules.ground.terrain.perils import perils
from game.rules.ground.terrain.vents import turns_to_eruption
from tests.boards import give, only, pass_turns, refusal_code, unit, view, wearing
from tests.grounds import DATA, row


def terrain(state, x):
    return state.battle.field[x, 0].terrain


@pytest.mark.parametrize(
    ("picture", "end", "halt", "slid"),
    [
        ("A . X i i i . . Y", 6, "spent", 2),
        ("A . Xi i . i . . Y", 4, "spent", 0),
        ("A . X . i i i # Y", 6, "obstacle", 2),
        ("A . X . i i ~ . Y", 6, "drowning", 2),
        ("A . X . i i i i Y", 7, "unit", 3),
    ],
)
def test_a_push_slides_on_as_it_was_forecast(picture, end, halt, slid):
    state, gust = row(picture), Use(0, "gust", (2, 0))
    throw = next(one for one in theatre.forecast(view(state), gust).results if one.throws).throws[0]
    assert (brinks(state.battle, (2, 0), 2).get((1, 0)) == FATAL) == (halt == "drowning")
    give(state, gust)
    assert (throw.end, throw.halt, throw.slid) == (unit(state, "X").cell, halt, slid)
    assert throw.end == (end, 0)


def test_a_floe_cracks_under_whoever_stays_and_then_drowns_them():
    state = row("Af B . . X")
    pass_turns(state, 2)
    assert terrain(state, 0) == "cracked"
    assert perils(state.battle) == {0: "drowns"}
    assert only(Died, pass_turns(state)) == [Died(0, "drowning")]


def test_it_bears_the_armour_that_it_names():
    state = row("Af . X")
    wearing(unit(state, "A"), armour=next(key for key, one in DATA.armours.items() if one.weight == "heavy"))
    pass_turns(state, 2)
    assert terrain(state, 0) == "floe"


def test_cracked_ground_can_be_crossed_but_the_forecast_warns_of_stopping():
    state = row("A k . . . . X")
    assert [theatre.forecast(view(state), Move(0, (x, 0))).gives_way for x in (1, 2)] == [True, False]


def test_a_blast_breaks_one_stage_and_frost_mends_it():
    state, fireball = row("A . . f Xk . . Y"), Use(0, "fireball", (4, 0))
    assert {one.into for one in theatre.forecast(view(state), fireball).cracked} == {"cracked", "deep"}
    give(state, fireball)
    assert (terrain(state, 3), terrain(state, 4), unit(state, "X").fate) == ("cracked", "deep", "dead")
    give(state, Use(0, "frost", (3, 0)))
    assert terrain(state, 3) == "floe"


def test_what_is_deep_but_not_water_engulfs():
    assert only(Died, give(row("A . X l . Y"), Use(0, "gust", (2, 0)))) == [Died(1, "engulfed")]


def test_nobody_walks_into_it():
    assert refusal_code(row("A l . X"), Move(0, (1, 0))) == "no_footing"


def test_a_vent_gives_both_sides_a_turn_and_erupts_when_it_said():
    state, marked, struck = row("A . . B v X . Y"), [], []
    foretold = turns_to_eruption(state.battle, (4, 0))
    for turn in range(1, 8):
        events = pass_turns(state)
        marked += [turn] * len(only(AttackMarked, events))
        if only(MarkStruck, events):
            struck.append(turn)
            assert [hurt.unit for hurt in only(Hurt, events)] == [1, 2]
        assert not list(theatre.flaws(state))
    assert (marked, struck) == ([1, 4, 7], [foretold, foretold + 3])

import pytest
from msgspec.structs import replace

from game.rules.ground.battle import MarkedAttack
from game.rules.ground.combat.conditions import runs_out
from game.rules.ground.commands import Move, Strike, Use
from game.rules.ground.forecast import forecast_plan
from game.rules.ground.plans import Risks, approach, risks, walks
from game.rules.ground.terrain.perils import perils
from game.rules.ground.unit import Condition
from tests.boards import board, give, pass_turns, unit, view, wearing


def plan_to_strike(state, rather=None):
    ways = walks(state.battle, unit(state, "A"))
    return approach(view(state), Strike(0, unit(state, "X").cell), ways, rather)


def test_a_long_walk_is_as_many_moves_as_it_needs():
    state = board("A . . . . . . . X")
    ways = walks(state.battle, unit(state, "A"))
    assert (ways[2, 0], ways[6, 0]) == ((Move(0, (2, 0)),), (Move(0, (3, 0)), Move(0, (6, 0))))


def test_no_second_move_is_offered_after_a_first_that_exhausts():
    state = board("A w w w . . . . X")
    unit(state, "A").stamina = 1
    assert max(walks(state.battle, unit(state, "A"))) == (3, 0)


def test_an_approach_takes_the_high_ground_unless_told_otherwise():
    state = board("A . . X\n. . 1 .")
    assert plan_to_strike(state) == (Move(0, (2, 1)), Strike(0, (3, 0)))
    assert plan_to_strike(state, rather=(2, 0))[0] == Move(0, (2, 0))
    known = forecast_plan(view(state), plan_to_strike(state))
    assert (known.attack.bonus.height, known.stamina, known.path[-1]) == (5, 2 + 3, (2, 1))


def test_there_is_no_approach_without_an_action_to_spare():
    assert plan_to_strike(board("A . . . . X")) == ()


def test_the_forecast_warns_of_fire_on_the_way_and_of_footing_that_will_not_last():
    state = board("1A 1= 1 1 x 1X", A="mage")
    give(state, Use(0, "spark", (1, 0)))
    fresh = forecast_plan(view(state), [Move(0, (1, 0))])
    assert (fresh.through_fire, fresh.gives_way) == (True, False)
    pass_turns(state, 2)
    assert forecast_plan(view(state), [Move(0, (1, 0))]).gives_way
    assert not forecast_plan(view(state), [Move(0, (2, 0))]).gives_way


def risks_of(state, *plan):
    return risks(state.battle, plan, forecast_plan(view(state), plan))


def test_an_approach_keeps_off_ice_that_is_about_to_thaw_even_for_a_shorter_way():
    state = board("A . ~ X\n. . . .")
    field = state.battle.field
    state.battle.field = field.with_plot((2, 0), replace(field[2, 0], frost=2))
    assert plan_to_strike(state)[0].cell == (2, 1)
    assert risks_of(state, Move(0, (2, 0)), Strike(0, (3, 0))) == Risks(gives_way=True)


@pytest.mark.parametrize("rather", [None, (2, 0)])
def test_an_approach_keeps_off_a_marked_cell_unless_no_other_will_do(rather):
    for picture, stand in (("A . . X\n. . . .", (2, 1)), ("A . . X\nx x x x", (2, 0))):
        state = board(picture)
        state.battle.marked = (MarkedAttack(1, "bomb", (2, 0), ((2, 0),)),)
        assert plan_to_strike(state, rather)[0].cell == stand


def test_a_pit_with_no_way_out_is_a_risk_of_an_approach_and_one_with_steps_is_not():
    for picture, trapped in (("2A . X\nx x x", True), ("2A . X\n1 . x", False)):
        assert risks_of(board(picture), Move(0, (1, 0)), Strike(0, (2, 0))) == Risks(no_way_back=trapped)


def test_going_past_an_enemy_is_a_risk_and_going_up_to_one_is_not():
    state = board("A . . . . .\nx x X x x x")
    unit(state, "X").guarding = True
    assert risks_of(state, Move(0, (1, 0))) == risks_of(state, Move(0, (1, 0)), Strike(0, (2, 1))) == Risks()
    assert risks_of(state, Move(0, (1, 0)), Move(0, (2, 0))) == Risks(passed=(1,))
    state = board("A . . . . . .\nx x x x x x x\nx x x X x x x")
    wearing(unit(state, "X"), weapon="pike").guarding = True
    assert risks_of(state, Move(0, (3, 0)), Move(0, (6, 0))) == Risks(guards=(1,))


def test_the_perils_of_ending_a_turn_are_what_then_befalls_the_side():
    state = board("A B C . X")
    field, battle = state.battle.field, state.battle
    battle.field = field.with_plot((0, 0), replace(field[0, 0], terrain="deep", frost=2))
    battle.units[1].hp, battle.units[1].conditions = 4, (Condition("burning", 4),)
    battle.units[2].conditions = (Condition("burning", 4),)
    assert perils(battle) == {0: "drowns", 1: "dies"}
    pass_turns(state, 2)
    assert [one.fate for one in battle.units[:3]] == ["dead", "dead", "fighting"]


@pytest.mark.parametrize("turns", range(1, 6))
@pytest.mark.parametrize("passed", [0, 1])
def test_ice_and_conditions_last_until_the_turn_that_was_foretold(turns, passed):
    state = board("A ~ X")
    battle = state.battle
    pass_turns(state, passed)
    battle.field = battle.field.with_plot((1, 0), replace(battle.field[1, 0], frost=turns))
    battle.units[0].conditions, foretold = (Condition("warded", turns),), runs_out(battle, turns)
    while battle.field[1, 0].frost:
        assert battle.units[0].conditions
        last = battle.round, battle.turn
        pass_turns(state)
    assert (last, battle.units[0].conditions) == (foretold, ())

from game.rules.ground.commands import Move, Strike
from game.rules.ground.forecast import forecast_plan
from game.rules.ground.plans import approach, walks
from tests.boards import board, unit, view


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

from game.rules.ground.commands import Move, Strike, Use
from game.rules.ground.forecast import forecast_plan
from game.rules.ground.plans import approach, walks
from tests.boards import board, give, pass_turns, unit, view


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

from game.rules.ground import theatre
from game.rules.ground.combat.threat import threatened_by
from game.rules.ground.commands import Guard, Move, Use
from game.rules.ground.events import Attacked, Stepped
from game.rules.ground.movement import journeys, route_to, routes
from tests.boards import Scripted, board, give, only, pass_turns, refusal_code, unit, view, wearing


def reach(picture, **kinds):
    state = board(picture, **kinds)
    return set(routes(state.battle, unit(state, "A")))


def path(state, cell):
    return [event.cell for event in only(Stepped, give(state, Move(0, cell)))]


def test_a_move_goes_as_many_cells_as_its_speed_in_eight_directions():
    cells = reach("A . . . . . X\n" + ". . . . . . .\n" * 4)
    assert cells == {(x, y) for x in range(4) for y in range(4)} - {(0, 0)}


def test_each_action_point_buys_one_move():
    for kind, moves in (("soldier", 2), ("dancer", 3)):
        state = board("A . . . . . X", A=kind)
        for x in range(moves):
            give(state, Move(0, (x + 1, 0)))
        assert refusal_code(state, Move(0, (0, 0))) == "no_actions"


def test_no_cutting_corners():
    assert path(board("A # . X\n. . . ."), (1, 1)) == [(0, 1), (1, 1)]
    assert reach("A # . X\n~ . . .") == set()


def test_a_move_ends_beside_an_enemy_so_a_knight_can_screen_a_mage():
    assert reach("A . . .\nx x X x") == {(1, 0)}


def test_an_enemy_high_on_a_cliff_stops_nobody():
    assert reach("A . . .\nx x 3X x") == {(1, 0), (2, 0), (3, 0)}


def test_friends_can_be_passed_but_not_stood_on():
    assert reach("A B . . . . X") == {(2, 0), (3, 0)}


def test_a_step_climbs_one_level_and_drops_two():
    assert reach("2 A 1 2 x X") == {(2, 0), (3, 0)}
    assert reach("0 3A 1 x X") == {(2, 0)}


def test_deep_water_cannot_be_entered_but_a_bridge_can():
    assert refusal_code(board("A ~ . . X"), Move(0, (1, 0))) == "deep_water"
    assert reach("2A 2= 2 x X") == {(1, 0), (2, 0)}


def test_fliers_ignore_height_and_water():
    state = board("A 4 ~ s . X", A="bird")
    assert path(state, (3, 0)) == [(1, 0), (2, 0), (3, 0)]
    assert unit(state, "A").stamina == 30


def test_the_path_goes_round_water_if_there_is_time_and_through_it_if_not():
    assert path(board("A w . x X\n. . . x x"), (2, 0)) == [(1, 1), (2, 0)]
    assert path(board("A w w . x X\n. w w . x x\n. . . . x x"), (3, 0)) == [(1, 0), (2, 0), (3, 0)]


def test_the_path_avoids_fire_even_through_water():
    state = board("A . . x X\nw w w x x", A="mage")
    give(state, Use(0, "spark", (1, 0)))
    assert path(state, (2, 0)) == [(1, 1), (2, 0)]


def test_a_journey_of_two_moves_says_where_to_stop():
    state = board("A . . . . . . . . X")
    far = journeys(state.battle, unit(state, "A"), 2)
    assert (max(far), far[6, 0].stops, far[3, 0].stops) == ((6, 0), ((3, 0),), ())


def test_the_forecast_of_a_move_is_its_path_and_its_cost():
    state = board("A 1 1w . . X")
    promised = theatre.forecast(view(state), Move(0, (3, 0)))
    assert list(promised.path[1:]) == path(state, (3, 0))
    assert promised.stamina == 30 - unit(state, "A").stamina == 3


def test_a_guard_strikes_only_the_first_enemy_to_come_into_reach():
    state = board("A . . X\n. . . Y")
    give(state, Guard(0))
    pass_turns(state)
    assert [blow.attacker for blow in theatre.forecast(view(state), Move(1, (1, 0))).guards] == [0]
    first, second = give(state, Move(1, (1, 0))), give(state, Move(2, (1, 1)))
    assert [(blow.unit, blow.target, blow.occasion) for blow in only(Attacked, first)] == [(0, 1, "guard")]
    assert only(Attacked, second) == []


def test_an_archer_on_guard_drops_a_runner_where_it_comes_into_range():
    state = board("A . . . . . X Y", A="archer")
    give(state, Guard(0))
    pass_turns(state)
    unit(state, "X").hp, state.dice = 1, Scripted()
    give(state, Move(1, (3, 0)))
    assert (unit(state, "X").fate, unit(state, "X").cell) == ("dead", (4, 0))


def test_a_guard_that_knocks_the_walker_back_ends_its_move():
    state = board("A . . X")
    wearing(unit(state, "A"), weapon="maul")
    give(state, Guard(0))
    pass_turns(state)
    state.dice = Scripted()
    give(state, Move(1, (1, 0)))
    assert unit(state, "X").cell == (2, 0)


def test_guard_lapses_when_the_next_turn_begins():
    state = board("A . . X")
    give(state, Guard(0))
    pass_turns(state, 2)
    assert not unit(state, "A").guarding


def test_a_threat_is_every_move_but_the_last_action_plus_reach():
    state = board("A . . . . . . . . X")
    assert min(threatened_by(state.battle, unit(state, "X"))) == (
        1,
        0,
    )  # move 3, throw 4, blast 1
    unit(state, "X").pack = ()
    assert min(threatened_by(state.battle, unit(state, "X"))) == (5, 0)
    unit(state, "X").stamina = 0
    assert min(threatened_by(state.battle, unit(state, "X"))) == (8, 0)


def test_the_forecast_of_a_walk_counts_the_breath_spent_against_a_guard_on_higher_ground():
    state = board("A . . 1X")
    unit(state, "X").guarding = True
    promised = theatre.forecast(view(state), Move(0, (2, 0))).stamina
    state.dice = Scripted(100)
    give(state, Move(0, (2, 0)))
    assert promised == 30 - unit(state, "A").stamina > 0


def test_the_route_to_one_cell_is_the_one_among_all_routes():
    state = board("0. 1. 1. 0. 0.\n0A 0. 3. 1. 0.\n0. 0B 1. 0. 0X\n0. 1. 0. 0. 0.")
    battle, walker = state.battle, unit(state, "A")
    one_by_one = {cell: route for cell in battle.field.cells() if (route := route_to(battle, walker, cell))}
    assert one_by_one == routes(battle, walker)
    assert len(one_by_one) > 8

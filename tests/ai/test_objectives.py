"""Every objective from both sides, and the roles that a map gives."""

import pytest

from game.ai.ground.posts import at_ease
from game.rules.core.dice import LOWEST
from game.rules.core.grid import distance
from game.rules.ground.battle import MarkedAttack
from game.rules.ground.combat.blast import burst
from game.rules.ground.commands import Guard, Move, Strike
from game.rules.ground.play import Play
from tests.ai.turns import altered, bare, lane, rounds, thinking_levels, turn
from tests.boards import CATALOGUE, board, only, unit

GUARD, PATROL, LEADER = (("soldier", role) for role in ("guard", "patrol", "leader"))


def won_by(state):
    return state.battle.outcome and (state.battle.outcome.winner, state.battle.outcome.reason)


@thinking_levels
def test_to_slay_it_passes_over_the_nearer_enemy(level):
    state = bare(board("X . . . . . A . . . . . . . Y", Y=LEADER, objective="slay", seekers=(1,)))
    rounds(altered(state, "Y", hp=8), level, 6)
    assert won_by(state) == (1, "slay")


@thinking_levels
def test_it_destroys_the_marked_structures(level):
    state = bare(board(lane("+! . . . . A", 9, "X"), objective="destroy", seekers=(1,)))
    rounds(state, level, 4)
    assert won_by(state) == (1, "destroy")


@thinking_levels
def test_it_does_not_bomb_the_structure_that_it_defends(level):
    state = board("A . . X +!\n. . . . .", objective="destroy", seekers=(2,))
    turn(state, level)
    assert state.battle.field[4, 0] == state.battle.scenario.field[4, 0]


@thinking_levels
def test_the_whole_party_makes_for_the_zone(level):
    state = bare(board("+ + . . . . . . A B . . X", objective="reach", seekers=(1,)))
    rounds(state, level, 3)
    assert won_by(state) == (1, "reach")


@thinking_levels
def test_it_takes_the_zone_and_stays_in_it(level):
    state = bare(board("+ . . . A . . . X", objective="hold", objective_rounds=3))
    rounds(state, level, 4)
    assert won_by(state) == (1, "hold")


@thinking_levels
def test_it_contests_a_zone_that_the_enemy_holds(level):
    state = bare(board("+X + + . . . . A", A="archer", objective="hold", objective_rounds=2, seekers=(2,)))
    rounds(state, level, 2)
    assert not state.battle.outcome
    assert unit(state, "A").cell in ((1, 0), (2, 0))


@thinking_levels
def test_to_survive_it_does_not_go_looking_for_trouble(level):
    state = bare(board(lane("A", 12, "X"), objective="survive", objective_rounds=3, seekers=(1,)))
    assert not only(Move, rounds(state, level, 3))
    assert won_by(state) == (1, "survive")


@thinking_levels
def test_to_survive_it_still_does_not_stand_under_fire(level):
    state = bare(board(lane("A", 7, "X"), X="mage", objective="survive", objective_rounds=3, seekers=(1,)))
    assert only(Move, turn(state, level))


@thinking_levels
def test_guards_leave_their_posts_when_the_enemy_need_only_survive(level):
    state = bare(board(lane("A", 12, "X"), A=GUARD, objective="survive", objective_rounds=6, seekers=(2,)))
    assert only(Strike, rounds(state, level, 4))


@thinking_levels
def test_guards_leave_their_posts_when_the_enemy_nears_its_zone(level):
    def commands(picture):
        return turn(bare(board(picture, A=GUARD, objective="reach", seekers=(2,))), level)

    assert only(Move, commands(lane("A", 9, "+ . X")))
    assert commands(lane("A", 3, "+ . . . . . . . X")) == [Guard(0)]


@thinking_levels
def test_a_guard_keeps_its_post_until_an_enemy_comes_near(level):
    assert rounds(bare(board(lane("A", 9, "X"), A=GUARD)), level, 2) == [Guard(0)] * 2
    assert only(Move, turn(bare(board(lane("A", 4, "X"), A=GUARD)), level))


@thinking_levels
def test_a_guard_is_roused_by_an_enemy_that_can_hit_it(level):
    assert only(Move, turn(bare(board(lane("A", 7, "X"), A=GUARD, X="mage")), level))


@thinking_levels
def test_a_guard_is_roused_when_a_friend_nearby_is_hurt(level):
    state = altered(bare(board(lane("A B", 12, "X"), A=GUARD, B=GUARD)), "B", hp=39)
    assert {move.unit for move in only(Move, turn(state, level))} == {0, 1}


@pytest.mark.parametrize(("cell", "roused"), [((4, 0), True), ((9, 0), False)])
def test_a_guard_is_roused_by_a_shell_within_earshot_that_hurts_nobody(cell, roused):
    state = bare(board("1A" + " 1." * 14 + " 1X", A=GUARD))
    burst(Play(state.battle, LOWEST), CATALOGUE.tuning.salvo.blast, cell)
    assert bool(only(Move, turn(state, "normal"))) == roused


@pytest.mark.parametrize(("marker", "roused"), [("X", True), ("B", False)])
def test_a_guard_is_roused_by_an_enemys_mark_within_earshot(marker, roused):
    state = bare(board(lane("A B", 14, "X"), A=GUARD, B=GUARD))
    state.battle.marked = (MarkedAttack(unit(state, marker).id, "bomb", (4, 0), ((4, 0),)),)
    assert at_ease(state.battle, unit(state, "A")) != roused


@thinking_levels
def test_guards_that_must_rout_the_enemy_do_not_wait_for_ever(level):
    assert only(Strike, rounds(bare(board(lane("A", 9, "X"), A=GUARD)), level, 10))


@thinking_levels
def test_a_patrol_strolls_about_its_post_without_tiring(level):
    state = bare(board(lane(". . . A", 14, "X"), A=PATROL))
    moves = only(Move, rounds(state, level, 6))
    assert len(moves) == 3
    assert all(distance(move.cell, (3, 0)) <= 2 for move in moves)
    assert unit(state, "A").stamina == 30


@thinking_levels
def test_a_leader_fights(level):
    assert only(Strike, turn(bare(board("A . . X", A=LEADER)), level))


@thinking_levels
def test_a_wounded_leader_does_not_charge_a_crowd(level):
    picture = """
        . . . . . . . X
        . . . . A . . Y
        . . . . . . . Z
    """
    state = altered(bare(board(picture, A=LEADER, objective="slay", seekers=(2,))), "A", hp=12)
    turn(state, level)
    assert unit(state, "A").cell[0] < 4

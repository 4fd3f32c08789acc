"""Where the AIs go, and where they will not."""

import pytest
from msgspec.structs import replace

from game.rules.core.grid import distance, king_moves
from game.rules.ground.combat.stamina import surrounded
from game.rules.ground.commands import Flee, Guard, Move, Place, Strike, Use
from game.rules.ground.muster import recruit
from game.rules.ground.terrain.sight import has_cover, in_sight
from tests.ai.turns import altered, bare, knowing, lane, rounds, thinking_levels, turn
from tests.boards import CATALOGUE, board, only, unit


def changed(state, *cells, **changes):
    for cell in cells:
        state.battle.field = state.battle.field.with_plot(cell, replace(state.battle.field[cell], **changes))
    return state


@thinking_levels
def test_it_attacks_from_the_high_ground(level):
    state = bare(
        board("""
            . . . .
            A . . X
            . . 1 .
        """)
    )
    turn(state, level)
    assert unit(state, "A").cell == (2, 2)


def test_normal_shoots_from_cover():
    picture = """
        . . . . . . .
        . . . . . . .
        A . . - . . X
        . . . . . . .
    """
    state = board(picture, A="archer", X="archer")
    assert turn(state, "normal")[-1] == Strike(0, (6, 2))
    assert has_cover(CATALOGUE, state.battle.field, (6, 2), unit(state, "A").cell)


def test_normals_shooter_does_not_stay_in_melee():
    state = bare(board(". . . . A X", A="archer"))
    assert only(Strike, turn(state, "normal"))
    assert distance(unit(state, "A").cell, (5, 0)) > 1


def test_normal_stands_between_its_shooter_and_the_enemy():
    picture = """
        A . . . .
        . . . . .
        . . . . X
        . . . . .
        . . B . .
    """
    cells = {}
    for level in ("easy", "normal"):
        state = altered(bare(board(picture, B="archer")), "B", actions_spent=2)
        turn(state, level)
        cells[level] = unit(state, "A").cell
    assert cells == {"easy": (3, 1), "normal": (3, 2)}


def test_normal_spreads_out_under_a_fireball():
    grass = [lane(".", 7, ".")] * 3
    picture = "\n".join([*grass, lane("A", 7, "X"), lane("B", 7, "."), *grass])
    state = bare(board(picture, X="mage", catalogue=knowing("fireball")))
    turn(state, "normal")
    assert king_moves(unit(state, "A").cell, unit(state, "B").cell) > 2


@thinking_levels
def test_it_walks_round_fire(level):
    state = changed(bare(board("A . . X\n. . . .")), (1, 0), (2, 0), fire=4)
    assert only(Strike, turn(state, level))
    assert (unit(state, "A").cell[1], unit(state, "A").conditions) == (1, ())


@thinking_levels
def test_it_gets_off_ice_that_is_about_to_thaw(level):
    state = changed(bare(board("~A X\n. .")), (0, 0), frost=2)
    rounds(state, level, 1)
    assert unit(state, "A").fighting


def test_normal_does_not_linger_on_a_bridge_that_a_blast_could_drop():
    def stops_at(level):
        state = bare(board("A . . . . = = . X", X="mage", catalogue=knowing("fireball")))
        turn(state, level)
        return unit(state, "A").cell

    assert (stops_at("easy"), stops_at("normal")) == ((6, 0), (4, 0))


def test_normal_saves_its_breath_by_keeping_out_of_the_swamp():
    state = bare(board("A s s X\n. . . ."))
    turn(state, "normal")
    assert unit(state, "A").stamina == 30 - CATALOGUE.tuning.stamina.attack


@thinking_levels
def test_it_finds_a_long_way_round(level):
    picture = """
        . . . . . . . . A
        . & & & & & & & &
        . . . . . . . . X
    """
    assert only(Strike, rounds(bare(board(picture)), level, 4))


@thinking_levels
def test_it_hacks_through_a_crate(level):
    assert Strike(0, (5, 0)) in rounds(bare(board("A . c . . X")), level, 3)


@thinking_levels
def test_it_blasts_through_a_wall(level):
    state = board(lane("A #", 10, "X"), A="mage", catalogue=knowing("dig"))
    assert Strike(0, (12, 0)) in rounds(state, level, 4)


@thinking_levels
def test_it_freezes_a_river_to_cross_it(level):
    state = board(lane("A . ~ ~", 6, "X"), A="mage", catalogue=knowing("frost"))
    commands = rounds(state, level, 4)
    assert only(Use, commands)
    assert Strike(0, (10, 0)) in commands


@thinking_levels
def test_it_digs_down_a_cliff_in_its_way(level):
    state = board("A 2 2 2 2 2 2 2 2 2 2 2X", A="mage", catalogue=knowing("dig"))
    assert Strike(0, (11, 0)) in rounds(state, level, 5)


@thinking_levels
def test_it_goes_round_to_where_it_can_shoot_across(level):
    picture = """
        . . . . . . . . A
        . & & & & & & & &
        . . . . . ~ ~ ~ X
    """
    assert Strike(0, (8, 2)) in rounds(board(picture, A="archer"), level, 4)


@thinking_levels
def test_under_fire_it_closes(level):
    state = altered(bare(board("A . . . . . . X Y Z", X="mage", Y="mage", Z="mage")), "A", hp=15)
    turn(state, level)
    assert unit(state, "A").cell[0] > 0


@thinking_levels
def test_under_fire_that_it_cannot_answer_it_gets_out_of_the_line(level):
    state = bare(board(". . A ~ ~ X\n. & & ~ ~ ~\n. . . ~ ~ ~", X="archer"))
    turn(state, level)
    cell = unit(state, "A").cell
    assert distance(cell, (5, 0)) > 4 or not in_sight(CATALOGUE, state.battle.field, cell, (5, 0))


@thinking_levels
def test_it_does_not_hang_back_from_an_enemy_on_guard(level):
    state = bare(board("\n".join([lane(".", 10, "X"), lane("A", 10, "Y"), lane(".", 10, "Z")])))
    commands = rounds(altered(state, "XYZ", guarding=True), level, 4)
    columns = [move.cell[0] for move in only(Move, commands[: commands.index(only(Strike, commands)[0])])]
    assert columns == sorted(columns)


def test_normal_flees_a_lost_fight_and_easy_fights_on():
    def cornered():
        return altered(bare(board("A X Y Z")), "A", hp=4)

    assert turn(cornered(), "normal") == [Flee(0)]
    assert not only(Flee, turn(cornered(), "easy"))


def test_normal_runs_for_an_edge_that_is_near():
    picture = "\n".join([lane(".", 3, "."), ". . . X .", ". . A Y .", ". . . Z .", lane(".", 3, ".")])
    state = altered(bare(board(picture)), "A", hp=4)
    turn(state, "normal")
    assert unit(state, "A").fate == "fled"


def test_normal_flees_from_the_edge_that_its_last_action_reached():
    rows = [lane(".", 9, ".")] * 11
    rows[5] = ". . . . A . . . X Y Z"
    state = altered(bare(board("\n".join(rows))), "A", hp=4)
    assert turn(state, "normal")[-1] == Flee(0) and unit(state, "A").actions_spent == 2


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_steps_up_to_surround_an_enemy_whom_that_will_exhaust(level):
    state = bare(board("A X .\n. . .\n. . .\n. . B"))
    altered(altered(state, "A", actions_spent=2), "B", actions_spent=1)
    altered(state, "X", stamina=4)
    turn(state, level)
    assert surrounded(state.battle, unit(state, "X"))


def test_nobody_flees_from_a_fight_that_can_be_won():
    assert not only(Flee | Guard, turn(altered(bare(board("A X")), "AX", hp=4), "normal"))


def test_normal_deploys_its_fighter_in_front_and_its_shooter_on_the_height():
    picture = """
        *  * * * . . . . . X
        *  * * * . . . . . .
        *  * *1 * . . . . . .
    """
    party = [recruit(CATALOGUE, "archer", "Bow"), recruit(CATALOGUE, "soldier", "Sword")]
    state = board(picture, parties={1: party})
    assert len(only(Place, turn(state, "normal"))) <= len(party)
    assert (unit(state, "Sword").cell, unit(state, "Bow").cell) == ((3, 0), (2, 2))

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.ground.combat.aim import aim
from game.rules.ground.commands import Strike, Use
from game.rules.ground.terrain.sight import in_sight
from game.rules.ground.terrain.survey import Survey, survey
from tests.boards import CATALOGUE, board, refusal_code, unit


def sees(picture):
    state = board(picture)
    return in_sight(CATALOGUE, state.battle.field, unit(state, "A").cell, unit(state, "X").cell)


@pytest.mark.parametrize(
    ("picture", "seen"),
    [
        ("A . . X", True),
        ("A # . X", False),
        ("A T . X", False),
        ("A - - X", True),
        ("A 1 1 X", True),
        ("A 2 . X", False),
        ("A 1- . X", False),
        ("A B Y X", True),
        ("4A # . . . X", True),
        ("4A . . . # X", False),
        ("4A 4 4 4 X", False),
        ("A 3= X", True),
        ("A #\n# X", False),
        ("A #\n. X", True),
        ("A # .\n. . X", True),
        ("A # .\n. # X", False),
    ],
)
def test_sight_runs_from_eye_to_eye_in_three_dimensions(picture, seen):
    assert sees(picture) == seen


@given(st.lists(st.sampled_from([*"...01234", "#", "1#", "-", "2-", "x"]), min_size=30, max_size=30))
def test_sight_is_the_same_both_ways_and_in_a_mirror(signs):
    rows = [signs[at : at + 6] for at in range(0, 30, 6)]
    field = board("\n".join(" ".join(row) for row in rows)).battle.field
    mirror = board("\n".join(" ".join(reversed(row)) for row in rows)).battle.field
    for a in [(0, 0), (1, 3), (4, 2)]:
        for b in field.cells():
            seen = in_sight(CATALOGUE, field, a, b)
            assert seen == in_sight(CATALOGUE, field, b, a)
            assert seen == in_sight(CATALOGUE, mirror, (5 - a[0], a[1]), (5 - b[0], b[1]))


@pytest.mark.parametrize(
    ("picture", "cover"),
    [("A . - X", 10), ("A - . X", 0), ("A . X -", 0), ("A . . X\n. . - .", 0), ("A . - 2X", 0)],
)
def test_cover_is_a_low_obstacle_next_to_the_target_on_the_line(picture, cover):
    state = board(picture, A="archer")
    assert aim(state.battle, unit(state, "A"), unit(state, "X")).dodge.cover == cover


def test_shots_and_spells_need_sight_and_bombs_fly_over():
    assert refusal_code(board("A # . X", A="archer"), Strike(0, (3, 0))) == "no_sight"
    assert refusal_code(board("A # . X", A="mage"), Use(0, "fireball", (3, 0))) == "no_sight"
    assert refusal_code(board("A # . X"), Use(0, "bomb", (3, 0))) is None


def test_what_is_remembered_of_other_fields_changes_no_step_or_line_of_sight():
    wide, tall = [". . .\n. . .", ". # .\n. . .", ". . .\n. ~ 2"], [". .\n. .\n. .", ". #\n. .\n. ."]
    for picture in (*wide, tall[0], wide[0], *tall, *wide[::-1], tall[1]):
        field = board(picture).battle.field
        known, fresh = survey(CATALOGUE, field), Survey(CATALOGUE, field)
        for cell in field.cells():
            assert known.steps(cell) == fresh.steps(cell)
            assert known.sees((0, 0), cell) == fresh.sees((0, 0), cell)

"""The command that plays levels and tricks against each other."""

import pytest

from game.ai.policy import decided
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match.record import GameInfo
from game.match.series import SeriesRunner, fixtures
from game.rules.core.dice import Dice
from game.rules.ground.commands import Guard, Move, Strike, Use
from tests.ai.turns import altered, bare, knowing, lane
from tests.boards import board, give, unit, view
from tools.benchmarks.ladder import Result, TimedRunner
from tools.benchmarks.tricks.ground import TRICKS


def next_command(state, trick):
    command = decided(TRICKS[trick](view(state), Dice.seeded(0)))
    give(state, command)
    return command


def test_timing_a_game_does_not_change_it():
    scenario = load_map(MAPS / "ground" / "mirror.tmx").scenario
    fixture = fixtures(2, 1, ("easy", "random"), swap=True)[1]
    plain, timed = (
        runner("ground", scenario, GameInfo()).play(fixture) for runner in (SeriesRunner, TimedRunner)
    )
    assert timed.digest == plain.digest
    assert timed.counts["easy turns"] >= plain.outcome.rounds - 1


@pytest.mark.parametrize(
    ("players", "wins", "holds"),
    [
        (("hard", "normal"), 70, True),
        (("hard", "normal"), 69, False),
        (("easy", "random"), 89, False),
        (("kite", "hard"), 35, True),
        (("kite", "hard"), 36, False),
    ],
)
def test_a_result_is_held_to_its_bound(players, wins, holds):
    assert Result(players, 100, (wins, 100 - wins), 0, 50, "hard", 0, 0, 0).holds == holds


def test_the_camper_climbs_and_stays():
    state = bare(board("2 1 A . . . . . . X"))
    assert [next_command(state, "camp") for _ in range(2)] == [Move(0, (0, 0)), Guard(0)]


def test_the_kiter_shoots_and_backs_away():
    state = board(". . . A . . X", A="archer")
    assert [next_command(state, "kite") for _ in range(2)] == [Strike(0, (6, 0)), Move(0, (0, 0))]


def test_the_sapper_digs_just_ahead_of_the_enemy():
    state = board(lane("A", 5, "X"), A="mage", catalogue=knowing("dig", "bolt"))
    assert next_command(state, "crater") == Use(0, "dig", (5, 0))


def test_the_staller_runs():
    state = altered(bare(board(". . . . A . . X")), "A", actions_spent=1)
    next_command(state, "stall")
    assert unit(state, "A").cell == (1, 0)

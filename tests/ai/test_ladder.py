"""The command that plays levels and tricks against each other."""

import msgspec
import pytest

from game.api import Game
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match.ground import SPEC
from game.match.match import Match
from game.match.record import GameInfo
from game.match.series import SeriesRunner, fixtures
from game.rules.ground.commands import Guard, Move, Strike, Use
from tests.ai.turns import altered, bare, knowing, lane
from tests.boards import board, give, unit
from tools.benchmarks.ladder import Result, TimedRunner, tricks_of
from tools.benchmarks.tricks.ground import TRICKS


def next_command(state, trick):
    order = TRICKS[trick](Game(Match(SPEC, state, {}, 0, recorded=False)))
    command = msgspec.convert(order, SPEC.command)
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


@pytest.mark.parametrize("trick", list(tricks_of("fleet"))[:6])
def test_each_trick_in_orbit_fields_a_fleet_and_gives_legal_orders(trick):
    game = Game.new(MAPS / "fleet" / "mirror.tmx", seed=1, ai={2: "random"})
    while (battle := game.view()["battle"])["round"] == 1:
        game.play(tricks_of("fleet")[trick](game))
    assert any(unit["station"] == "board" and unit["side"] == 1 for unit in battle["units"])


@pytest.mark.parametrize("trick", tricks_of("sea"))
def test_each_trick_on_the_chart_ends_its_turn_with_legal_orders(trick):
    game, given = Game.new(MAPS / "sea" / "mirror.tmx", seed=1), []
    while game.side == 1 and len(given) < 60:
        given.append(tricks_of("sea")[trick](game))
        game.play(given[-1])
    assert given[-1] == {"type": "EndTurn"}


def test_the_ladder_seats_a_trick_on_either_side():
    runner = TimedRunner("ground", load_map(MAPS / "ground" / "mirror.tmx").scenario, GameInfo())
    games = [runner.play(fixture) for fixture in fixtures(2, 1, ("kite", "random"), swap=True)]
    assert [game.outcome.winner for game in games] == [1, 2]

"""Relays, stations and convoys, and how a map gives them."""

import pytest

from game.content.drafts.board import BoardDraft
from game.content.theatres import load_map
from game.faults import BadFile
from game.rules.core.contract import Outcome
from game.rules.fleet import events as ev
from game.rules.fleet.goals import prospect
from game.rules.fleet.room import command_points
from game.rules.fleet.scenario import Storm
from game.rules.fleet.score import score
from tests.fleet.arena import OPEN_SPACE, Arena, convoy, only, relay, square, station


def scores(arena):
    return [score(arena.view(), side).total for side in (1, 2)]


@pytest.mark.parametrize(("goal", "after"), [(relay("C3"), 40), (station("C3"), 50)])
def test_a_relay_scores_on_when_its_ship_has_left_and_a_station_does_not(goal, after):
    arena = Arena("corvette C3", "corvette F6", goals=(goal,))
    foretold = prospect(arena.view(), goal)
    assert only(ev.GoalScored, arena.finish_round()) == [
        ev.GoalScored(1, foretold.points, goal, foretold.goal)
    ]
    arena[1].cell = square("D3")
    arena.finish_round()
    assert scores(arena) == [after, 0]


@pytest.mark.parametrize(
    ("ours", "theirs", "holder"),
    [("corvette C3", "x*12 C3", 1), ("corvette C3", "corvette C3", 2), ("x*12 C3", "corvette F6", 2)],
)
def test_only_ships_alone_take_a_relay_and_its_command_point(ours, theirs, holder):
    arena = Arena(ours, theirs, goals=(relay("C3", side=2),))
    arena.finish_round()
    assert scores(arena)[holder - 1] == sum(scores(arena)) == 20
    assert [command_points(arena.view(side)).limit for side in (holder, 3 - holder)] == [21, 20]


def test_a_convoy_moves_with_a_ship_of_its_own_and_no_enemy_and_its_last_step_scores_most():
    arena, gains = Arena("corvette A1", "corvette A1", goals=(convoy("A1", 1, "B2", "B3"),)), []
    for ours, theirs in ("A1", "A1"), ("F1", "A1"), ("A1", "F6"), ("A1", "F6"), ("B2", "F6"), ("B3", "F6"):
        arena[1].cell, arena[21].cell = square(ours), square(theirs)
        gains.append(sum(one.points for one in only(ev.GoalScored, arena.finish_round())))
    assert (gains, scores(arena)) == ([0, 0, 30, 0, 90, 0], [120, 0]) and arena.battle.goals[0].delivered


@pytest.mark.parametrize(("theirs", "outcome"), [("F6", Outcome(1, "score", 2)), ("D4", None)])
def test_the_leader_wins_on_reaching_the_winning_score_and_a_tie_plays_on(theirs, outcome):
    arena = Arena(
        "corvette C3", f"corvette {theirs}", goals=(station("C3"), station("D4")), winning_percent=10
    )
    for _ in range(2):
        arena.finish_round()
    assert arena.battle.outcome == outcome


def board(folder, *pieces, **properties):
    draft = BoardDraft.drawn(OPEN_SPACE, **properties)
    for kind, cell, keys in pieces:
        draft.place(kind, cell, **keys)
    draft.write(folder / "board.tmx")
    return load_map(folder / "board.tmx")


def test_a_map_gives_goals_and_storms_as_objects(tmp_path):
    read = board(
        tmp_path,
        ("relay", (0, 2), {"side": 2, "percent": 2}),
        ("convoy", (0, 0), {"side": 1, "to": "b3, D3", "percent": 3}),
        ("storm", (4, 2), {"size": (1, 2), "drift": "Left"}),
        winning_percent=60,
    ).scenario
    assert read.goals == (relay("A3", 2), convoy("A1", 1, "B2", "B3", "C3", "D3"))
    assert (read.storms, read.winning_percent, read.centre()) == ((Storm(((4, 2), (4, 3)), (-1, 0)),), 60, [])


def test_a_map_without_goals_is_fought_for_its_centre_to_the_end(tmp_path):
    read = board(tmp_path).scenario
    assert (read.goals, read.winning_percent, len(read.centre())) == ((), 0, 4)


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        ([("relay", (6, 0), {})], "off the board"),
        ([("relay", (1, 1), {}), ("station", (1, 1), {})], "already a relay in B2"),
        ([("relay", (1, 1), {"percent": 101})], "percent"),
        ([("convoy", (1, 1), {"to": "B4"})], "it has no side"),
        ([("convoy", (1, 1), {"side": 1})], "it goes nowhere"),
        ([("convoy", (1, 1), {"side": 1, "to": "B4, G1"})], "name one from A1 to F6"),
        ([("storm", (7, 7), {})], "the middle of no square"),
        ([("storm", (1, 1), {"drift": "rihgt"})], 'did you mean "right"'),
    ],
)
def test_a_faulty_object_is_named_with_its_cure(tmp_path, pieces, words):
    with pytest.raises(BadFile, match=words):
        board(tmp_path, *pieces)

import pytest

from game.rules.ground.scenario import Link, Reward
from tests.content.sketching import errors, loaded, piece, raider

SIDES = [piece("deploy", 0, 0), raider(3, 3)]
CHEST = piece("device", 2, 0, kind="chest")


def test_devices_links_and_goals_are_read(tmp_path):
    pieces = [
        *SIDES,
        CHEST,
        piece("device", 1, 1, kind="lever", works="North gate"),
        piece("device", 2, 2, name="north gate", kind="gate"),
        piece("side_goal", 1, 0, 2, 1, name="Open it", task="use", by_round=3, gold=50, gear="tonic, pike"),
    ]
    scenario = loaded(tmp_path, pieces=pieces).scenario
    (goal,) = scenario.side_goals
    assert scenario.field[2, 0].obstacle.kind == "chest"
    assert scenario.links == (Link((1, 1), (2, 2)),)
    assert (goal.cells, goal.by_round, goal.reward) == (((2, 0),), 3, Reward(0, 50, ("tonic", "pike")))


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (piece("device", 1, 1), "the device has no kind"),
        (piece("device", 1, 1, kind="chets"), '"chest"'),
        (piece("device", 2, 0, kind="lever"), "is in the chest"),
        (piece("device", 40, 0, kind="lever"), "no terrain under it"),
        (piece("device", 3, 3, kind="lever"), "is in the lever"),
        (piece("device", 1, 1, kind="lever", works="door"), "no device that can be used has that name"),
        (piece("side_goal", 1, 1, name="A", gold=1), "has no task"),
        (piece("side_goal", 1, 1, task="topple", gold=1), "has no name"),
        (piece("side_goal", 1, 1, name="A", task="win", gold=1), "needs the property by_round"),
        (piece("side_goal", 1, 1, name="A", task="use", gold=1), "covers no device"),
        (piece("side_goal", 2, 0, name="A", task="use", count=2, gold=1), "count"),
        (piece("side_goal", 1, 1, name="A", task="slay", who="rader", gold=1), '"raider"'),
        (piece("side_goal", 1, 1, name="A", task="topple", gear="tonik"), '"tonic"'),
    ],
)
def test_a_fault_is_named(tmp_path, fault, words):
    assert words in errors(tmp_path, pieces=[*SIDES, CHEST, fault])

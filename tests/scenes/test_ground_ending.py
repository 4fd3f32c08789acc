import pytest

from game.rules.core.contract import Outcome
from game.scenes.ground.wording import ending
from tests.boards import board


@pytest.mark.parametrize(
    ("leader", "others", "ours", "theirs"),
    [
        ("dead", "fled", "The leader fell, and the rest ran.", "Your side was driven from the field."),
        (
            "dead",
            "captured",
            "The leader fell, and the rest gave up.",
            "Your side was driven from the field.",
        ),
        ("fled", "fled", "The beaten side broke and ran.", "Your side was driven from the field."),
        ("dead", "dead", "The leader has fallen.", "The last of your fighters fell."),
    ],
)
def test_a_rout_is_told_to_each_side_as_it_was_for_them(leader, others, ours, theirs):
    battle = board("A . X Y", X=("soldier", "leader")).battle
    battle.units[1].fate, battle.units[2].fate = leader, others
    assert [ending(battle, Outcome(1, "rout", 1), side) for side in (None, 1, 2)] == [ours, ours, theirs]

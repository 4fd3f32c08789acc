import pytest

from game.rules.core.contract import Outcome
from game.scenes.ground.wording import ending
from tests.boards import board


@pytest.mark.parametrize(
    ("objective", "words"), [("slay", "The leader has fallen."), ("rout", "The beaten side broke and ran.")]
)
def test_a_leader_who_falls_after_his_men_have_fled_is_the_reason_if_he_was_the_objective(objective, words):
    battle = board("A . X Y", X=("soldier", "leader"), objective=objective).battle
    battle.units[1].fate, battle.units[2].fate = "dead", "fled"
    assert ending(battle, Outcome(1, "rout", 1)) == words

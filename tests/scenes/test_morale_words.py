import pytest

from game.scenes.ground.wording import morale_words
from tests.rules.test_morale import garrison


@pytest.mark.parametrize(
    ("named", "broken", "words"),
    [
        ("A", False, "Or slay or exhaust this many"),
        ("A", True, "They break as their turn begins"),
        ("AX", False, "Losses until they break"),
        ("AX", True, "They break, but 1 fights on"),
    ],
)
def test_breaking_a_garrison_is_offered_as_a_victory_only_if_none_of_it_stands_firm(named, broken, words):
    battle = garrison("A . X Y Z", named=named).battle
    assert morale_words(battle, 2, broken=broken, ours=False) == words

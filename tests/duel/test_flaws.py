"""Each way in which a quick duel from a file can be impossible, beside the last value that is possible."""

import pytest

from game.rules.duel import theatre
from game.rules.duel.commands import ChooseHand
from game.rules.duel.quick import open_game
from tests.duel.tables import CATALOGUE, card
from tests.flaws import assert_flaw


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"catalogue.cards": {}}, "no cards"),
        ({"catalogue.cards.gale.type": "harp"}, "unknown type"),
        ({"scenario.attacker.combatant.side": 2}, "side 2 instead of 1"),
        ({"scenario.defender.combatant.side": 1}, "side 1 instead of 2"),
        ({"scenario.attacker.combatant.durability": 10}, "10 of 9 durability"),
        ({"scenario.attacker.combatant.durability": -1}, "-1 of 9 durability"),
        ({"duel.attacker.durability": 0, "duel.attacker.full_durability": 1}, None),
        ({"duel.attacker.durability": 0, "duel.attacker.full_durability": 0}, "0 of 0 durability"),
        ({"duel.defender.power": 0, "duel.defender.armour": 0}, None),
        ({"duel.defender.power": -1}, "the power -1"),
        ({"duel.defender.armour": -1}, "the armour -1"),
        ({"duel.defender.cards.0.durability": 0}, None),
        ({"duel.defender.cards.0.durability": -1}, "-1 of 3 durability"),
        ({"duel.defender.cards.0.durability": 4}, "4 of 3 durability"),
        ({"duel.defender.cards": lambda cards: cards[:2]}, "2 card slots"),
        ({"duel.defender.cards": lambda cards: (*cards, None)}, "4 card slots"),
        ({"hands.1": lambda hand: (*hand, hand[0])}, "or too many"),
        ({"hands.1": (card("flame 9"),)}, "not aboard"),
        ({"hands": {1: ()}, "duel": None}, "out of turn"),
        ({"hands": {2: ()}, "duel": None}, None),
        ({"hands": {2: ()}}, "does not match the hands"),
        ({"duel": None}, "does not match the hands"),
        ({"duel.led": 2}, None),
        ({"duel.led": 3}, "slot 3 was played when it could not be"),
    ],
)
def test_an_impossible_duel_is_a_flaw(changes, words):
    state = open_game(CATALOGUE, "anne", "bart", 1)
    for _ in range(2):
        theatre.apply(state, ChooseHand((0, 1, 2)))
    assert_flaw(theatre, state, changes, words)

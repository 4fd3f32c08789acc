"""Choosing three cards from those aboard."""

from collections.abc import Sequence

from game.ai.duel.guesses import likely_cards
from game.rules.core.dice import Dice
from game.rules.duel.cards import Card
from game.rules.duel.clash import compare
from game.rules.duel.quick import hands_from


def by_lot(aboard: Sequence[Card], known: Sequence[Card], dice: Dice) -> tuple[int, ...]:
    return dice.pick(hands_from(aboard))


def highest(aboard: Sequence[Card], known: Sequence[Card], dice: Dice) -> tuple[int, ...]:
    return max(hands_from(aboard), key=lambda hand: sum(aboard[place].level.total for place in hand))


def best_cover(aboard: Sequence[Card], known: Sequence[Card], dice: Dice) -> tuple[int, ...]:
    """Cards that win often, and between them have an answer to as much as possible."""
    foes = known or likely_cards(aboard)
    scores = [[max(-1, min(1, compare(card, foe, 0)[0])) for foe in foes] for card in aboard]

    def worth(hand: tuple[int, ...]) -> tuple[int, int]:
        against = zip(*(scores[place] for place in hand), strict=True)
        return sum(sum(one) + max(one) for one in against), sum(aboard[place].durability for place in hand)

    return max(hands_from(aboard), key=worth)

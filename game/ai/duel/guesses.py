"""What may lie behind a back."""

from collections.abc import Sequence

from game.rules.duel.cards import Card, Level
from game.rules.duel.colours import RING

_SPREAD = (-1, 0, 1)


def likely_cards(own: Sequence[Card]) -> list[Card]:
    """Each colour at about the level of one's own cards, all taken to be equally likely."""
    usual = (2 * sum(card.level.total for card in own) + len(own)) // (2 * len(own) or 1)
    return [
        Card("", "", colour, "", "", Level(max(1, usual + step)), 1, 1) for colour in RING for step in _SPREAD
    ]

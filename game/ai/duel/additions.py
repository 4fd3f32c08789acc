"""What one more card would add to those aboard."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.ai.duel.guesses import likely_cards
from game.ai.duel.hand_merit import merits
from game.rules.duel.bout import HAND
from game.rules.duel.cards import Card

_MERIT_OF_A_LEVEL = 0.5
"""About what one level on one card adds to a hand."""


class Addition(NamedTuple):
    kind: str
    levels: float
    """The best hand gains as much as it would from so many levels."""
    spare: int
    """The place of the card aboard that would be missed least."""


def additions_by_level(aboard: tuple[Card, ...], offered: tuple[Card, ...]) -> tuple[Addition, ...]:
    levels = [card.level.total for card in aboard]
    floor = sorted(levels)[-HAND] if len(levels) >= HAND else 0
    spare = levels.index(min(levels)) if levels else 0
    return tuple(Addition(card.kind, card.level.total - floor, spare) for card in offered)


@lru_cache(maxsize=256)
def additions_by_merit(aboard: tuple[Card, ...], offered: tuple[Card, ...]) -> tuple[Addition, ...]:
    """With their tricks and colours, and how those go with the cards aboard."""
    if len(aboard) < HAND or not offered:
        return additions_by_level(aboard, offered)
    cards, places, foes = aboard + offered, range(len(aboard)), likely_cards(aboard)
    now = merits(aboard, np.array(list(combinations(places, HAND))), foes).max()
    partners = list(combinations(places, HAND - 1))
    hands = np.array([(*others, new) for new in range(len(aboard), len(cards)) for others in partners])
    additions = []
    for card, merit in zip(offered, merits(cards, hands, foes).reshape(len(offered), -1), strict=True):
        unused = (place for place in places if place not in partners[merit.argmax()])
        spare = min(unused, key=lambda place: aboard[place].level.total)
        additions.append(Addition(card.kind, round(float(merit.max() - now) / _MERIT_OF_A_LEVEL, 2), spare))
    return tuple(additions)

"""What may lie behind the backs."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, combinations

import numpy as np

from game.ai.duel.hand_merit import merits
from game.rules.core.dice import Dice
from game.rules.duel.bout import HAND, DuelView
from game.rules.duel.cards import Card, Level, card_of, ship_cards
from game.rules.duel.colours import RING
from game.rules.duel.memory import REMEMBERED, played_by, still_to_come

_SPREAD = (-1, 0, 1)
_HOLDS = 40
"""How many sets of cards aboard are imagined, to see which hands a foe would take from them."""
_CHOOSINESS = 4
"""A hand that looks one point better is taken e to this power times as often."""

Hands = list[list[Card | None]]


def likely_cards(own: Sequence[Card]) -> list[Card]:
    """Each colour at about the level of one's own cards, all taken to be equally likely."""
    usual = _rounded_mean([card.level.total for card in own])
    return [
        Card("", "", colour, "", "", Level(max(1, usual + step)), 1, 1) for colour in RING for step in _SPREAD
    ]


def expected_cards(own: Sequence[Card], shown: Sequence[Card]) -> list[Card]:
    """What a rival has shown, and likely cards in the place of those that it has not."""
    likely = likely_cards(own)
    return [*shown] * len(likely) + likely * max(0, REMEMBERED - len(shown)) if shown else likely


def any_hands(view: DuelView, count: int, dice: Dice) -> Hands:
    """The foe's hand when this round began, a led card first, as if it took any of its cards aboard."""
    foe, hands = _Foe(view), []
    for _ in range(count):
        aboard = foe.aboard(dice)
        hands.append([*foe.in_sight, *(foe.cards[at] for at in _drawn(aboard, foe.hidden, dice))])
    return hands


def chosen_hands(view: DuelView, count: int, dice: Dice) -> Hands:
    """The same, if it chose its hand with care, against what it has been shown.

    The cards that it has played then tell which others it is likely to have taken with them.
    """
    foe, ours = _Foe(view), view.duel.combatant(view.side)
    if not foe.hidden:
        return [list(foe.in_sight)]
    played = list(range(len(foe.cards), len(foe.cards) + len(foe.played)))
    holds = [played + foe.aboard(dice) for _ in range(_HOLDS if foe.strange else 1)]
    hands = np.array([list(combinations(hold, HAND)) for hold in holds])
    cards = [*foe.cards, *foe.played]
    merit = merits(cards, hands.reshape(-1, HAND), expected_cards(cards, ours.shown)).reshape(len(holds), -1)
    odds = np.exp(_CHOOSINESS * (merit - merit.max(1, keepdims=True)))
    fits = (hands >= len(foe.cards)).sum(2) == len(played)
    weights = np.ceil(np.round(1000 * odds / odds.sum(1, keepdims=True), 1))[fits].astype(int) + 1
    sums, fitting = list(accumulate(weights.tolist())), hands[fits][:, len(played) :].tolist()
    picks = (fitting[bisect(sums, dice.roll(0, sums[-1] - 1))] for _ in range(count))
    return [[*foe.in_sight, *(cards[at] for at in _drawn(pick, foe.hidden, dice))] for pick in picks]


class _Foe:
    def __init__(self, view: DuelView) -> None:
        duel, side = view.duel, view.duel.other(view.side)
        led = [duel.led] if duel.led is not None else []
        slots = [*led, *duel.unplayed(side)]
        self.in_sight = [duel.usable(side, slot) for slot in slots if not view.face_down(side, slot)]
        self.hidden = len(slots) - len(self.in_sight)
        self.played = played_by(duel, side)
        self._shown = still_to_come(duel, side)
        self.strange = max(0, REMEMBERED - len(self.played) - len(self._shown)) if self.hidden else 0
        """How many of its cards aboard have never been seen."""
        self.cards = [
            *self._shown,
            *(_strange_cards(view, self.played + self._shown) if self.strange else ()),
        ]
        """All that it might still hold."""

    def aboard(self, dice: Dice) -> list[int]:
        """A guess at its other cards, by their places in `cards`."""
        known = len(self._shown)
        return [*range(known), *_drawn(range(known, len(self.cards)), self.strange, dice)]


def _strange_cards(view: DuelView, seen: Sequence[Card]) -> list[Card]:
    """Those that a ship can carry, raised by as much as the foe's that were seen, or else as one's own."""
    own = [card for card in view.duel.combatant(view.side).cards if card]
    known = {card.kind for card in seen}
    kinds = [kind for kind in ship_cards(view.catalogue) if kind not in known] if view.catalogue else []
    if not view.catalogue or len(kinds) < REMEMBERED:
        return likely_cards(own)
    raised = _rounded_mean([card.level.total - card.level.base for card in seen or own])
    return [card_of(view.catalogue, kind, skills=raised) for kind in kinds]


def _rounded_mean(numbers: Sequence[int]) -> int:
    return (2 * sum(numbers) + len(numbers)) // (2 * len(numbers) or 1)


def _drawn(places: Sequence[int], count: int, dice: Dice) -> list[int]:
    left = list(places)
    return [left.pop(dice.roll(0, len(left) - 1)) for _ in range(count)]

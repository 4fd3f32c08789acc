"""What may lie behind the backs."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, combinations

import numpy as np

from game.ai.duel.hand_merit import merits
from game.rules.core.dice import Dice
from game.rules.duel.bout import HAND, DuelView
from game.rules.duel.cards import Card, Level, card_of, ship_cards
from game.rules.duel.colours import RING, Colour
from game.rules.duel.memory import REMEMBERED, played_by, still_to_come
from game.rules.duel.secrecy import hidden_colours

_SPREAD = (-1, 0, 1)
_HOLDS = 40
"""How many sets of cards aboard are imagined, to see which hands a foe would take from them."""
_CHOOSINESS = 4
"""A hand that looks one point better is taken e to this power times as often."""
_REFITS = 4
"""Of a ship whose cards have all been seen, one in so many is taken to have a new one."""
_REDRAWS = 3
"""A hand seldom has the same card twice."""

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
    """The foe's hand when this round began, a led card first: any of its cards that fit its colours."""
    duel, side = view.duel, view.duel.other(view.side)
    slots = [*([duel.led] if duel.led is not None else []), *duel.unplayed(side)]
    in_sight = [duel.usable(side, slot) for slot in slots if not view.face_down(side, slot)]
    hidden = len(slots) - len(in_sight)
    if not hidden:
        return [in_sight] * count
    hold, colours = _Hold(view, side), hidden_colours(view, side)
    if colours is None:
        return [[*in_sight, *hold.any_of(hidden, dice)] for _ in range(count)]
    # Each colour is behind the first back in turn.
    turns = (at % hidden for at in range(count))
    return [[*in_sight, *hold.fitting([*colours[at:], *colours[:at]], dice)] for at in turns]


def as_the_foe_guesses(view: DuelView, count: int, dice: Dice) -> Hands:
    """Hands that the foe may take for ours, with the true colour in each place."""
    ours = (view.duel.usable(view.side, slot) for slot in view.duel.unplayed(view.side))
    hold, colours = _Hold(view, view.side), [card.colour if card else None for card in ours]
    return [hold.fitting(colours, dice) for _ in range(count)]


def chosen_hands(view: DuelView, count: int, dice: Dice) -> Hands:
    """Before the duel: the hands that the foe may choose with care, against what it has been shown."""
    ours, foe = view.duel.combatant(view.side), view.duel.combatant(view.duel.other(view.side))
    if foe.face_up:
        return [[view.duel.usable(foe.side, slot) for slot in range(HAND)]]
    hold = _Hold(view, foe.side)
    holds = [hold.aboard(dice) for _ in range(_HOLDS if hold.strange else 1)]
    hands = np.array([list(combinations(one, HAND)) for one in holds]).reshape(-1, HAND)
    merit = merits(hold.cards, hands, expected_cards(hold.cards, ours.shown)).reshape(len(holds), -1)
    odds = np.exp(_CHOOSINESS * (merit - merit.max(1, keepdims=True)))
    weights = np.ceil(np.round(1000 * odds / odds.sum(1, keepdims=True), 1)).astype(int) + 1
    sums = list(accumulate(weights.ravel().tolist()))
    picks = (hands[bisect(sums, dice.roll(0, sums[-1] - 1))] for _ in range(count))
    return [[hold.cards[at] for at in pick] for pick in picks]


class _Hold:
    """What a side may have aboard beside the cards that it has played, as far as its foe can tell."""

    def __init__(self, view: DuelView, side: int) -> None:
        played, shown = played_by(view.duel, side), still_to_come(view.duel, side)
        strangers = _strange_cards(view, played + shown)
        self._known = len(shown)
        self.strange = max(0, REMEMBERED - len(played) - len(shown))
        """How many of its cards aboard have never been seen."""
        self.cards = [*shown, *strangers]
        # A card that it has shown is surely aboard, and any other only by chance, or after a refit.
        weights = [len(strangers) * _REFITS] * len(shown) + [self.strange * _REFITS or 1] * len(strangers)
        self._by_colour: dict[Colour, tuple[list[Card], list[int]]] = {}
        for card, weight in zip(self.cards, weights, strict=True):
            cards, sums = self._by_colour.setdefault(card.colour, ([], [0]))
            cards.append(card)
            sums.append(sums[-1] + weight)

    def aboard(self, dice: Dice) -> list[int]:
        """A guess, by places in `cards`."""
        return [*range(self._known), *_drawn(range(self._known, len(self.cards)), self.strange, dice)]

    def any_of(self, count: int, dice: Dice) -> list[Card | None]:
        return [self.cards[at] for at in _drawn(self.aboard(dice), count, dice)]

    def fitting(self, colours: Sequence[Colour | None], dice: Dice) -> list[Card | None]:
        hand: list[Card | None] = []
        for colour in colours:
            card = colour and self._of(colour, dice)
            for _ in range(_REDRAWS):
                if colour and any(card is held for held in hand):
                    card = self._of(colour, dice)
            hand.append(card)
        return hand

    def _of(self, colour: Colour, dice: Dice) -> Card:
        cards, sums = self._by_colour[colour]
        return cards[bisect(sums, dice.roll(0, sums[-1] - 1)) - 1]


def _strange_cards(view: DuelView, seen: Sequence[Card]) -> list[Card]:
    """Those that a ship can carry, raised by as much as those that were seen, or else as one's own."""
    own = [card for card in view.duel.combatant(view.side).cards if card]
    known, catalogue = {card.kind for card in seen}, view.catalogue
    kinds = [kind for kind in ship_cards(catalogue) if kind not in known] if catalogue else []
    if (
        not catalogue
        or len(kinds) < REMEMBERED
        or len({catalogue.cards[one].colour for one in kinds}) < len(RING)
    ):
        return likely_cards(own)
    raised = _rounded_mean([card.level.total - card.level.base for card in seen or own])
    return [card_of(catalogue, kind, skills=raised) for kind in kinds]


def _rounded_mean(numbers: Sequence[int]) -> int:
    return (2 * sum(numbers) + len(numbers)) // (2 * len(numbers) or 1)


def _drawn(places: Sequence[int], count: int, dice: Dice) -> list[int]:
    left = list(places)
    return [left.pop(dice.roll(0, len(left) - 1)) for _ in range(count)]

"""Cards as arrays: what each gains in every situation, as the rules give it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import prod

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from game.rules.duel.bout import ROUNDS
from game.rules.duel.cards import Card
from game.rules.duel.colours import RING, by_colour
from game.rules.duel.tricks import Gain, Outcome, Situation, Trick, gain_of

Numbers = NDArray[np.integer]
Flags = NDArray[np.bool_]
Worths = NDArray[np.floating]

OUTCOMES: tuple[Outcome, ...] = ("lost", "drawn", "won")
NO_COLOUR = len(RING)
SITUATIONS = (ROUNDS, 2, 2, len(OUTCOMES), NO_COLOUR + 1)
"""The round, leading, face down, the last outcome and the last colour."""
LEVEL, POINTS, DAMAGE, RECOIL, BLOCK, NEXT_LEVEL, LEAD = range(len(Gain.__struct_fields__))
_PLACES_A_CARD = 2 * prod(SITUATIONS)
_FIELDS = 8
"""One more than a gain has, so that a whole gain can be fetched as one number."""

BEATS = np.array(
    [[by_colour(one, other) for other in RING] + [1] for one in RING] + [[-1] * len(RING) + [0]],
    np.int16,
)
"""By two colours: 1 if the first wins by colour and -1 if the second does. An empty slot has none."""


class CardTable:
    """Each array has a row for each card."""

    def __init__(
        self, cards: Sequence[Card | None], rule: tuple[Trick, ...] = (), order: tuple[Trick, ...] = ()
    ) -> None:
        """Every card has the tricks of the `rule` too."""
        self.colours = np.array([RING.index(card.colour) if card else NO_COLOUR for card in cards], np.int16)
        self.levels = np.array([card.level.total if card else 0 for card in cards], np.int16)
        self.gains = np.stack(
            [_gains(card.tricks + rule, order) if card else _gains((), ()) for card in cards]
        )
        """For [card, with the order, *situation, outcome, field]."""
        self._packed = self.gains.view(np.int64).ravel()
        self._levels = (self.gains[..., 0, LEVEL].reshape(len(cards), -1) + self.levels[:, None]).ravel()

    def place(self, cards: Numbers, order: Numbers, *situation: Numbers | int) -> Numbers:
        within = order
        for size, part in zip(SITUATIONS, situation, strict=True):
            within = np.add(within * size, part)
        place: Numbers = cards * _PLACES_A_CARD + within
        return place

    def level_at(self, place: Numbers) -> Numbers:
        return self._levels.take(place)

    def gain_at(self, place: Numbers, result: Numbers) -> Numbers:
        """With the fields on a first axis. `result` is 1, 0 or -1."""
        packed: Numbers = self._packed.take(place * len(OUTCOMES) + (result + 1))
        return np.moveaxis(packed[..., None].view(np.int8), -1, 0)


@lru_cache(maxsize=512)
def _gains(tricks: tuple[Trick, ...], order: tuple[Trick, ...]) -> NDArray[np.int8]:
    plain = sum(map(_gains_of_one, tricks), np.zeros((*SITUATIONS, len(OUTCOMES), _FIELDS), np.int16))
    return np.stack([plain, sum(map(_gains_of_one, order), plain)]).clip(-99, 99).astype(np.int8)


@lru_cache(maxsize=256)
def _gains_of_one(trick: Trick) -> NDArray[np.int16]:
    gains = np.zeros((prod(SITUATIONS), len(OUTCOMES), _FIELDS), np.int16)
    flags = (False, True)
    fired = None
    for at, parts in enumerate(product(range(1, ROUNDS + 1), flags, flags, OUTCOMES, (*RING, None))):
        if trick.is_ready(situation := Situation(*parts)):
            fired = fired or [(*astuple(gain_of((trick,), situation, outcome)), 0) for outcome in OUTCOMES]
            gains[at] = fired
    return gains.reshape(*SITUATIONS, len(OUTCOMES), _FIELDS)

"""How good a hand looks before the duel, judged card by card."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

import numpy as np

from game.ai.duel.card_table import BEATS, LEVEL, NEXT_LEVEL, NO_COLOUR, POINTS, CardTable, Numbers, Worths
from game.rules.duel.cards import Card

_LEVEL_IN_POINTS = 0.2
_FOES_TRICK = 0.5
"""The levels that a foe's card gets from its trick, on average."""


def merits(cards: Sequence[Card], hands: Numbers, foes: Sequence[Card]) -> Worths:
    """In points. Each row of `hands` has places among the `cards`.

    It is what the cards score in their best order, tricks and all, and how many foes one of them can beat.
    """
    counts = Counter(foes)
    ours, theirs = CardTable(cards), CardTable(list(counts))
    shares = np.array(list(counts.values())) / len(foes)
    by_colour = BEATS[ours.colours[:, None], theirs.colours]
    margins = ours.levels[:, None] - theirs.levels
    # A winner leads and a loser answers: for [card, round, face down, last colour, outcome, field].
    gains = ours.gains[:, 0].astype(np.float32)
    answering, leading = gains[:, :, 0, :1, 0], gains[:, :, 1, :, 2]
    scores = np.mean(
        [_scores(one, by_colour, margins, shares).mean(2) for one in (answering, leading)], axis=0
    )
    orders = []
    for order in permutations(hands.T):
        before = (NO_COLOUR, *(ours.colours[places] for places in order))
        orders.append(sum(scores[places, number, before[number]] for number, places in enumerate(order)))
    cover = np.sign(np.where(by_colour, by_colour, margins))[hands].max(1) @ shares
    merit: Worths = np.round(np.max(orders, axis=0) + cover, 3)
    return merit


def _scores(gains: Worths, by_colour: Numbers, margins: Numbers, shares: Worths) -> Worths:
    spread = (slice(None), None, None, None)
    by_level = np.clip(margins[spread] + gains[..., :1, LEVEL] - _FOES_TRICK, -1, 1)
    wins = (1 + np.where(by_colour[spread], by_colour[spread], by_level) @ shares) / 2
    extras = gains[..., POINTS] + _LEVEL_IN_POINTS * gains[..., NEXT_LEVEL]
    scores: Worths = wins * (extras[..., 2] + 1) + (1 - wins) * (extras[..., 0] - 1)
    return scores

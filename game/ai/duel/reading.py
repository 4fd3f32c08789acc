"""Reading a foe: what it would do with each hand that it may hold, knowing only what it knows of ours."""

from typing import NamedTuple

import numpy as np

from game.ai.duel.card_table import Worths
from game.ai.duel.guesses import any_hands, as_the_foe_guesses
from game.ai.duel.lines import FACE_DOWN, FACE_UP, Endings, Lines
from game.ai.duel.prospects import Skill, first_round, first_round_of_a_reader, for_foe, leads
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.duel.bout import DuelView


class Effort(NamedTuple):
    guesses: int
    """At the foe's hand."""
    decoys: int
    """For each of those, the hands beside our true one that the foe is taken to think of."""
    in_a_step: int
    """Guesses."""


EFFORT = Effort(36, 3, 6), Effort(48, 7, 48)
"""By the round. The second has a seventieth of the lines."""
EFFORT_AT_SEA = Effort(6, 1, 6), Effort(10, 3, 10)
"""On the chart, where a game has a hundred duels."""
_WARY = Skill(0.85, 1)
"""The foe trusts its own play, and hardly counts on a mistake of ours."""
_SHARPNESS, _SHARPNESS_IN_SIGHT = 20, 8
"""A foe is taken to make a play that is better by 1 e to this power times as often. Its answer to a card
in sight is judged with no decoys, and so less surely."""
_SLIP = 0.05
"""How often it plays by lot, so that no bluff is ruled out."""


def worths_by_reading(view: DuelView, effort: Effort, dice: Dice) -> Thinking[Worths]:
    """For [manner, our play]. Both hands are hidden."""
    duel, width = view.duel, 1 + effort.decoys
    ours = [duel.usable(view.side, slot) for slot in duel.unplayed(view.side)]
    theirs = any_hands(view, effort.guesses, dice)
    decoys = iter(as_the_foe_guesses(view, effort.guesses * effort.decoys, dice))
    held = [next(decoys) if at % width else ours for at in range(effort.guesses * width)]
    lines = Lines(duel, view.side, held, [hand for hand in theirs for _ in range(width)])
    sums, weight, step = np.zeros((2, 2 * len(ours))), 0.0, effort.in_a_step * width
    for first in range(0, len(held), step):
        yield
        endings = lines.endings(slice(first, first + step))
        imagined = first_round(endings, _WARY)
        imagined = imagined.reshape(*imagined.shape[:-1], -1, width)
        true = first_round_of_a_reader(_every(endings, width))
        more, odds = _leading(true, imagined) if duel.led is None else _answering(view, true, imagined)
        sums, weight = sums + more, weight + odds
    return sums / weight


def _every(endings: Endings, width: int) -> Endings:
    """Those with our true hand."""
    return Endings(endings.worths[..., ::width], [one[..., ::width] for one in endings.we_lead])


def _leading(true: Worths, imagined: Worths) -> tuple[Worths, float]:
    """The sum over the guesses, and their weight. `imagined` has a last axis for the decoys."""
    in_sight = _odds(-imagined[FACE_UP, ..., 0], _SHARPNESS_IN_SIGHT, 1)
    blind = _odds(-imagined[FACE_DOWN].mean((0, -1)), _SHARPNESS, 0)
    return np.stack([true[FACE_UP] * in_sight, true[FACE_DOWN] * blind]).sum((2, 3)), true.shape[-1]


def _answering(view: DuelView, true: Worths, imagined: Worths) -> tuple[Worths, float]:
    """Each guess, and each lead that fits what we see, counts by how likely the foe was to make it."""
    liking = leads(for_foe(imagined), _WARY.ours).mean(-1)
    odds = _odds(liking.reshape(-1, liking.shape[-1]), _SHARPNESS, 0).reshape(liking.shape)
    fits = np.zeros(liking.shape[:2])
    if view.duel.led_face_down:
        fits[FACE_DOWN] = 1
    else:
        fits[FACE_UP, int(view.duel.led_order)] = 1
    odds = odds * fits[..., None]
    return (true * odds[:, None]).sum((2, 3)), float(odds.sum())


def _odds(worths: Worths, sharpness: float, axis: int) -> Worths:
    liking = np.exp(sharpness * (worths - worths.max(axis, keepdims=True)))
    odds: Worths = (1 - _SLIP) * liking / liking.sum(axis, keepdims=True) + _SLIP / worths.shape[axis]
    return odds

"""What each play is worth, worked back from the endings of `lines`."""

from typing import NamedTuple

import numpy as np

from game.ai.duel.card_table import Worths
from game.ai.duel.lines import CALLED, FACE_UP, YIELDED, Endings

_EQUAL = 0.02
"""Worths that differ by less differ only in damage or in rounding."""


class Skill(NamedTuple):
    """How often each side is taken to find the play that is best for the hands guessed. Else it is by lot."""

    ours: float
    theirs: float


def first_round(endings: Endings, skill: Skill) -> Worths:
    """For [manner, our play, the foe's, guess]."""
    worths = endings.worths
    for we_lead in reversed(endings.we_lead[1:]):
        worths = np.where(we_lead, _as_leader(worths, *skill), -_as_leader(for_foe(worths), *skill[::-1]))
    return worths


def whole_duel(endings: Endings, skill: Skill) -> Worths:
    """For each guess."""
    worths = first_round(endings, skill)
    return (
        _as_leader(worths, *skill) if endings.we_lead[0].all() else -_as_leader(for_foe(worths), *skill[::-1])
    )


def for_foe(worths: Worths) -> Worths:
    return -worths.swapaxes(1, 2)


def leads(worths: Worths, answerers_skill: float) -> Worths:
    """From [manner, lead, answer, …] to [face down, lead, …]."""
    skill, seen = answerers_skill, worths[FACE_UP]
    face_up = skill * seen.min(1) + (1 - skill) * seen.mean(1)
    if len(worths) == 1:
        return np.stack([face_up])
    # An answer to a back must be the same whichever card it is, though it may heed an order.
    blind = np.concatenate([worths[CALLED], worths[YIELDED][:, ::2]], axis=1)
    blind = blind.reshape(-1, 2, *blind.shape[1:])
    expected = blind.sum(0)
    best = (expected <= expected.min(1, keepdims=True) + _EQUAL).astype(np.float32)
    odds = skill * best / best.sum(1, keepdims=True) + (1 - skill) / best.shape[1]
    return np.stack([face_up, (blind * odds).sum(2).reshape(face_up.shape)])


def _as_leader(worths: Worths, leaders_skill: float, answerers_skill: float) -> Worths:
    each = leads(worths, answerers_skill)
    worth: Worths = leaders_skill * each.max((0, 1)) + (1 - leaders_skill) * each.mean((0, 1))
    return worth

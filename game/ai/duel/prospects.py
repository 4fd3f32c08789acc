"""What each play is worth, worked back from the endings of `lines`."""

from typing import NamedTuple

import numpy as np

from game.ai.duel.card_table import Worths
from game.ai.duel.lines import FACE_DOWN, FACE_UP, Endings

_EQUAL = 0.005
"""Worths that differ by less differ only in damage or in rounding."""


class Skill(NamedTuple):
    """How often each side is taken to find the play that is best for the hands guessed. Else it is by lot."""

    ours: float
    theirs: float


_AS_A_READER = Skill(0.9, 0.6)
_SEEN_THROUGH = 0.5
"""The share of leads face down that a reader answers as if it saw them."""
_HOPE = 0.2
"""What a foe gives for the chance of a mistake, beside what it can force."""
_POOR_LEAD = 0.1
"""How often a foe makes a lead that is not its best, where a best one is 1."""


def first_round(endings: Endings, skill: Skill) -> Worths:
    """For [manner, our play, the foe's, guess]."""
    worths = endings.worths
    for we_lead in reversed(endings.we_lead[1:]):
        worths = np.where(we_lead, _as_leader(worths, *skill), -_as_leader(for_foe(worths), *skill[::-1]))
    return worths


def first_round_of_a_reader(endings: Endings) -> Worths:
    """The same, for a side that expects to see through some of the foe's later leads."""
    worths = endings.worths
    for we_lead in reversed(endings.we_lead[1:]):
        worths = np.where(we_lead, _as_leader(worths, *_AS_A_READER), -_when_read(for_foe(worths)))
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
    # An answer to a back must be the same whichever card it is, and whether or not the order goes with it.
    blind = worths[FACE_DOWN]
    expected = blind.mean(0)
    best = (expected <= expected.min(0) + _EQUAL).astype(np.float32)
    odds = skill * best / best.sum(0) + (1 - skill) / len(best)
    return np.stack([face_up, (blind * odds).sum(1)])


def _when_read(worths: Worths) -> Worths:
    """To a careful leader, which does not know that it is being read."""
    forced = leads(worths, 1)
    liking = forced + _HOPE * leads(worths, 0)
    odds = _POOR_LEAD + (1 - _POOR_LEAD) * (liking >= liking.max((0, 1)) - _EQUAL).astype(np.float32)
    each = forced + _SEEN_THROUGH * (worths.min(2) - forced)
    worth: Worths = (each * odds).sum((0, 1)) / odds.sum((0, 1))
    return worth


def _as_leader(worths: Worths, leaders_skill: float, answerers_skill: float) -> Worths:
    each = leads(worths, answerers_skill)
    worth: Worths = leaders_skill * each.max((0, 1)) + (1 - leaders_skill) * each.mean((0, 1))
    return worth

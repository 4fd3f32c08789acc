"""Choosing three cards from those aboard."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from game.ai.duel.guesses import chosen_hands, expected_cards, likely_cards
from game.ai.duel.hand_merit import merits
from game.ai.duel.lines import Lines
from game.ai.duel.plays import FLAWLESS
from game.ai.duel.prospects import Skill, whole_duel
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.duel.best_line import best_line, is_foreseeable, merit_of
from game.rules.duel.bout import HAND, Duel, DuelView
from game.rules.duel.cards import Card
from game.rules.duel.play import open_duel
from game.rules.duel.quick import SIDES, View, hands_from

_SHORTLIST, _GUESSES, _IN_A_STEP = 10, 16, 20
_HALF_BLIND = Skill(0.6, 0.5)
"""Neither side will see the other's hand, so neither will always find the best play."""

Places = tuple[int, ...]


def by_lot(aboard: Sequence[Card], known: Sequence[Card], dice: Dice) -> Places:
    return dice.pick(hands_from(aboard))


def highest(aboard: Sequence[Card], known: Sequence[Card], dice: Dice) -> Places:
    return max(hands_from(aboard), key=lambda hand: sum(aboard[place].level.total for place in hand))


def best_cover(aboard: Sequence[Card], known: Sequence[Card], dice: Dice) -> Places:
    """Cards that score well together, and between them have an answer to as much as possible."""
    return _ranked(aboard, known)[0]


def foes_cards(view: View) -> list[Card]:
    """What to choose a hand against: cards that lie face up, or else those that may be expected."""
    (foe,) = (view.scenario.entrant(side) for side in SIDES if side != view.side)
    if foe.combatant.face_up:
        return list(view.hands.get(foe.combatant.side, foe.aboard))
    return expected_cards(view.scenario.entrant(view.side).aboard, foe.combatant.shown)


def best_in_play(view: View, dice: Dice) -> Thinking[Places]:
    """The hand that fares best when this very duel is played out, against those that the foe may choose."""
    aboard, side = view.scenario.entrant(view.side).aboard, view.side
    ranked = _ranked(aboard, foes_cards(view))
    duel = _opened(view, ranked[0])
    foe = duel.combatant(duel.other(side))
    if len(ranked) == 1 or (foe.face_up and foe.side not in view.hands):
        return ranked[0]
    if is_foreseeable(duel, side):
        ends = {}
        for places in ranked:
            yield
            ends[places] = merit_of(best_line(_opened(view, places), side).end, side)
        return max(ends, key=ends.__getitem__)
    yield
    theirs = chosen_hands(DuelView(side, duel, view.catalogue), _GUESSES, dice)
    shortlist = ranked if foe.face_up else ranked[:_SHORTLIST]
    ours = [[aboard[place] for place in places] for places in shortlist for _ in theirs]
    lines, worths = Lines(duel, side, ours, theirs * len(shortlist)), []
    for first in range(0, len(ours), _IN_A_STEP):
        yield
        endings = lines.endings(slice(first, first + _IN_A_STEP))
        worths.append(whole_duel(endings, FLAWLESS if foe.face_up else _HALF_BLIND))
    return shortlist[int(np.concatenate(worths).reshape(len(shortlist), -1).mean(1).round(3).argmax())]


def _ranked(aboard: Sequence[Card], known: Sequence[Card]) -> list[Places]:
    """The best first, and between equals the least worn."""
    hands = hands_from(aboard)
    if len(hands[0]) < HAND or len(hands) == 1:
        return hands
    merit = dict(zip(hands, merits(aboard, np.array(hands), known or likely_cards(aboard)), strict=True))
    return sorted(hands, key=lambda hand: (-merit[hand], -sum(aboard[place].durability for place in hand)))


def _opened(view: View, places: Places) -> Duel:
    aboard = view.scenario.entrant(view.side).aboard
    held = view.hands | {view.side: tuple(aboard[place] for place in places)}
    ships = (replace(view.scenario.entrant(side).combatant, cards=held.get(side, ())) for side in SIDES)
    return open_duel(view.catalogue, *ships)[0]

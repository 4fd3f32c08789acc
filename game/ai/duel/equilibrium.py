"""A duel with hidden hands, solved round by round from the last to the first.

Each round is a game between every hand that either side might hold. The leader's card says something of
the rest of its hand, so both sides may have to mix their plays. Regret matching finds the mixes. What an
earlier round gave away about the cards that are left is not carried forward.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.ai.policy import Thinking
from game.rules.duel.bout import ROUNDS, Duel, Round
from game.rules.duel.cards import Card
from game.rules.duel.clash import compare, damage

Table = NDArray[np.float64]
Places = NDArray[np.intp]

_ITERATIONS = 24
_SLIP = 0.03
"""How often a leader is thought to play by lot, so that an unexpected card still gets a sound answer."""
_DAMAGE = 0.002
"""The worth of a point of damage, where a victory is 1."""
_FLOOR = 1e-6
"""Added to every regret, so that rounding cannot decide between equal plays."""


@dataclass(frozen=True)
class _Hands:
    """Every hand of one size. Tables have a row for each place in a hand, and a column for each hand."""

    numbers: dict[tuple[int, ...], int]
    cards: Places
    rests: Places
    """The number of the smaller hand that is left without that card."""
    odds: Table


@lru_cache(maxsize=32)
def _hands(kinds: int, size: int) -> _Hands:
    hands = list(combinations_with_replacement(range(kinds), size))
    smaller = _hands(kinds, size - 1).numbers if size else {}
    rests = [[smaller[hand[:at] + hand[at + 1 :]] for hand in hands] for at in range(size)]
    orders = np.array([1 / prod(factorial(hand.count(card)) for card in set(hand)) for hand in hands])
    numbers = {hand: number for number, hand in enumerate(hands)}
    return _Hands(numbers, np.array(hands, np.intp).T, np.array(rests, np.intp), orders / orders.sum())


def _face(card: Card | None) -> tuple[str, int] | None:
    """All that matters of a card in a round."""
    return (card.colour, card.level.total) if card else None


class Solution:
    """The coming round of a duel, in which each hidden card is any of the deck's with equal odds."""

    def __init__(self, duel: Duel, deck: Sequence[Card | None]) -> None:
        kinds = {_face(card): card for card in deck}
        self._duel, self._deck = duel, list(kinds.values())
        self._numbers = {face: number for number, face in enumerate(kinds)}
        self._hands = _hands(len(kinds), ROUNDS - len(duel.rounds))
        self._leads = self._answers = self._lead_worths = self._answer_worths = np.zeros(0)

    def mix(self, hand: Sequence[Card | None], led: Sequence[Card | None] = ()) -> list[float]:
        """How often to play each card of the hand: as the leader, or in answer to the one card `led`."""
        cards = [self._numbers[_face(card)] for card in hand]
        table = self._answers[:, self._numbers[_face(led[0])]] if led else self._leads
        shares = table[:, self._number(hand)]
        return [float(shares[sorted(cards).index(card)]) for card in cards]

    def worth(self, hand: Sequence[Card | None], side: int) -> float:
        """From -1 for a sure defeat to 1 for a sure victory."""
        worths = self._lead_worths if side == self._duel.leader else self._answer_worths
        return float(worths[self._number(hand)])

    def solve(self) -> Thinking[None]:
        yield from self._solve(_clashes(self._duel, self._deck))

    def _number(self, hand: Sequence[Card | None]) -> int:
        return self._hands.numbers[tuple(sorted(self._numbers[_face(card)] for card in hand))]

    def _for_leader(self, clashes: Places) -> Places:
        return clashes if self._duel.leader == self._duel.attacker.side else 2 - clashes.T

    def _solve(self, clashes: Places) -> Thinking[Table]:
        """`clashes` are the attacker's. Returns the leader's worth for [ending, its rest, the other's]."""
        hands, kinds = self._hands, len(self._deck)
        sequels = np.stack((yield from self._sequels(clashes)))
        endings = self._for_leader(clashes)[:, hands.cards]
        rests = sequels.shape[1]
        # Where each answer, [place, card led, hand], falls in a table of [ending, card led, rest].
        replies = (endings.swapaxes(0, 1) * kinds + np.arange(kinds)[:, None]) * rests + hands.rests[:, None]
        openings = hands.cards * rests + hands.rests
        leads, answers = _Learner(openings.shape), _Learner(replies.shape)
        for iteration in range(1, _ITERATIONS + 1):
            shown = _spread(openings, (leads.mix + _SLIP) * hands.odds, (kinds, rests))
            answer_worths = -(shown / shown.sum(1, keepdims=True) @ sequels).take(replies)
            answers.learn(answer_worths, iteration)
            met = _spread(replies, answers.mix * hands.odds, (len(sequels), kinds, rests))
            lead_worths = (met @ sequels.swapaxes(1, 2)).sum(0).take(openings)
            leads.learn(lead_worths, iteration)
            if iteration % 3 == 0:
                yield
        self._leads, self._answers = leads.average(), answers.average()
        self._lead_worths = lead_worths.max(0)
        self._answer_worths = shown.sum(1) / shown.sum() @ answer_worths.max(0)
        return sequels

    def _sequels(self, clashes: Places) -> Thinking[list[Table]]:
        """For a round that the leader loses, draws and wins: its worth for [its rest, the other's rest]."""
        duel, sequels = self._duel, []
        rests = len(_hands(len(self._deck), len(self._hands.cards) - 1).odds)
        for winner in (duel.other(duel.leader), None, duel.leader):
            later = _ended(duel, winner)
            if later.result:
                sequels.append(np.full((rests, rests), _payoff(later, duel.leader)))
            else:
                table = yield from Solution(later, self._deck)._table(clashes)
                sequels.append(table if later.leader == duel.leader else -table.T)
        return sequels

    def _table(self, clashes: Places) -> Thinking[Table]:
        """The leader's worth for [its hand, the other's hand]."""
        duel, hands = self._duel, self._hands
        endings = self._for_leader(clashes)
        if len(hands.cards) == 1:
            winners = (duel.other(duel.leader), None, duel.leader)
            return np.array([_payoff(_ended(duel, winner), duel.leader) for winner in winners]).take(endings)
        sequels = yield from self._solve(clashes)
        table = np.zeros((len(hands.odds),) * 2)
        for lead, answer in product(range(len(hands.cards)), repeat=2):
            led = hands.cards[lead]
            ending = endings[led][:, hands.cards[answer]]
            odds = self._leads[lead, :, None] * self._answers[answer, led]
            table += odds * sequels[ending, hands.rests[lead, :, None], hands.rests[answer]]
        return table


class _Learner:
    """Regret matching for many hands at once. The first axis is the choice."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._regrets, self._played = np.zeros(shape), np.zeros(shape)
        self.mix = np.full(shape, 1 / shape[0])

    def learn(self, worths: Table, iteration: int) -> None:
        self._regrets += worths - (worths * self.mix).sum(0)
        np.maximum(self._regrets, _FLOOR, out=self._regrets)
        self.mix = self._regrets / self._regrets.sum(0)
        self._played += self.mix * iteration**2

    def average(self) -> Table:
        average: Table = self._played / self._played.sum(0)
        return average


def _spread(places: Places, weights: Table, shape: tuple[int, ...]) -> Table:
    return np.bincount(places.ravel(), weights.ravel(), prod(shape)).reshape(shape).astype(np.float64)


def _clashes(duel: Duel, deck: Sequence[Card | None]) -> Places:
    """For [the attacker's card, the defender's]: 0 if the first loses, 1 for a draw, 2 if it wins."""
    lead = duel.attacker.power - duel.defender.power
    return np.sign(np.array([[compare(one, other, lead)[0] for other in deck] for one in deck], np.intp)) + 1


def _ended(duel: Duel, winner: int | None) -> Duel:
    """After one more round, with whatever cards."""
    dealt = 0
    if winner is not None:
        dealt = damage(duel.stakes, duel.combatant(winner), duel.combatant(duel.other(winner)))
    return replace(duel, rounds=(*duel.rounds, Round(duel.leader, 0, 0, winner, "level", dealt)), led=None)


def _payoff(duel: Duel, side: int) -> float:
    winner = duel.result and duel.result.winner
    sign = 0 if winner is None else 1 if winner == side else -1
    return sign + _DAMAGE * (duel.damage_dealt(side) - duel.damage_dealt(duel.other(side)))

"""Every way in which the rest of a duel can go, for many guesses at the hands at once.

With orders and bluffs there are some 2,000 lines from the first round, too many to play one by one. So this
repeats `rules.duel.clash` on arrays, and a test holds the two together.

A round adds three axes in front of the others: its manner, our play and the foe's. A play is twice a card's
place in the hand, and 1 more with the order. The last axis is the guess.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.duel.card_table import (
    BEATS,
    BLOCK,
    DAMAGE,
    LEAD,
    NEXT_LEVEL,
    NO_COLOUR,
    OUTCOMES,
    POINTS,
    RECOIL,
    CardTable,
    Flags,
    Numbers,
    Worths,
)
from game.rules.duel.bout import ROUNDS, Duel
from game.rules.duel.cards import Card
from game.rules.duel.clash import damage, situation_of
from game.rules.duel.colours import RING

FACE_UP, FACE_DOWN = MANNERS = range(2)
DAMAGE_WORTH = 1e-4
"""Of a point of damage, where a victory is 1."""

Hand = Sequence[Card | None]


class Endings(NamedTuple):
    worths: Worths
    """For us: 1, 0 or -1, and a little for the damage."""
    we_lead: list[Numbers]
    """For each round that has axes. The last round has none, as nothing is left to decide in it."""


class _Side(NamedTuple):
    taken: Numbers
    colour: Numbers
    carried: Numbers
    order: Numbers


class _Position(NamedTuple):
    we_lead: Numbers
    last: Numbers
    points: Numbers
    """Like `last`, the last result, ours less the foe's."""
    sides: tuple[_Side, _Side]


class Lines:
    def __init__(self, duel: Duel, side: int, ours: Sequence[Hand], theirs: Sequence[Hand]) -> None:
        """From the start of the present round. Each guess is a pair of the hands that were then unplayed."""
        _keep_freed_memory()
        self._duel = duel = replace(duel, led=None, led_order=False, led_face_down=False)
        self._ships = us, foe = duel.combatant(side), duel.combatant(duel.other(side))
        self._blows = damage(duel.stakes, foe, us), damage(duel.stakes, us, foe)
        self._manners = np.array([FACE_UP] if us.face_up or foe.face_up else MANNERS, np.int8)
        self._tables: list[CardTable] = []
        self._hands: list[Numbers] = []
        for ship, hands in zip(self._ships, (ours, theirs), strict=True):
            cards = {id(card): card for hand in hands for card in hand}
            rows = {key: row for row, key in enumerate(cards)}
            tricks = (source.tricks if source else () for source in (ship.habit, ship.order))
            self._tables.append(CardTable(list(cards.values()), *tricks))
            self._hands.append(np.array([[rows[id(card)] for card in hand] for hand in hands], np.intp).T)

    def endings(self, guesses: slice = slice(None)) -> Endings:
        duel, us = self._duel, self._ships[0].side
        last = situation_of(duel, us).last_outcome or "drawn"
        start = _Position(
            _one(duel.leader == us),
            _one(OUTCOMES.index(last) - 1),
            _one(duel.points(us) - duel.points(duel.other(us))),
            (self._side(us), self._side(duel.other(us))),
        )
        return self._from(start, len(duel.rounds), *(hands[:, guesses] for hands in self._hands))

    def _side(self, side: int) -> _Side:
        duel, colour = self._duel, situation_of(self._duel, side).last_colour
        return _Side(
            _one(duel.damage_dealt(duel.other(side))),
            _one(RING.index(colour) if colour else NO_COLOUR),
            _one(duel.carried(side)),
            _one(duel.has_order(side)),
        )

    def _from(self, now: _Position, number: int, ours: Numbers, theirs: Numbers) -> Endings:
        """Every array has one axis for all the earlier ones, as numpy is slow over many short axes."""
        if number == ROUNDS - 1:
            end = self._round(now, number, (ours[0], theirs[0]), (_one(1), _one(1)), _one(FACE_UP))
            return Endings(self._worths(end), [])
        size = len(ours)
        places, orders = np.repeat(range(size), 2), np.tile(np.array([0, 1], np.int16), size)
        rests = np.array([[other for other in range(size) if other != place] for place in places]).T
        after = self._round(
            now,
            number,
            (ours[places][:, None], theirs[places]),
            (orders[:, None, None], orders[:, None]),
            self._manners[:, None, None, None],
        )
        shape = after.last.shape

        def flat(array: Numbers) -> Numbers:
            return np.broadcast_to(array, shape).ravel()

        rest = self._from(
            _Position(
                flat(after.we_lead),
                flat(after.last),
                flat(after.points),
                (_Side(*map(flat, after.sides[0])), _Side(*map(flat, after.sides[1]))),
            ),
            number + 1,
            np.array([flat(cards[:, None]) for cards in ours[rests]]),
            np.array([flat(cards) for cards in theirs[rests]]),
        )
        return Endings(
            rest.worths.reshape(*rest.worths.shape[:-1], *shape),
            [now.we_lead, *(leads.reshape(shape) for leads in rest.we_lead)],
        )

    def _round(
        self,
        now: _Position,
        number: int,
        cards: tuple[Numbers, Numbers],
        wanted: tuple[Numbers, Numbers],
        manner: Numbers,
    ) -> _Position:
        tables, hidden = self._tables, manner == FACE_DOWN
        leads, lasts = (now.we_lead, 1 - now.we_lead), (1 + now.last, 1 - now.last)
        orders, colours, places, levels = [], [], [], []
        for at, side in enumerate(now.sides):
            orders.append(wanted[at] & side.order)
            colours.append(tables[at].colours.take(cards[at]))
            situation = number, leads[at], leads[at] & hidden, lasts[at], side.colour
            places.append(tables[at].place(cards[at], orders[at], *situation))
            levels.append(tables[at].level_at(places[at]) + side.carried)
        leader = leads[0] - leads[1]
        result = self._compare(colours, levels)
        gains = tables[0].gain_at(places[0], result), tables[1].gain_at(places[1], -result)
        stakes = _one(self._duel.stakes.face_down_won), _one(self._duel.stakes.face_down_lost)
        worth = _either(hidden, _either(result == leader, *stakes), _one(1))
        points = result * worth + gains[0][POINTS] - gains[1][POINTS]
        # Once a ship has sunk, nothing counts.
        afloat = ~(self._sunk(now, 0) | self._sunk(now, 1)) | (not number)
        sides = []
        for at, lost in enumerate((result < 0, result > 0)):
            own, before = gains[at], now.sides[at]
            blow = lost * _one(self._blows[at]) + gains[1 - at][DAMAGE] - own[BLOCK]
            hurt = (blow * (blow > 0) + own[RECOIL]) * afloat
            excess = before.taken + hurt - max(0, self._ships[at].durability - 1)
            taken = before.taken + hurt - excess * (~lost & afloat & (excess > 0))
            sides.append(_Side(taken, colours[at], own[NEXT_LEVEL], before.order - orders[at]))
        we_lead = now.we_lead
        if number < ROUNDS - 1:
            claim = result + 2 * (gains[0][LEAD].astype(np.int16) - gains[1][LEAD])
            we_lead = (claim > 0) + we_lead * (claim == 0)
        return _Position(we_lead, result, now.points + points * afloat, (sides[0], sides[1]))

    def _compare(self, colours: Sequence[Numbers], levels: Sequence[Numbers]) -> Numbers:
        by_colour = BEATS.take(colours[0] * len(BEATS) + colours[1])
        by_power = int(np.sign(self._ships[0].power - self._ships[1].power))
        lead = 4 * by_colour + 2 * np.sign(levels[0] - levels[1]) + by_power
        result: Numbers = np.sign(lead) * (colours[0] + colours[1] < 2 * NO_COLOUR)
        return result

    def _sunk(self, now: _Position, at: int) -> Flags:
        sunk: Flags = now.sides[at].taken >= self._ships[at].durability
        return sunk

    def _worths(self, end: _Position) -> Worths:
        us, foe = self._sunk(end, 0), self._sunk(end, 1)
        balance = end.sides[1].taken - end.sides[0].taken
        result = np.sign(4 * (foe.astype(np.int16) - us) + 2 * np.sign(end.points) + np.sign(balance))
        worths: Worths = result + balance * np.float32(DAMAGE_WORTH)
        return worths


@cache
def _keep_freed_memory() -> None:
    """Until it has freed so large a block, glibc gives each array back to the system, at twice the cost."""
    np.empty(16_000_000, np.uint8)


def _either(test: Flags, yes: Numbers, no: Numbers) -> Numbers:
    """Ten times as fast as `np.where`."""
    chosen: Numbers = no + (yes - no) * test
    return chosen


def _one(value: int) -> Numbers:
    return np.array([value], np.int16)

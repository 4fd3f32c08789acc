"""The odds of a duel with a hidden hand, estimated from the cards that are known and without playing it."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from game.rules.duel.bout import HAND, ROUNDS, Combatant
from game.rules.duel.cards import Card
from game.rules.duel.catalogue import Stakes
from game.rules.duel.clash import damage
from game.rules.duel.colours import RING, by_colour

_STEEPNESS = 0.4
"""How fast the odds of a round rise with a lead in levels, which tricks and orders may overturn."""
_POWER_IN_LEVELS, _ORDER_IN_LEVELS, _LEAD_IN_LEVELS = 0.5, 2.0, 0.5
_DECISIVENESS = 1.7
"""Cards do not meet by lot: the better hand wins more rounds than its share of all the pairings."""
_LEAST, _MOST = 5, 95
"""Percent. A hidden hand can always surprise."""


class Odds(NamedTuple):
    chance: int
    """Percent."""
    dealt: int
    taken: int


def estimate(stakes: Stakes, ours: Combatant, theirs: Combatant, known: Sequence[Card], level: float) -> Odds:
    """For the attacker. The foe is taken to hold any of the `known` cards, made up with others of `level`."""
    edge = (
        _LEAD_IN_LEVELS
        + _POWER_IN_LEVELS * ((ours.power > theirs.power) - (ours.power < theirs.power))
        + _ORDER_IN_LEVELS * (bool(ours.order) - bool(theirs.order))
    )
    usable = (card for card in ours.cards if card and not card.worn_out)
    share = sum(_share_of_rounds(card, known, level, edge) for card in usable) / HAND
    share = share**_DECISIVENESS / (share**_DECISIVENESS + max(0, 1 - share) ** _DECISIVENESS)
    blows = damage(stakes, ours, theirs), damage(stakes, theirs, ours)

    def rest(won: int, lost: int) -> tuple[float, float, float]:
        dealt, taken = won * blows[0], lost * blows[1]
        sunk, wrecked = won and dealt >= theirs.durability, lost and taken >= ours.durability
        if sunk or wrecked or won + lost == ROUNDS:
            return bool(sunk or (won > lost and not wrecked)), dealt, taken
        chance, more, less = (
            share * good + (1 - share) * bad
            for good, bad in zip(rest(won + 1, lost), rest(won, lost + 1), strict=True)
        )
        return chance, more, less

    chance, dealt, taken = rest(0, 0)
    return Odds(max(_LEAST, min(_MOST, round(100 * chance))), round(dealt), round(taken))


def _share_of_rounds(card: Card, known: Sequence[Card], level: float, edge: float) -> float:
    ours, unknown = card.level.total + edge, max(0, HAND - len(known))
    # Of the colours, one is beaten, one beats it, and against the others the level decides.
    wins = unknown * (1 + (len(RING) - 2) * _by_level(ours - level)) / len(RING)
    for other in known:
        lead = by_colour(card.colour, other.colour)
        wins += lead > 0 if lead else _by_level(ours - other.level.total)
    return wins / (len(known) + unknown)


def _by_level(lead: float) -> float:
    return 1 / (1 + exp(min(30, -_STEEPNESS * lead)))

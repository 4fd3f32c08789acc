"""The estimated odds of an attack, from what the attacker's side knows of the foe."""

from game.rules.core.contract import WILD
from game.rules.duel.bout import HAND
from game.rules.duel.cards import Card
from game.rules.duel.estimate import Odds, estimate
from game.rules.sea.duels.fight import combatant_of
from game.rules.sea.sailing.rigging import card_on
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import World

_ROUNDS_PER_LEVEL = 8
"""A rival is taken to buy its hand another level in so many rounds."""


def odds_as_armed(world: World, ship: Ship, foe: Ship) -> Odds:
    """For an attack with the present hand, by all that the side knows of the foe."""
    known, stakes = known_cards(world, ship, foe), world.armoury.tuning.stakes
    ours, theirs = combatant_of(world, ship), combatant_of(world, foe)
    return estimate(stakes, ours, theirs, known, usual_level(world, foe, known))


def known_cards(world: World, ship: Ship, foe: Ship) -> tuple[Card, ...]:
    if foe.side == WILD:
        return tuple(card_on(world, foe, foe.cards[place].kind) for place in foe.hand)
    return foe.shown.get(ship.side, ())


def usual_level(world: World, foe: Ship, known: tuple[Card, ...]) -> float:
    if known:
        return sum(card.level.total for card in known) / len(known)
    built_with = world.catalogue.hull(foe.kind).cards[:HAND]
    levels = sum(card_on(world, foe, kind).level.total for kind in built_with)
    return (levels + world.round // _ROUNDS_PER_LEVEL) / HAND

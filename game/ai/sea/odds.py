"""How a duel would go, judged from what can be seen."""

from functools import lru_cache

from msgspec.structs import replace

from game.ai.duel.levels import CHOOSERS
from game.ai.sea.profile import LevelProfile
from game.rules.core.contract import WILD
from game.rules.core.dice import Dice
from game.rules.duel.best_line import best_line
from game.rules.duel.bout import HAND, Combatant
from game.rules.duel.cards import Card
from game.rules.duel.estimate import Odds, estimate
from game.rules.duel.play import open_duel
from game.rules.sea.duels.fight import combatant_of
from game.rules.sea.duels.odds import known_cards, usual_level
from game.rules.sea.sailing.rigging import cards_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import World


def hand_against(profile: LevelProfile, world: World, ship: Ship, foe: Ship | None) -> tuple[int, ...]:
    """With no foe named, against the rival that the side fought last."""
    if foe and foe.side == WILD:
        known = known_cards(world, ship, foe)
    else:
        known = _last_played(world, ship.side, foe) if profile.reads_cards else ()
    return _chosen(profile.duellist, tuple(cards_aboard(world, ship)), known)


def odds_of(profile: LevelProfile, world: World, ship: Ship, foe: Ship) -> Odds:
    """For an attack on the foe with the best hand aboard, whatever the hand is now."""
    ours = combatant_of(world, replace(ship, hand=hand_against(profile, world, ship, foe)))
    theirs = combatant_of(world, foe)
    if profile.reads_cards and theirs.binding_habit:
        duel, _ = open_duel(world.armoury, _nameless(ours), _nameless(theirs))
        end = best_line(duel, ours.side).end
        return Odds(100 * (end.standing(ours.side) > 0), *map(end.damage_dealt, end.sides))
    known = known_cards(world, ship, foe)
    level = usual_level(world, foe, known if profile.reads_cards or foe.side == WILD else ())
    return estimate(world.armoury.tuning.stakes, ours, theirs, known if profile.reads_cards else (), level)


def _last_played(world: World, side: int, foe: Ship | None) -> tuple[Card, ...]:
    """The latest three cards that a rival's ship has shown, or with none named, the last rival fought."""
    if foe:
        return foe.shown.get(side, ())[:HAND]
    for report in reversed(world.factions[side].reports):
        other = report.duel.combatant(report.duel.other(side))
        if other.side != WILD:
            return tuple(card for card in other.cards if card)
    return ()


@lru_cache(maxsize=512)
def _chosen(level: str, aboard: tuple[Card, ...], known: tuple[Card, ...]) -> tuple[int, ...]:
    return CHOOSERS[level](aboard, known, Dice(0))


def _nameless(one: Combatant) -> Combatant:
    """Without what cannot change the ending, so that like duels are played out only once."""
    cards = tuple(card and replace(card, durability=min(1, card.durability)) for card in one.cards)
    return replace(one, name="", ship="", portrait="", flag="", cards=cards)

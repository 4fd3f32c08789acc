"""How a duel would go, judged from what can be seen."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.duel.levels import CHOOSERS
from game.ai.sea.profile import LevelProfile
from game.rules.core.contract import WILD
from game.rules.core.dice import Dice
from game.rules.duel.best_line import best_line, is_foreseeable
from game.rules.duel.bout import HAND, Combatant, Duel
from game.rules.duel.cards import Card
from game.rules.duel.clash import damage
from game.rules.duel.commands import PlayCard
from game.rules.duel.play import after, open_duel
from game.rules.sea.duels.fight import combatant_of
from game.rules.sea.sailing.rigging import card_on, cards_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import World

_EVEN, _LEAST, _MOST = 45, 5, 92
"""Percent chances. Between equals the attacker, who must lead, is a little worse off."""
_PER_LEVEL, _PER_POWER = 6, 5
_ROUNDS_PER_LEVEL = 8
"""A rival is taken to buy its hand another level in so many rounds."""
_CHANCES = {1: 100, 0: 40, -1: 10}
"""By the result against perfect play, which the wild does not have."""
_CHANCES_AGAINST_A_HABIT = {1: 100, 0: 0, -1: 0}
_CHANCES_BY_MEMORY = {1: 75, 0: 45, -1: 30}
"""A rival may have refitted since, and may bluff."""

Ending = tuple[int, int, int]
"""For the attacker: 1, 0 or -1, the damage dealt, and that taken as a negative number."""


class Odds(NamedTuple):
    chance: int
    """Percent."""
    dealt: int
    taken: int


def hand_against(profile: LevelProfile, world: World, ship: Ship, foe: Ship | None) -> tuple[int, ...]:
    """With no foe named, against the rival that the side fought last."""
    if foe and foe.side == WILD:
        known = tuple(card_on(world, foe, foe.cards[place].kind) for place in foe.hand)
    else:
        known = _last_played(world, ship.side, foe) if profile.reads_cards else ()
    return _chosen(profile.duellist, tuple(cards_aboard(world, ship)), known)


def odds_of(profile: LevelProfile, world: World, ship: Ship, foe: Ship) -> Odds:
    """For an attack on the foe with the best hand aboard, whatever the hand is now."""
    ours = combatant_of(world, replace(ship, hand=hand_against(profile, world, ship, foe)))
    theirs = combatant_of(world, foe)
    if profile.reads_cards and foe.side != WILD:
        theirs = replace(theirs, cards=_last_played(world, ship.side, foe))
    if profile.reads_cards and (foe.side == WILD or len(theirs.cards) == HAND):
        duel, _ = open_duel(world.armoury, _nameless(ours), _nameless(theirs))
        if is_foreseeable(duel, ours.side):
            result, dealt, spared = _ending(best_line(duel, ours.side).end)
            return Odds(_CHANCES_AGAINST_A_HABIT[result], dealt, -spared)
        result, dealt, spared = _played_out(duel)
        return Odds((_CHANCES if foe.side == WILD else _CHANCES_BY_MEMORY)[result], dealt, -spared)
    seen = _strength(theirs) * HAND // len(theirs.cards) if theirs.cards else _guessed_strength(world, foe)
    lead = _strength(ours) - seen
    chance = max(_LEAST, min(_MOST, _EVEN + _PER_LEVEL * lead + _PER_POWER * (ours.power - theirs.power)))
    stakes = world.armoury.tuning.stakes
    dealt, taken = damage(stakes, ours, theirs), damage(stakes, theirs, ours)
    if taken >= ours.durability:
        chance //= 2
    elif dealt >= theirs.durability:
        chance = (chance + 100) // 2
    return Odds(chance, dealt * (100 + chance) // 100, taken * (200 - chance) // 100)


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


@lru_cache(maxsize=1024)
def _played_out(duel: Duel) -> Ending:
    return _best_play(duel)


def _best_play(duel: Duel, floor: Ending = (-2, 0, 0), ceiling: Ending = (2, 0, 0)) -> Ending:
    """Minimax of the plain plays, which leaves out the lines that either side already knows how to better."""
    if duel.result:
        return _ending(duel)
    ours, player = duel.attacker.side, duel.to_play
    for slot in duel.unplayed(player):
        ending = _best_play(after(duel, PlayCard(slot)), floor, ceiling)
        floor, ceiling = (max(floor, ending), ceiling) if player == ours else (floor, min(ceiling, ending))
        if floor >= ceiling:
            break
    return floor if player == ours else ceiling


def _nameless(one: Combatant) -> Combatant:
    """Without what cannot change the ending, so that like duels are played out only once."""
    cards = tuple(card and replace(card, durability=min(1, card.durability)) for card in one.cards)
    return replace(one, name="", ship="", portrait="", flag="", cards=cards)


def _ending(duel: Duel) -> Ending:
    ours, theirs = duel.sides
    return duel.standing(ours), duel.damage_dealt(ours), -duel.damage_dealt(theirs)


def _strength(combatant: Combatant) -> int:
    return sum(card.level.total for card in combatant.cards if card and not card.worn_out)


def _guessed_strength(world: World, foe: Ship) -> int:
    built_with = world.catalogue.hull(foe.kind).cards[:HAND]
    return (
        sum(card_on(world, foe, kind).level.total for kind in built_with) + world.round // _ROUNDS_PER_LEVEL
    )

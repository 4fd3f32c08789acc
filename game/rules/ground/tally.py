"""Counting a battle's rolls, for the debrief and for balance."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.ground.battle import Battle
from game.rules.ground.events import Attacked, Event, Hurt
from game.rules.ground.scenario import SIDES

FEEBLE = 1
"""A hit for this much damage or less is not worth the name."""


@dataclass
class Tally:
    attacks: int = 0
    hits: int = 0
    chances: int = 0
    """The sum of every chance to hit, in percent: a hundred times the hits to be expected."""
    feeble_hits: int = 0
    damage_taken: int = 0


def tally(battle: Battle, events: Iterable[Event]) -> dict[int, Tally]:
    """For each side. Only what rolls to hit counts as an attack: areas cannot miss."""
    tallies = {side: Tally() for side in SIDES}
    attacking = Tally()
    for event in events:
        if isinstance(event, Attacked):
            attacking = tallies[battle.units[event.unit].side]
            attacking.attacks += 1
            attacking.hits += event.hit
            attacking.chances += event.chance
        elif isinstance(event, Hurt):
            tallies[battle.units[event.unit].side].damage_taken += event.amount
            attacking.feeble_hits += event.cause == "blow" and event.amount <= FEEBLE
    return tallies

"""Paying off a ship or a troop, to make room for a better one. Nothing is paid back."""

from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.events import Disbanded, UnitSnapshot
from game.rules.sea.play import Play
from game.rules.sea.war.kills import strike_off
from game.rules.sea.world import Unit, World


def check_disband(world: World, unit: Unit) -> Refusal | None:
    if unit.protection:
        return refusal("protected", turns=unit.protection)
    return refusal("has_passengers") if world.passengers(unit) else None


def disband(play: Play, unit: Unit) -> None:
    play.show(unit, lambda seen: Disbanded(UnitSnapshot.of(seen)))
    play.world.remove(unit)
    strike_off(play, unit.side)

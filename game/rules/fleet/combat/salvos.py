"""The end of a salvo's flight: escorts, interceptors, held fire, and then the impact."""

from typing import Literal

from game.rules.fleet.battle import Salvo
from game.rules.fleet.combat.fire import roll, shoot
from game.rules.fleet.combat.gunnery import (
    held_fire_chance,
    holds_for,
    interception_chance,
    salvo_aim,
    splash_aim,
)
from game.rules.fleet.combat.losses import damage
from game.rules.fleet.combat.situation import situation, splashed
from game.rules.fleet.events import SalvoChallenged, SalvoLanded, SalvoLost, Splashed, contact
from game.rules.fleet.play import Play
from game.rules.fleet.unit import Unit


def land_salvos(play: Play) -> None:
    """In the order in which they were fired. An escort fires once a round."""
    escorts = [unit for unit in play.battle.units if unit.escorting is not None]
    while play.battle.salvos:
        salvo = play.battle.salvos.pop(0)
        target = play.battle.unit(salvo.target)
        for escort in [one for one in escorts if one.escorting == salvo.unit]:
            if interceptors := _interceptors(play, target):
                escorts.remove(escort)
                _clear_the_way(play, escort, max(interceptors, key=lambda one: one.craft))
        if not target.on_board:
            play.tell(SalvoLost(salvo))
        elif not _shot_down(play, salvo, target):
            _strike(play, salvo, target)


def _strike(play: Play, salvo: Salvo, target: Unit) -> None:
    aimed, beside = salvo_aim(play.truth, salvo), splashed(play.truth, target)
    rolls, weapon = roll(play, aimed), aimed.weapon
    play.tell(SalvoLanded(salvo, contact(target), rolls))
    damage(play, target, rolls.hits * aimed.blow(weapon.damage.least), weapon.kind)
    for ship in beside if rolls.hits else ():
        play.tell(Splashed(salvo, contact(ship)))
        blow = splash_aim(aimed, play.truth.listing(ship)).blow(weapon.damage.least)
        damage(play, ship, rolls.hits * blow, weapon.kind)


def _friends(play: Play, target: Unit) -> list[Unit]:
    return [unit for unit in play.battle.at(target.cell) if unit.side == target.side]


def _interceptors(play: Play, target: Unit) -> list[Unit]:
    return [unit for unit in _friends(play, target) if unit.intercepting]


def _clear_the_way(play: Play, escort: Unit, interceptor: Unit) -> None:
    """The escort flies in with the salvo, so it fires as from the interceptor's square, and flies back."""
    laid = situation(play.truth, escort, interceptor)
    post, escort.cell = escort.cell, interceptor.cell
    for gun in play.truth.listing(escort).weapons:
        if not gun.salvos and not gun.unlisted and interceptor.on_board:
            shoot(play, escort, gun, interceptor, "escort", laid)
    escort.cell = post


def _shot_down(play: Play, salvo: Salvo, target: Unit) -> bool:
    for squadron in _interceptors(play, target):
        if _challenge(play, salvo, squadron, "interceptor", interception_chance(play.truth, squadron)):
            return True
    for ship in _friends(play, target):
        if holds_for(play.truth, ship, "salvos"):
            ship.reacted = True
            if _challenge(play, salvo, ship, "held", held_fire_chance(play.truth, ship.side)):
                return True
    return False


def _challenge(play: Play, salvo: Salvo, unit: Unit, by: Literal["interceptor", "held"], chance: int) -> bool:
    rolled = play.dice.roll(1, 100)
    downed, shown = rolled <= chance, None if play.battle.sealed else rolled
    play.tell(SalvoChallenged(salvo, contact(unit), by, chance, downed, shown))
    return downed

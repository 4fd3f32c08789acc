"""Whom to fire at: what most hurts the fleet that one has, and with salvos, what is least screened."""

from collections.abc import Iterator

from msgspec import structs

from game.ai.fleet.harm import worth
from game.ai.fleet.matchups import menace
from game.ai.fleet.screening import stopped
from game.ai.fleet.sketch_units import force_of
from game.rules.core.grid import king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.classes import ATTACK_II, SALVO_KINDS
from game.rules.fleet.combat.gunnery import aim, weapon_in
from game.rules.fleet.combat.targeting import default_fire
from game.rules.fleet.commands import Shot
from game.rules.fleet.scenario import opponent
from game.rules.fleet.unit import Unit

_HARMLESS = 0.15
"""Added to every menace: what does no harm still counts in the score, and has to go in the end."""
_WOUNDED = 1.5
"""How much more a ship matters when it is all but destroyed."""
_YET_TO_FIRE = 1.2
_FAILING = 50
"""The percentage of life below which guns may well finish a target before a salvo lands on it."""


def engaged(view: View, units: list[Unit]) -> list[Unit]:
    """Those with an enemy in range; first those with ions, to strip the shields."""
    enemies = view.battle.on_board(opponent(view.side))
    near = (unit for unit in units if any(king_moves(unit.cell, enemy.cell) <= 1 for enemy in enemies))
    return sorted(near, key=lambda unit: all(weapon.kind != "ion" for weapon in view.listing(unit).weapons))


def volleys(view: View, units: list[Unit]) -> Iterator[tuple[Unit, tuple[Shot, ...]]]:
    """What each unit that has a target would fire, if it were the next to."""
    if not (units := engaged(view, units)):
        return
    fleet, urgency = force_of(view, view.side), {}
    for enemy in view.battle.on_board(opponent(view.side)):
        listing = view.listing(enemy)
        threat = _HARMLESS + menace(view.register.tuning, listing, fleet) / listing.price
        threat *= 1 if listing.rules.bay else 1 + _WOUNDED * (1 - view.life(enemy) / 100)
        urgency[enemy.id] = int(1000 * threat * (_YET_TO_FIRE if enemy.turn == "waiting" else 1))

    def exposure(enemy: Unit) -> int:
        return int(urgency[enemy.id] * (1 - stopped(view, enemy)) / (1 + (view.life(enemy) < _FAILING)))

    # Guns count on no salvo in flight: it may yet be shot down, and its target fires until it lands.
    unaided = structs.replace(view, battle=structs.replace(view.battle, salvos=[]))
    for unit in units:
        volley = default_fire(unaided, [unit], priority=lambda enemy: urgency[enemy.id]).shots
        shots = [shot for shot in volley if shot.slot[1] not in SALVO_KINDS]
        if len(shots) < len(volley):
            volley = default_fire(view, [unit], priority=exposure).shots
            shots += [shot for shot in volley if shot.slot[1] in SALVO_KINDS]
        if shots:
            yield unit, tuple(shots)


def holding(view: View, ship: Unit, shots: tuple[Shot, ...], saved: float) -> tuple[Shot, ...]:
    """Without Attack II, if the credits that holding it would save are more than it would destroy."""
    second = [shot for shot in shots if shot.slot[0] == ATTACK_II]
    aims = (
        aim(view, ship, weapon_in(view.listing(ship), one.slot), view.battle.unit(one.target))
        for one in second
    )
    return tuple(shot for shot in shots if shot not in second) if saved > sum(map(worth, aims)) else shots

"""Attacks: guns, the held fire that meets them, locks, and salvos leaving their racks."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import Salvo, Situation
from game.rules.fleet.classes import Slot
from game.rules.fleet.combat.gunnery import (
    Aim,
    aim,
    answering_guns,
    blasting_guns,
    firing_order,
    hits_to_clear,
    weapon_in,
)
from game.rules.fleet.combat.losses import damage
from game.rules.fleet.combat.situation import fighting_craft, shakes, situation
from game.rules.fleet.commands import Fire, Shot
from game.rules.fleet.events import Blasted, Fired, LockBegan, Occasion, Rolls, SalvoFired, Shaken, contact
from game.rules.fleet.play import Play
from game.rules.fleet.register import ListedWeapon, Range
from game.rules.fleet.unit import Lock, Unit


def attack(play: Play, fire: Fire) -> None:
    """The chances are those of the forecast, even if a squadron scatters or a crowd thins meanwhile."""
    unit_of = play.battle.unit
    situations = {
        shot: situation(play.truth, unit_of(shot.unit), unit_of(shot.target)) for shot in fire.shots
    }
    for unit, shots in firing_order(play.truth, fire.shots).items():
        _volley(play, unit_of(unit), shots, situations)


def shoot(
    play: Play, unit: Unit, gun: ListedWeapon, target: Unit, occasion: Occasion, laid: Situation
) -> None:
    aimed = aim(play.truth, unit, gun, target, laid=laid)
    rolls = roll(play, aimed)
    play.tell(Fired(contact(unit), contact(target), gun.slot, occasion, rolls))
    damage(play, target, rolls.hits * aimed.blow(gun.damage.least), gun.kind)
    if rolls.hits and occasion == "attack" and shakes(play.truth, unit, target):
        target.shaken = True
        play.tell(Shaken(contact(target)))


def roll(play: Play, aimed: Aim) -> Rolls:
    """Against the true chance, but telling only the one that the ratings give."""
    told = structs.replace(aimed, target=play.public.models[aimed.target.id]).chance
    if aimed.locked:
        return Rolls(aimed.tuning.fire.rolls, aimed.tuning.fire.rolls, told)
    return _rolls(play, aimed.chance.least, told)


def advance_locks(play: Play, unit: Unit) -> None:
    """At the start of the unit's turn."""
    locks, unit.locks = unit.locks, ()
    for lock in locks:
        if lock.turns > 1:
            unit.locks += (structs.replace(lock, turns=lock.turns - 1),)
        else:
            unit.fired += (lock.slot,)
            _fire_salvo(play, unit, lock.slot, play.battle.unit(lock.target), Situation(), locked=True)


def blast(play: Play, ship: Unit, cell: Cell) -> None:
    battle = play.battle
    ship.attacked = True
    ship.finish_turn()
    for slot, chance in blasting_guns(play.truth, ship, cell).items():
        _use(play, ship, weapon_in(play.truth.listing(ship), slot))
        rolls = _rolls(play, chance, Range(chance, chance))
        battle.asteroid_hits += (cell,) * rolls.hits
        cleared = hits_to_clear(play.truth, cell) <= 0
        play.tell(Blasted(contact(ship), cell, slot, rolls, cleared))
        if cleared:
            battle.asteroid_hits = tuple(hit for hit in battle.asteroid_hits if hit != cell)
            battle.cleared += (cell,)
            return


def _rolls(play: Play, chance: int, told: Range) -> Rolls:
    rolled = tuple(play.dice.roll(1, 100) for _ in range(play.public.tuning.fire.rolls))
    hits = sum(one <= chance for one in rolled)
    return Rolls(hits, len(rolled), told, () if play.battle.sealed else rolled)


def _volley(play: Play, unit: Unit, shots: Sequence[Shot], situations: Mapping[Shot, Situation]) -> None:
    for shot in shots:
        if not shot.lock:
            _answer(play, play.battle.unit(shot.target), unit)
    for shot in shots:
        target, weapon = play.battle.unit(shot.target), weapon_in(play.truth.listing(unit), shot.slot)
        if not unit.on_board or not target.on_board:
            continue
        unit.attacked = True
        unit.finish_turn()
        _use(play, unit, weapon)
        if shot.lock:
            turns = king_moves(unit.cell, target.cell) + 1
            unit.locks += (Lock(shot.slot, target.id, turns),)
            play.tell(LockBegan(contact(unit), contact(target), shot.slot, turns))
        elif weapon.salvos:
            _fire_salvo(play, unit, shot.slot, target, situations[shot], locked=False)
        else:
            shoot(play, unit, weapon, target, "attack", situations[shot])


def _answer(play: Play, ship: Unit, attacker: Unit) -> None:
    laid = situation(play.truth, ship, attacker)
    for gun in answering_guns(play.truth, ship, attacker):
        if attacker.on_board:
            ship.reacted = True
            shoot(play, ship, gun, attacker, "held", laid)


def _use(play: Play, unit: Unit, weapon: ListedWeapon) -> None:
    unit.fired += (weapon.slot,)
    if weapon.unlisted and unit.model not in play.battle.discovered:
        play.battle.discovered += (unit.model,)


def _fire_salvo(play: Play, unit: Unit, slot: Slot, target: Unit, laid: Situation, locked: bool) -> None:
    battle, distance = play.battle, king_moves(unit.cell, target.cell)
    unit.salvos_spent += (slot,)
    battle.salvos_fired += 1
    salvo = Salvo(
        id=battle.salvos_fired,
        side=unit.side,
        unit=unit.id,
        model=unit.model,
        craft=fighting_craft(play.truth, unit),
        slot=slot,
        origin=unit.cell,
        target=target.id,
        # A lock holds however far the target has run.
        distance=min(distance, 1) if locked else distance,
        locked=locked,
        situation=laid,
    )
    battle.salvos.append(salvo)
    play.tell(SalvoFired(salvo, contact(target)))

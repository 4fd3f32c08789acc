"""Damage, destruction and withdrawal."""

from game.rules.fleet.classes import WeaponKind
from game.rules.fleet.combat.integrity import GRAIN, Integrity, life_percent
from game.rules.fleet.events import Damaged, Destroyed, LockBroken, SalvoLost, Withdrew, contact
from game.rules.fleet.play import Play
from game.rules.fleet.unit import Unit


def damage(play: Play, unit: Unit, amount: int, kind: WeaponKind) -> None:
    build, had = play.build(unit), play.integrity(unit)
    left = build.absorb(had, amount, play.public.tuning.kinds[kind])
    if left == had:
        return
    seen, before, listing = contact(unit), unit.condition, play.public.models[unit.model]
    play.set_integrity(unit, left)
    life = life_percent(listing, unit.formed, unit.condition)
    percent = life_percent(listing, unit.formed, before) - life
    points = None if play.battle.sealed else (build.points(had) - build.points(left)) // GRAIN
    play.tell(Damaged(seen, before, unit.condition, percent, life, points))
    _count_lost(play, unit, had.craft - left.craft)
    if not left.craft:
        play.tell(Destroyed(seen))
        for docked in play.battle.docked_in(unit.id):
            play.tell(Destroyed(contact(docked), docked=True))
            _count_lost(play, docked, docked.craft)
            play.set_integrity(docked, Integrity(0, 0, 0))
            docked.station, docked.carrier = "destroyed", None
        unit.station = "destroyed"
        leave_board(play, unit)


def withdraw(play: Play, unit: Unit) -> None:
    """What is docked in it goes too."""
    for one in (unit, *play.battle.docked_in(unit.id)):
        play.tell(Withdrew(contact(one), docked=one is not unit))
        _count_lost(play, one, one.craft)
        one.station, one.carrier = "withdrawn", None
    leave_board(play, unit)


def leave_board(play: Play, gone: Unit) -> None:
    """Locks on it are broken, salvos coming for it are lost, and its own orders are forgotten."""
    gone.locks, gone.intercepting, gone.escorting = (), False, None
    for salvo in [salvo for salvo in play.battle.salvos if salvo.target == gone.id]:
        play.battle.salvos.remove(salvo)
        play.tell(SalvoLost(salvo))
    for unit in play.battle.units:
        for lock in unit.locks:
            if lock.target == gone.id:
                play.tell(LockBroken(contact(unit), lock.slot))
                unit.locks = tuple(other for other in unit.locks if other is not lock)


def _count_lost(play: Play, unit: Unit, craft: int) -> None:
    if craft:
        lost = play.battle.losses.setdefault(unit.side, {})
        lost[unit.model] = lost.get(unit.model, 0) + craft

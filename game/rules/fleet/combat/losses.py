"""Damage, destruction and withdrawal."""

from game.rules.fleet.classes import WeaponKind
from game.rules.fleet.combat.integrity import GRAIN, Integrity, life_percent
from game.rules.fleet.combat.situation import is_scattered
from game.rules.fleet.events import (
    Damaged,
    Destroyed,
    LockBroken,
    SalvoLost,
    Scattered,
    StormStruck,
    Withdrew,
    contact,
)
from game.rules.fleet.play import Play
from game.rules.fleet.tuning import KindTuning
from game.rules.fleet.unit import Unit

_STORM = KindTuning(accuracy=100)


def damage(play: Play, unit: Unit, amount: int, kind: WeaponKind) -> None:
    _wear(play, unit, amount, play.public.tuning.kinds[kind])


def weather_storms(play: Play) -> None:
    """Each unit in a storm loses a share of all that it was formed with. Hangars shelter their craft."""
    stormy = play.battle.scenario.storm_cells(play.battle.round)
    for unit in [one for one in play.battle.units if one.on_board and one.cell in stormy]:
        build = play.build(unit)
        whole = unit.formed * (build.shields + build.hull) * GRAIN
        play.tell(StormStruck(contact(unit)))
        _wear(play, unit, whole * play.public.tuning.storm_percent // 100, _STORM)


def _wear(play: Play, unit: Unit, amount: int, kind: KindTuning) -> None:
    build, had, scattered = play.build(unit), play.integrity(unit), is_scattered(play.truth, unit)
    left = build.absorb(had, amount, kind)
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
    elif not scattered and is_scattered(play.truth, unit):
        play.tell(Scattered(contact(unit)))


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
    break_locks_on(play, gone)


def break_locks_on(play: Play, target: Unit) -> None:
    for unit in play.battle.units:
        for lock in unit.locks:
            if lock.target == target.id:
                play.tell(LockBroken(contact(unit), lock.slot))
                unit.locks = tuple(other for other in unit.locks if other is not lock)


def _count_lost(play: Play, unit: Unit, craft: int) -> None:
    if craft:
        lost = play.battle.losses.setdefault(unit.side, {})
        lost[unit.model] = lost.get(unit.model, 0) + craft

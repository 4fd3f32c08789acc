"""The salvos that will land this round, and what it is worth to stop them or to see them through."""

from typing import NamedTuple

from msgspec import structs

from game.ai.fleet.harm import worth
from game.rules.core.grid import Cell
from game.rules.fleet.battle import View
from game.rules.fleet.combat.gunnery import aim, interception_chance, salvo_aim, weapon_in
from game.rules.fleet.unit import Unit

_ESCORT_EFFECT = 0.4
"""The share of the interceptors that an escort is hoped to shoot down."""


class Strike(NamedTuple):
    firer: int
    target: Unit
    credits: float


def strikes(view: View) -> list[Strike]:
    """Salvos in flight, and locks that complete before the round ends."""
    battle, found = view.battle, []
    for salvo in battle.salvos:
        found.append(Strike(salvo.unit, battle.unit(salvo.target), worth(salvo_aim(view, salvo))))
    for unit in battle.units:
        for lock in unit.locks:
            if lock.turns == 1 and unit.turn == "waiting":
                target = battle.unit(lock.target)
                aimed = aim(view, unit, weapon_in(view.listing(unit), lock.slot), target, locked=True)
                found.append(Strike(unit.id, target, worth(structs.replace(aimed, distance=0))))
    return found


def incoming(view: View, due: list[Strike]) -> dict[Cell, float]:
    """The harm that is coming to each of the side's squares, past the interceptors already there."""
    squares: dict[Cell, float] = {}
    for strike in due:
        if strike.target.side == view.side:
            through = 1 - stopped(view, strike.target)
            squares[strike.target.cell] = squares.get(strike.target.cell, 0) + strike.credits * through
    return squares


def escort_duties(view: View, due: list[Strike]) -> dict[int, float]:
    """The harm that an escort would save for each of the side's ships that has none."""
    escorted = {unit.escorting for unit in view.battle.units if unit.turn == "done"}
    duties: dict[int, float] = {}
    for strike in due:
        ship = view.battle.find(strike.firer)
        if ship and ship.side == view.side and ship.on_board and ship.id not in escorted:
            saved = strike.credits * stopped(view, strike.target) * _ESCORT_EFFECT
            if saved and not view.listing(ship).rules.bay:
                duties[ship.id] = duties.get(ship.id, 0) + saved
    return duties


def stopped(view: View, target: Unit) -> float:
    """The share of salvos at it that the interceptors in its square would shoot down."""
    through = 1.0
    for unit in view.battle.at(target.cell):
        if unit.side == target.side and unit.intercepting and unit.turn == "done":
            through *= 1 - interception_chance(view, unit) / 100
    return 1 - through

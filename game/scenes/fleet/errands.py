"""What the main button does for the units in hand: fire, or else the obvious job for their small craft."""

from collections.abc import Iterator
from itertools import chain, combinations
from typing import NamedTuple

from game.rules.core.grid import king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.combat.situation import is_scattered
from game.rules.fleet.commands import Command, Dock, Intercept, Launch, Merge, Move
from game.rules.fleet.hangar import merger, why_not_aboard
from game.rules.fleet.legality import check
from game.rules.fleet.squares import ready_units
from game.rules.fleet.unit import Unit
from game.scenes.fleet import wording
from game.scenes.fleet.selection import FleetSelection
from game.scenes.fleet.turn_end import should_intercept
from game.words import tr, tr_n


class Errand(NamedTuple):
    label: str
    commands: tuple[Command, ...]
    """Given one after another, at one press."""


def errand(selection: FleetSelection) -> Errand | None:
    """Docking comes before fire, which would spend the turn. Screening waits for the ship in hand."""
    view, fire = selection.view, selection.fire
    ship = next((unit for unit in selection.units if unit.id == selection.ship), None)
    leads = ship and (not ship.moved or any(shot.unit == ship.id for shot in fire.shots))
    craft = [] if leads else [unit for unit in selection.units if unit is not ship]
    firing = Errand(tr_n("Fire {n} weapon", "Fire {n} weapons", len(fire.shots)), (fire,))
    errands = chain(
        () if selection.choices else _dockings(view, selection.units),
        [firing] if fire.shots else (),
        _screens(view, craft),
        () if selection.picked else _in_the_hangar(selection),
    )
    return next(errands, None)


def _dockings(view: View, units: list[Unit]) -> Iterator[Errand]:
    """A scattered squadron makes for a hangar: one with its own model in it, or else the soundest."""
    for squadron in (unit for unit in units if is_scattered(view, unit) and not view.public):
        ships = [one for one in _reachable(view, squadron) if not why_not_aboard(view, squadron, one.id)]
        partnered = {one.carrier for one in view.battle.units if one.model == squadron.model}
        if ship := max(ships, key=lambda one: (one.id in partnered, view.life(one)), default=None):
            label = tr("Dock in {ship}", ship=wording.name(view, ship))
            yield Errand(label, (*_flight(squadron, ship), Dock(squadron.id, ship.id)))


def _screens(view: View, craft: list[Unit]) -> Iterator[Errand]:
    """A ship that a salvo will strike this round comes before one that a salvo only might."""
    battle = view.battle
    locks = (lock for one in battle.units if one.turn == "waiting" for lock in one.locks if lock.turns == 1)
    struck = {one.target for one in battle.salvos} | {one.target for one in locks}
    screened = {one.cell for one in battle.on_board(view.side) if one.intercepting and one.turn == "done"}
    for squadron in (unit for unit in craft if not check(view, Intercept(unit.id))):
        for ship in _reachable(view, squadron):
            if ship.id in struck and ship.cell not in screened:
                label = tr("Screen {ship}", ship=wording.name(view, ship))
                yield Errand(label, (*_flight(squadron, ship), Intercept(squadron.id)))
    if guards := tuple(Intercept(unit.id) for unit in craft if should_intercept(view, unit)):
        yield Errand(tr("Intercept salvos"), guards)


def _in_the_hangar(selection: FleetSelection) -> Iterator[Errand]:
    """A merge is offered only while a reserve waits for its points, and only if it scraps nothing."""
    view = selection.view
    carrier = view.battle.ship or selection.ship
    docked = [unit for unit in ready_units(view) if carrier and unit.carrier == carrier]
    waits = any(not view.battle.is_called(unit) for unit in view.battle.reserve(view.side))
    for pair in combinations(docked, 2) if waits else ():
        merge = Merge(tuple(unit.id for unit in pair))
        if not check(view, merge) and not merger(view, pair).scrapped:
            yield Errand(
                tr("Merge {one} and {other}", one=pair[0].craft, other=wording.name(view, pair[1])), (merge,)
            )
    for unit in docked:
        yield Errand(tr("Launch {name}", name=wording.name(view, unit)), (Launch(unit.id),))


def _reachable(view: View, craft: Unit) -> list[Unit]:
    """The side's ships that it is beside or can fly to, the nearest first."""
    ships = (one for one in view.battle.on_board(view.side) if not view.listing(one).rules.bay)
    near = (one for one in ships if not any(check(view, move) for move in _flight(craft, one)))
    return sorted(near, key=lambda one: king_moves(craft.cell, one.cell))


def _flight(craft: Unit, ship: Unit) -> tuple[Move, ...]:
    return () if craft.cell == ship.cell else (Move((craft.id,), ship.cell),)

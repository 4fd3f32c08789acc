"""What a click on a cell would do, worked out from the rules before the player commits."""

from dataclasses import dataclass
from typing import Literal

from game.rules.core.grid import Cell
from game.rules.core.refusal import refusal
from game.rules.sea import theatre
from game.rules.sea.commands import Assault, Attack, Bombard, Command, March, Sail
from game.rules.sea.forecast import Prospect
from game.rules.sea.sailing.navigation import Course
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.war import gunnery
from game.rules.sea.war.assault_odds import AssaultOdds, assault_odds
from game.rules.sea.war.footpaths import march_route
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Unit, View
from game.scenes.parts.cycle import next_after
from game.scenes.sea import wording


@dataclass(frozen=True)
class Choose:
    """One of the player's own units."""

    unit: Unit


@dataclass(frozen=True)
class Visit:
    town: Town


@dataclass(frozen=True)
class Aim:
    target: Ship
    prospect: Prospect | None
    why_not: str


@dataclass(frozen=True)
class Voyage:
    cell: Cell
    course: Course | None
    why_not: str


@dataclass(frozen=True)
class Trek:
    cell: Cell
    course: Course | None
    why_not: str


@dataclass(frozen=True)
class Storm:
    cell: Cell
    odds: AssaultOdds | None
    why_not: str


@dataclass(frozen=True)
class Shot:
    cell: Cell
    aim: gunnery.Aim | None
    why_not: str


Intent = Choose | Visit | Aim | Voyage | Trek | Storm | Shot | None
Mode = Literal["aiming", "going", "leading"]
"""After Bombard, Go to or All, a click means that and nothing else."""


def why_not(view: View, command: Command) -> str:
    """Peace is no obstacle: the player is asked whether to end it."""
    why = theatre.check(view, command)
    return "" if why and why.code == "at_peace" else wording.refused(why)


def company_at(view: View, cell: Cell) -> list[Unit]:
    """The side's own units in a cell: ships first, and passengers too."""
    return [unit for unit in view.units if unit.cell == cell]


def intent_at(view: View, unit: Unit | None, cell: Cell, mode: Mode | None = None) -> Intent:
    if unit and mode == "aiming":
        return _shot(view, unit, cell)
    if isinstance(unit, Troop):
        return _trek(view, unit, cell) if mode else _for_troop(view, unit, cell)
    world, town = view.world, view.world.town_at(cell)
    strangers = any(troop.side != view.side for troop in world.troops_at(cell))
    hostile = town.side not in (None, view.side) if town else strangers
    if unit and hostile and world.catalogue.unit(unit.kind).guns.bombards:
        return _shot(view, unit, cell)
    if town and not town.port and town.side == view.side:
        return Visit(town)
    return _for_ship(view, unit, cell)


def _for_troop(view: View, troop: Troop, cell: Cell) -> Intent:
    world, kind = view.world, view.world.catalogue.troops[troop.kind]
    town, ours = world.town_at(cell), company_at(view, cell)
    if cell == troop.cell:
        return Visit(town) if town else Choose(next_after(troop, ours))
    if ours and not town:
        return Choose(ours[0])
    held = not ours and bool(world.troops_at(cell))
    foreign = town.side != view.side if town else held or bool(world.ships_at(cell))
    if foreign and kind.guns.bombards and not (kind.attack and town and not held):
        return _shot(view, troop, cell)
    if held:
        why = why_not(view, Assault(troop.id, cell))
        return Storm(cell, None if why else assault_odds(world, troop, cell), why)
    trek = _trek(view, troop, cell)
    return Visit(town) if town and trek.why_not and not foreign else trek


def _trek(view: View, troop: Troop, cell: Cell) -> Trek:
    why = why_not(view, March(troop.id, cell))
    return Trek(cell, None if why else march_route(view, troop, cell), why)


def _shot(view: View, unit: Unit, cell: Cell) -> Shot:
    why = why_not(view, Bombard(unit.id, cell))
    found = None if why else gunnery.aim(view.world, unit, cell)
    return Shot(cell, found if isinstance(found, gunnery.Aim) else None, why)


def _for_ship(view: View, ship: Ship | None, cell: Cell) -> Intent:
    world = view.world
    town, present, ours = world.town_at(cell), world.ships_at(cell), company_at(view, cell)
    if town and ship and ship.cell == cell:
        return Visit(town)
    if town and town.side == view.side and ship is None:
        return Visit(town)
    if ours and not (town and ship):
        return Choose(ours[0])
    if present and not (town and (ship is None or town.open_to(view.side))):
        return aim_at(view, ship, present[0])
    if ship is None:
        return Visit(town) if town and town.port else None
    course = theatre.forecast(view, Sail(ship.id, cell))
    if isinstance(course, Course):
        return Voyage(cell, course, "")
    return Voyage(cell, None, wording.refused(theatre.check(view, Sail(ship.id, cell))))


def aim_at(view: View, ship: Ship | None, target: Ship) -> Aim:
    if ship is None:
        return Aim(target, None, wording.refused(refusal("no_such_ship")))
    prospect = theatre.forecast(view, Attack(ship.id, target.id))
    if isinstance(prospect, Prospect):
        return Aim(target, prospect, "")
    return Aim(target, None, why_not(view, Attack(ship.id, target.id)))

"""What a click on a cell would do, worked out from the rules before the player commits."""

from dataclasses import dataclass

from game.rules.core.grid import Cell
from game.rules.core.refusal import refusal
from game.rules.sea import theatre
from game.rules.sea.commands import Attack, Sail
from game.rules.sea.forecast import Prospect
from game.rules.sea.navigation import Course
from game.rules.sea.ship import Ship
from game.rules.sea.town import Town
from game.rules.sea.world import View
from game.scenes.sea import wording


@dataclass(frozen=True)
class Choose:
    """One of the player's own ships."""

    ship: Ship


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


Intent = Choose | Visit | Aim | Voyage | None


def intent_at(view: View, ship: Ship | None, cell: Cell) -> Intent:
    world = view.world
    town, present = world.town_at(cell), world.ships_at(cell)
    ours = [other for other in present if other.side == view.side]
    if town and ship and ship.cell == cell:
        return Visit(town)
    if ours and not (town and ship):
        return Choose(ours[0])
    if present and not (town and (ship is None or town.open_to(view.side))):
        return aim_at(view, ship, present[0])
    if ship is None:
        return Visit(town) if town else None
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
    return Aim(target, None, wording.refused(theatre.check(view, Attack(ship.id, target.id))))

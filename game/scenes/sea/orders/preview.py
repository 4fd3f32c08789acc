"""Draws the chosen unit's reach, range and orders, and what the player is about to tell it."""

from math import sin

from pygame import Vector2

from game.render.gunnery import reticle
from game.render.palette import SEA
from game.render.sea.markings import Markings
from game.rules.core.grid import Cell
from game.rules.sea.sailing.navigation import Course, course, ordered_course, reach, route_courses
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.footpaths import march_reach, march_route
from game.rules.sea.war.gunnery import cells_in_range, targets
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Unit, View
from game.scenes.sea import wording
from game.scenes.sea.chart.board import Board
from game.scenes.sea.chart.shots import draw_trajectory
from game.scenes.sea.orders.intent import Aim, Intent, Shot, Storm, Trek, Voyage
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.theme import ACCENT, BAD, BRIGHT, GLEAM, QUIET
from game.words import tr_n

_RANGE_TINT = (255, 70, 110)


class OrderPreview:
    """For one view and one choice of unit. `route` has the ports of a trade route that is being laid."""

    def __init__(
        self, view: View, unit: Unit | None, route: tuple[int, ...] | None = None, *, aiming: bool = False
    ) -> None:
        self._view, self._unit, self._route = view, unit, route
        world, free = view.world, route is None and not aiming
        self._reach = _reach(view, unit) if unit and unit.moves and free else set()
        self._ports = {town.cell for town in world.towns} & self._reach - {unit and unit.cell}
        self._beyond = _water_round(view, self._reach) - {other.cell for other in world.ships}
        self._ordered = _ordered(view, unit) if unit and free else None
        if route and isinstance(unit, Ship) and (first := world.town(route[0])):
            self._ordered = course(view, unit, first.cell)
        orders = unit.orders if isinstance(unit, Ship) and free else None
        self._legs = route_courses(view, route or (orders.route if orders else ()))
        self._range = {unit.cell, *cells_in_range(world, unit)} if unit and aiming else set()
        self._targets = list(targets(view, unit)) if unit and aiming else []

    def mark(self, markings: Markings, intent: Intent, cursor: Cell | None, now: float) -> None:
        for leg in self._legs:
            markings.course(leg, ACCENT, now, 2.2)
        if self._unit:
            self._mark_orders(markings, self._unit.cell, intent, now)
        if isinstance(intent, Aim):
            markings.ring(intent.target.cell, BAD if intent.why_not else GLEAM, 0.68, sights=True)
        elif cursor and not isinstance(intent, Shot | Storm):
            markings.brackets(cursor, BAD if isinstance(intent, Voyage | Trek) and intent.why_not else BRIGHT)

    def mark_reach(self, markings: Markings) -> None:
        """What lies still, under the rest."""
        markings.wash(self._range.difference(self._targets), _RANGE_TINT, 90)
        markings.outline(self._range, BAD)
        for cell in self._targets:
            markings.brackets(cell, GLEAM, -0.1)
        markings.pips(self._reach - self._ports)
        if isinstance(self._unit, Troop):
            markings.wash(self._reach, BRIGHT, 45)
            markings.outline(self._reach, BRIGHT)
        else:
            markings.limit(self._reach, self._beyond, SEA[4])
        for port in self._ports:
            markings.brackets(port, SEA[4], 0.12)

    def _mark_orders(self, markings: Markings, origin: Cell, intent: Intent, now: float) -> None:
        if self._ordered and self._ordered.path:
            markings.course((origin, *self._ordered.path), SEA[4], now, 2.2)
            markings.ring(self._ordered.path[-1], SEA[4], 0.16)
        if isinstance(intent, Voyage | Trek) and intent.course:
            _mark_course(markings, origin, intent.course, now)
        elif isinstance(intent, Aim) and intent.prospect and intent.prospect.approach.path:
            markings.course((origin, *intent.prospect.approach.path), GLEAM, now)
            markings.outline([intent.prospect.approach.cell], GLEAM)
            markings.ring(intent.prospect.approach.cell, GLEAM, 0.1)
        markings.brackets(origin, GLEAM, 0.08 + 0.06 * sin(now * 5))

    def label(self, canvas: Canvas, board: Board, intent: Intent) -> None:
        """Over the units: the reticle, the turns of a journey, or the order of a route's ports."""
        if isinstance(intent, Shot) and intent.aim and self._unit:
            ends = (Vector2(board.point_of(cell)) for cell in (self._unit.cell, intent.cell))
            draw_trajectory(canvas, board, *ends)
        if isinstance(intent, Shot | Storm):
            sights = reticle(board.timeline.now, allowed=not intent.why_not)
            board.draw_frame(canvas, sights, board.point_of(intent.cell))
        if isinstance(intent, Voyage | Trek) and (course := intent.course):
            for turn, cell in enumerate(course.nights[:-1], 1):
                if cell in course.path:
                    shapes.chip(canvas, str(turn), board.place_of(canvas, board.point_of(cell)), QUIET, 12)
            soon = course.turns == 1
            words = wording.turns(course.turns)
            if soon and isinstance(intent, Voyage):
                words = tr_n("{n} move", "{n} moves", len(course.path))
            elif soon:
                words = tr_n("{n} step", "{n} steps", len(course.path))
            at = board.place_of(canvas, board.point_of(intent.cell), 34)
            if len(course.path) > 1 or not soon:
                shapes.chip(canvas, words, at, BRIGHT if soon else ACCENT, 13)
        for number, port in enumerate(self._route or (), 1):
            if town := self._view.world.town(port):
                shapes.chip(
                    canvas, str(number), board.place_of(canvas, board.point_of(town.cell)), ACCENT, 16
                )


def _reach(view: View, unit: Unit) -> set[Cell]:
    return {unit.cell, *(reach(view, unit) if isinstance(unit, Ship) else march_reach(view, unit))}


def _ordered(view: View, unit: Unit) -> Course | None:
    if isinstance(unit, Ship):
        return ordered_course(view, unit) if unit.orders else None
    return march_route(view, unit, unit.bound) if unit.bound else None


def _water_round(view: View, cells: set[Cell]) -> set[Cell]:
    waters = view.world.waters
    return set(waters.cells(waters.beside(waters.area(cells)) & waters.water))


def _mark_course(markings: Markings, origin: Cell, course: Course, now: float) -> None:
    cells = (origin, *course.path)
    markings.course(cells[: course.this_turn + 1], BRIGHT, now)
    markings.course(cells[course.this_turn :], ACCENT, now, 2.4)
    markings.ring(cells[-1], BRIGHT if course.turns == 1 else ACCENT, 0.16)

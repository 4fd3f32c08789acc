"""Draws the chosen ship's reach and orders, and what the player is about to tell it, on the water."""

from math import sin

from game.render.palette import SEA, SIDE_TONES
from game.render.sea.markings import Markings
from game.rules.core.grid import Cell
from game.rules.sea.navigation import Course, ordered_course, reach, route_courses
from game.rules.sea.ship import Ship
from game.rules.sea.world import View
from game.scenes.sea.board import Board
from game.scenes.sea.intent import Aim, Intent, Voyage
from game.ui import kit
from game.ui.canvas import Canvas
from game.ui.theme import ACCENT, BAD, BRIGHT, GLEAM, QUIET
from game.words import counted


class Pilot:
    """For one view and one choice of ship. `route` has the ports of a trade route that is being laid."""

    def __init__(self, view: View, ship: Ship | None, route: tuple[int, ...] | None = None) -> None:
        self._view, self._ship, self._route = view, ship, route
        orders = ship.orders if ship and route is None else None
        self._reach = {*reach(view, ship), ship.cell} if ship and ship.moves and route is None else set()
        world = view.world
        self._ports = {town.cell for town in world.towns} & self._reach - {ship and ship.cell}
        self._beyond = _water_round(view, self._reach) - {other.cell for other in world.ships}
        self._ordered = ordered_course(view, ship) if ship and orders else None
        self._legs = route_courses(view, route or (orders.route if orders else ()))

    def mark(self, markings: Markings, intent: Intent, cursor: Cell | None, now: float) -> None:
        mark_roadsteads(markings, self._view)
        markings.pips(self._reach - self._ports)
        markings.limit(self._reach, self._beyond, SEA[4])
        for port in self._ports:
            markings.brackets(port, SEA[4], 0.12)
        for leg in self._legs:
            markings.course(leg, ACCENT, now, 2.2)
        if ship := self._ship:
            if self._ordered:
                markings.course((ship.cell, *self._ordered.path), SEA[4], now, 2.2)
                markings.ring(self._ordered.path[-1], SEA[4], 0.16)
            if isinstance(intent, Voyage) and intent.course:
                _mark_course(markings, ship.cell, intent.course, now)
            elif isinstance(intent, Aim) and intent.prospect and intent.prospect.approach.path:
                markings.course((ship.cell, *intent.prospect.approach.path), GLEAM, now)
                markings.outline([intent.prospect.approach.cell], GLEAM)
                markings.ring(intent.prospect.approach.cell, GLEAM, 0.1)
            markings.brackets(ship.cell, GLEAM, 0.08 + 0.06 * sin(now * 5))
        if isinstance(intent, Aim):
            markings.ring(intent.target.cell, BAD if intent.why_not else GLEAM, 0.68, sights=True)
        elif cursor:
            markings.brackets(cursor, BAD if isinstance(intent, Voyage) and intent.why_not else BRIGHT)

    def label(self, canvas: Canvas, board: Board, intent: Intent) -> None:
        """Numbers over the marks: the turns of a voyage, or the order of a route's ports."""
        if isinstance(intent, Voyage) and (course := intent.course):
            for turn, cell in enumerate(course.nights[:-1], 1):
                if cell in course.path:
                    kit.chip(canvas, str(turn), board.place_of(canvas, board.stage.spot(*cell)), QUIET, 12)
            soon = course.turns == 1
            words = counted(len(course.path), "move") if soon else counted(course.turns, "turn")
            at = board.place_of(canvas, board.stage.spot(*intent.cell), 34)
            if len(course.path) > 1 or not soon:
                kit.chip(canvas, words, at, BRIGHT if soon else ACCENT, 13)
        for number, port in enumerate(self._route or (), 1):
            if town := self._view.world.town(port):
                kit.chip(
                    canvas, str(number), board.place_of(canvas, board.stage.spot(*town.cell)), ACCENT, 16
                )


def mark_roadsteads(markings: Markings, view: View) -> None:
    """The water from which each known capital can be blockaded."""
    for town in view.world.towns:
        charted = {cell for cell in town.roadstead if view.world.chart.terrain(cell) is not None}
        markings.limit(charted, _water_round(view, charted), SIDE_TONES[town.side or 0][2], 4)


def _water_round(view: View, cells: set[Cell]) -> set[Cell]:
    waters = view.world.waters
    return set(waters.cells(waters.beside(waters.area(cells)) & waters.water))


def _mark_course(markings: Markings, origin: Cell, course: Course, now: float) -> None:
    cells = (origin, *course.path)
    markings.course(cells[: course.this_turn + 1], BRIGHT, now)
    markings.course(cells[course.this_turn :], ACCENT, now, 2.4)
    markings.ring(cells[-1], BRIGHT if course.turns == 1 else ACCENT, 0.16)

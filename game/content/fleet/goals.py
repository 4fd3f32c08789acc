"""Reads a board's goals and storms from its objects."""

import re

from game.content.form import Form
from game.content.map_objects import known_objects
from game.reading.findings import Findings
from game.reading.values import quoted
from game.rules.core.grid import Cell
from game.rules.fleet.scenario import GOAL_KINDS, SIDES, Goal, GoalKind, Storm, square_name
from game.rules.fleet.tuning import GoalTuning
from game.tiled.footprints import cell_under, cells_covered, check_zones
from game.tiled.model import MapObject, TiledMap

DRIFTS: dict[str, Cell] = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), "none": (0, 0)}

_PROPERTIES = {
    "relay": ("percent", "side"),
    "station": ("percent",),
    "convoy": ("percent", "side", "to"),
    "storm": ("drift",),
}


def read_goals(
    tiled: TiledMap, tuning: GoalTuning, findings: Findings
) -> tuple[tuple[Goal, ...], tuple[Storm, ...]]:
    check_zones(tiled, ("storm",))
    usual = {
        "relay": tuning.relay_percent,
        "station": tuning.station_percent,
        "convoy": tuning.convoy_percent,
    }
    goals: dict[Cell, Goal] = {}
    storms = []
    for thing, form in known_objects(tiled, _PROPERTIES, findings, _warn_of_stray):
        kind = next((one for one in GOAL_KINDS if one == thing.class_name), None)
        if not kind:
            if cells := cells_covered(tiled, thing):
                storms.append(Storm(tuple(cells), DRIFTS[form.choice("drift", DRIFTS) or "right"]))
            else:
                form.error("it covers the middle of no square; move it onto the board, or make it larger")
        elif not _is_on(tiled, cell := cell_under(tiled, thing)):
            form.error("it is off the board; move it onto a square")
        elif cell in goals:
            form.error(f"there is already a {goals[cell].kind} in {square_name(cell)}; move one of them")
        else:
            goals[cell] = _goal(tiled, form, kind, cell, thing.name.strip(), usual[kind])
    return tuple(goals.values()), tuple(storms)


def _goal(tiled: TiledMap, form: Form, kind: GoalKind, cell: Cell, name: str, usual: int) -> Goal:
    percent = form.whole("percent", 0, 100)
    if kind == "convoy" and "side" not in form:
        form.error("it has no side; give it the property side, 1 or 2")
    if kind == "station" and "side" in form:
        form.warn("its side is ignored, as a station is held only by the ships in it; remove the property")
    return Goal(
        kind=kind,
        cell=cell,
        percent=usual if percent is None else percent,
        side=None if kind == "station" else form.whole("side", min(SIDES), max(SIDES)),
        route=_route(tiled, form, cell) if kind == "convoy" else (),
        name=name,
    )


def _route(tiled: TiledMap, form: Form, start: Cell) -> tuple[Cell, ...]:
    """Through each square that is named, diagonally first and then straight."""
    names = [name.strip().upper() for name in form.text("to").split(",") if name.strip()]
    route, (x, y) = [], start
    for name in names:
        parts = re.fullmatch(r"([A-Z])([0-9]{1,2})", name)
        if not parts or not _is_on(tiled, end := (ord(parts[1]) - ord("A"), int(parts[2]) - 1)):
            last = square_name((tiled.width - 1, tiled.height - 1))
            form.error(f"{quoted(name)} in to is not a square; name one from A1 to {last}")
            return ()
        while (x, y) != end:
            x, y = x + (end[0] > x) - (end[0] < x), y + (end[1] > y) - (end[1] < y)
            route.append((x, y))
    if not route:
        form.error(f"it goes nowhere; give it the property to, with another square than {square_name(start)}")
    return tuple(route)


def _is_on(tiled: TiledMap, cell: Cell) -> bool:
    return 0 <= cell[0] < tiled.width and 0 <= cell[1] < tiled.height


def _warn_of_stray(thing: MapObject, form: Form) -> None:
    if thing.class_name in ("unit", "deploy"):
        form.warn("it is ignored, as fleets are bought and deploy on the first and last rows; delete it")
    elif thing.class_name == "goal":
        form.warn(f"it is ignored on a board; set its class to one of {', '.join(GOAL_KINDS)}")

"""What the player points at on the board, by mouse or by keys, and what a click there would do."""

from typing import Literal, NamedTuple

from pygame import Rect

from game.rules.core.grid import Cell
from game.rules.fleet.unit import Unit
from game.scenes.fleet.selection import FleetSelection
from game.scenes.fleet.strikes import Strike
from game.scenes.fleet.table import Table
from game.scenes.parts.cycle import next_after
from game.ui.canvas import Point

Meaning = Literal["fire", "strike", "move", "take", "nothing"]


class Spot(NamedTuple):
    cell: Cell
    unit: Unit | None = None


def move_handle(table: Table, cell: Cell) -> Rect:
    """The corner that means the square itself, however crowded it is."""
    return Rect(table.square(cell).topleft, (20, 20)).move(2, 2)


def spot_at(table: Table, selection: FleetSelection, point: Point) -> Spot | None:
    cell = table.cell_at(point)
    if cell is None:
        return None
    if cell in selection.moves and move_handle(table, cell).collidepoint(point):
        return Spot(cell)
    return Spot(cell, selection.view.battle.find(table.unit_at(point)))


def stepped(selection: FleetSelection, spot: Spot | None, way: Cell) -> Spot:
    x, y = spot.cell if spot else selection.square or (0, 0)
    onward = (x + way[0], y + way[1])
    return Spot(onward if onward in selection.view.battle.scenario else (x, y))


def next_unit(table: Table, selection: FleetSelection, spot: Spot | None) -> Spot | None:
    """Enemies in range, units in hand and enemies to fly at, or else whoever is under the cursor."""
    ring = [*dict.fromkeys(unit.id for unit in (*selection.targets, *selection.company, *selection.quarry))]
    if spot and (crowd := table.crowd(spot.cell)) and not any(unit in ring for unit in crowd):
        ring = crowd
    elif spot:
        ring += [unit for unit in crowd if unit not in ring]
    if not ring:
        return spot
    unit = selection.view.battle.unit(next_after(spot and spot.unit and spot.unit.id, ring))
    return Spot(unit.cell, unit)


def strike_on(selection: FleetSelection, spot: Spot | None) -> Strike | None:
    """If that is what a click there means."""
    if spot and spot.unit and meaning(selection, spot) == "strike":
        return selection.strike_at(spot.unit)
    return None


def meaning(selection: FleetSelection, spot: Spot) -> Meaning:
    unit = spot.unit
    if unit and unit.side != selection.view.side:
        if selection.strike_at(unit):
            return "strike"
        if selection.fire_at(unit).shots:
            return "fire"
    if unit and unit in selection.ready:
        return "take"
    if spot.cell in selection.moves:
        return "move"
    return "take" if spot.cell in selection.squares else "nothing"

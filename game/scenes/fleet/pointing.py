"""What the player points at on the board, by mouse or by keys, and what a click there would do."""

from typing import Literal, NamedTuple

from pygame import Rect

from game.rules.core.grid import Cell
from game.rules.fleet.unit import Unit
from game.scenes.fleet.plan import Plan
from game.scenes.fleet.table import Table
from game.ui.canvas import Point

Meaning = Literal["fire", "move", "take", "nothing"]


class Spot(NamedTuple):
    cell: Cell
    unit: Unit | None = None


def move_handle(table: Table, cell: Cell) -> Rect:
    """The corner that means the square itself, however crowded it is."""
    return Rect(table.square(cell).topleft, (20, 20)).move(2, 2)


def spot_at(table: Table, plan: Plan, point: Point) -> Spot | None:
    cell = table.cell_at(point)
    if cell is None:
        return None
    if cell in plan.moves and move_handle(table, cell).collidepoint(point):
        return Spot(cell)
    return Spot(cell, plan.view.battle.find(table.unit_at(point)))


def stepped(plan: Plan, spot: Spot | None, way: Cell) -> Spot:
    x, y = spot.cell if spot else plan.square or (0, 0)
    onward = (x + way[0], y + way[1])
    return Spot(onward if onward in plan.view.battle.scenario else (x, y))


def next_unit(table: Table, plan: Plan, spot: Spot | None) -> Spot | None:
    """Through the square under the cursor, and then the enemies in range."""
    battle = plan.view.battle
    here = [battle.unit(unit) for unit in table.crowd(spot.cell)] if spot and not spot.unit else []
    if here:
        return Spot(here[0].cell, here[0])
    cells = sorted({enemy.cell for enemy in plan.targets} | ({spot.cell} if spot else set()))
    ring = [unit for cell in cells for unit in table.crowd(cell)]
    if not (spot and spot.unit):
        ring = [enemy.id for enemy in plan.targets]
    if not ring:
        return spot
    at = ring.index(spot.unit.id) + 1 if spot and spot.unit and spot.unit.id in ring else 0
    unit = battle.unit(ring[at % len(ring)])
    return Spot(unit.cell, unit)


def meaning(plan: Plan, spot: Spot) -> Meaning:
    unit = spot.unit
    if unit and unit.side != plan.view.side and plan.fire_at(unit).shots:
        return "fire"
    if unit and unit in plan.ready:
        return "take"
    if spot.cell in plan.moves:
        return "move"
    return "take" if spot.cell in plan.squares else "nothing"

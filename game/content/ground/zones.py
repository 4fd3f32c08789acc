"""The cells where parties deploy, and those that each side's objective is about."""

from collections.abc import Iterable

from game.content.ground.pieces import PARTY_SIDE, Pieces, Zone
from game.content.ground.reading import Reading
from game.rules.core.grid import Cell
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import SIDES, Objective
from game.rules.ground.terrain.field import Field
from game.rules.ground.terrain.footing import can_stand
from game.tiled.places import cells_place

CellsBySide = dict[int, tuple[Cell, ...]]

_MIDDLE_WIDTH = 4


def deploy_zones(reading: Reading, pieces: Pieces, field: Field) -> CellsBySide:
    taken = {unit.placement.cell for unit in pieces.units}
    zones: dict[int, set[Cell]] = {side: set() for side in pieces.party_sides}
    for zone in pieces.deploy:
        zones[zone.side or PARTY_SIDE].update(_open_cells(reading, zone, field))
    for side, cells in zones.items():
        if cells and cells <= taken:
            reading.error(f"units stand on every cell of side {side}'s deploy zone; enlarge it or move them")
    if len(zones) == len(SIDES) and (shared := sorted(set.intersection(*zones.values()))):
        where = cells_place(shared, reading.tiled.origin)
        reading.error(f"the deploy zones of the two sides overlap at {where}; move them apart")
    return _in_order(zones)


def goals(reading: Reading, objective: Objective, pieces: Pieces, field: Field) -> CellsBySide:
    """The sides that have the objective, each with the cells that it is about."""
    parties = pieces.party_sides
    if objective in ("rout", "slay"):
        for zone in pieces.goals:
            zone.form.warn(
                f'the objective "{objective}" ignores goals; set the map\'s objective, or delete this'
            )
        return dict.fromkeys((parties or SIDES) if objective == "rout" else _slayers(reading, pieces), ())
    owners = parties or [PARTY_SIDE]
    if not pieces.goals:
        return _without_goal_objects(reading, objective, owners, field)
    cells: dict[int, set[Cell]] = {}
    for zone in pieces.goals:
        found = _goal_cells(reading, objective, zone, field)
        for side in [zone.side] if zone.side else owners:
            cells.setdefault(side, set()).update(found)
    return _in_order(cells)


def _slayers(reading: Reading, pieces: Pieces) -> list[int]:
    led = {unit.placement.side for unit in pieces.units if unit.placement.role == "leader"}
    if not led:
        reading.error('the objective "slay" needs a leader; give an enemy unit the property role = "leader"')
    return [side for side in SIDES if led - {side}]


def _without_goal_objects(
    reading: Reading, objective: Objective, owners: list[int], field: Field
) -> CellsBySide:
    if objective == "survive":
        return {owners[0]: ()}
    if objective == "hold":
        return dict.fromkeys(owners, middle(reading.catalogue, field))
    reading.error(f'the objective "{objective}" needs a place; cover it with an object of class "goal"')
    return {}


def middle(catalogue: Catalogue, field: Field) -> tuple[Cell, ...]:
    """The open cells of the central square, or else the nearest ring round it that has any."""

    def width_to_reach(cell: Cell) -> int:
        return max(abs(2 * cell[0] + 1 - field.width), abs(2 * cell[1] + 1 - field.height))

    cells = _standable(catalogue, field, field.cells())
    width = max(_MIDDLE_WIDTH, min(map(width_to_reach, cells), default=0))
    return tuple(sorted(cell for cell in cells if width_to_reach(cell) <= width))


def _goal_cells(reading: Reading, objective: Objective, zone: Zone, field: Field) -> list[Cell]:
    if objective == "survive":
        return []
    if objective != "destroy":
        return _open_cells(reading, zone, field)
    kinds = reading.catalogue.obstacles
    cells = [
        cell for cell in zone.cells if (found := field[cell].obstacle) and not kinds[found.kind].unbreakable
    ]
    if not cells:
        zone.form.error("the goal covers no obstacle that can be broken; move it over one")
    return cells


def _open_cells(reading: Reading, zone: Zone, field: Field) -> list[Cell]:
    cells = _standable(reading.catalogue, field, zone.cells)
    if not cells:
        zone.form.error("the zone covers the centre of no cell that can be stood on; move or enlarge it")
    return cells


def _standable(catalogue: Catalogue, field: Field, cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if can_stand(catalogue, field[cell])]


def _in_order(cells: dict[int, set[Cell]]) -> CellsBySide:
    return {side: tuple(sorted(cells[side])) for side in sorted(cells)}

"""Reads the field from a map's tile layers."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from game.content.ground.reading import Reading
from game.content.ground.tiles import Legend, Meaning, check_elevation
from game.rules.core.grid import Cell
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.terrain.field import NOWHERE, Field, Plot
from game.tiled.elevation import ELEVATION_NAMES, elevation
from game.tiled.model import ID_MASK, TileLayer
from game.tiled.places import cells_place, layer_place


class _Painted(NamedTuple):
    level: int
    gid: int
    meaning: Meaning
    layer: str


def read_field(reading: Reading) -> Field:
    tiled, legend = reading.tiled, Legend(reading)
    ground: dict[Cell, _Painted] = {}
    obstacles: dict[Cell, _Painted] = {}
    for layer in tiled.layers:
        if isinstance(layer, TileLayer):
            form = reading.form(layer.properties, layer_place(layer.name))
            form.warn_of_near_misses(ELEVATION_NAMES)
            check_elevation(form)
            for gid, cells in _cells_by_tile(layer).items():
                meaning = legend.meaning(gid, f"{form.place}, {cells_place(cells, tiled.origin)}")
                painted = _Painted(elevation(layer, tiled.tiles[gid]), gid, meaning, layer.name)
                if meaning.terrain:
                    _stack(ground, cells, painted)
                if meaning.obstacle:
                    _warn_of_crowding(reading, obstacles, cells, painted)
                    _stack(obstacles, cells, painted)
    if reading.complete:
        _warn_of_floating(
            reading, {cell: painted for cell, painted in obstacles.items() if cell not in ground}
        )
    plots = tuple(
        _plot(ground[x, y], obstacles.get((x, y)), reading.catalogue) if (x, y) in ground else NOWHERE
        for y in range(tiled.height)
        for x in range(tiled.width)
    )
    return Field(tiled.width, tiled.height, plots, legend.remains())


def _cells_by_tile(layer: TileLayer) -> dict[int, list[Cell]]:
    cells = defaultdict(list)
    for x, y, gid in layer.painted():
        cells[gid & ID_MASK].append((x, y))
    return cells


def _stack(top: dict[Cell, _Painted], cells: list[Cell], painted: _Painted) -> None:
    """The highest tile has a cell, and among equals the later one."""
    for cell in cells:
        if cell not in top or painted.level >= top[cell].level:
            top[cell] = painted


def _plot(ground: _Painted, above: _Painted | None, catalogue: Catalogue) -> Plot:
    obstacle = above.meaning.obstacle if above else None
    if above and obstacle and catalogue.obstacles[obstacle.kind].shape == "deck":
        obstacle = replace(obstacle, lift=max(0, above.level - ground.level))
    return Plot(ground.meaning.terrain, ground.level, obstacle, ground.gid)


def _warn_of_crowding(
    reading: Reading, top: dict[Cell, _Painted], cells: list[Cell], painted: _Painted
) -> None:
    """The same kind twice is a wall painted two tiles high, and loses nothing."""
    if crowded := [cell for cell in cells if cell in top and _kind(top[cell]) != _kind(painted)]:
        place = f"{layer_place(painted.layer)}, {cells_place(crowded, reading.tiled.origin)}"
        both = f"the {_kind(painted)} shares its cell with the {_kind(top[crowded[0]])}"
        reading.warn(f"{both}, and only the upper one counts; erase one", place)


def _warn_of_floating(reading: Reading, floating: dict[Cell, _Painted]) -> None:
    for layer in dict.fromkeys(painted.layer for painted in floating.values()):
        cells = [cell for cell, painted in floating.items() if painted.layer == layer]
        place = f"{layer_place(layer)}, {cells_place(cells, reading.tiled.origin)}"
        reading.warn("an obstacle with no terrain under it is ignored; paint terrain there", place)


def _kind(painted: _Painted) -> str:
    return painted.meaning.obstacle.kind if painted.meaning.obstacle else ""

"""The cells on which objects lie. A layer's offset is only visual, and plays no part."""

import math
from collections.abc import Collection
from itertools import pairwise

from pytmx import pytmx

from game.reading.findings import Malformed
from game.tiled import limits
from game.tiled.model import MapObject, ObjectLayer, Point, TiledMap

Cell = tuple[int, int]

# In pixels: enough to settle which side of a line an exact position is on, and too little to see.
_HAIR = 1e-3


def cell_under(tiled: TiledMap, thing: MapObject) -> Cell:
    """The cell under a point, a shape's centre or a tile object's foot. It may be off the map."""
    if thing.shape == "tile":
        # A foot snapped to the grid lies on the lower edge of its cell, so look just above it.
        foot = ((0.5 - thing.anchor[0]) * thing.width, (1 - thing.anchor[1]) * thing.height - 4 * _HAIR)
        dx, dy = _from_screen(tiled, _turned(foot, thing.rotation))
    else:
        left, top, right, bottom = _bounds(_corners(thing))
        dx, dy = _rotated(tiled, ((left + right) / 2, (top + bottom) / 2), thing.rotation)
    width, height = _cell_size(tiled)
    return math.floor((thing.x + dx + _HAIR) / width), math.floor((thing.y + dy + _HAIR) / height)


def cells_covered(tiled: TiledMap, thing: MapObject) -> list[Cell]:
    """The map's cells whose centres a shape covers. What has no area on the grid covers the cell under it."""
    corners = _corners(thing)
    left, top, right, bottom = _bounds(corners)
    if (left, top) == (right, bottom) or (thing.shape == "tile" and tiled.orientation == "isometric"):
        x, y = cell_under(tiled, thing)
        return [(x, y)] if 0 <= x < tiled.width and 0 <= y < tiled.height else []
    width, height = _cell_size(tiled)
    columns, rows = _box(tiled, thing)
    covered = []
    for y in rows:
        for x in columns:
            # A centre on the line between two shapes belongs to the one below or to the right.
            centre = ((x + 0.5) * width - thing.x + _HAIR, (y + 0.5) * height - thing.y + _HAIR)
            if _holds(thing, corners, _rotated(tiled, centre, -thing.rotation)):
                covered.append((x, y))
    return covered


def check_zones(tiled: TiledMap, classes: Collection[str]) -> None:
    """Refuses a map whose objects of these classes would take too long to turn into cells."""
    cells = sum(
        math.prod(map(len, _box(tiled, thing))) * math.ceil(len(_corners(thing)) / 4)
        for layer in tiled.layers
        for thing in (layer.objects if isinstance(layer, ObjectLayer) else ())
        if thing.class_name in classes
    )
    if cells > limits.ZONE_CELLS:
        cure = "use fewer or smaller ones, with fewer corners"
        raise Malformed(f"the zones are over the limit of {limits.ZONE_CELLS:,} cells in all; {cure}")


def _box(tiled: TiledMap, thing: MapObject) -> tuple[range, range]:
    """The columns and rows of the map that a shape may touch."""
    width, height = _cell_size(tiled)
    left, top, right, bottom = _bounds(
        [_rotated(tiled, corner, thing.rotation) for corner in _corners(thing)]
    )
    columns = _span(thing.x + left, thing.x + right, width, tiled.width)
    return columns, _span(thing.y + top, thing.y + bottom, height, tiled.height)


def _cell_size(tiled: TiledMap) -> Point:
    return tiled.tile_height if tiled.orientation == "isometric" else tiled.tile_width, tiled.tile_height


def _span(low: float, high: float, cell: float, cells: int) -> range:
    return range(max(0, math.floor(low / cell)), min(cells, math.ceil(high / cell)))


def _corners(thing: MapObject) -> list[Point]:
    """Relative to the object's position, before its rotation."""
    if thing.points or thing.shape == "point":
        return list(thing.points) or [(0, 0)]
    left, top = -thing.anchor[0] * thing.width, -thing.anchor[1] * thing.height
    right, bottom = left + thing.width, top + thing.height
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _bounds(points: list[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _holds(thing: MapObject, corners: list[Point], point: Point) -> bool:
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]])
    )
    if crossings % 2 == 0:
        return False
    across, down = abs(thing.width) / 2, abs(thing.height) / 2
    dx, dy = abs(x - thing.width / 2), abs(y - thing.height / 2)
    if thing.shape == "ellipse":
        return math.hypot(dx / across, dy / down) <= 1
    if thing.shape == "capsule":
        radius = min(across, down)
        return math.hypot(max(0, dx - across + radius), max(0, dy - down + radius)) <= radius
    return True


def _rotated(tiled: TiledMap, offset: Point, degrees: float) -> Point:
    """Tiled turns an object on the screen, which on an isometric map is not a turn on the grid."""
    return _from_screen(tiled, _turned(_to_screen(tiled, offset), degrees)) if degrees else offset


def _turned(offset: Point, degrees: float) -> Point:
    ((x, y),) = pytmx.rotate([pytmx.Point(*offset)], pytmx.Point(0, 0), degrees)
    return x, y


def _to_screen(tiled: TiledMap, offset: Point) -> Point:
    if tiled.orientation == "orthogonal":
        return offset
    x, y = offset
    return (x - y) * tiled.tile_width / tiled.tile_height / 2, (x + y) / 2


def _from_screen(tiled: TiledMap, offset: Point) -> Point:
    if tiled.orientation == "orthogonal":
        return offset
    across, down = offset[0] * tiled.tile_height / tiled.tile_width, offset[1]
    return down + across, down - across

"""A field as it lies after quarter turns. All that draws it is given the turned field, and knows no other."""

from dataclasses import dataclass, replace
from typing import TypeVar

from msgspec import structs

from game.render.projection import Projection
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import Field
from game.tiled.elevation import elevation
from game.tiled.model import ID_MASK, MapObject, ObjectLayer, TiledMap, TileLayer

QUARTERS = 4

_Number = TypeVar("_Number", int, float)
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Turn:
    """So many quarters, clockwise on the screen, of a field that is this wide and high unturned."""

    quarters: int
    width: int
    height: int

    @property
    def size(self) -> tuple[int, int]:
        return (self.height, self.width) if self.quarters % 2 else (self.width, self.height)

    @property
    def back(self) -> "Turn":
        return Turn(-self.quarters % QUARTERS, *self.size)

    def place(self, x: _Number, y: _Number) -> tuple[_Number, _Number]:
        """Where a cell goes, or a place between cells."""
        right, bottom = self.width - 1, self.height - 1
        return ((x, y), (bottom - y, x), (right - x, bottom - y), (y, right - x))[self.quarters]

    def way(self, dx: int, dy: int) -> Cell:
        return ((dx, dy), (-dy, dx), (-dx, -dy), (dy, -dx))[self.quarters]

    def rows(self, rows: tuple[tuple[_Item, ...], ...]) -> tuple[tuple[_Item, ...], ...]:
        for _ in range(self.quarters):
            rows = tuple(zip(*reversed(rows), strict=True))
        return rows


def turned_field(field: Field, turn: Turn) -> Field:
    rows = tuple(field.plots[at : at + field.width] for at in range(0, len(field.plots), field.width))
    plots = tuple(plot for row in turn.rows(rows) for plot in row)
    return structs.replace(field, width=turn.size[0], height=turn.size[1], plots=plots)


def turned_map(tiled: TiledMap, turn: Turn) -> TiledMap:
    """Its tiles and tile objects change places. `TurnedArt` has their pictures."""
    if not turn.quarters:
        return tiled
    layers = list(_underpinned(tiled).layers)
    for at, layer in enumerate(layers):
        if isinstance(layer, TileLayer):
            layers[at] = replace(layer, rows=turn.rows(layer.rows))
        elif isinstance(layer, ObjectLayer):
            moved = tuple(_moved(tiled, item, turn) for item in layer.objects if item.gid)
            layers[at] = replace(layer, objects=moved)
    return replace(tiled, width=turn.size[0], height=turn.size[1], layers=tuple(layers))


def _moved(tiled: TiledMap, item: MapObject, turn: Turn) -> MapObject:
    """It stands half a cell above the middle of its lower edge, as a painted tile does."""
    grid = Projection.of(tiled)
    unit = grid.height if grid.isometric else grid.width, grid.height
    right, down = grid.place(
        ((0.5 - item.anchor[0]) * item.width, (1 - item.anchor[1]) * item.height - grid.height / 2)
    )
    x, y = turn.place(item.x / unit[0] + right - 0.5, item.y / unit[1] + down - 0.5)
    return replace(item, x=(x + 0.5 - right) * unit[0], y=(y + 0.5 - down) * unit[1])


def _underpinned(tiled: TiledMap) -> TiledMap:
    """Nobody paints the blocks that those in front hide, so each cell's top one is repeated beneath it."""
    terrain = {gid for gid, tile in tiled.tiles.items() if tile.properties.get("terrain")}
    columns: dict[Cell, dict[int, int]] = {}
    floors: dict[int, int] = {}
    for at, layer in enumerate(tiled.layers):
        for x, y, gid in layer.painted() if isinstance(layer, TileLayer) else ():
            if gid & ID_MASK in terrain:
                level = elevation(layer, tiled.tile(gid))
                columns.setdefault((x, y), {})[level] = gid
                floors.setdefault(level, at)
    layers = list(tiled.layers)
    for level, at in floors.items():
        layer = layers[at]
        assert isinstance(layer, TileLayer)
        rows = [list(row) for row in layer.rows]
        for (x, y), column in columns.items():
            if level not in column and level < (top := max(column)) and not rows[y][x]:
                tile = tiled.tile(column[top])
                if elevation(layer, tile) == level and not tile.properties.get("obstacle"):
                    rows[y][x] = column[top]
        layers[at] = replace(layer, rows=tuple(map(tuple, rows)))
    return replace(tiled, layers=tuple(layers))

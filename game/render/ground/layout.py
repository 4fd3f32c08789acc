"""How a Tiled map is set out for a battle: its scale, the height of its levels, and what is painted where."""

from collections.abc import Iterator
from itertools import chain
from math import ceil, floor
from typing import NamedTuple

from pygame import Rect

from game.content.lands.catalogue import load_catalogue
from game.reading.values import fold
from game.render.camera import Point
from game.render.ground.sheets import LEVEL_HEIGHT, STOCK_GRID
from game.render.ground.turned_art import TurnedArt
from game.render.ground.turning import Turn, turned_map
from game.render.picture import PlacedPicture
from game.render.projection import Projection
from game.render.tiles import tile_art
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import STOCK_TILE, TOP_LEVEL
from game.tiled.elevation import elevation
from game.tiled.model import ID_MASK, MapObject, ObjectLayer, Tile, TiledMap, TileLayer

SMALLEST_CELL = {"orthogonal": 48, "isometric": 60}
"""How wide a cell must be for a figure to stand in it. Smaller ones are enlarged."""


class Painted(NamedTuple):
    """A tile on a layer."""

    place: int
    """That of its layer among the map's."""
    layer: TileLayer
    gid: int
    tile: Tile

    @property
    def level(self) -> int:
        return max(0, min(elevation(self.layer, self.tile), TOP_LEVEL))

    @property
    def is_terrain(self) -> bool:
        return bool(self.tile.properties.get("terrain"))

    @property
    def is_obstacle(self) -> bool:
        return bool(self.tile.properties.get("obstacle"))


class Ornament(NamedTuple):
    """A tile object that means nothing to the rules."""

    place: int
    level: int
    piece: PlacedPicture
    tile: int = STOCK_TILE


class Layout:
    def __init__(self, tiled: TiledMap, quarters: int = 0) -> None:
        """Its cells are those of the map once that is turned by so many quarters."""
        self.turn = Turn(quarters, tiled.width, tiled.height)
        self.tiled = tiled = turned_map(tiled, self.turn)
        self.land = load_catalogue().land(fold(str(tiled.properties.get("land", ""))))
        scale = ceil(SMALLEST_CELL[tiled.orientation] / tiled.tile_width)
        self.art, self.projection = tile_art(tiled, scale)
        if quarters:
            self.art = TurnedArt(tiled, scale, self.turn)
        self.extent = self.projection.extent(tiled.width, tiled.height)
        self._layers = [(at, layer) for at, layer in enumerate(tiled.layers) if isinstance(layer, TileLayer)]
        self.used = [
            Painted(place, layer, gid, tiled.tile(gid))
            for place, layer in self._layers
            for gid in sorted(set(chain.from_iterable(layer.rows)) - {0})
        ]
        """Each different tile of each layer."""
        terrain = [painted for painted in self.used if painted.is_terrain]
        stock_grid = Projection.of(tiled) == STOCK_GRID
        self.landscaped = stock_grid and (not terrain or any(self.is_stock(each.gid) for each in terrain))
        """Whether the ground is the game's own."""
        self._floors = {painted.level: painted for painted in reversed(terrain)}
        self._lifts = [self._lift(level) for level in range(TOP_LEVEL + 1)]
        self.ornaments = self._find_ornaments()

    def is_stock(self, gid: int) -> bool:
        """Whether the game has its own picture in place of this terrain tile."""
        tileset = self.art.tileset(gid)
        if gid == STOCK_TILE or tileset is None:
            return True
        terrain = str(self.tiled.tile(gid).properties.get("terrain", "")).strip().lower()
        drawn = terrain == self.land.sea or load_catalogue().look(self.land, terrain, 0) is not None
        return drawn and self.art.is_landscape(gid)

    def painted(self, cell: Cell) -> Iterator[Painted]:
        x, y = cell
        if 0 <= x < self.tiled.width and 0 <= y < self.tiled.height:
            for place, layer in self._layers:
                if gid := layer.rows[y][x]:
                    yield Painted(place, layer, gid, self.tiled.tiles[gid & ID_MASK])

    def floor_place(self, level: int) -> int:
        """The place among the layers at which the ground of a level is drawn."""
        return max((floor.place for at, floor in self._floors.items() if at <= level), default=0)

    def box(self, cell: Cell, level: int) -> Rect:
        return self.projection.box(cell).move(self._lifts[min(level, TOP_LEVEL)])

    def spot(self, x: float, y: float, level: float) -> Point:
        """Where in the world a place on the grid is, at a level."""
        below = max(0, min(floor(level), TOP_LEVEL))
        above = self._lifts[below + 1] if below < TOP_LEVEL else None
        left, top = self._lifts[below]
        right, down = (above[0] - left, above[1] - top) if above else (0, -LEVEL_HEIGHT)
        middle = self.projection.point(x + 0.5, y + 0.5)
        return middle[0] + left + right * (level - below), middle[1] + top + down * (level - below)

    def _find_ornaments(self) -> dict[Cell, list[Ornament]]:
        found: dict[Cell, list[Ornament]] = {}
        for place, layer in enumerate(self.tiled.layers):
            if isinstance(layer, ObjectLayer) and layer.visible:
                for item in layer.objects:
                    if item.gid and item.visible and not item.class_name:
                        cell, piece = self._set_down(item, layer)
                        ornament = Ornament(place, elevation(layer), piece, item.gid & ID_MASK)
                        found.setdefault(cell, []).append(ornament)
        return found

    def _set_down(self, item: MapObject, layer: ObjectLayer) -> tuple[Cell, PlacedPicture]:
        """A tile object's piece, and the cell of the map that is nearest to its foot."""
        (x, y), piece = self.art.set_down(item, layer, self.projection)
        return (max(0, min(x, self.tiled.width - 1)), max(0, min(y, self.tiled.height - 1))), piece

    def _lift(self, level: int) -> tuple[int, int]:
        """How far a level is drawn from the grid: as its layer is, or else in step with those that are."""
        if self.landscaped:
            return 0, -level * LEVEL_HEIGHT
        known = sorted(self._floors, key=lambda other: abs(other - level))[:2]
        if not known:
            return 0, 0
        near, far = (self.art.offset(self._floors[at].layer) for at in (known[0], known[-1]))
        share = (level - known[0]) / (known[-1] - known[0] or 1)
        return round(near[0] + (far[0] - near[0]) * share), round(near[1] + (far[1] - near[1]) * share)

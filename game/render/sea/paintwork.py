"""What a map paints with tilesets of its own. It is drawn over the stock landscape, as Tiled shows it."""

from math import ceil

from pygame import Rect

from game.render.picture import PlacedPicture
from game.render.sea.cell_arrays import CellArrays
from game.render.sea.sheets import CELL_SIZE
from game.render.tiles import drawing_order, tile_art
from game.rules.core.grid import Cell
from game.tiled.model import ImageLayer, ObjectLayer, TiledMap, TileLayer

SMALLEST_CELL = {"orthogonal": CELL_SIZE, "isometric": 80}
"""How wide a cell must be for a ship to lie in it. Smaller ones are enlarged."""


class Paintwork:
    def __init__(self, tiled: TiledMap) -> None:
        self._tiled = tiled
        self._art, self.projection = tile_art(
            tiled, ceil(SMALLEST_CELL[tiled.orientation] / tiled.tile_width)
        )
        self.own_ground: set[Cell] = set()
        """The cells whose terrain has a picture of its own, and so gets no stock scenery."""
        self._layers: list[ImageLayer | tuple[list[Rect], list[tuple[Cell, PlacedPicture]]]] = []
        for layer in tiled.layers:
            if not layer.visible:
                continue
            if isinstance(layer, ImageLayer):
                self._layers.append(layer)
                continue
            placed = self._tiles(layer) if isinstance(layer, TileLayer) else self._ornaments(layer)
            self._layers.append(([piece.rect for _, piece in placed], placed))

    def pieces(self, arrays: CellArrays, area: Rect) -> list[PlacedPicture]:
        """Those of explored cells only, since a tall picture would stick out of the clouds."""
        found: list[PlacedPicture] = []
        extent = self.projection.extent(self._tiled.width, self._tiled.height)
        for layer in self._layers:
            if isinstance(layer, ImageLayer):
                found += self._art.image_pieces(layer, extent, area)
            else:
                rects, placed = layer
                touching = (placed[at] for at in area.collidelistall(rects))
                found += [piece for cell, piece in touching if arrays.shows(cell)]
        return found

    def _tiles(self, layer: TileLayer) -> list[tuple[Cell, PlacedPicture]]:
        placed = []
        for x, y, gid in sorted(layer.painted(), key=lambda tile: drawing_order(self._tiled, tile[:2])):
            if self._art.tileset(gid) and not self._art.is_landscape(gid) and self._lasts(gid):
                corner = self.projection.box((x, y)).move(self._art.offset(layer)).topleft
                placed.append(((x, y), self._art.piece(gid, layer).moved(*corner)))
                if self._tiled.tile(gid).properties.get("terrain"):
                    self.own_ground.add((x, y))
        return placed

    def _lasts(self, gid: int) -> bool:
        """What play can remove is drawn in stock art, from what the side knows."""
        properties = self._tiled.tile(gid).properties
        return bool(properties.get("terrain")) or not (
            properties.get("improvement") or properties.get("pollution")
        )

    def _ornaments(self, layer: ObjectLayer) -> list[tuple[Cell, PlacedPicture]]:
        ornaments = (item for item in layer.objects if item.gid and item.visible and not item.class_name)
        return [self._art.set_down(item, layer, self.projection) for item in ornaments]

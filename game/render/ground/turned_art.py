"""The pictures of a map's tiles on a turned field, made from those that the map has."""

from collections.abc import Iterator
from functools import cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.reading.values import fold, whole_number
from game.render.ground.turning import QUARTERS, Turn
from game.render.picture import SOLID_ALPHA, Picture, PlacedPicture
from game.render.projection import Projection
from game.render.surfaces import clear_surface
from game.render.tiles import TileArt
from game.tiled.model import FLIP_HORIZONTAL, ID_MASK, Colour, ImageLayer, TiledMap, Tileset

TURNED = "turned"
"""The property of a tile that names the one that shows it after a quarter turn."""
_SPANNING = 0.9
"""Of a cell. A flat decoration that is this long joins its neighbours, as a road does."""


class TurnedArt(TileArt):
    def __init__(self, tiled: TiledMap, scale: int, turn: Turn) -> None:
        super().__init__(tiled.tilesets, (tiled.tile_width, tiled.tile_height), scale)
        self._tiled, self._turn, self._grid = tiled, turn, Projection.of(tiled, scale)
        self._with_directions = {
            tileset.first_gid
            for tileset in tiled.tilesets
            if any(_successor(tileset, tile) is not None for tile in tileset.tiles)
        }
        self._swung = cache(self._swing)

    def image_pieces(self, layer: ImageLayer, extent: Rect, area: Rect) -> Iterator[PlacedPicture]:
        """A picture lies on the ground and turns with it, unless it repeats without end."""
        if layer.repeat_x or layer.repeat_y:
            return super().image_pieces(layer, extent, area)
        unturned = self._grid.extent(self._turn.width, self._turn.height)
        pieces = super().image_pieces(layer, unturned, area)
        return (self._swung(picture, rect.center) for picture, rect in pieces)

    def _swing(self, picture: Picture, middle: tuple[int, int]) -> PlacedPicture:
        x, y = self._grid.place(middle)
        x, y = self._turn.place(x - 0.5, y - 0.5)
        image = self._in_plane(picture.strip)
        return PlacedPicture(Picture(image), image.get_rect(center=self._grid.point(x + 0.5, y + 0.5)))

    def _cut(self, gid: int, wash: Colour) -> PlacedPicture:
        tileset, tile = self._homes[gid & ID_MASK], self._tiled.tile(gid)
        if _successor(tileset, tile.id) is not None:
            return super()._cut(gid & ~ID_MASK | self._following(tileset, tile.id, gid), wash)
        piece, obstacle = super()._cut(gid, wash), fold(str(tile.properties.get("obstacle", "")))
        if not piece.rect:
            return piece
        if not self._grid.isometric:
            lies = obstacle == "bridge" or (tile.properties.get("terrain") and not obstacle)
            return self._top_turned(piece, 0, whole=bool(obstacle)) if lies else piece
        if tile.properties.get("terrain") and not obstacle:
            # Without a tile offset, a block stands on its cell and its top is above it.
            top = 0 if piece.rect.bottom > self._grid.height else min(0, piece.rect.top)
            return self._top_turned(piece, top, whole=False)
        if not obstacle and self._spans_its_cell(piece):
            return self._top_turned(piece, 0, whole=True)
        mirrored = self._turn.quarters % 2 and tileset.first_gid not in self._with_directions
        return self._mirrored(piece) if mirrored else piece

    def _following(self, tileset: Tileset, tile: int, gid: int) -> int:
        """In a mirror, things turn the other way."""
        quarters = self._turn.quarters
        for _ in range(QUARTERS - quarters if gid & FLIP_HORIZONTAL else quarters):
            successor = _successor(tileset, tile)
            tile = tile if successor is None else successor
        return tileset.tiles[tile].gid

    def _mirrored(self, piece: PlacedPicture) -> PlacedPicture:
        picture = Picture(pygame.transform.flip(piece.picture.strip, True, False), piece.picture.rhythm)
        return PlacedPicture.at(picture, self._grid.width - piece.rect.right, piece.rect.top)

    def _spans_its_cell(self, piece: PlacedPicture) -> bool:
        rows, columns = np.nonzero(piece.picture.solid)
        across = (columns + piece.rect.left + 0.5) / self._grid.width - 0.5
        down = (rows + piece.rect.top + 0.5) / self._grid.height
        places = np.array([down + across, down - across])
        within = len(rows) and places.min() > -0.1 and places.max() < 1.1
        return bool(within and np.ptp(places, axis=1).max() >= _SPANNING)

    def _top_turned(self, piece: PlacedPicture, top: int, *, whole: bool) -> PlacedPicture:
        """Unless it turns `whole`, it keeps its outline and the sides that hang from its top."""
        (picture, rect), box = piece, Rect(0, top, self._grid.width, self._grid.height)
        extent, frames = rect.union(box), len(picture.rhythm) or 1
        strip, inside = clear_surface((extent.width, extent.height * frames)), self._grid.cell_mask().T
        for number in range(frames):
            corner = (-extent.left, number * extent.height - extent.top)
            strip.blit(picture.strip, rect.move(corner), ((0, number * rect.height), rect.size))
            face = strip.subsurface(box.move(corner))
            turned = pygame.transform.scale(self._in_plane(face), box.size)
            alphas = [pygame.surfarray.array_alpha(one) >= SOLID_ALPHA for one in (face, turned)]
            taken = inside if whole else inside & alphas[0] & alphas[1]
            np.copyto(pygame.surfarray.pixels2d(face), pygame.surfarray.pixels2d(turned), where=taken)
        return PlacedPicture(Picture(strip, picture.rhythm), extent)

    def _in_plane(self, image: Surface) -> Surface:
        """Turned as if it lay on the ground, which is seen foreshortened."""
        turned = pygame.transform.rotate(image, -90 * self._turn.quarters)
        stretch = self._grid.width / self._grid.height if self._turn.quarters % 2 else 1
        return pygame.transform.scale(turned, (round(turned.width * stretch), round(turned.height / stretch)))


def _successor(tileset: Tileset, tile: int) -> int | None:
    successor = whole_number(tileset.tiles[tile].properties.get(TURNED))
    return successor if successor in tileset.tiles else None

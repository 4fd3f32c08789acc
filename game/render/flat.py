"""Draws the tile and image layers of any map as Tiled does, with no meaning attached to them."""

from collections.abc import Iterator
from math import ceil, floor

import pygame
from pygame import Rect, Surface

from game.faults import BadFile, Fault
from game.render.picture import Piece, paint
from game.render.tiles import drawing_order, tile_art
from game.tiled.model import ImageLayer, TiledMap, TileLayer

LARGEST_CANVAS = 256_000_000
"""In pixels: a gigabyte."""


def draw_flat(tiled: TiledMap) -> Surface:
    """The whole map on a transparent ground, with room for its layers' offsets."""
    art, projection = tile_art(tiled)
    extent = projection.extent(tiled.width, tiled.height)
    shifts = [layer.offset for layer in tiled.layers]
    area = extent.unionall([extent.move(to(x), to(y)) for x, y in shifts for to in (floor, ceil)])

    def pieces() -> Iterator[Piece]:
        for layer in tiled.layers:
            if isinstance(layer, ImageLayer) and layer.visible:
                yield from art.image_pieces(layer, extent, area)
            elif isinstance(layer, TileLayer) and layer.visible:
                offset = art.offset(layer)
                for x, y, gid in sorted(layer.painted(), key=lambda tile: drawing_order(tiled, tile[:2])):
                    yield art.piece(gid, layer).moved(*projection.box((x, y)).move(offset).topleft)

    picture = canvas(tiled, area)
    paint(picture, area, pieces(), 0)
    return picture


def canvas(tiled: TiledMap, area: Rect) -> Surface:
    """A transparent image for an area of a map."""
    if area.width * area.height > LARGEST_CANVAS:
        message = f"its picture would be {area.width}×{area.height} pixels, which is too large to draw"
        raise BadFile(Fault(str(tiled.path), message))
    return Surface(area.size, pygame.SRCALPHA, 32)

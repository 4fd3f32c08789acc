"""Draws the tile and image layers of any map as Tiled does, with no meaning attached to them."""

from collections.abc import Iterator
from functools import cache
from math import ceil, floor

import pygame
from pygame import Rect, Surface
from pygame.surfarray import pixels3d, pixels_alpha

from game.faults import BadFile, Fault
from game.render.picture import PlacedPicture
from game.render.projection import Projection
from game.render.surfaces import clear_surface
from game.render.tiles import drawing_order, tile_art
from game.tiled.model import ImageLayer, TiledMap, TileLayer

LARGEST_CANVAS = 256_000_000
"""In pixels: a gigabyte."""
_CHUNK = 16


def draw_flat(tiled: TiledMap) -> Surface:
    """The whole map on a transparent ground, with room for its layers' offsets."""
    _refuse_overflow(tiled)
    art, projection = tile_art(tiled)
    extent = projection.extent(tiled.width, tiled.height)
    frame = _whole_chunks(tiled, projection) if tiled.infinite else extent
    # Cropping has moved an infinite map's pictures, which is no reason to make room for them.
    shifts = [
        layer.offset for layer in tiled.layers if not (tiled.infinite and isinstance(layer, ImageLayer))
    ]
    area = frame.unionall([frame.move(to(x), to(y)) for x, y in shifts for to in (floor, ceil)])

    def pieces() -> Iterator[PlacedPicture]:
        for layer in tiled.layers:
            if isinstance(layer, ImageLayer) and layer.visible:
                yield from art.image_pieces(layer, extent, area)
            elif isinstance(layer, TileLayer) and layer.visible:
                offset = art.offset(layer)
                for x, y, gid in sorted(layer.painted(), key=lambda tile: drawing_order(tiled, tile[:2])):
                    # An odd height puts every other row on half a pixel, which Tiled rounds up.
                    left, top = projection.box((x, y)).left, ceil(projection.point(x, y)[1])
                    yield art.piece(gid, layer).moved(left + offset[0], top + offset[1])

    picture = canvas(tiled, area)
    _compose(picture, area, pieces())
    return picture


def _refuse_overflow(tiled: TiledMap) -> None:
    """A rectangle's numbers wrap round at 32 bits, and a vast picture would then pass for a small one."""
    cells = tiled.width + tiled.height + 4 * _CHUNK
    shift = max((abs(part) for layer in tiled.layers for part in layer.offset), default=0)
    if (reach := cells * max(tiled.tile_width, tiled.tile_height) + round(shift)) > LARGEST_CANVAS:
        message = f"its tiles and offsets reach over {reach} pixels, which is too large to draw"
        raise BadFile(Fault(str(tiled.path), message))


def _compose(picture: Surface, area: Rect, pieces: Iterator[PlacedPicture]) -> None:
    """Plain blits get the colour wrong where a translucent pixel lies on another, with nothing below."""
    premultiplied = cache(Surface.premul_alpha)
    for piece, rect in pieces:
        if rect and rect.colliderect(area):
            place = rect.move(-area.left, -area.top)
            picture.blit(premultiplied(piece.strip), place, ((0, 0), rect.size), pygame.BLEND_PREMULTIPLIED)
    if not area:
        return
    for colours, alphas in zip(pixels3d(picture).swapaxes(0, 1), pixels_alpha(picture).T, strict=True):
        if (thin := (alphas > 0) & (alphas < 255)).any():
            colours[thin] = (colours[thin] / alphas[thin, None] * 255).round().clip(0, 255)


def _whole_chunks(tiled: TiledMap, projection: Projection) -> Rect:
    """Tiled draws an infinite map out to the edges of its chunks, so large tiles may overhang its cells."""
    left, top = (at % _CHUNK for at in tiled.origin)
    columns, rows = (ceil(cells / _CHUNK) * _CHUNK for cells in (left + tiled.width, top + tiled.height))
    return projection.extent(columns, rows).move(projection.point(-left, -top))


def canvas(tiled: TiledMap, area: Rect) -> Surface:
    """A transparent image for an area of a map."""
    if area.width * area.height > LARGEST_CANVAS:
        message = f"its picture would be {area.width}×{area.height} pixels, which is too large to draw"
        raise BadFile(Fault(str(tiled.path), message))
    return clear_surface(area.size)

"""The lights that stay put on a field, and the pictures of the pools that they cast."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.ground.sky import WIDEST_LIGHT
from game.reading.values import fold, whole_number
from game.render.camera import Point
from game.render.ground.claims import Standing
from game.render.ground.furnishing import BURNT, Thing
from game.render.ground.layout import Layout
from game.render.ground.sky import SHINES, Shine, Sky, scaled
from game.render.memory import cleared_with_screen
from game.render.palette import Colour
from game.render.picture import Picture, PlacedPicture
from game.render.projection import Projection
from game.render.surfaces import opaque_surface
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import Field, Plot
from game.tiled.model import ID_MASK, Tile, TileLayer

_FLAMES = SHINES["fire"]._replace(radius=3)
_PICKED_OUT = (150, 120, 76)
"""What the night takes from a colour, more or less."""
_HALO = 64
"""The width of the glow round a lamp itself, which may be far above its pool."""
_UPRIGHT = 1.2
"""A pool is drawn so much taller than it lies, to reach up whatever stands in it."""
_WIDEST_POOL = 1024


class Pool(NamedTuple):
    rect: Rect
    colour: Colour
    shape: Picture | None = None
    """It lights only the pixels of this, in place of a round patch."""

    def image(self) -> Surface:
        return _cut_out(self.shape, self.colour) if self.shape else glow(self.rect.size, self.colour)


class Lights:
    def __init__(self, layout: Layout, sky: Sky) -> None:
        self._layout, self._sky, self._strength = layout, sky, sky.grade.lights
        tiles = layout.tiled.tiles
        self._of_tiles = {gid: shine for gid, tile in tiles.items() if (shine := _shine_of(tile))}

    def cells(self, field: Field) -> set[Cell]:
        """Those that may have a light."""
        layout, sky, lit = self._layout, self._sky, self._of_tiles
        found = {
            (at % field.width, at // field.width)
            for at, plot in enumerate(field.plots)
            if plot.fire
            or plot.obstacle
            or plot.terrain in sky.terrain_lights
            or plot.tile in lit
            or plot.debris
        }
        places = {each.place for each in layout.used if each.tile.gid in lit}
        for layer in (layout.tiled.layers[place] for place in places):
            assert isinstance(layer, TileLayer)
            found.update((x, y) for x, y, gid in layer.painted() if gid & ID_MASK in lit)
        return found | set(layout.ornaments)

    def pools(self, cell: Cell, plot: Plot, things: Callable[[], list[Thing]]) -> Iterator[Pool]:
        """`things` gives what is drawn for the cell."""
        layout, sky, lit = self._layout, self._sky, self._of_tiles
        box = layout.box(cell, plot.floor)
        if plot.fire:
            yield self._pool(_FLAMES, box.center)
        kind = sky.terrain_lights.get(plot.terrain)
        terrain = lit.get(plot.tile) or (SHINES[kind] if kind else None)
        if terrain and not plot.frost:
            yield self._pool(terrain, layout.box(cell, plot.height).center)
        if obstacle := plot.obstacle:
            kind = sky.obstacle_lights.get(obstacle.kind)
            shine = lit.get(obstacle.tile) or (SHINES[kind] if kind else None)
            drawn = things() if shine or obstacle.kind in sky.notable else []
            piece = next((thing.piece for thing in reversed(drawn) if isinstance(thing, Standing)), None)
            if shine:
                yield from self._lamp(shine, box, piece)
            elif piece:
                yield Pool(piece.rect, scaled(_PICKED_OUT, self._strength**4), piece.picture)
        for gid, piece in self._decorations(cell, plot, box):
            yield from self._lamp(lit[gid], box, piece)

    def _decorations(self, cell: Cell, plot: Plot, box: Rect) -> Iterator[tuple[int, PlacedPicture]]:
        """Those that give light. A blast or a fire puts them out."""
        layout, lit = self._layout, self._of_tiles
        if plot.debris in lit:
            yield plot.debris, layout.art.piece(plot.debris).moved(*box.topleft)
        if plot.scar in BURNT:
            return
        for each in layout.painted(cell):
            if each.tile.gid in lit and each.layer.visible and not (each.is_terrain or each.is_obstacle):
                yield each.tile.gid, layout.art.piece(each.gid).moved(*box.topleft)
        yield from ((each.tile, each.piece) for each in layout.ornaments.get(cell, ()) if each.tile in lit)

    def _lamp(self, shine: Shine, box: Rect, piece: PlacedPicture | None) -> Iterator[Pool]:
        yield self._pool(shine, box.center)
        if piece and (brightest := _brightest(piece.picture)):
            halo = Rect(0, 0, _HALO, _HALO).move_to(center=brightest).move(piece.rect.topleft)
            red, green, blue = ((3 * part + 255) // 4 for part in shine.colour)
            yield Pool(halo, scaled((red, green, blue), self._strength**0.5))

    def _pool(self, shine: Shine, middle: Point) -> Pool:
        rect = Rect((0, 0), pool_size(self._layout.projection, shine.radius)).move_to(center=middle)
        return Pool(rect, scaled(shine.colour, self._strength))


def pool_size(projection: Projection, radius: float) -> tuple[int, int]:
    across = radius * (2**0.5 if projection.isometric else 2)
    width = min(_WIDEST_POOL, projection.width * across)
    height = width * projection.height / projection.width * (_UPRIGHT if projection.isometric else 1)
    return round(width), round(min(_WIDEST_POOL, height))


@cleared_with_screen
@lru_cache(48)
def glow(size: tuple[int, int], colour: Colour) -> Surface:
    """The colour in the middle, falling off to black."""
    x, y = (np.linspace(-1, 1, side, dtype=np.float32) for side in size)
    falloff = np.maximum(0, 1 - x[:, None] ** 2 - y**2) ** 2
    image = opaque_surface(size)
    pygame.surfarray.pixels3d(image)[:] = falloff[..., None] * np.array(colour, np.float32)
    return image


@cleared_with_screen
@lru_cache(32)
def _cut_out(picture: Picture, colour: Colour) -> Surface:
    image = opaque_surface(picture.size)
    pygame.surfarray.pixels3d(image)[picture.solid.T] = colour
    return image


@cleared_with_screen
@lru_cache(64)
def _brightest(picture: Picture) -> tuple[int, int] | None:
    """The middle of its bright and vivid pixels, which are taken to be the flame or the glass."""
    colours = pygame.surfarray.array3d(picture.strip)[:, : picture.size[1]]
    x, y = np.nonzero((colours.max(axis=2) > 225) & (np.ptp(colours, axis=2) > 90) & picture.solid.T)
    return (int(x.mean()), int(y.mean())) if len(x) else None


def _shine_of(tile: Tile) -> Shine | None:
    if "light" not in tile.properties:
        return None
    name, radius = fold(str(tile.properties["light"])), whole_number(tile.properties.get("light_radius"))
    shine = next((shine for light, shine in SHINES.items() if light == name), None)
    return shine._replace(radius=radius) if shine and radius and 1 <= radius <= WIDEST_LIGHT else shine

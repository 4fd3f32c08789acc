"""All of a field that stays put, gathered chunk by chunk with a record of whose each pixel is."""

from collections.abc import Callable, Iterator
from functools import partial
from math import floor
from operator import attrgetter
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect

from game.content.lands.kinds import FRAMES
from game.render.camera import Point
from game.render.chunk import CHUNK_SIZE, ChunkKey, chunk_area, chunks_over
from game.render.ground import stock, water_depth
from game.render.ground.claims import (
    UNCLAIMED,
    UPRIGHT,
    X_UNIT,
    Claims,
    Footprint,
    Lying,
    Runs,
    Standing,
    claimant,
    hiding,
    ranks,
)
from game.render.ground.furnishing import BURNT, Furnishing, Thing, covered
from game.render.ground.landscape import dress
from game.render.ground.layout import Layout
from game.render.ground.materials import CUT, Ground, is_open, surface_of
from game.render.ground.outskirts import Outskirts
from game.render.ground.sheets import CELL_HEIGHT, CELL_WIDTH, CORNERS, LEVEL_HEIGHT, TILE_HEIGHT
from game.render.picture import Picture, PlacedPicture, window
from game.render.recent import Recent
from game.render.steps import Steps, finish
from game.render.surfaces import clear_surface
from game.rules.core.grid import Cell, around
from game.rules.ground.terrain.field import TOP_LEVEL, Field, Plot
from game.tiled.model import ImageLayer

SHADOW_COLOUR = (34, 14, 52, 64)
FARTHEST_REACH = 1024
"""What lies further than this from its cell is left out, rather than have every chunk search for it."""
FARTHEST_OUTSKIRTS = 200
CHUNKS_KEPT = 120
TILES_KEPT = 4000
CELLS_KEPT = 8000

_HIGHEST = TOP_LEVEL * LEVEL_HEIGHT
_TILE_REACH = Rect(0, -CELL_HEIGHT // 2 - _HIGHEST, CELL_WIDTH, TILE_HEIGHT + _HIGHEST)
_NO_CLAIMS: Claims = np.zeros((CHUNK_SIZE, CHUNK_SIZE), np.int32)


class Survey(NamedTuple):
    pieces: list[PlacedPicture]
    ground: Runs
    front: Claims
    """The ground's claims with those of what stands on it."""


class Scenery:
    def __init__(self, layout: Layout, field: Field) -> None:
        self.layout = layout
        self.cutaway = TOP_LEVEL
        self.frames = FRAMES
        """How many of them moving ground is given."""
        self._field = field
        self._changed: dict[Cell, Plot] = {}
        self._water_depth = water_depth.WaterDepth(field, layout.land)
        self._outskirts = Outskirts(layout, field)
        self._backdrop = Ground(layout.land.beyond[-1])
        self._things = Recent(self._furnish, CELLS_KEPT)
        self._grounds = Recent(self._ground, CELLS_KEPT)
        self._tiles = Recent(self._dress, TILES_KEPT)
        self.surveys = Recent(self._survey, CHUNKS_KEPT)
        self.reach = self._reach()
        """How far from the top left of its box the things of any cell may lie."""

    def plot(self, cell: Cell) -> Plot:
        return self._changed.get(cell) or self._field[cell]

    def change(self, cell: Cell, plot: Plot) -> Rect:
        """Take in a changed cell, and give the area that will look different once it is surveyed again."""
        areas = [covered(thing) for thing in self._things[cell]]
        self._changed[cell] = plot
        self._things.forget(cell)
        areas += map(covered, self._things[cell])
        if self.layout.landscaped:
            for other in (cell, *self._water_depth.change(cell, plot)):
                self._grounds.forget(other)
                for dx, dy in CORNERS:
                    point = other[0] - dx, other[1] - dy
                    self._tiles.forget(point)
                    areas.append(_TILE_REACH.move(self.layout.projection.box(point).topleft))
        return self.layout.box(cell, plot.height).unionall(areas)

    def cut_at(self, level: int) -> None:
        self.cutaway = level
        for cached in (self._things, self._grounds, self._tiles, self.surveys):
            cached.clear()

    def pieces(self, key: ChunkKey) -> list[PlacedPicture]:
        return self.surveys[key].pieces

    def unsurveyed_round(self, cell: Cell) -> list[ChunkKey]:
        reach = self.reach.move(self.layout.projection.box(cell).topleft)
        return [key for key in chunks_over(reach) if key not in self.surveys]

    def prepare(self, key: ChunkKey) -> Steps:
        if key not in self.surveys:
            yield from self.surveying(key, partial(self.surveys.__setitem__, key))

    def surveying(self, key: ChunkKey, deliver: Callable[[Survey], object]) -> Steps:
        area, things = chunk_area(key), []
        for thing in self._gather(area):
            if area.colliderect(covered(thing)):
                things.append(thing)
            yield None
        things.sort(key=attrgetter("order"))
        lying = [thing for thing in things if isinstance(thing, Lying)]
        standing = [thing for thing in things if isinstance(thing, Standing)]
        pieces = [thing.piece for thing in lying]
        footprints = [footprint for thing in lying for footprint in thing.footprints]
        ground = _NO_CLAIMS.copy() if footprints or standing else _NO_CLAIMS
        for footprint in footprints:
            footprint.stamp(ground, area)
            yield None
        pieces += _shadows(standing, ground, area)
        front = ground.copy() if standing else ground
        for thing in standing:
            yield None
            if area.colliderect(thing.piece.rect):
                pieces.append(_stand(thing, ground, front, area))
        deliver(Survey(pieces, Runs.of(ground), front))

    def claims(self, area: Rect) -> Claims:
        """Whose each pixel of an area is. It may be shared, so do not change it."""
        keys = chunks_over(area)
        if len(keys) == 1:
            return self.surveys[keys[0]].front[window(area, chunk_area(keys[0]))]
        claims: Claims = np.empty((area.height, area.width), np.int32)
        for key in keys:
            chunk = chunk_area(key)
            shared = area.clip(chunk)
            claims[window(shared, area)] = self.surveys[key].front[window(shared, chunk)]
        return claims

    def cell_at(self, world: Point) -> Cell:
        """The cell whose ground is drawn at a point, looking through whatever stands on the ground."""
        (column, x), (row, y) = divmod(floor(world[0]), CHUNK_SIZE), divmod(floor(world[1]), CHUNK_SIZE)
        claimed = self.surveys[column, row].ground.at(x, y)
        if claimed != UNCLAIMED:
            return claimant(self.layout.projection, claimed)
        flat, lifted = self.layout.projection.box((0, 0)), self.layout.box((0, 0), 0)
        east, south = self.layout.projection.place(
            (world[0] + flat.x - lifted.x, world[1] + flat.y - lifted.y)
        )
        return floor(east), floor(south)

    def seen(self, cell: Cell) -> Plot:
        """A cell's plot once the upper levels are cut away."""
        return self._cut(self.plot(cell))

    def _cut(self, plot: Plot) -> Plot:
        return Plot(CUT, self.cutaway) if plot.height > self.cutaway else plot

    def _reach(self) -> Rect:
        layout = self.layout
        flat = layout.projection.box((0, 0))
        spare = [Rect((0, 0), flat.size), self._outskirts.reach().move(flat.width // 2, flat.height // 2)]
        spare += [layout.art.piece(gid).rect for gid in {each.gid for each in layout.used}]
        spare += [
            layout.art.piece(left.tile).rect
            for left in self._field.remains.values()
            if layout.art.tileset(left.tile)
        ]
        for cell, ornaments in layout.ornaments.items():
            box = layout.projection.box(cell)
            spare += [each.piece.rect.move(-box.x, -box.y) for each in ornaments]
        picture = spare[0].unionall(spare)
        if layout.landscaped:
            picture.width += round((flat.height - picture.top) * stock.SHADOW_SLANT)
        lifts = [layout.box((0, 0), level).move(-flat.x, -flat.y).topleft for level in range(TOP_LEVEL + 1)]
        lifts += {layout.art.offset(each.layer) for each in layout.used}
        reach = picture.unionall([picture.move(lift) for lift in lifts]).inflate(0, 2 * _HIGHEST)
        return reach.clip(spare[0].inflate(2 * FARTHEST_REACH, 2 * FARTHEST_REACH))

    def _furnish(self, cell: Cell) -> list[Thing]:
        if self._outskirts.distance(cell):
            return list(self._outskirts.things(cell, self.cutaway))
        return list(Furnishing(self.layout, cell, self.seen(cell)).things(self.cutaway))

    def _ground(self, cell: Cell) -> Ground:
        land, outskirts, plot = self.layout.land, self._outskirts, self.seen(cell)
        if outside := outskirts.exist and outskirts.distance(cell) > 0:
            cell = outskirts.bent(cell)
            plot = self._cut(self._field[outskirts.nearest(cell)])
        if is_open(land, plot) and not plot.frost:
            return Ground(self._water_depth.surface(cell), plot.height)
        ground = Ground(surface_of(land, plot), plot.height, outside=outside)
        burnt = plot.scar in BURNT and not (ground.wet or plot.frost)
        return ground._replace(scar=plot.scar) if burnt else ground

    def _dress(self, point: Cell) -> tuple[Lying, ...]:
        corners = tuple([self._grounds[cell] for cell in around(point, CORNERS)])
        return () if corners.count(self._backdrop) == len(CORNERS) else dress(point, corners, self.frames)

    def _gather(self, area: Rect) -> Iterator[Thing]:
        layout = self.layout
        cells = Rect(0, 0, layout.tiled.width, layout.tiled.height)
        if self._outskirts.exist:
            cells.inflate_ip(2 * FARTHEST_OUTSKIRTS, 2 * FARTHEST_OUTSKIRTS)
        for cell in filter(cells.collidepoint, layout.projection.cells_reaching(area, self.reach)):
            yield from self._things[cell]
        if layout.landscaped:
            points = cells.inflate(2 * water_depth.REACH + 2, 2 * water_depth.REACH + 2)
            for point in filter(points.collidepoint, layout.projection.cells_reaching(area, _TILE_REACH)):
                yield from self._tiles[point]
        for place, layer in enumerate(layout.tiled.layers):
            if isinstance(layer, ImageLayer) and layer.visible:
                below = place <= layout.floor_place(0)
                order = (-1 if below else TOP_LEVEL + 1, place) if layout.landscaped else (place,)
                pieces = layout.art.image_pieces(layer, layout.extent, area)
                yield from (Lying(order, piece) for piece in pieces)

    def _survey(self, key: ChunkKey) -> Survey:
        delivered: list[Survey] = []
        finish(self.surveying(key, delivered.append))
        return delivered[0]


def _stand(thing: Standing, ground: Claims, front: Claims, area: Rect) -> PlacedPicture:
    """Claim the pixels at which a thing can be seen, and give its piece without the others."""
    picture, rect = thing.piece
    shared = rect.clip(area)
    hidden = np.zeros(picture.solid.shape, bool)
    hidden[window(shared, rect)] = hiding(ground[window(shared, area)], thing.order[0], thing.level)
    footprint = Footprint(rect, picture.solid & ~hidden, thing.claimed)
    footprint.stamp(front, area)
    if thing.claimed % X_UNIT != UPRIGHT:
        footprint.stamp(ground, area)
    return PlacedPicture(picture.without(hidden), rect) if hidden.any() else thing.piece


def _shadows(standing: list[Standing], ground: Claims, area: Rect) -> list[PlacedPicture]:
    """All shadows as one piece, so that they grow no darker where they overlap."""
    shadows = [thing.shadow for thing in standing if thing.shadow and area.colliderect(thing.shadow.rect)]
    if not shadows:
        return []
    extent = shadows[0].rect.unionall([shadow.rect for shadow in shadows]).clip(area)
    shaded = np.zeros((extent.height, extent.width), bool)
    for rect, mask, level, _ in shadows:
        shared = rect.clip(area)
        shaded[window(shared, extent)] |= mask[window(shared, rect)] & (
            ranks(ground[window(shared, area)]) <= level
        )
    image = clear_surface(extent.size)
    pygame.surfarray.pixels2d(image).T[shaded] = image.map_rgb(SHADOW_COLOUR)
    return [PlacedPicture(Picture(image), extent)]

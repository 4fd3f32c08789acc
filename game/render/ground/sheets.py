"""The baked pictures that stock ground is put together from, and how their files are laid out.

A surface is a seamless picture of one material. An edge is a stencil for the point where four cells
meet: it says which pixels belong to the cells that share something, such as a height or a terrain.
"""

from enum import IntEnum
from functools import lru_cache

import numpy as np
import pygame

from game.content.folders import TILESETS
from game.content.lands.files import SURFACES
from game.content.lands.kinds import DECAL_SIZE, FRAMES, MOVING_SURFACES, STILL_SURFACES, SURFACE_SIZE
from game.content.mods.pictures import names_in
from game.content.mods.stack import until_mods_change, when_mods_change
from game.faults import BadFile, Fault
from game.render.memory import cleared_with_game, cleared_with_land
from game.render.picture_files import read_picture
from game.render.projection import Projection
from game.render.tones import Tones, looked_up, relit, tones_of

CELL_WIDTH, CELL_HEIGHT = 64, 32
STOCK_GRID = Projection(isometric=True, width=CELL_WIDTH, height=CELL_HEIGHT)
LEVEL_HEIGHT = 16
TILE_HEIGHT = CELL_HEIGHT + LEVEL_HEIGHT
FRAME_MILLISECONDS = 220
SURFACE_TILES_KEPT = 1024

SURFACES_FILE = "terrain_surfaces.png"
"""One surface wide. Each that moves takes `FRAMES` places in it, after the still ones."""

EDGES_FILE = "edges.png"
EDGES = ("cliff", "bank", "blend", "ripple", "shadow", "long_shadow", "soot")
"""The file has a row for each variant of each of these, and then of each frame of foam."""
CORNERS = ((-1, -1), (0, -1), (-1, 0), (0, 0))
"""From a meeting point to its cells. The file has a column for each set of them, with the first as bit 0."""
ALL_CORNERS = 0b1111
ROUGH_VARIANTS = 5
DRESSED = ROUGH_VARIANTS
"""The last variant, with the straight edges of masonry."""
VARIANTS = ROUGH_VARIANTS + 1

DECALS_FILE = "edges_decals.png"
DECALS = ("crater", "rubble", "scorch", "brush", "swamp")
"""The file has a row for each, of pictures centred on a cell."""
DECAL_VARIANTS = 6


class Role(IntEnum):
    """What a pixel of an edge stands for."""

    NONE = 0
    TOP = 1
    LIP = 2
    """Part of the top that catches the light; on water, foam."""
    RIM = 3
    """Part of the top that turns away from it; on water, thin foam."""
    LEFT = 4
    LEFT_SHADE = 5
    LEFT_TURF = 6
    """Where grass hangs over the face, if any grows above it."""
    RIGHT = 7
    RIGHT_SHADE = 8
    RIGHT_TURF = 9


@until_mods_change
def _sheet(name: str) -> Tones:
    path = TILESETS / name
    picture = read_picture(path)
    if picture.get_bytesize() != 1:
        raise BadFile(Fault(str(path), "must keep its indexed colours: draw it again with tools.art"))
    pixels = np.frombuffer(pygame.image.tobytes(picture, "P"), np.uint8)
    return pixels.reshape(picture.height, picture.width)


@cleared_with_land
def surface_frames(name: str) -> Tones:
    """A surface as (frames, rows, columns), carried on past its edges so that any tile can be cut from it."""
    return np.pad(_frames(name), ((0, 0), (0, TILE_HEIGHT), (0, CELL_WIDTH)), "wrap")


def _frames(name: str) -> Tones:
    if name in names_in(SURFACES):
        return tones_of(read_picture(SURFACES / f"{name}.png")).reshape(-1, SURFACE_SIZE, SURFACE_SIZE)
    if name in MOVING_SURFACES:
        first, count = len(STILL_SURFACES) + MOVING_SURFACES.index(name) * FRAMES, FRAMES
    else:
        first, count = STILL_SURFACES.index(name if name in STILL_SURFACES else "earth"), 1
    return _sheet(SURFACES_FILE).reshape(-1, SURFACE_SIZE, SURFACE_SIZE)[first : first + count]


def surface(name: str, left: int, top: int, frames: int = FRAMES, light: tuple[float, ...] = ()) -> Tones:
    """The first frames of a tile whose top left lies at this pixel of the world, relit by each step."""
    return _surface_tile(name, left % SURFACE_SIZE, top % SURFACE_SIZE, frames, light)


@cleared_with_game
@lru_cache(SURFACE_TILES_KEPT)
def _surface_tile(name: str, left: int, top: int, frames: int, light: tuple[float, ...]) -> Tones:
    # A copy, because numpy works far faster on pixels that lie together.
    tile = surface_frames(name)[:frames, top : top + TILE_HEIGHT, left : left + CELL_WIDTH].copy()
    for steps in light:
        tile = looked_up(tile, relit(steps))
    return tile


when_mods_change(_surface_tile.cache_clear)


def _edge_tiles() -> Tones:
    return _sheet(EDGES_FILE).reshape(-1, VARIANTS, TILE_HEIGHT, ALL_CORNERS + 1, CELL_WIDTH)


def edge(kind: str, corners: int, variant: int) -> Tones:
    """The role of each pixel, as (rows, columns)."""
    return _edge_tiles()[EDGES.index(kind), variant, :, corners]


@until_mods_change
def foam(corners: int, variant: int) -> Tones:
    """The role of each pixel of the water round these corners, as (frames, rows, columns)."""
    return _edge_tiles()[len(EDGES) :, variant, :, corners].copy()


@cleared_with_land
def decals(kind: str) -> list[Tones]:
    """What may lie on a cell that has this scar or surface. Most surfaces have none."""
    width, height = DECAL_SIZE
    if f"{kind}_decals" in names_in(SURFACES):
        row = tones_of(read_picture(SURFACES / f"{kind}_decals.png"))
    elif kind in DECALS:
        row = _sheet(DECALS_FILE).reshape(len(DECALS), height, -1)[DECALS.index(kind)]
    else:
        return []
    return np.hsplit(row, row.shape[1] // width)

"""The game's own pictures of obstacles, scars and flat ground, placed from the middle of a cell."""

from collections.abc import Callable
from functools import lru_cache
from itertools import starmap

import numpy as np
import pygame
from pygame import Rect

from game.content.folders import SPRITES
from game.content.lands.catalogue import STOCK_SHEETS, load_catalogue
from game.content.lands.files import asset, tileset_place
from game.content.lands.kinds import DECAL_SIZE, SURFACE_SIZE
from game.content.mods.pictures import names_in
from game.content.mods.stack import in_use, until_mods_change
from game.render.ground import sheets
from game.render.ground.landscape import moving_picture
from game.render.memory import cleared_with_land, cleared_with_screen
from game.render.palette import Colour
from game.render.picture import Mask, Picture, PlacedPicture, solid_pixels
from game.render.picture_files import picture_at
from game.render.projection import Projection
from game.render.surfaces import clear_surface
from game.render.tiles import TileArt
from game.render.tones import COLOURS, to_image
from game.tiled.model import Tile
from game.tiled.reader import read_tileset
from game.tiled.tile_names import names_of

REACH = Rect(-48, -128, 96, 176)
"""No picture here lies further from the middle of its cell."""
FALLBACK_OBSTACLE = "boulder"
DEVICES, DEVICE_FOOT = SPRITES / "devices", 16
"""A picture there ends so many pixels below the middle of its cell."""
FOOT_HEIGHT = 14
SHADOW_SLANT = 0.62
"""How far to the right a shadow falls for each pixel of height."""


@cleared_with_land
def _tileset(name: str) -> tuple[TileArt, list[Tile]]:
    file = asset(tileset_place(name), in_use())
    tilesets = [read_tileset(file)] if file else []
    tiles = [tile for tileset in tilesets for tile in tileset.tiles.values()]
    return TileArt(tilesets, (sheets.CELL_WIDTH, sheets.CELL_HEIGHT)), tiles


def _props(tilesets: tuple[str, ...], wanted: Callable[[Tile], bool]) -> list[PlacedPicture]:
    """From the first of a land's tilesets, or else of the stock ones, that has any."""
    for name in (*tilesets, *STOCK_SHEETS):
        art, tiles = _tileset(name)
        if found := [art.piece(tile.gid) for tile in tiles if wanted(tile)]:
            return [piece.moved(-sheets.CELL_WIDTH // 2, -sheets.CELL_HEIGHT // 2) for piece in found]
    return []


def props_named(tilesets: tuple[str, ...], name: str) -> list[PlacedPicture]:
    return _props(tilesets, lambda tile: name in names_of(tile))


@cleared_with_land
def _prop_of_kind(tilesets: tuple[str, ...], kind: str) -> PlacedPicture | None:
    return next(iter(_props(tilesets, lambda tile: tile.properties.get("obstacle") == kind)), None)


@until_mods_change
def _device(name: str) -> PlacedPicture:
    image = picture_at(DEVICES / f"{name}.png")
    if image.width > REACH.width or image.height > DEVICE_FOOT - REACH.top:
        room = Rect(0, 0, REACH.width, DEVICE_FOOT - REACH.top)
        image = pygame.transform.smoothscale(image, image.get_rect().fit(room).size)
    return PlacedPicture.at(Picture(image), -(image.width // 2), DEVICE_FOOT - image.height)


def obstacle(kind: str, tilesets: tuple[str, ...] = (), *, along_y: bool = False) -> PlacedPicture:
    """A device may have a second picture, for a wall that runs `along_y`."""
    for name in (f"{kind}-y", kind)[not along_y :]:
        if name in names_in(DEVICES):
            return _device(name)
    abroad = tuple(name for land in load_catalogue().lands.values() for name in land.tilesets)
    choices = ((tilesets, kind), (abroad, kind), (tilesets, FALLBACK_OBSTACLE))
    piece = next(filter(None, starmap(_prop_of_kind, choices)), None)
    return piece or _device("chest")


@cleared_with_land
def decals(kind: str) -> list[PlacedPicture]:
    left, top = (-length // 2 for length in DECAL_SIZE)
    return [PlacedPicture.at(Picture(to_image(one)), left, top) for one in sheets.decals(kind)]


@cleared_with_land
def patch(surface: str, projection: Projection) -> PlacedPicture:
    """A surface cut to the shape of a cell, for maps whose other cells have pictures of their own."""
    rows, columns = np.indices((projection.height, projection.width)) % SURFACE_SIZE
    frames = sheets.surface_frames(surface)[:, rows, columns] * projection.cell_mask()
    return PlacedPicture.at(moving_picture(frames), -(projection.width // 2), -(projection.height // 2))


@cleared_with_land
def backdrop(surface: str) -> Picture:
    return moving_picture(sheets.surface_frames(surface)[:, :SURFACE_SIZE, :SURFACE_SIZE])


def usual_colour(surface: str) -> Colour:
    return COLOURS[np.bincount(sheets.surface_frames(surface)[0].ravel()).argmax()]


@cleared_with_screen
@lru_cache(512)
def shadow(picture: Picture, left: int, top: int) -> tuple[Rect, Mask]:
    """The shadow of a picture whose top left is here: its outline laid on the ground, on a round foot."""
    rows, columns = np.nonzero(picture.solid)
    if not len(rows):
        return Rect(0, 0, 0, 0), np.zeros((0, 0), bool)
    across, up = columns + left, np.maximum(0, -top - rows)
    x, y = (up * SHADOW_SLANT + across * 0.6).astype(int), np.floor(across * -0.45).astype(int)
    girth = np.bincount(rows)[max(0, -top - FOOT_HEIGHT) :].max(initial=0)
    foot = Rect(-girth * 0.45, -girth * 0.22, girth * 0.9 + FOOT_HEIGHT * SHADOW_SLANT, girth * 0.5 + 1)
    rect = foot.union((x.min(), y.min(), np.ptp(x) + 1, np.ptp(y) + 2))
    canvas = clear_surface(rect.size)
    pygame.draw.ellipse(canvas, "black", foot.move(-rect.left, -rect.top))
    mask = solid_pixels(canvas)
    mask[y - rect.top, x - rect.left] = mask[y - rect.top + 1, x - rect.left] = True
    return rect, mask

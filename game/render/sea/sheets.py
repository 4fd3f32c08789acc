"""The baked pictures that a chart is put together from, and how their files are laid out."""

from typing import get_args

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from game.content.folders import SPRITES
from game.content.lands.kinds import Scenery
from game.content.mods.stack import until_mods_change
from game.render.palette import Colour
from game.render.picture import Picture, PlacedPicture
from game.render.picture_files import picture_at, read_picture
from game.render.surfaces import with_alpha

Field = NDArray[np.float32]
"""A number for each pixel or cell, as (rows, columns)."""
Swaps = tuple[tuple[Colour, Colour], ...]
"""Colours, each with the one that takes its place."""

FOLDER = "chart"
CELL_SIZE = 48
WATERS = ("ocean", "sea", "coast")
TERRAINS = (*WATERS, "plains", "forest", "hills", "mountains", "marsh", "desert")

GRAIN_FILE = "grain.png"
GRAIN_SIZE = 512
GRAINS = ("warp_x", "warp_y", "patches", "lumps", "streaks", "crests", "tufts", "swell")
"""Seamless grey noise, one square below the other."""

PROPS_FILE = "props.png"
PROP_SIZE, PROP_FOOT = 96, (48, 56)
VARIANTS = 5
SCENERY: tuple[str, ...] = get_args(Scenery)
RESOURCES = ("iron", "saltpetre", "horses", "timber", "coal")
WORKS = ("mine", "irrigation", "fortress", "barricade", "pollution", "crater")
TOWNS = ("village", "port", "city", "manor", "capital", "great_capital")
TOWN_SIZES = 3
PROPS = (*SCENERY, *TOWNS, "far_walls", "near_walls", "battery", "pier", *WORKS, *RESOURCES)
"""The file has a row for each. A town's variant is its side, and a pier's is the way that it points."""

CLOUDS_FILE = "clouds.png"
BANKS = 5
CLOUD_PARTS = ("shadow", "rim", "body")
"""The file has a row for each part of each bank, from the outermost, in squares like those of the props."""


def town_prop(size: int, *, capital: bool) -> str:
    return TOWNS[capital * TOWN_SIZES + size]


def stand_of(name: str) -> tuple[float, float]:
    """Where a work or a resource has its foot, in cells from the middle of its cell."""
    if name in RESOURCES:
        return 0.25, 0.36
    return (-0.2, -0.1) if name == "mine" else (0, 0.04)


@until_mods_change
def _grains() -> NDArray[np.uint8]:
    sheet = with_alpha(read_picture(SPRITES / FOLDER / GRAIN_FILE))
    return pygame.surfarray.pixels_red(sheet).T.copy().reshape(-1, GRAIN_SIZE, GRAIN_SIZE)


def grain(name: str, area: Rect) -> Field:
    """Noise from −0.5 to 0.5 over an area of the world, which must not straddle two repeats of it."""
    left, top = area.left % GRAIN_SIZE, area.top % GRAIN_SIZE
    greys = _grains()[GRAINS.index(name), top : top + area.height, left : left + area.width]
    return greys.astype(np.float32) / np.float32(255) - np.float32(0.5)


@until_mods_change
def prop(name: str, variant: int, tints: Swaps = ()) -> PlacedPicture:
    """Placed from its foot."""
    return _square(PROPS_FILE, variant % VARIANTS, PROPS.index(name), PROP_FOOT, tints)


@until_mods_change
def cloud(bank: int, part: str, variant: int) -> PlacedPicture:
    """Placed from its middle, and large enough to hide a cell."""
    row = bank * len(CLOUD_PARTS) + CLOUD_PARTS.index(part)
    return _square(CLOUDS_FILE, variant % VARIANTS, row, (PROP_SIZE // 2, PROP_SIZE // 2))


def _square(file: str, column: int, row: int, anchor: tuple[int, int], tints: Swaps = ()) -> PlacedPicture:
    sheet = picture_at(SPRITES / FOLDER / file)
    square = sheet.subsurface(column * PROP_SIZE, row * PROP_SIZE, PROP_SIZE, PROP_SIZE)
    painted = square.get_bounding_rect()
    image = square.subsurface(painted).copy()
    if tints:
        stock = pygame.surfarray.array3d(image)
        for colour, tint in tints:
            pygame.surfarray.pixels3d(image)[np.all(stock == colour, axis=2)] = tint
    return PlacedPicture(Picture(image), painted.move(-anchor[0], -anchor[1]))

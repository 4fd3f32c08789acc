"""Safe water is roped off with buoys."""

from collections.abc import Collection, Iterator
from functools import cache

import pygame
from pygame import Rect, Vector2

from game.render.palette import FIRE, INK, SEA, STONE
from game.render.picture import Picture, PlacedPicture
from game.render.projection import Projection
from game.render.sea import outlines
from game.render.sea.blender import MARGIN, cells_under
from game.render.sea.cell_arrays import CellArrays
from game.render.surfaces import clear_surface
from game.rules.core.grid import Cell

FLOATS = 6
"""On the rope from one buoy to the next."""


def buoys(
    arrays: CellArrays, projection: Projection, safe: Collection[Cell], area: Rect
) -> Iterator[PlacedPicture]:
    reach = area.inflate(32, 32)
    near = filter(cells_under(projection, reach).inflate(2 * MARGIN, 2 * MARGIN).collidepoint, safe)
    wet = {cell for cell in near if arrays.shows(cell) and not arrays.is_land(cell)}
    ropes = [
        (Vector2(start), Vector2(end))
        for outside, start, end in outlines.edges(projection, sorted(wet))
        if outside not in safe and not arrays.is_land(outside) and reach.clipline(start, end)
    ]
    for start, end in ropes:
        yield from (_float().moved(*start.lerp(end, number / FLOATS)) for number in range(1, FLOATS))
    yield from (_buoy().moved(*point) for rope in ropes for point in rope)


@cache
def _float() -> PlacedPicture:
    image = clear_surface((3, 3))
    image.fill(SEA[0])
    image.fill(STONE[3], (0, 0, 3, 2))
    return PlacedPicture.at(Picture(image), -1, -1)


@cache
def _buoy() -> PlacedPicture:
    image = clear_surface((15, 20))
    pygame.draw.ellipse(image, SEA[4], (0, 13, 15, 7))
    pygame.draw.circle(image, INK[1], (7, 13), 5)
    pygame.draw.circle(image, FIRE[1], (7, 13), 4)
    image.fill(STONE[3], (3, 12, 8, 2))
    image.fill(INK[1], (6, 0, 1, 9))
    pygame.draw.polygon(image, STONE[3], ((7, 0), (13, 2), (7, 5)))
    return PlacedPicture.at(Picture(image), -7, -15)

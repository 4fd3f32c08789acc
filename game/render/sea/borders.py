"""The borders of each side's territory, which differ by pattern as well as by colour."""

from collections.abc import Mapping
from functools import cache

import pygame
from pygame import Vector2

from game.render.palette import INK, SIDE_TONES
from game.render.picture import Picture, PlacedPicture
from game.render.projection import Projection
from game.render.sea import outlines
from game.render.sea.cell_arrays import CellArrays
from game.render.surfaces import clear_surface
from game.rules.core.grid import FOUR_WAYS, Cell

Shape = tuple[tuple[float, float], ...]
"""Corners, each along a cell's edge as a share of it, and inwards in pixels."""


def _bar(start: float, end: float, depth: float = 2) -> Shape:
    return (start, 1), (end, 1), (end, depth), (start, depth)


PATTERNS: dict[int, tuple[Shape, ...]] = {
    1: (_bar(0, 0.99),),
    2: tuple(((at / 4 + 0.04, 1), (at / 4 + 0.21, 1), (at / 4 + 0.125, 5)) for at in range(4)),
    3: tuple(
        ((at / 5 + 0.1, 1), (at / 5 + 0.145, 3), (at / 5 + 0.1, 5), (at / 5 + 0.055, 3)) for at in range(5)
    ),
    4: (_bar(0.08, 0.42, 3), _bar(0.58, 0.92, 3)),
}
"""By side: a line, teeth, diamonds and dashes."""
_MARGIN = 2
_GLOW_DEPTH, _GLOW_ALPHA = 7, 56
_AT_SEA_ALPHA = 110
"""Faint, so that it is not taken for the limit of a ship's reach."""


def borders(arrays: CellArrays, projection: Projection, owners: Mapping[Cell, int]) -> list[PlacedPicture]:
    """None is drawn against the clouds, since who holds the land under them is not known."""
    pieces = []
    for (x, y), side in sorted(owners.items()):
        beside = [(x + across, y + down) for across, down in FOUR_WAYS]
        ways = tuple(
            way for way, other in enumerate(beside) if arrays.shows(other) and owners.get(other) != side
        )
        if ways and arrays.shows((x, y)):
            corner = projection.box((x, y)).inflate(2 * _MARGIN, 2 * _MARGIN).topleft
            pieces.append(PlacedPicture.at(_edges(projection, side, ways, arrays.is_land((x, y))), *corner))
    return pieces


@cache
def _edges(projection: Projection, side: int, ways: tuple[int, ...], ashore: bool) -> Picture:
    box = projection.box((0, 0)).inflate(2 * _MARGIN, 2 * _MARGIN)
    corners = [Vector2(point) - Vector2(box.topleft) for point in outlines.corners(projection, (0, 0))]

    def laid(shape: Shape, way: int) -> list[Vector2]:
        start, end = corners[way], corners[(way + 1) % len(corners)]
        inwards = (end - start).rotate(90).normalize()
        return [round(start.lerp(end, along) + inwards * depth) for along, depth in shape]

    image, (_, body, light) = clear_surface(box.size), SIDE_TONES[side]
    shapes = [laid(shape, way) for way in ways for shape in PATTERNS[side]]
    for way in ways:
        pygame.draw.polygon(image, (*body, _GLOW_ALPHA), laid(_bar(0, 0.99, _GLOW_DEPTH), way))
    for shape in shapes:
        for nudge in FOUR_WAYS:
            pygame.draw.polygon(image, (*INK[1], 170), [corner + Vector2(nudge) for corner in shape])
    for shape in shapes:
        pygame.draw.polygon(image, light, shape)
    if not ashore:
        image.fill((255, 255, 255, _AT_SEA_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return Picture(image)

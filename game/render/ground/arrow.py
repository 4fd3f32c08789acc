"""The arrow that shows a path, lying on the ground and climbing its steps."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import pygame
from pygame import Rect, Vector2

from game.render.ground.claims import ranks
from game.render.ground.scenery import Scenery
from game.render.palette import INK, STONE
from game.render.picture import Picture, PlacedPicture
from game.render.surfaces import clear_surface, indexed_surface, pixel_of
from game.rules.core.grid import Cell

HALF_WIDTH, HEAD_HALF_WIDTH, HEAD_LENGTH = 0.085, 0.27, 0.46
"""In cells."""
TAIL_GAP, HEAD_OVERSHOOT = 0.3, 0.16
HIDDEN_ALPHA = 110
OUTLINE = ((-1, 0), (1, 0), (0, -1), (-1, 1), (1, 1), (0, 2))
MARGIN = 3

_Corner = tuple[Vector2, int]
"""A place on the grid and a level."""


def arrow(scenery: Scenery, path: Sequence[Cell]) -> PlacedPicture:
    """The arrow over two or more cells. Where the scenery hides it, it shows through faintly."""
    shapes = [
        (
            [scenery.layout.spot(place.x, place.y, level) for place, level in corners],
            max(at for _, at in corners),
        )
        for corners in _shapes([(Vector2(cell), scenery.seen(cell).floor) for cell in path])
    ]
    shapes.sort(key=lambda shape: shape[1])  # where two overlap, the higher level must be the one recorded
    dots = [Rect(point, (1, 1)) for points, _ in shapes for point in points]
    rect = dots[0].unionall(dots).inflate(2 * MARGIN, 2 * MARGIN)
    shaft = indexed_surface(rect.size)  # a pixel is one more than its level, or else 0
    for points, level in shapes:
        pygame.draw.polygon(shaft, level + 1, [(round(x) - rect.x, round(y) - rect.y) for x, y in points])
    inside = pygame.surfarray.array2d(shaft).T.astype(np.uint8, order="C")
    outline = np.max([np.roll(inside, down * rect.width + right) for right, down in OUTLINE], axis=0)
    levels = np.where(inside, inside, outline)
    hidden = ranks(scenery.claims(rect)) >= levels
    image = clear_surface(rect.size)
    pixels = pygame.surfarray.pixels2d(image).T
    for part, colour in ((levels > 0, INK[1]), (inside > 0, STONE[3])):
        pixels[part] = pixel_of(colour, 255)
        pixels[part & hidden] = pixel_of(colour, HIDDEN_ALPHA)
    return PlacedPicture(Picture(image), rect)


def _shapes(stops: list[_Corner]) -> Iterator[list[_Corner]]:
    for index, ((start, start_level), (end, end_level)) in enumerate(pairwise(stops)):
        ahead = (end - start).normalize() if end != start else Vector2(1, 0)
        side, edge = ahead.rotate(90) * HALF_WIDTH, (start + end) / 2
        if index == 0:
            start = start + ahead * TAIL_GAP
        else:
            yield [(start + side.rotate(angle), start_level) for angle in range(0, 360, 30)]
        if index == len(stops) - 2:
            tip, wing = end + ahead * HEAD_OVERSHOOT, ahead.rotate(90) * HEAD_HALF_WIDTH
            end = tip - ahead * HEAD_LENGTH
            yield [(tip, end_level), (end + wing, end_level), (end - wing, end_level)]
        spine = [(start, start_level), (edge, start_level), (edge, end_level), (end, end_level)]
        for (near, near_level), (far, far_level) in pairwise(spine):
            yield [
                (near + side, near_level),
                (far + side, far_level),
                (far - side, far_level),
                (near - side, near_level),
            ]
        if start_level != end_level:
            # Seen from the side, a step would otherwise be a line without width.
            post = ahead * HALF_WIDTH
            yield [
                (edge + post, start_level),
                (edge + post, end_level),
                (edge - post, end_level),
                (edge - post, start_level),
            ]

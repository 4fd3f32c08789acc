"""Compass roses and their rhumb lines, which fill the blank depths of the unexplored."""

import pygame
from pygame import Rect, Surface, Vector2

from game.render.palette import EARTH, INK, STONE, Colour
from game.render.projection import Projection
from game.render.surfaces import clear_surface
from game.rules.core.grid import Cell

SPACING = (16, 9)
"""From one rose to the next, in cells."""
RADIUS = 84
_LINE_LENGTH = 620
_LINE = (69, 82, 121)


def roses(columns: int, rows: int) -> list[Cell]:
    across, down = SPACING
    return [
        (x, y)
        for row, y in enumerate(range(down * 2 // 3, rows - 2, down))
        for x in range(2 + row % 2 * across // 2, columns - 1, across)
    ]


def draw_rhumbs(
    image: Surface, projection: Projection, area: Rect, size: tuple[int, int], over: Colour
) -> None:
    """Only on the pixels of one colour, so that every bank of cloud lies above them."""
    near = area.inflate(2 * _LINE_LENGTH, 2 * _LINE_LENGTH)
    spots = (projection.point(x + 0.5, y + 0.5) for x, y in roses(*size))
    middles = [Vector2(spot) - area.topleft for spot in spots if near.collidepoint(spot)]
    ink = clear_surface(area.size)
    ink.fill(over)
    for middle in middles:
        for point in range(16):
            pygame.draw.line(ink, _LINE, middle, middle + Vector2(_LINE_LENGTH, 0).rotate(point * 22.5))
    for middle in middles:
        _draw_rose(ink, middle)
    pixels = pygame.surfarray.pixels2d(image)
    blank = pixels == image.map_rgb(over) % 2**32
    pixels[blank] = pygame.surfarray.pixels2d(ink)[blank]


def _draw_rose(image: Surface, middle: Vector2) -> None:
    for radius, width in ((0.72, 2), (0.64, 1), (0.3, 1)):
        pygame.draw.circle(image, STONE[0], middle, RADIUS * radius, width)
    for first, step, length, light in (
        (22.5, 45, 0.5, STONE[0]),
        (45, 90, 0.72, STONE[1]),
        (0, 90, 1, EARTH[3]),
    ):
        for point in range(360 // step):
            tip = Vector2(RADIUS * length, 0).rotate(first + point * step)
            for turn, colour in ((-45, light), (45, INK[2])):
                pygame.draw.polygon(image, colour, (middle, middle + tip, middle + tip.rotate(turn) * 0.19))

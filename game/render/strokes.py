"""Lines and outlines as parts of a frame, in pixels. They look as pygame's do."""

from functools import lru_cache
from math import ceil, floor

import pygame
from pygame import Rect, Surface, Vector2

from game.render.camera import Point
from game.render.palette import Colour
from game.render.parts import Part, Shape
from game.render.surfaces import clear_surface


def line(colour: Colour, start: Vector2, end: Vector2, width: int) -> Part:
    x, y, to_x, to_y = floor(start.x), floor(start.y), floor(end.x), floor(end.y)
    shape = _line_shape(colour, to_x - x, to_y - y, width)
    return shape, (min(x, to_x) - width, min(y, to_y) - width)


def smooth_line(colour: Colour, start: Vector2, end: Vector2, width: int) -> Part:
    box = _bounds(width, start, end)
    ends = tuple((x - box.x, y - box.y) for x, y in (start, end))
    return Shape(box.size, _smooth_line, (colour, ends, width)), box.topleft


def polygon(colour: Colour, *corners: Vector2) -> Part:
    box = _bounds(0, *corners)
    return Shape(box.size, _polygon, (colour, _from(box, *corners))), box.topleft


def disc(colour: Colour, middle: Vector2, radius: float) -> Part:
    box = _bounds(radius, middle)
    return Shape(box.size, _disc, (colour, *_from(box, middle), radius)), box.topleft


def outline(colour: Colour, rect: Rect, width: int, radius: int = 0) -> Part:
    return Shape(rect.size, _outline, (colour, min(width, *rect.size), radius)), rect.topleft


def _bounds(reach: float, *points: Vector2) -> Rect:
    xs, ys = zip(*points, strict=True)
    left, top, margin = floor(min(xs)), floor(min(ys)), ceil(reach) + 2
    return Rect(left, top, ceil(max(xs)) - left, ceil(max(ys)) - top).inflate(2 * margin, 2 * margin)


def _from(box: Rect, *points: Vector2) -> tuple[Point, ...]:
    return tuple([(floor(x) - box.x, floor(y) - box.y) for x, y in points])


def _placed(box: Rect, points: tuple[Point, ...]) -> list[Point]:
    return [(box.x + x, box.y + y) for x, y in points]


@lru_cache(maxsize=512)
def _line_shape(colour: Colour, right: int, down: int, width: int) -> Shape:
    start = width + max(0, -right), width + max(0, -down)
    return Shape(
        (abs(right) + 2 * width + 1, abs(down) + 2 * width + 1), _line, (colour, start, right, down, width)
    )


def _line(
    surface: Surface, box: Rect, colour: Colour, start: Point, right: int, down: int, width: int
) -> None:
    x, y = box.x + start[0], box.y + start[1]
    pygame.draw.line(surface, colour, (x, y), (x + right, y + down), width)


def _smooth_line(surface: Surface, box: Rect, colour: Colour, ends: tuple[Point, ...], width: int) -> None:
    start, end = _placed(box, ends)
    pygame.draw.aaline(surface, colour, start, end, width)


def _polygon(surface: Surface, box: Rect, colour: Colour, corners: tuple[Point, ...]) -> None:
    pygame.draw.polygon(surface, colour, _placed(box, corners))


def _disc(surface: Surface, box: Rect, colour: Colour, middle: Point, radius: float) -> None:
    pygame.draw.circle(surface, colour, (box.x + middle[0], box.y + middle[1]), radius)


def _outline(surface: Surface, box: Rect, colour: Colour, width: int, radius: int) -> None:
    """In pieces, since pygame's own spills inwards where a clip cuts it."""
    corner = min(max(width, radius), box.w // 2, box.h // 2)
    ring, clip = _ring(colour, corner, width, radius), surface.get_clip()
    for x, left in ((box.left, 0), (box.right - corner, ring.width - corner)):
        for y, top in ((box.top, 0), (box.bottom - corner, ring.height - corner)):
            surface.blit(ring, (x, y), (left, top, corner, corner))
    for x in (box.left, box.right - width):
        surface.fill(colour, clip.clip(x, box.top + corner, width, box.h - 2 * corner))
    for y in (box.top, box.bottom - width):
        surface.fill(colour, clip.clip(box.left + corner, y, box.w - 2 * corner, width))


@lru_cache(maxsize=64)
def _ring(colour: Colour, corner: int, width: int, radius: int) -> Surface:
    ring = clear_surface((2 * corner + 4, 2 * corner + 4))
    pygame.draw.rect(ring, colour, ring.get_rect(), width, radius)
    return ring

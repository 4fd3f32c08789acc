"""What is drawn on the water for the player: reach, courses, and the cells that matter."""

from collections.abc import Collection, Container, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor

import pygame
from pygame import Rect, Surface, Vector2

from game.render import strokes
from game.render.camera import Camera
from game.render.compositor import Target, put
from game.render.palette import INK, SEA, Colour
from game.render.parts import grouped
from game.render.projection import Projection
from game.render.sea import outlines
from game.render.surfaces import clear_surface
from game.rules.core.grid import Cell

_PIP = (*SEA[4], 170)
_DOTS_A_STEP = 4
_DASH = 0.28
"""The share of a step that is left blank at each end of a dash."""
_BRACKET = 0.27
"""The share of a cell's side that each arm of a bracket takes."""


class Markings:
    """For one frame."""

    def __init__(self, screen: Target, camera: Camera, projection: Projection) -> None:
        self._screen, self._camera, self._projection = screen, camera, projection
        self._unit = max(1.0, camera.zoom)
        self._origin = camera.to_screen((0, 0))

    def pips(self, cells: Collection[Cell]) -> None:
        pip = _pip(round(4 * self._unit))
        self._screen.fblits([(pip, pip.get_rect(center=self._middle(cell)).topleft) for cell in cells])

    def wash(self, cells: Collection[Cell], colour: Colour, alpha: int) -> None:
        """A tint that the chart shows through."""
        shapes = [
            [self._pixel(point) for point in outlines.corners(self._projection, cell)] for cell in cells
        ]
        if not shapes:
            return
        box = Rect(shapes[0][0], (0, 0)).unionall(
            [Rect(corner, (1, 1)) for shape in shapes for corner in shape]
        )
        tint = clear_surface(box.size)
        for shape in shapes:
            pygame.draw.polygon(tint, (*colour, alpha), [corner - box.topleft for corner in shape])
        self._screen.blit(tint, box.topleft)

    def limit(
        self, cells: Collection[Cell], beyond: Container[Cell], colour: Colour, width: float = 2
    ) -> None:
        """A line where an area borders on the cells `beyond` it, and not along its coasts."""
        edges, thick = outlines.edges(self._projection, cells, beyond), round(width * self._unit)
        put(self._screen, [strokes.line(colour, self._pixel(a), self._pixel(b), thick) for _, a, b in edges])

    def outline(self, cells: Collection[Cell], colour: Colour) -> None:
        edges = outlines.edges(self._projection, cells)
        self._lines([(self._pixel(start), self._pixel(end)) for _, start, end in edges], colour, 2)

    def brackets(self, cell: Cell, colour: Colour, swell: float = 0) -> None:
        """`swell` moves them outwards by a share of the cell."""
        middle = self._middle(cell)
        corners = [self._pixel(point) for point in outlines.corners(self._projection, cell)]
        corners = [corner + (corner - middle) * swell for corner in corners]
        sides = [*pairwise([*corners, corners[0]]), *pairwise([corners[0], *reversed(corners)])]
        self._lines([(start, start.lerp(end, _BRACKET)) for start, end in sides], colour, 2.5)

    def course(self, cells: Sequence[Cell], colour: Colour, seconds: float = 0, size: float = 2.6) -> None:
        """A dotted line with rounded turns, which creeps forwards as the seconds pass."""
        points = [self._middle(cell) for cell in cells]
        image, phase = _dot(colour, round(size * self._unit * 2)), seconds * 2 % 1
        dots = range(1, (len(points) - 1) * _DOTS_A_STEP)
        places = (along(points, (dot + phase) / _DOTS_A_STEP) for dot in dots)
        put(self._screen, [grouped([(image, image.get_rect(center=at).topleft) for at in places])])

    def lane(self, cells: Sequence[Cell], colour: Colour) -> None:
        """A line of dashes, one across each edge between two cells."""
        points = [self._middle(cell) for cell in cells]
        dashes = [
            (along(points, step + _DASH), along(points, step + 1 - _DASH)) for step in range(len(points) - 1)
        ]
        self._lines(dashes, colour, 2)

    def ring(self, cell: Cell, colour: Colour, share: float = 0.25, *, sights: bool = False) -> None:
        """`share` is its radius in cells. With `sights` it is a reticle."""
        middle = self._middle(cell)
        radius = self._projection.height * self._camera.zoom * share
        image = _ring(colour, radius, self._unit)
        self._screen.blit(image, image.get_rect(center=middle).topleft)
        if sights:
            ways = [Vector2(radius, 0).rotate(90 * turn) for turn in range(4)]
            self._lines([(middle + way * 0.8, middle + way * 1.25) for way in ways], colour, 2.5)

    def _lines(self, lines: list[tuple[Vector2, Vector2]], colour: Colour, width: float) -> None:
        thick = round(width * self._unit)
        for tone, size in ((INK[1], thick + 2), (colour, thick)):
            put(self._screen, [strokes.line(tone, start, end, size) for start, end in lines])

    def _pixel(self, world: tuple[float, float]) -> Vector2:
        zoom, (left, top) = self._camera.zoom, self._origin
        return Vector2(floor(world[0] * zoom) + left, floor(world[1] * zoom) + top)

    def _middle(self, cell: Cell) -> Vector2:
        return self._pixel(self._projection.point(cell[0] + 0.5, cell[1] + 0.5))


def along(points: Sequence[Vector2], steps: float) -> Vector2:
    """The point so many steps along a line, whose corners are cut in a curve."""
    nearest = max(0, min(round(steps), len(points) - 1))
    here = points[nearest]
    before = points[nearest - 1] if nearest else 2 * here - points[min(1, len(points) - 1)]
    after = points[nearest + 1] if nearest + 1 < len(points) else 2 * here - before
    share = max(0, min(steps - nearest + 0.5, 1))
    return before.lerp(here, 0.5 + share / 2).lerp(here.lerp(after, share / 2), share)


@lru_cache(maxsize=8)
def _pip(radius: int) -> Surface:
    image = clear_surface((2 * radius + 1, 2 * radius + 1))
    box = Rect(0, 0, 2 * radius, 2 * radius)
    pygame.draw.polygon(image, _PIP, (box.midtop, box.midright, box.midbottom, box.midleft))
    return image


@lru_cache(maxsize=16)
def _ring(colour: Colour, radius: float, unit: float) -> Surface:
    half = ceil(radius + 3 * unit) + 2
    image = clear_surface((2 * half + 1, 2 * half + 1))
    image.fill((*INK[0], 0))
    for tone, width in ((INK[0], round(4.5 * unit)), (colour, round(2.2 * unit))):
        pygame.draw.aacircle(image, tone, (half, half), radius + width / 2, width)
    return image


@lru_cache(maxsize=32)
def _dot(colour: Colour, width: int) -> Surface:
    image = clear_surface((width + 6, width + 6))
    for tone, radius in ((INK[2], width / 2 + 1), (colour, width / 2)):
        pygame.draw.aacircle(image, tone, image.get_rect().center, radius)
    return image

"""The corners and edges of cells, in the world."""

from collections.abc import Collection, Container, Iterator

from game.render.camera import Point
from game.render.projection import Projection
from game.rules.core.grid import FOUR_WAYS, Cell

_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
"""Clockwise from the top left, so that each begins the edge that faces the same one of the four ways."""


def corners(projection: Projection, cell: Cell, size: tuple[int, int] = (1, 1)) -> list[Point]:
    return [projection.point(cell[0] + x * size[0], cell[1] + y * size[1]) for x, y in _CORNERS]


def edges(
    projection: Projection, cells: Collection[Cell], beyond: Container[Cell] | None = None
) -> Iterator[tuple[Cell, Point, Point]]:
    """The outline of an area, or only where it borders on the cells `beyond`.

    For each stretch, the cell that lies outside it, and its two ends.
    """
    for x, y in cells:
        points: list[Point] = []
        for side, (dx, dy) in enumerate(FOUR_WAYS):
            if (outside := (x + dx, y + dy)) not in cells and (beyond is None or outside in beyond):
                points = points or corners(projection, (x, y))
                yield outside, points[side], points[(side + 1) % 4]

"""Rivers, roads and rails, each of which runs on into the cells beside it that have the same."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise
from math import sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.render.camera import Point
from game.render.memory import cleared_with_screen
from game.render.palette import EARTH, SEA, STONE, Colour
from game.render.picture import Picture, PlacedPicture
from game.render.projection import Projection
from game.render.sea.cell_arrays import CellArrays
from game.render.sea.countryside import Countryside
from game.render.surfaces import clear_surface
from game.rules.core.grid import FOUR_WAYS, Cell

PATHS_KEPT = 512
_STEPS = 32
"""Points on a path across one cell."""
_RIVER = ((SEA[2], 5), (SEA[3], 3.4))
_ROAD = ((EARTH[2], 4.4), (EARTH[4], 3.4), (EARTH[5], 1.2))
_BALLAST = ((STONE[0], 5.4),)
"""Each a colour and a radius, from the lowest coat up."""
_MEANDER, _ROAD_MEANDER = 0.085, 0.025
_MOUTH = 0.72
"""How far from the middle of its last cell a river runs out, to cross the beach."""
_SPRING = 0.45
"""How thin a river is where it rises."""
_GAUGE, _SLEEPER_STEPS = 2, 4
_WIDEST = 12
"""In pixels, of any coat or sleeper."""


class Path(NamedTuple):
    points: list[Vector2]
    trodden: list[Rect]
    """Where no tree stands."""
    reach: Rect
    """Round all that is drawn for it."""


class Ways:
    def __init__(
        self, arrays: CellArrays, projection: Projection, land: Countryside, towns: Collection[Cell]
    ) -> None:
        self._arrays, self._projection = arrays, projection
        rivers, roads, rails = land.having("river"), land.having("road", "rail"), land.having("rail")
        self._rivers = [course for cell in sorted(rivers) for course in self._river(cell, rivers)]
        self._roads = list(self._network(roads, towns, _ROAD_MEANDER))
        self._rails = list(self._network(rails, towns, 0))
        paths = [*(path for path, _ in self._rivers), *self._roads]
        self._trodden = [spot for path in paths for spot in path.trodden]

    def cross(self, area: Rect) -> bool:
        return area.collidelist(self._trodden) >= 0

    def pieces(self, area: Rect) -> list[PlacedPicture]:
        if not self.cross(area.inflate(24, 24)):
            return []
        image, corner = clear_surface(area.size), Vector2(area.topleft)
        _coat(image, area, self._rivers, _RIVER)
        _coat(image, area, [(path, 1) for path in self._roads], _ROAD)
        _coat(image, area, [(path, 1) for path in self._rails], _BALLAST)
        _lay_track(image, corner, [path for path in self._rails if area.colliderect(path.reach)])
        return [PlacedPicture(Picture(image), area)]

    def _network(self, cells: set[Cell], towns: Collection[Cell], meander: float) -> Iterator[Path]:
        """A town is a junction. A cell with nothing to join has a short stretch."""
        junctions = cells.union(towns)
        for cell in sorted(junctions):
            ends = [way / 2 for way in _ways_to(cell, junctions if cell in cells else cells)]
            if not ends and cell in cells:
                ends = [Vector2(-0.3, 0.1), Vector2(0.3, -0.1)]
            yield from self._paths(cell, ends, meander)

    def _river(self, cell: Cell, rivers: set[Cell]) -> Iterator[tuple[Path, float]]:
        """Each stretch, with how wide it is at its end."""
        ends = [way / 2 for way in _ways_to(cell, rivers)]
        beside = ((cell[0] + x, cell[1] + y) for x, y in FOUR_WAYS)
        water = [other for other in beside if self._arrays.shows(other) and not self._arrays.is_land(other)]
        if water and len(ends) < 2:
            onward = min(_ways_to(cell, water), key=lambda way: way.dot(ends[0]) if ends else 0)
            ends.append(onward * _MOUTH)
        for path in self._paths(cell, ends or [Vector2(0.3, 0.2)], _MEANDER):
            yield path, _SPRING if len(ends) < 2 else 1

    def _paths(self, cell: Cell, ends: list[Vector2], meander: float) -> Iterator[Path]:
        """Two ends are joined by one curve; more or fewer each run to the middle."""
        for start, end in [(ends[0], ends[1])] if len(ends) == 2 else [(end, Vector2()) for end in ends]:
            yield _curve(self._projection, cell, (start.x, start.y), (end.x, end.y), meander)


@cleared_with_screen
@lru_cache(PATHS_KEPT)
def _curve(projection: Projection, cell: Cell, start: Point, end: Point, meander: float) -> Path:
    """It is kept for the chunks round about."""
    middle, first, last = Vector2(cell) + Vector2(0.5, 0.5), Vector2(start), Vector2(end)
    shares = (step / _STEPS for step in range(_STEPS + 1))
    points = [
        Vector2(projection.point(x + meander * sin(y * 6.1 + x), y + meander * sin(x * 5.3 + y)))
        for x, y in (middle + first * (1 - share) ** 2 + last * share**2 for share in shares)
    ]
    spots = [Rect(point.x - 2, point.y - 2, 4, 4) for point in points]
    return Path(points, spots[::4], spots[0].unionall(spots).inflate(_WIDEST, _WIDEST))


def _ways_to(cell: Cell, others: Collection[Cell]) -> list[Vector2]:
    return [Vector2(x, y) for x, y in FOUR_WAYS if (cell[0] + x, cell[1] + y) in others]


def _coat(
    image: Surface, area: Rect, paths: list[tuple[Path, float]], coats: tuple[tuple[Colour, float], ...]
) -> None:
    corner = Vector2(area.topleft)
    dabs = [
        (round(point) - corner, 1 + (taper - 1) * step / _STEPS)
        for path, taper in paths
        if area.colliderect(path.reach)
        for step, point in enumerate(path.points)
    ]
    for colour, radius in coats:
        for point, share in dabs:
            pygame.draw.circle(image, colour, point, round(radius * share))


def _lay_track(image: Surface, corner: Vector2, paths: list[Path]) -> None:
    stretches = [
        (step, start, (end - start).rotate(90).normalize())
        for path in paths
        for step, (start, end) in enumerate(pairwise(path.points))
    ]
    for step, point, aside in stretches:
        if step % _SLEEPER_STEPS == 0:
            ends = (round(point + aside * way * 2 * _GAUGE) - corner for way in (-1, 1))
            pygame.draw.line(image, EARTH[0], next(ends), next(ends), 2)
    for _, point, aside in stretches:
        for way in (-1, 1):
            pygame.draw.rect(image, STONE[2], (round(point + aside * way * _GAUGE) - corner, (2, 1)))

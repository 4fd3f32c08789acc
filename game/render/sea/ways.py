"""Rivers, roads and rails, each of which runs on into the cells beside it that have the same."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from math import sin

import pygame
from pygame import Rect, Surface, Vector2

from game.render.palette import EARTH, SEA, STONE, Colour
from game.render.picture import Picture, PlacedPicture
from game.render.projection import Projection
from game.render.sea.cell_arrays import CellArrays
from game.render.sea.countryside import Countryside
from game.render.surfaces import clear_surface
from game.rules.core.grid import FOUR_WAYS, Cell

Path = list[Vector2]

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
        self._trodden = [Rect(point.x - 2, point.y - 2, 4, 4) for path in paths for point in path[::4]]

    def cross(self, area: Rect) -> bool:
        return area.collidelist(self._trodden) >= 0

    def pieces(self, area: Rect) -> list[PlacedPicture]:
        if not self.cross(area.inflate(24, 24)):
            return []
        image, corner = clear_surface(area.size), Vector2(area.topleft)
        _coat(image, corner, self._rivers, _RIVER)
        _coat(image, corner, [(path, 1) for path in self._roads], _ROAD)
        _coat(image, corner, [(path, 1) for path in self._rails], _BALLAST)
        _lay_track(image, corner, self._rails)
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
        middle = Vector2(cell) + Vector2(0.5, 0.5)
        for start, end in [(ends[0], ends[1])] if len(ends) == 2 else [(end, Vector2()) for end in ends]:
            shares = (step / _STEPS for step in range(_STEPS + 1))
            places = (middle + start * (1 - share) ** 2 + end * share**2 for share in shares)
            yield [
                Vector2(
                    self._projection.point(x + meander * sin(y * 6.1 + x), y + meander * sin(x * 5.3 + y))
                )
                for x, y in places
            ]


def _ways_to(cell: Cell, others: Collection[Cell]) -> list[Vector2]:
    return [Vector2(x, y) for x, y in FOUR_WAYS if (cell[0] + x, cell[1] + y) in others]


def _coat(
    image: Surface, corner: Vector2, paths: list[tuple[Path, float]], coats: tuple[tuple[Colour, float], ...]
) -> None:
    for colour, radius in coats:
        for path, taper in paths:
            for step, point in enumerate(path):
                width = radius * (1 + (taper - 1) * step / _STEPS)
                pygame.draw.circle(image, colour, round(point) - corner, round(width))


def _lay_track(image: Surface, corner: Vector2, paths: list[Path]) -> None:
    stretches = [
        (step, start, (end - start).rotate(90).normalize())
        for path in paths
        for step, (start, end) in enumerate(pairwise(path))
    ]
    for step, point, aside in stretches:
        if step % _SLEEPER_STEPS == 0:
            ends = (round(point + aside * way * 2 * _GAUGE) - corner for way in (-1, 1))
            pygame.draw.line(image, EARTH[0], next(ends), next(ends), 2)
    for _, point, aside in stretches:
        for way in (-1, 1):
            pygame.draw.rect(image, STONE[2], (round(point + aside * way * _GAUGE) - corner, (2, 1)))

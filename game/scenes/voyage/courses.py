"""Where a sea's stops lie on the page, and the curves that a ship sails between them."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from pygame import Vector2

from game.rules.campaign.passage import Crossing, Stop
from game.rules.campaign.voyage import ROWS

Curve = tuple[Vector2, ...]
Leg = tuple[int | None, int]
"""From one stop to another. None is where the company enters the sea."""

ROW_HEIGHTS = (180, 324, 468)
CELL = 36
"""Of the picture. Stops lie on the corners of its cells."""
_ENTRY, _FIRST, _LAST = 232, 324, 1152
_BERTH = Vector2(-54, 0)
"""A ship lies beside a stop's marker, and not under it."""
_BULGE = 86
"""Of a course abeam, which goes round the island between two rows."""
_LAST_STRETCH = 24
"""On which a ship leaves its course for its berth."""
_PIECES = 32
_LEAST_PITCH, _ROOM_TO_WANDER = 4 * CELL, 5 * CELL
"""From column to column."""


class Courses:
    def __init__(self, crossing: Crossing) -> None:
        self.stops = crossing.stops
        self.seed = repr([(one.name, one.kind, one.onward) for one in self.stops])
        """The same sea always looks the same."""
        columns = self.stops[-1].column
        first = min(_FIRST, _LAST - _LEAST_PITCH * columns)
        dice, pitch = Random(self.seed), (_LAST - first) / columns
        self.spots: list[Vector2] = []
        for stop in self.stops:
            wanders = pitch > _ROOM_TO_WANDER and stop.column and stop.kind != "boss"
            cells = round((first + pitch * stop.column) / CELL) + (dice.randint(-1, 0) if wanders else 0)
            self.spots.append(Vector2(cells * CELL, ROW_HEIGHTS[stop.row]))
        self.curves = {leg: self._curve(*leg) for leg in self._legs()}

    def spot(self, stop: int | None) -> Vector2:
        return Vector2(_ENTRY, ROW_HEIGHTS[ROWS // 2]) if stop is None else self.spots[stop]

    def berth(self, stop: int | None) -> Vector2:
        return self.spot(stop) + _BERTH

    def is_abeam(self, leg: Leg) -> bool:
        return leg[0] is not None and self.stops[leg[0]].column == self.stops[leg[1]].column

    def sailed(self, leg: Leg) -> Curve:
        """From berth to berth."""
        start, end = self.berth(leg[0]), self.berth(leg[1])
        if self.is_abeam(leg):
            return _bezier(start, start - (_BULGE / 3, 0), end - (_BULGE / 3, 0), end)
        return (start, *(one for one in self.curves[leg] if one.x < end.x - _LAST_STRETCH), end)

    def _legs(self) -> Iterator[Leg]:
        for number, stop in enumerate(self.stops):
            if not stop.column:
                yield None, number
            yield from ((number, to) for to in stop.onward)
            yield from ((number, to) for to, other in enumerate(self.stops) if _side_by_side(stop, other))

    def _curve(self, start: int | None, end: int) -> Curve:
        here, there = self.berth(None) if start is None else self.spots[start], self.spots[end]
        if self.is_abeam((start, end)):
            return _bezier(here, here - (_BULGE, 0), there - (_BULGE, 0), there)
        return _slant(here, there)


def length_of(curve: Curve) -> float:
    return sum(one.distance_to(other) for one, other in pairwise(curve))


def point_on(curve: Curve, distance: float) -> Vector2:
    for one, other in pairwise(curve):
        if distance < (piece := one.distance_to(other)):
            return one.lerp(other, max(0, distance) / piece)
        distance -= piece
    return curve[-1]


def _side_by_side(stop: Stop, other: Stop) -> bool:
    return stop.column == other.column and abs(stop.row - other.row) == 1


def _slant(start: Vector2, end: Vector2) -> Curve:
    """It leaves and arrives on a level, under the islands."""
    pull = ((end.x - start.x) * 0.6, 0)
    return _bezier(start, start + pull, end - pull, end)


def _bezier(start: Vector2, first: Vector2, second: Vector2, end: Vector2) -> Curve:
    shares = (piece / _PIECES for piece in range(_PIECES + 1))
    return tuple(
        start * (1 - t) ** 3 + first * 3 * t * (1 - t) ** 2 + second * 3 * t**2 * (1 - t) + end * t**3
        for t in shares
    )

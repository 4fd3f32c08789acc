"""The chips of earth, wood and stone that a blast throws up. There are too many to be actors."""

from collections.abc import Callable
from functools import cache
from math import cos, floor, sin, tau
from random import Random
from typing import NamedTuple

from pygame import Surface

from game.render.camera import Camera, Point, zoomed
from game.render.compositor import Target
from game.render.palette import INK, Colour
from game.render.surfaces import clear_surface
from game.scenes.parts.spots import Spot

_SECONDS = 0.65
_THROWS_A_FRAME, _LATEST = 4, 0.5
"""The rest of a great blast follow in the next frames, unless those have been skipped."""


class _Throw(NamedTuple):
    start: float
    spot: Spot
    colours: tuple[Colour, ...]
    pieces: int


class _Chip(NamedTuple):
    """In the world's pixels."""

    start: float
    seconds: float
    look: tuple[Colour, int]
    x: float
    y: float
    right: float
    down: float
    hop: float


class Debris:
    def __init__(self, project: Callable[[float, float, float], Point]) -> None:
        self._project, self._scatter = project, Random(0)
        self._throws: list[_Throw] = []
        self.flying: list[_Chip] = []

    def throw(self, start: float, spot: Spot, colours: tuple[Colour, ...], pieces: int) -> None:
        self._throws.append(_Throw(start, spot, colours, pieces))

    def draw(self, screen: Target, camera: Camera, now: float) -> None:
        self._throws = [one for one in self._throws if now < one.start + _LATEST]
        for throw in [one for one in self._throws if one.start <= now][:_THROWS_A_FRAME]:
            self._throws.remove(throw)
            self.flying += (self._chip(throw) for _ in range(throw.pieces))
        self.flying = [chip for chip in self.flying if now < chip.start + chip.seconds]
        zoom, (left, top), blits = camera.zoom, camera.to_screen((0, 0)), []
        for start, seconds, look, x, y, right, down, hop in self.flying:
            share = (now - start) / seconds
            x, y = x + right * share, y + (down - 4 * hop * (1 - share)) * share
            blits.append((_picture(look, zoom), (floor(x * zoom) + left, floor(y * zoom) + top)))
        screen.fblits(blits)

    def _chip(self, throw: _Throw) -> _Chip:
        scatter, (across, along, level) = self._scatter, throw.spot
        way, far = scatter.uniform(0, tau), scatter.uniform(0.4, 1.7)
        look, levels = (scatter.choice(throw.colours), scatter.randint(2, 4)), scatter.uniform(1.5, 5)
        x, y = self._project(across, along, level)
        to_x, to_y = self._project(across + far * cos(way), along + far * sin(way), level)
        hop = y - self._project(across, along, level + levels)[1]
        return _Chip(throw.start, _SECONDS * (0.6 + levels / 8), look, x - 2, y - 2, to_x - x, to_y - y, hop)


@cache
def _picture(look: tuple[Colour, int], zoom: float) -> Surface:
    colour, size = look
    chip = clear_surface((size + 1, size + 1))
    chip.fill(INK[0], (1, 1, size, size))
    chip.fill(colour, (0, 0, size, size))
    return zoomed(chip, zoom)

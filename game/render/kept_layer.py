"""Marks or labels that lie still on a map. They are drawn once, and then only moved with the camera."""

from collections.abc import Callable
from copy import copy

from pygame import Rect

from game.render.camera import Camera
from game.render.compositor import Target, put
from game.render.kept_tape import KeptTape
from game.render.parts import Tape, rects_of, shifted
from game.render.viewport_cache import Mark

Record = Callable[[Camera], Tape]
"""The parts for the whole map, by a camera whose corner is the world's origin."""


class Layer:
    """Parts in the zoomed world. It can be drawn in each frame, or be an overlay of the map's chunks."""

    def __init__(self, parts: Tape) -> None:
        self._tape, self._parts = KeptTape(parts), parts
        self._rects = rects_of(parts)

    def within(self, area: Rect) -> list[Mark]:
        return [(image, x, y) for image, (x, y) in self._touching(area)]

    def draw(self, screen: Target, camera: Camera) -> None:
        if (parts := self._tape.play()) is not self._parts:
            self._parts, self._rects = parts, rects_of(parts)
        left, top = camera.to_screen((0, 0))
        put(screen, shifted(self._touching(Rect((-left, -top), screen.size)), left, top))

    def _touching(self, area: Rect) -> Tape:
        return [self._parts[at] for at in area.collidelistall(self._rects)]


class KeptLayer:
    def __init__(self) -> None:
        self._reasons: object = None
        self._layer = Layer([])

    def get(self, camera: Camera, record: Record, *depends_on: object) -> Layer:
        if (reasons := (camera.zoom, depends_on)) != self._reasons:
            fixed = copy(camera)
            fixed.size = fixed.centre = (0, 0)
            self._reasons, self._layer = reasons, Layer(record(fixed))
        return self._layer

"""The field as it was, fading out over the field as it is."""

from collections.abc import Callable

from pygame import Surface

from game.render.comfort import allowed
from game.render.surfaces import opaque_surface

_SECONDS = 0.22
_SLOW_FRAMES, _USUAL_FRAME = 2, 1 / 60
"""Drawing a field anew takes longer than the whole dissolve, so the first frames count as usual ones."""


class Dissolve:
    def __init__(self) -> None:
        self._picture: Surface | None = None
        self._left, self._frames = 0.0, 0

    def begin(self, size: tuple[int, int], draw: Callable[[Surface], object]) -> None:
        if allowed.motion and self._left < _SECONDS:  # or else what it would draw has never been seen
            self._picture, self._left, self._frames = opaque_surface(size), _SECONDS, 0
            draw(self._picture)

    def advance(self, seconds: float) -> None:
        self._frames += 1
        self._left -= _USUAL_FRAME if self._frames <= _SLOW_FRAMES else seconds
        if self._left <= 0:
            self._picture = None

    def draw(self, screen: Surface) -> None:
        if self._picture:
            self._picture.set_alpha(round(255 * self._left / _SECONDS))
            screen.blit(self._picture)

"""The field as it was, fading out over the field as it is."""

from collections.abc import Callable

from pygame import Surface

from game.render.comfort import allowed
from game.render.compositor import Target, surface_of
from game.render.surfaces import opaque_surface

_SECONDS = 0.22


class Dissolve:
    def __init__(self) -> None:
        self._picture: Surface | None = None
        self._left = 0.0

    def begin(self, size: tuple[int, int], draw: Callable[[Surface], object]) -> None:
        if allowed.motion:
            self._picture, self._left = opaque_surface(size), _SECONDS
            draw(self._picture)

    def advance(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self._picture = None

    def draw(self, screen: Target) -> None:
        if self._picture:
            self._picture.set_alpha(round(255 * self._left / _SECONDS))
            surface_of(screen).blit(self._picture)

"""The field as it was, fading out over the field as it is."""

from pygame import Surface

from game.render.comfort import allowed
from game.render.compositor import Target, surface_of

_SECONDS = 0.22
_STRONGEST = 254
"""At 255 SDL blends ten times as slowly."""


class Dissolve:
    def __init__(self) -> None:
        self._picture: Surface | None = None
        self._left = 0.0

    def begin(self, screen: Target) -> None:
        """From what is on the screen now."""
        if allowed.motion:
            self._picture, self._left = surface_of(screen).copy(), _SECONDS

    def advance(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self._picture = None

    def draw(self, screen: Target) -> None:
        if self._picture:
            self._picture.set_alpha(round(_STRONGEST * self._left / _SECONDS))
            surface_of(screen).blit(self._picture)

"""The chunks in sight, put together with whatever lies on them and kept from one frame to the next."""

from collections.abc import Iterable, Sequence
from typing import Protocol

import pygame
from pygame import Rect, Surface

from game.render.surfaces import opaque_surface

MARGIN = 64
"""How far the screen may scroll before the cached picture is moved."""
GRAIN = 16
"""Its corner is a multiple of this, as those of chunks are. SDL then copies them three times as fast."""

Placed = tuple[Surface, int, int]
"""An image with its left and top in the zoomed world."""


class Overlay(Protocol):
    """It never changes: another one takes its place."""

    @property
    def bounds(self) -> Rect: ...

    def within(self, area: Rect) -> Iterable[Placed]:
        """Its images that may touch an area of the zoomed world."""


class ViewportCache:
    """Everything here is in pixels of the zoomed world."""

    def __init__(self, screen: Surface) -> None:
        self.size = screen.size
        self._area = Rect(0, 0, screen.width + 2 * MARGIN + GRAIN, screen.height + 2 * MARGIN + GRAIN)
        self._picture = opaque_surface(self._area.size)
        self._laid: dict[tuple[int, int], object] = {}

    def cover(self, shown: Rect) -> None:
        if not self._area.contains(shown):
            self._area.topleft = (shown.x - MARGIN) // GRAIN * GRAIN, (shown.y - MARGIN) // GRAIN * GRAIN
            self._laid.clear()

    def lay(self, square: Rect, layers: Sequence[Placed], overlays: Sequence[Overlay]) -> None:
        """Unless it is there already. The layers are placed from the square's corner."""
        over = [overlay for overlay in overlays if square.colliderect(overlay.bounds)]
        if self._laid.get(square.topleft) == (layers, over):
            return
        self._laid[square.topleft] = layers, over
        (left, top), area = self._area.topleft, square.clip(self._area)
        self._picture.set_clip(area.move(-left, -top))
        self._picture.fblits([(part, (square.x + x - left, square.y + y - top)) for part, x, y in layers])
        for overlay in over:
            self._picture.fblits([(part, (x - left, y - top)) for part, x, y in overlay.within(area)])

    def show(self, screen: Surface, shown: Rect) -> None:
        part = shown.move(-self._area.x, -self._area.y)
        alike = screen.get_bytesize() == 4 and screen.get_masks() == self._picture.get_masks()
        if alike and screen.get_clip().size == screen.size:
            # A blit takes twice as long unless the scroll happens to be a multiple of four pixels.
            pixels = pygame.surfarray.pixels2d
            pixels(screen)[:] = pixels(self._picture)[part.left : part.right, part.top : part.bottom]
        else:
            screen.blit(self._picture, (0, 0), part)

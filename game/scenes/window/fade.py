"""From one screen to the next.

The old picture darkens for as long as the new one takes to make. The new one comes up out of the dark, so
that nothing of the last shows through. Meanwhile the canvas draws aside, undimmed, for thumbnails.
"""

from math import cos, sin, tau

import pygame
from pygame import Color, Surface, Vector2

from game.render.compositor import Compositor
from game.render.surfaces import opaque_surface
from game.ui.theme import ACCENT, OUTLINE

_SECONDS = 0.3
"""Into the dark, and out of it again."""
_PIPS, _SECONDS_A_TURN = 8, 1.1


class Fade:
    def __init__(self) -> None:
        self._screen_kind: type | None = None
        self._left = self._waited = self._worked = 0.0
        self._light = 1.0
        """Of the picture on show."""
        self._shown = self._aside = opaque_surface((0, 0))

    @property
    def running(self) -> bool:
        return self._left > 0

    @property
    def shows_sign(self) -> bool:
        return self._waited >= _SECONDS

    def take_over(self, canvas: Compositor) -> None:
        """Until a picture is shown undimmed again, nothing that is drawn on the canvas reaches the window."""
        if not canvas.is_on(self._aside):
            if self._aside.size != canvas.size:  # it is kept, as a new one takes a frame's time to fill
                self._aside = opaque_surface(canvas.size)
            self._shown = canvas.move_to(self._aside)

    def draw_waiting(self, seconds: float, *, wanted: bool) -> None:
        self._waited += seconds
        if self.shows_sign:
            self._shown.fill(OUTLINE)
            _draw_sign(self._shown, self._waited - _SECONDS)
        elif wanted and (light := _light_at(self._waited)) < self._light:
            _dim(self._shown, light / self._light)
            self._light = light

    def draw_working(self, seconds: float) -> None:
        """The sign, over a picture that stays."""
        self._worked += seconds
        if self._worked >= _SECONDS:
            _draw_sign(self._shown, self._worked - _SECONDS)

    def advance(self, seconds: float, screen_kind: type, *, wanted: bool) -> None:
        depth = _SECONDS if self._screen_kind not in (None, screen_kind) else min(self._waited, _SECONDS)
        self._left = max(0.0, max(self._left, depth * wanted) - seconds)
        self._screen_kind, self._light = screen_kind, _light_at(self._left)
        self._waited = self._worked = 0.0

    def draw(self, canvas: Compositor, *, stay_aside: bool) -> None:
        """Put the canvas's picture on show, unless the old one has begun to darken."""
        if self._waited:
            return
        if self.running:
            self.take_over(canvas)
            self._shown.blit(self._aside)
            _dim(self._shown, self._light)
        elif canvas.is_on(self._aside):
            if stay_aside:
                self._shown.blit(self._aside)
            else:
                canvas.move_to(self._shown)


def _light_at(depth: float) -> float:
    return 1 - (depth / _SECONDS) ** 2


def _dim(screen: Surface, light: float) -> None:
    screen.fill(Color("black").lerp("white", light), special_flags=pygame.BLEND_RGB_MULT)
    screen.fill(Color(OUTLINE).lerp("black", light), special_flags=pygame.BLEND_RGB_ADD)


def _draw_sign(screen: Surface, seconds: float) -> None:
    """A ring of diamonds, round which a light runs. It has no words, for the fonts are the other thread's."""
    middle, size = Vector2(screen.get_rect().center), screen.height / 110
    pygame.draw.circle(screen, OUTLINE, middle, 7 * size)
    for number in range(_PIPS):
        turn = number / _PIPS
        glow = min(1, 4 * seconds) * (1 - 0.85 * ((seconds / _SECONDS_A_TURN - turn) % 1))
        x, y = middle + 4.5 * size * Vector2(sin(tau * turn), -cos(tau * turn))
        corners = (x, y - size), (x + size, y), (x, y + size), (x - size, y)
        pygame.draw.polygon(screen, Color(OUTLINE).lerp(ACCENT, glow), corners)

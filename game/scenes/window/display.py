"""The window itself: opening it, its size, and the canvas on it.

Sizes here are in points, which look about as large on any screen. A dense one has several pixels to each.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from game.render.effects import icon
from game.render.picture_cache import pictures
from game.render.surfaces import is_like_opaque, opaque_surface
from game.ui.canvas import LAYOUT, Canvas

Size = tuple[int, int]

_SMALLEST_CANVAS = (160, 90)
_USABLE_SHARE = 0.85
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",  # declares DPI awareness, and has Windows count in points as macOS does
    "SDL_TRACKPAD_IS_TOUCH_ONLY": "1",  # or a Mac's trackpad reports no pinch
}


class NoDisplay(Exception):
    pass


def open_display() -> None:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    with _or_no_display():
        pygame.display.init()
    # With no display, SDL quietly falls back on a driver that shows nothing.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("no display was found")


class Window:
    """Of `pygame.Window`, since `set_mode` cannot ask for a dense screen's real pixels."""

    def __init__(self, size: Size | None, *, full_screen: bool) -> None:
        """See `arrange`. Raises NoDisplay."""
        with _or_no_display():
            # Its density, on which its size depends, is known only once it exists.
            self.native = pygame.Window("Starkeel", LAYOUT, hidden=True, resizable=True, allow_high_dpi=True)
            self.native.set_icon(icon("starkeel"))
            self._picture = self.native.get_surface()
            self._resize(size)
            with suppress(pygame.error):  # Wayland places windows by itself
                self.native.position = pygame.WINDOWPOS_CENTERED
            self.native.show()
            if full_screen:
                self.native.set_fullscreen(desktop=True)

    @property
    def size(self) -> Size:
        return self.native.size

    @property
    def density(self) -> float:
        """Pixels to a point: 2 on a Retina screen, and 1.5 where Windows scales to 150%."""
        points = max(self.size)
        return max(self.native.get_surface().size) / points if points else 1

    @property
    def desktop(self) -> Size:
        width, height = pygame.display.get_desktop_sizes()[0]
        in_pixels = pygame.display.get_driver() == "windows"
        return (round(width / self.density), round(height / self.density)) if in_pixels else (width, height)

    @property
    def first_size(self) -> Size:
        """The layout's size, or half of a large desktop, or what a small one leaves beside its task bar."""
        room = min(self.desktop[0] / LAYOUT[0], self.desktop[1] / LAYOUT[1])
        scale = min(max(1, room / 2), room * _USABLE_SHARE)
        return _layout_times(max(scale, 1 / self.density))  # in fewer pixels, small text is illegible

    @property
    def is_worth_keeping(self) -> bool:
        return self.size[0] >= LAYOUT[0] // 2 and self.size[1] >= LAYOUT[1] // 2

    def arrange(self, size: Size | None, *, full_screen: bool) -> None:
        """At this size if the desktop has room, or without one, at its `first_size`."""
        with _or_no_display():
            if full_screen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
                self._resize(size)

    def canvas(self, percent: int) -> Canvas:
        """It serves until the window changes size. At 100% a layout unit is a point, and 0 fills the window.

        It never has alpha, as a Mac's window does: pygame blends onto alpha by other, slower arithmetic.
        In a sliver of a window it is larger than the window, or panels would have no pixels at all.
        """
        surface = self.native.get_surface()
        roomy = surface.get_rect().contains((0, 0), _SMALLEST_CANVAS)
        if roomy and is_like_opaque(surface):
            self._picture = surface
        else:
            self._picture = opaque_surface(surface.size if roomy else _SMALLEST_CANVAS)
        pictures.fit(self._picture.size)
        return Canvas(self._picture, percent and max(percent, 50) / 100 * self.density)

    def flip(self) -> None:
        """Show what is on the canvas."""
        if (surface := self.native.get_surface()) is not self._picture:
            surface.blit(self._picture)
        self.native.flip()

    def in_pixels(self, event: pygame.Event) -> pygame.Event:
        """SDL gives the mouse's place and movement in points."""
        if not hasattr(event, "pos") or (density := self.density) == 1:
            return event
        scaled = {
            name: (round(point[0] * density), round(point[1] * density))
            for name in ("pos", "rel")
            if (point := getattr(event, name, None))
        }
        return pygame.Event(event.type, event.dict | scaled)

    def in_points(self, pixels: pygame.Rect) -> pygame.Rect:
        return pygame.Rect([round(length / self.density) for length in pixels])

    def _resize(self, size: Size | None) -> None:
        size = self._fitting(size) if size else self.first_size
        if size != self.size:
            self.native.restore()  # one that is maximised would keep its size
            self.native.size = size

    def _fitting(self, size: Size) -> Size:
        """No larger than the desktop, for the settings may have been made on another."""
        (width, height), least = self.desktop, _layout_times(1 / self.density)
        return min(size[0], max(width, least[0])), min(size[1], max(height, least[1]))


def _layout_times(scale: float) -> Size:
    return round(LAYOUT[0] * scale), round(LAYOUT[1] * scale)


@contextmanager
def _or_no_display() -> Iterator[None]:
    try:
        yield
    except pygame.error as error:
        raise NoDisplay(str(error)) from error

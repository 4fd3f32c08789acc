"""The window itself: opening it, its size, and the canvas on it."""

import os

import pygame

from game.render.effects import icon
from game.render.surfaces import opaque_surface
from game.ui.canvas import LAYOUT, Canvas

_SMALLEST_WINDOW = (160, 90)


class NoDisplay(Exception):
    pass


def open_display() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    # With no display, SDL quietly falls back on a driver that shows nothing.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("no display was found")
    pygame.display.set_caption("Starkeel")
    pygame.display.set_icon(icon("starkeel"))


def desktop() -> tuple[int, int]:
    return pygame.display.get_desktop_sizes()[0]


def fitting(size: tuple[int, int]) -> tuple[int, int]:
    """No larger than the desktop, for the settings may have been made on another."""
    width, height = desktop()
    return min(size[0], max(width, LAYOUT[0])), min(size[1], max(height, LAYOUT[1]))


def is_worth_keeping(size: tuple[int, int]) -> bool:
    return size[0] >= LAYOUT[0] // 2 and size[1] >= LAYOUT[1] // 2


def show_window(size: tuple[int, int], *, full_screen: bool) -> pygame.Surface:
    try:
        if full_screen:
            return pygame.display.set_mode(desktop(), pygame.FULLSCREEN)
        return pygame.display.set_mode(size, pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay(str(error)) from error


def canvas_on(screen: pygame.Surface, percent: int) -> Canvas:
    """In a sliver of a window, panels would have no pixels at all. The game is then drawn out of sight."""
    roomy = screen.get_rect().contains((0, 0), _SMALLEST_WINDOW)
    return Canvas(screen if roomy else opaque_surface(_SMALLEST_WINDOW), percent and max(percent, 50) / 100)

"""Windows such as other systems give, which SDL's dummy driver cannot."""

from math import inf
from unittest.mock import patch

import numpy as np
import pygame

from game.render.surfaces import clear_surface, opaque_surface
from game.scenes.window.display import Window


def use_windows(monkeypatch, *, density=1, alpha=False, desktop=(2560, 1440), driver="cocoa"):
    class Foreign(pygame.Window):
        _surface = None

        def get_surface(self):
            size = tuple(round(length * density) for length in super().get_surface().size)
            if not self._surface or self._surface.size != size:
                self._surface = (clear_surface if alpha else opaque_surface)(size)
            return self._surface

    monkeypatch.setattr("pygame.Window", Foreign)
    monkeypatch.setattr("pygame.display.get_desktop_sizes", lambda: [desktop])
    monkeypatch.setattr("pygame.display.get_driver", lambda: driver)


class TwinWindows:
    """A plain one, and one with an alpha channel as on a Mac."""

    def __init__(self, monkeypatch):
        self._plain = Window((1280, 720), full_screen=False)
        with monkeypatch.context() as meanwhile:
            use_windows(meanwhile, alpha=True)
            self._with_alpha = Window((1280, 720), full_screen=False)

    def show_alike(self, app):
        if app.scene.busy:  # a map's preview must not be finished between the two drawings
            with patch("game.scenes.ground.map_preview._PAINTING_SECONDS", inf):
                app.frame(0)
        solid = _shown_in(self._plain, app) | np.uint32(0xFF000000)
        return np.array_equal(_shown_in(self._with_alpha, app), solid)


def _shown_in(window, app):
    """Each pixel as 0xAARRGGBB. The scenes are only drawn, so that no time passes."""
    canvas = window.canvas(0)
    lowest = max(at for at, scene in enumerate(app.scenes) if not scene.overlay)
    for scene in app.scenes[lowest:]:
        scene.controls.begin()
        scene.draw(canvas)
    window.flip()
    return pygame.surfarray.pixels2d(window.native.get_surface())

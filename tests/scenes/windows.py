"""Windows such as other systems give, which SDL's dummy driver cannot."""

import pygame

from game.render.surfaces import clear_surface, opaque_surface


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

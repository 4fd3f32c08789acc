"""A canvas on which a scene is laid out in full, but whose pictures are not painted: at 4K they are slow."""

from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from pygame import Surface

from game.render.chunks import Chunks
from game.render.fleet.sky import Sky
from game.render.surfaces import opaque_surface
from game.ui.canvas import Canvas


class Unpainted(Canvas):
    def _skip(self, *_, **__):
        pass

    blit = put = image = polygon = _skip

    def recorded(self, draw):
        draw()
        return [(opaque_surface((1, 1)), (0, 0))]  # a sprite must have a part


@cache
def closed_screen(size):
    """Nothing that is drawn straight on it lands."""
    screen = opaque_surface(size)
    screen.set_clip((0, 0, 0, 0))
    return screen


@contextmanager
def without_backgrounds():
    nothing, draw = opaque_surface((0, 0)), Chunks.draw

    def draw_if_open(chunks, screen, *how):
        """A map's preview is painted on a picture of its own, which is kept."""
        if isinstance(screen, Surface) or screen.surface.get_clip():
            draw(chunks, screen, *how)

    with (
        patch.object(Chunks, "draw", draw_if_open),
        patch.object(Sky, "picture", lambda *_, **__: nothing),
        patch("game.scenes.backdrop._filling", lambda *_: nothing),
    ):
        yield

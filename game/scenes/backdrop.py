"""The paintings behind the title, the menus and the ports."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.content.folders import SPRITES
from game.render.memory import cleared_with_screen
from game.render.picture_files import picture_at
from game.render.scaling import covering
from game.ui.canvas import Canvas


def backdrop(canvas: Canvas, *, dim: bool) -> None:
    cover(canvas, picture_at(SPRITES / "title.png"), dim=dim)


def sea_backdrop(canvas: Canvas, *, in_port: bool, dim: bool = False) -> None:
    cover(canvas, picture_at(SPRITES / "port" / ("harbour.png" if in_port else "open_sea.png")), dim=dim)


def cover(canvas: Canvas, painting: Surface, *, dim: bool = False) -> None:
    """Fill the window with a painting, whatever its shape."""
    canvas.blit(_filling(painting, canvas.size, dim), (0, 0))


@cleared_with_screen
@lru_cache(maxsize=1)
def _filling(painting: Surface, size: tuple[int, int], dim: bool) -> Surface:
    picture = covering(painting, size)
    if dim:
        picture.fill((105, 110, 140), special_flags=pygame.BLEND_MULT)
    return picture

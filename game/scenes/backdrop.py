"""The painting behind the title and the menus."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.content.folders import SPRITES
from game.render.picture_files import picture_at
from game.render.scaling import covering
from game.ui.canvas import Canvas


def backdrop(canvas: Canvas, *, dim: bool) -> None:
    cover(canvas, picture_at(SPRITES / "title.png"), dim=dim)


def cover(canvas: Canvas, painting: Surface, *, dim: bool = False) -> None:
    """Fill the window with a painting, whatever its shape."""
    canvas.screen.blit((_dimmed if dim else covering)(painting, canvas.screen.size))


@lru_cache(maxsize=2)
def _dimmed(painting: Surface, size: tuple[int, int]) -> Surface:
    dimmed = covering(painting, size).copy()
    dimmed.fill((105, 110, 140), special_flags=pygame.BLEND_MULT)
    return dimmed

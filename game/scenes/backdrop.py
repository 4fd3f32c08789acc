"""The painting behind the title and the menus."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.content.folders import SPRITES
from game.faults import BadFile, Fault
from game.ui.canvas import Canvas


def backdrop(canvas: Canvas, *, dim: bool) -> None:
    cover(canvas, _painting(), dim=dim)


def cover(canvas: Canvas, painting: Surface, *, dim: bool = False) -> None:
    """Fill the window with a painting, whatever its shape."""
    canvas.screen.blit(_fitted(painting, canvas.screen.get_size(), dim), (0, 0))


@lru_cache(maxsize=2)
def _fitted(painting: Surface, size: tuple[int, int], dim: bool) -> Surface:
    fitted = Surface(size)
    zoom = max(size[0] / painting.get_width(), size[1] / painting.get_height())
    whole = pygame.transform.scale_by(painting, -int(-zoom))
    covering = pygame.transform.smoothscale(whole, [-int(-side * zoom) for side in painting.get_size()])
    fitted.blit(covering, covering.get_rect(center=fitted.get_rect().center))
    if dim:
        fitted.fill((105, 110, 140), special_flags=pygame.BLEND_MULT)
    return fitted


@cache
def _painting() -> Surface:
    path = SPRITES / "title.png"
    try:
        return pygame.image.load(path).convert()
    except (pygame.error, OSError) as error:
        raise BadFile(Fault(str(path), f"the picture cannot be read: {error}")) from error

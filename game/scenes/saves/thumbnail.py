"""The small picture in a save."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.match.files import THUMBNAIL


def thumbnail_of(screen: Surface) -> bytes:
    """The middle of the screen, which is the game rather than its panels."""
    whole = screen.get_rect()
    middle = Rect((0, 0), THUMBNAIL).fit(whole.scale_by(0.68)).clip(whole)
    # Two steps: smoothing a whole screen would take longer than a frame can spare.
    rough = pygame.transform.scale(screen.subsurface(middle), (THUMBNAIL[0] * 2, THUMBNAIL[1] * 2))
    return pygame.image.tobytes(pygame.transform.smoothscale(rough, THUMBNAIL), "RGB")


@lru_cache(maxsize=16)
def picture_of(thumbnail: bytes) -> Surface | None:
    whole = len(thumbnail) == THUMBNAIL[0] * THUMBNAIL[1] * 3
    return pygame.image.frombytes(thumbnail, THUMBNAIL, "RGB") if whole else None

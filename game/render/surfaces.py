"""The one place that makes blank surfaces. Left to itself pygame copies the window's format, which varies."""

import pygame
from pygame import Surface
from pygame.typing import Point


def opaque_surface(size: Point) -> Surface:
    """Black, with 32 bits a pixel and no alpha."""
    return Surface(size, 0, 32)


def clear_surface(size: Point) -> Surface:
    """Transparent, with 32 bits a pixel."""
    return Surface(size, pygame.SRCALPHA, 32)


def pixel_of(colour: tuple[int, int, int], alpha: int) -> int:
    """As a `clear_surface` holds it."""
    return int.from_bytes((alpha, *colour))


def indexed_surface(size: Point) -> Surface:
    """A byte a pixel, all 0."""
    return Surface(size, 0, 8)


def without_alpha(image: Surface) -> Surface:
    copy = opaque_surface(image.size)
    copy.blit(image)
    return copy


def packed(image: Surface) -> Surface:
    """A copy of a sprite that is only to be blitted. Its clear pixels then take neither time nor memory."""
    copy = image.copy()
    copy.set_alpha(255, pygame.RLEACCEL)
    return copy


def is_like_opaque(surface: Surface) -> bool:
    """It has the format that `opaque_surface` gives."""
    model = opaque_surface((0, 0))
    return (surface.get_bytesize(), surface.get_masks()) == (model.get_bytesize(), model.get_masks())


def with_alpha(image: Surface) -> Surface:
    """A copy with an alpha channel. Unlike `convert_alpha`, this needs no window."""
    copy = clear_surface(image.size)
    copy.blit(image)
    return copy

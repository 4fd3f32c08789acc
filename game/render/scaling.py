"""Pixel art at any size."""

from math import ceil

import pygame
from pygame import Surface

from game.render.surfaces import opaque_surface


def resized(image: Surface, size: tuple[int, int]) -> Surface:
    """By whole pixels as far as they go, so that it stays crisp, and smoothly for the rest."""
    whole = pygame.transform.scale_by(image, max(1, round(size[0] / image.width)))
    return whole if whole.size == size else pygame.transform.smoothscale(whole, size)


def covering(painting: Surface, size: tuple[int, int]) -> Surface:
    """An opaque picture of this size, filled by the middle of the painting."""
    zoom = max(size[0] / painting.width, size[1] / painting.height)
    scaled = resized(painting, (ceil(painting.width * zoom), ceil(painting.height * zoom)))
    picture = opaque_surface(size)
    picture.blit(scaled, scaled.get_rect(center=picture.get_rect().center))
    return picture

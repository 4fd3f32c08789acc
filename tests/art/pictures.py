"""Questions to ask of a picture."""

import pygame

from game.render.palette import RAMPS

PALETTE = {(*colour, 255) for tones in RAMPS.values() for colour in tones}


def strays(picture):
    """The colours that are neither in the palette nor fully clear."""
    pixels = set(memoryview(pygame.image.tobytes(picture, "RGBA")).cast("I"))
    colours = {tuple(pixel.to_bytes(4, "little")) for pixel in pixels}
    return {colour for colour in colours - PALETTE if colour[3]}


def is_whole(picture):
    """Something is drawn, and none of it touches the edge."""
    drawn = picture.get_bounding_rect()
    return drawn.width > 0 and picture.get_rect().inflate(-2, -2).contains(drawn)

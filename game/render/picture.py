"""Still and animated pictures, and pieces: pictures with a place in the world."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.render.surfaces import with_alpha

Rhythm = tuple[int, ...]
"""How many milliseconds each frame lasts; empty for a still picture."""
Mask = NDArray[np.bool_]
"""As (rows, columns)."""

_HOLE = (255, 1, 254)
SOLID_ALPHA = 128


@lru_cache(64)
def frame_at(rhythm: Rhythm, milliseconds: int) -> int:
    left = milliseconds % (sum(rhythm) or 1)
    for frame, duration in enumerate(rhythm):
        left -= duration
        if left < 0:
            return frame
    return 0


@lru_cache(64)
def standstill(rhythms: frozenset[Rhythm], milliseconds: int) -> range:
    """The milliseconds round this one in which none of them changes its frame."""
    start, stop = -sys.maxsize, sys.maxsize
    for rhythm in filter(any, rhythms):
        frame = frame_at(rhythm, milliseconds)
        began = milliseconds - milliseconds % sum(rhythm) + sum(rhythm[:frame])
        start, stop = max(start, began), min(stop, began + rhythm[frame])
    return range(start, stop)


@dataclass(frozen=True, eq=False)
class Picture:
    strip: Surface
    """The frames, one below the other."""
    rhythm: Rhythm = ()
    retouch: Callable[[Surface, Rect], None] | None = None
    """In place of being drawn, it alters a canvas that shows this area of the world."""

    @property
    def size(self) -> tuple[int, int]:
        return self.strip.width, self.strip.height // (len(self.rhythm) or 1)

    @cached_property
    def solid(self) -> Mask:
        """The pixels of the first frame that hide what is behind them."""
        return solid_pixels(self.strip)[: self.size[1]]

    @cached_property
    def painted(self) -> Rect:
        """Round the pixels that are not clear."""
        return self.strip.get_bounding_rect()

    def without(self, hidden: Mask) -> "Picture":
        strip = with_alpha(self.strip)
        pygame.surfarray.pixels_alpha(strip).T[np.tile(hidden, (len(self.rhythm) or 1, 1))] = 0
        return Picture(strip, self.rhythm)


class PlacedPicture(NamedTuple):
    picture: Picture
    rect: Rect

    @classmethod
    def at(cls, picture: Picture, left: float, top: float) -> "PlacedPicture":
        return cls(picture, Rect((left, top), picture.size))

    def moved(self, right: float, down: float) -> "PlacedPicture":
        return PlacedPicture(self.picture, self.rect.move(right, down))


def paint(canvas: Surface, area: Rect, pieces: Iterable[PlacedPicture], milliseconds: int) -> None:
    """Draw pieces in their order on a canvas that shows this area of the world."""
    frames: dict[Rhythm, int] = {}
    blits: list[tuple[Surface, tuple[int, int], tuple[int, int, int, int]]] = []
    for picture, (left, top, width, height) in pieces:
        if picture.retouch:
            canvas.blits(blits, doreturn=False)
            blits.clear()
            picture.retouch(canvas, area)
            continue
        if picture.rhythm not in frames:
            frames[picture.rhythm] = frame_at(picture.rhythm, milliseconds)
        source = (0, frames[picture.rhythm] * height, width, height)
        blits.append((picture.strip, (left - area.left, top - area.top), source))
    canvas.blits(blits, doreturn=False)


def packed(image: Surface) -> Surface:
    """A copy that is only for blitting, which skips its clear runs and copies its solid ones."""
    copy = image.copy()
    copy.set_alpha(255, pygame.RLEACCEL)
    return copy


def difference(one: Surface, other: Surface) -> Rect:
    """Round the pixels in which two pictures of one size and format differ."""
    differs = pygame.surfarray.pixels2d(one).T != pygame.surfarray.pixels2d(other).T
    columns, rows = (np.flatnonzero(differs.any(axis)).tolist() for axis in (0, 1))
    return Rect(columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0]) if rows else Rect()


def changes_from(base: Surface, image: Surface) -> Surface | None:
    """What turns one opaque picture into another, in little memory. None if it needs the colour of holes."""
    changes = image.copy()
    pixels, hole = pygame.surfarray.pixels2d(changes).T, changes.map_rgb(_HOLE)
    if (pixels == hole).any():
        return None
    np.putmask(pixels, pixels == pygame.surfarray.pixels2d(base).T, hole)
    del pixels  # which locks it
    changes.set_colorkey(_HOLE, pygame.RLEACCEL)
    return changes


def from_pixels(rgba: NDArray[np.uint8]) -> Surface:
    """An image from (rows, columns, red green blue alpha)."""
    return with_alpha(pygame.image.frombytes(rgba.tobytes(), (rgba.shape[1], rgba.shape[0]), "RGBA"))


def solid_pixels(image: Surface) -> Mask:
    return pygame.surfarray.pixels_alpha(with_alpha(image)).T >= SOLID_ALPHA


def window(inner: Rect, outer: Rect) -> tuple[slice, slice]:
    """The rows and columns that `inner` takes up in an array that covers `outer`."""
    top, left = inner.top - outer.top, inner.left - outer.left
    return slice(top, top + inner.height), slice(left, left + inner.width)

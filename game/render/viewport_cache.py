"""The chunks in sight, enlarged and with their marks on, kept from one frame to the next."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.render.chunk import CHUNK_SIZE, ChunkKey, Placed, chunks_over, unzoomed
from game.render.compositor import Target, put
from game.render.damage import outside
from game.render.parts import Shape, paint
from game.render.surfaces import opaque_surface

MARGIN = 64
"""How far the screen may scroll before the marks in sight are listed again."""
_PIECE = 1 << 16
"""In pixels. The C library copies this much at a time faster than it does a whole 4K screen."""
Mark = tuple[Surface | Shape, int, int]
"""With its left and top in the zoomed world."""


class Overlay(Protocol):
    """It never changes: another one takes its place."""

    def within(self, area: Rect) -> Iterable[Mark]:
        """Its images that may touch an area of the zoomed world."""


class ViewportCache:
    """Everything here is in pixels of the zoomed world, unless it is a chunk's layer.

    The picture is as large as the screen, and is read as one row that is joined at its ends. The pixel at
    (x, y) is always number `y * width + x` of that ring. So scrolling moves nothing, and only draws the strip
    that comes into sight; and the screen is filled by two straight copies, twice as fast as by a blit.
    """

    def __init__(self, size: tuple[int, int], zoom: float) -> None:
        """Chunks come to it shrunk already, but not enlarged."""
        self.size, self.zoom = size, zoom
        self._growth, self._side = max(zoom, 1), round(CHUNK_SIZE * zoom)
        self._ring = opaque_surface(size)
        # With an odd width SDL copies through the processor's cache, where the next step wants the pixels.
        self._small = opaque_surface((CHUNK_SIZE + 1, CHUNK_SIZE))
        self._large = opaque_surface((self._side | 1, self._side)) if zoom > 1 else self._small
        self._shown, self._marked = Rect(), Rect()
        self._edition = 0
        """It goes up whenever the ring is drawn on, as it is for any scroll."""
        self._layers: dict[ChunkKey, list[Placed]] = {}
        self._overlays: Sequence[Overlay] = ()
        self._marks: list[Mark] = []
        self._mark_rects: list[Rect] = []

    def update(self, shown: Rect, layers: dict[ChunkKey, list[Placed]], overlays: Sequence[Overlay]) -> None:
        """Draw what differs from the last time. The layers are those of the chunks that are shown."""
        kept, stale = shown.clip(self._shown), self._list_marks(shown, overlays)
        if layers != self._layers:
            stale += self._changed(layers)
        self._shown, self._layers = shown, layers
        for strip in outside(kept, shown):
            for key in chunks_over(strip, self._side):
                self._draw(key, strip.clip(self._square(key)))
        for key in chunks_over(kept, self._side) if stale and kept else ():
            part = kept.clip(self._square(key))
            if touched := [stale[at].clip(part) for at in part.collidelistall(stale)]:
                self._draw(key, touched[0].unionall(touched))

    def show(self, screen: Target) -> None:
        put(screen, [(Shape(self.size, self._copy, (self._edition,)), (0, 0))])

    def _copy(self, screen: Surface, _rect: Rect, _edition: int) -> None:
        ring, clip = self._ring, screen.get_clip()
        part = clip.move(self._shown.topleft)
        alike = screen.get_pitch() == ring.get_pitch() and screen.get_masks() == ring.get_masks()
        if alike and screen.get_bytesize() == 4 and clip.width == ring.width:
            theirs, ours = (pygame.surfarray.pixels2d(each).T.reshape(-1) for each in (screen, ring))
            rows = theirs[clip.top * ring.width : clip.bottom * ring.width]
            first = (part.y * ring.width + part.x) % len(ours)
            before_join = min(len(rows), len(ours) - first)
            _copy_in_pieces(rows[:before_join], ours[first : first + before_join])
            _copy_in_pieces(rows[before_join:], ours[: len(rows) - before_join])
        else:
            left, top = self._shown.topleft
            screen.fblits([(ring, (x - left, y - top)) for x, y in self._ring_corners(part)])

    def _list_marks(self, shown: Rect, overlays: Sequence[Overlay]) -> list[Rect]:
        """Gives the places where they differ from those before."""
        if overlays == self._overlays and self._marked.contains(shown):
            return []
        self._overlays, self._marked, old = overlays, shown.inflate(2 * MARGIN, 2 * MARGIN), self._marks
        self._marks = new = [mark for overlay in overlays for mark in overlay.within(self._marked)]
        self._mark_rects = [Rect((x, y), image.size) for image, x, y in new]
        return [Rect((x, y), image.size) for image, x, y in _differing(old, new)]

    def _changed(self, layers: dict[ChunkKey, list[Placed]]) -> Iterator[Rect]:
        for (column, row), new in layers.items():
            if (old := self._layers.get((column, row), new)) != new:
                for image, x, y in _differing(old, new):
                    # With a pixel to spare for rounding.
                    rect = Rect([length * self._growth for length in (x, y, *image.size)]).inflate(4, 4)
                    square = self._square((column, row))
                    yield rect.move(square.topleft).clip(square)

    def _draw(self, key: ChunkKey, area: Rect) -> None:
        """An area within one chunk."""
        self._edition += 1
        small, large, left, top = self._small, self._large, key[0] * self._side, key[1] * self._side
        part = area.move(-left, -top)
        source = part if large is small else unzoomed(part, self._growth)
        small.set_clip(source)
        small.fblits([(image, (x, y)) for image, x, y in self._layers[key]])
        if large is not small:
            grown = large.subsurface([round(length * self._growth) for length in source])
            pygame.transform.scale(small.subsurface(source), grown.size, grown)
        if marks := [self._marks[at] for at in area.collidelistall(self._mark_rects)]:
            large.set_clip(part)
            paint(large, [(image, (x - left, y - top)) for image, x, y in marks])
        for x, y in self._ring_corners(area):
            self._ring.blit(large, (area.x - x, area.y - y), part)

    def _ring_corners(self, area: Rect) -> Iterator[tuple[int, int]]:
        """The ring repeats over the world, a pixel higher each time to the right. These cover an area."""
        width, height = self.size
        for across in range(area.left // width, (area.right - 1) // width + 1):
            for down in range((area.top + across) // height, (area.bottom - 1 + across) // height + 1):
                yield across * width, down * height - across

    def _square(self, key: ChunkKey) -> Rect:
        return Rect(key[0] * self._side, key[1] * self._side, self._side, self._side)


def _copy_in_pieces(to: NDArray[Any], pixels: NDArray[Any]) -> None:
    for start in range(0, len(pixels), _PIECE):
        to[start : start + _PIECE] = pixels[start : start + _PIECE]


def _differing(old: Sequence[Mark], new: Sequence[Mark]) -> list[Mark]:
    """Those that only one of them has; or all, if the others do not lie in the same order."""
    both = set(old).intersection(new)
    reordered = [one for one in old if one in both] != [one for one in new if one in both]
    return [one for one in (*old, *new) if reordered or one not in both]

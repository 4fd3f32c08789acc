"""One ready-drawn square of the world, with whatever moves in it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from math import ceil, prod
from typing import NamedTuple

from pygame import Rect, Surface

from game.render.camera import zoomed
from game.render.palette import Colour
from game.render.picture import (
    Picture,
    PlacedPicture,
    Rhythm,
    changes_from,
    difference,
    frame_at,
    paint,
    standstill,
)
from game.render.steps import Steps, finish
from game.render.surfaces import opaque_surface

ChunkKey = tuple[int, int]
Placed = tuple[Surface, int, int]
"""An image with its left and top."""

CHUNK_SIZE = 256
LONGEST_KEPT_LOOP = 8
"""In frames. A longer animation is drawn as it goes instead of being kept."""
FEWEST_LOOKS_KEPT, PATCH_PIXELS_KEPT = 6, 14 * CHUNK_SIZE**2
"""A patch keeps all its looks if they have no more pixels than that."""
PIECES_A_STEP = 32

_GRAIN = 4
_DYE = (255, 0, 255)
_DONE = object()


def chunk_area(key: ChunkKey) -> Rect:
    return Rect(key[0] * CHUNK_SIZE, key[1] * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE)


def chunks_over(area: Rect, side: int = CHUNK_SIZE) -> list[ChunkKey]:
    """In a zoomed world their `side` is another."""
    columns = range(area.left // side, (area.right - 1) // side + 1)
    rows = range(area.top // side, (area.bottom - 1) // side + 1)
    return [(column, row) for row in rows for column in columns]


def aligned(rect: Rect, zoom: float) -> Rect:
    """Grown to where the world's pixels meet those of this zoom, so that it scales as its chunk does."""
    grain = CHUNK_SIZE if _GRAIN * zoom % 1 else _GRAIN
    left, top = rect.left - rect.left % grain, rect.top - rect.top % grain
    right, bottom = rect.right + -rect.right % grain, rect.bottom + -rect.bottom % grain
    return Rect(left, top, right - left, bottom - top)


def unzoomed(rect: Rect, zoom: float) -> Rect:
    """The aligned part of a chunk that holds these of its zoomed pixels."""
    left, top = int(rect.left / zoom), int(rect.top / zoom)
    right, bottom = min(ceil(rect.right / zoom), CHUNK_SIZE), min(ceil(rect.bottom / zoom), CHUNK_SIZE)
    return aligned(Rect(left, top, right - left, bottom - top), zoom)


class _Patch(NamedTuple):
    """The part of a chunk that moves to some other rhythm than its loop."""

    area: Rect
    pieces: list[PlacedPicture]
    rhythms: set[Rhythm]
    images: dict[tuple[int, ...], Surface]
    """By the frame of each rhythm."""

    @classmethod
    def of(cls, area: Rect, pieces: Sequence[PlacedPicture]) -> "_Patch":
        within = _within(area, pieces)
        return cls(area, within, {picture.rhythm for picture, _ in within if picture.rhythm}, {})

    def look(self, milliseconds: int) -> tuple[int, ...]:
        return tuple([frame_at(rhythm, milliseconds) for rhythm in self.rhythms])

    def is_full(self) -> bool:
        too_many = prod(map(len, self.rhythms)) * self.area.w * self.area.h > PATCH_PIXELS_KEPT
        return too_many and len(self.images) >= FEWEST_LOOKS_KEPT


class Chunk:
    """Keeps one frame of its widest animation and how the rest differ. Other animations are patched in."""

    def __init__(self, area: Rect, pieces: Sequence[PlacedPicture], colour: Colour, zoom: float) -> None:
        self._area, self._pieces, self._colour, self._zoom = area, pieces, colour, zoom
        moving: dict[Rhythm, list[Rect]] = defaultdict(list)
        for picture, rect in pieces:
            if picture.rhythm and rect.colliderect(area):
                moving[picture.rhythm].append(rect.clip(area))
        patches = {rhythm: aligned(rects[0].unionall(rects), zoom) for rhythm, rects in moving.items()}
        short = [rhythm for rhythm in moving if len(rhythm) <= LONGEST_KEPT_LOOP]
        self._loop = max(short, key=lambda r: patches[r].w * patches[r].h, default=())
        self._patches = [
            _Patch.of(patch, pieces) for rhythm, patch in patches.items() if rhythm != self._loop
        ]
        self._rhythms = frozenset(moving)
        self._first: tuple[Surface, int] | None = None
        """The whole picture that was drawn first, and its moment."""
        self._looping: Rect | None = None
        """Where the loop can be seen, once that is known. Most land hides all the water under it."""
        self._frames: dict[int, list[Placed]] = {}
        self._begun: Steps | None = None
        self._layers: list[Placed] = []
        self._layers_hold = self._known_drawn = range(0)

    def is_drawn(self, milliseconds: int) -> bool:
        if milliseconds not in self._known_drawn:
            whole = frame_at(self._loop, milliseconds) in self._frames
            if not (whole and all(patch.look(milliseconds) in patch.images for patch in self._patches)):
                return False
            self._known_drawn = standstill(self._rhythms, milliseconds)
        return True

    def drawing(self, milliseconds: int) -> Steps:
        """Towards the image for that moment. If they are broken off, later ones go on from there."""
        while frame_at(self._loop, milliseconds) not in self._frames:
            self._begun = self._begun or self._next_painting(milliseconds)
            if next(self._begun, _DONE) is _DONE:
                self._begun = None
            yield None
        for patch in self._patches:
            if patch.look(milliseconds) not in patch.images:
                yield self._patch_image(patch, milliseconds)

    def drawing_the_loop(self) -> Steps:
        for milliseconds in accumulate(self._loop):
            yield from self.drawing(milliseconds)

    def layers(self, milliseconds: int) -> list[Placed]:
        """From the bottom up, each placed from the chunk's corner."""
        if milliseconds not in self._layers_hold:
            finish(self.drawing(milliseconds))
            patches = (
                (self._patch_image(one, milliseconds), *self._corner(one.area)) for one in self._patches
            )
            self._layers = [*self._frames[frame_at(self._loop, milliseconds)], *patches]
            self._layers_hold = standstill(self._rhythms, milliseconds)
        return self._layers

    def _next_painting(self, milliseconds: int) -> Steps:
        if self._first is None:
            return self._painting_first(milliseconds)
        if self._looping is None:
            return self._finding_loop(*self._first)
        return self._painting_frame(self._first[0], self._looping, milliseconds)

    def _painting_first(self, milliseconds: int) -> Steps:
        canvas = self._blank(self._area)
        yield from _painting(canvas, self._area, self._pieces, milliseconds)
        self._first = zoomed(canvas, self._zoom), milliseconds
        self._frames[frame_at(self._loop, milliseconds)] = [(self._first[0], 0, 0)]

    def _finding_loop(self, first: Surface, milliseconds: int) -> Steps:
        """Its pieces are dyed, to see where they show."""
        canvas = self._blank(self._area)
        dyed = [_dyed(piece) if piece.picture.rhythm == self._loop else piece for piece in self._pieces]
        yield from _painting(canvas, self._area, dyed, milliseconds)
        seen = difference(first, zoomed(canvas, self._zoom))
        self._looping = unzoomed(seen, self._zoom).move(self._area.topleft)
        if not seen:
            self._frames = {frame: [(first, 0, 0)] for frame in range(len(self._loop))}

    def _painting_frame(self, first: Surface, area: Rect, milliseconds: int) -> Steps:
        canvas = self._blank(area)
        yield from _painting(canvas, area, _within(area, self._pieces), milliseconds)
        image, corner, layers = zoomed(canvas, self._zoom), self._corner(area), [(first, 0, 0)]
        before = first.subsurface(corner, image.size)
        if part := difference(before, image):
            changes = changes_from(before.subsurface(part), image.subsurface(part)) or image.subsurface(part)
            layers.append((changes, corner[0] + part.x, corner[1] + part.y))
        self._frames[frame_at(self._loop, milliseconds)] = layers

    def _patch_image(self, patch: _Patch, milliseconds: int) -> Surface:
        look = patch.look(milliseconds)
        if look not in patch.images:
            canvas = self._blank(patch.area)
            paint(canvas, patch.area, patch.pieces, milliseconds)
            if patch.is_full():
                del patch.images[next(iter(patch.images))]
                self._known_drawn = range(0)
            patch.images[look] = zoomed(canvas, self._zoom)
        return patch.images[look]

    def _corner(self, part: Rect) -> tuple[int, int]:
        return int((part.x - self._area.x) * self._zoom), int((part.y - self._area.y) * self._zoom)

    def _blank(self, area: Rect) -> Surface:
        canvas = opaque_surface(area.size)
        canvas.fill(self._colour)
        return canvas


def _within(area: Rect, pieces: Sequence[PlacedPicture]) -> list[PlacedPicture]:
    return [piece for piece in pieces if area.colliderect(piece.rect)]


def _painting(canvas: Surface, area: Rect, pieces: Sequence[PlacedPicture], milliseconds: int) -> Steps:
    for done in range(0, len(pieces), PIECES_A_STEP):
        paint(canvas, area, pieces[done : done + PIECES_A_STEP], milliseconds)
        yield None


def _dyed(piece: PlacedPicture) -> PlacedPicture:
    return PlacedPicture(Picture(piece.picture.strip, retouch=partial(_dye, piece.rect)), piece.rect)


def _dye(rect: Rect, canvas: Surface, area: Rect) -> None:
    canvas.fill(_DYE, rect.clip(area).move(-area.x, -area.y))

"""Keeps the world as ready-drawn squares, so that a frame costs the same on any size of map."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Protocol

from pygame import Rect, Surface

from game.render.camera import Camera, zoomed
from game.render.palette import Colour
from game.render.picture import Picture, Piece, Rhythm, frame_at, paint
from game.render.recent import Recent

ChunkKey = tuple[int, int]

CHUNK_SIZE = 256
LONGEST_KEPT_LOOP = 8
"""In frames. A longer animation is drawn as it goes instead of being kept."""
PATCH_GRAIN = 4
"""Every zoom takes a multiple of this to whole pixels, so a patch scales like the chunk round it."""
FEWEST_KEPT = 24
AHEAD_PER_FRAME = 3
"""How many chunks may draw their next frame early."""
STEPS_PER_FRAME = 64
"""Towards a chunk that may soon scroll into sight."""
LOOK_AHEAD_MILLISECONDS = 200


def chunk_area(key: ChunkKey) -> Rect:
    return Rect(key[0] * CHUNK_SIZE, key[1] * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE)


def chunks_over(area: Rect) -> Iterator[ChunkKey]:
    columns = range(area.left // CHUNK_SIZE, (area.right - 1) // CHUNK_SIZE + 1)
    rows = range(area.top // CHUNK_SIZE, (area.bottom - 1) // CHUNK_SIZE + 1)
    return ((column, row) for row in rows for column in columns)


class _Chunk:
    """Keeps an image for each frame of its widest animation, and patches the others into those."""

    def __init__(self, area: Rect, pieces: Sequence[Piece], colour: Colour, zoom: float) -> None:
        self._area, self._pieces, self._colour, self._zoom = area, pieces, colour, zoom
        moving: dict[Rhythm, list[Rect]] = defaultdict(list)
        for picture, rect in pieces:
            if picture.rhythm and rect.colliderect(area):
                moving[picture.rhythm].append(rect.clip(area))
        self._patches = {rhythm: _aligned(rects[0].unionall(rects)) for rhythm, rects in moving.items()}
        short = [rhythm for rhythm in moving if len(rhythm) <= LONGEST_KEPT_LOOP]
        self._loop = max(short, key=lambda r: self._patches[r].w * self._patches[r].h, default=())
        self._patches.pop(self._loop, None)
        self._images: dict[int, tuple[Surface, int]] = {}

    def is_drawn(self, milliseconds: int) -> bool:
        return frame_at(self._loop, milliseconds) in self._images

    def image(self, milliseconds: int) -> Surface:
        frame = frame_at(self._loop, milliseconds)
        image, drawn_at = self._images.get(frame) or (self._draw(self._area, milliseconds), milliseconds)
        for rhythm, patch in self._patches.items():
            if frame_at(rhythm, milliseconds) != frame_at(rhythm, drawn_at):
                corner = ((patch.x - self._area.x) * self._zoom, (patch.y - self._area.y) * self._zoom)
                image.blit(self._draw(patch, milliseconds), corner)
        self._images[frame] = image, milliseconds
        return image

    def _draw(self, area: Rect, milliseconds: int) -> Surface:
        canvas = Surface(area.size, depth=32)
        canvas.fill(self._colour)
        paint(canvas, area, [piece for piece in self._pieces if area.colliderect(piece.rect)], milliseconds)
        return zoomed(canvas, self._zoom)


def _aligned(rect: Rect) -> Rect:
    left, top = rect.left - rect.left % PATCH_GRAIN, rect.top - rect.top % PATCH_GRAIN
    right, bottom = rect.right + -rect.right % PATCH_GRAIN, rect.bottom + -rect.bottom % PATCH_GRAIN
    return Rect(left, top, right - left, bottom - top)


class Source(Protocol):
    def pieces(self, key: ChunkKey) -> Sequence[Piece]:
        """What there is in a chunk, in drawing order."""

    def prepare(self, key: ChunkKey) -> Iterator[object]:
        """Do in small steps whatever will make `pieces` quick for a chunk."""


class Chunks:
    """Draws the pieces of a source over a colour and a chunk-sized backdrop."""

    def __init__(self, source: Source, colour: Colour, backdrop: Picture | None = None) -> None:
        self._source, self._colour, self._backdrop = source, colour, backdrop
        self._zoom: float = 1
        self._preparing: tuple[ChunkKey, Iterator[object]] | None = None
        self._chunks = Recent(self._build, capacity=1)
        self._empty = self._chunk((0, 0), ())

    def redraw(self, area: Rect) -> None:
        """Something in this area of the world has changed."""
        for key in chunks_over(area):
            self._chunks.forget(key)

    def redraw_all(self) -> None:
        self._chunks.clear()

    def draw(self, screen: Surface, camera: Camera, milliseconds: int) -> None:
        if camera.zoom != self._zoom:
            self._zoom = camera.zoom
            self._chunks.clear()
            self._empty = self._chunk((0, 0), ())
        keys = list(chunks_over(camera.view()))
        nearby = list(chunks_over(camera.view().inflate(CHUNK_SIZE, CHUNK_SIZE)))
        self._chunks.capacity = max(2 * len(nearby), FEWEST_KEPT)
        chunks = [self._chunks[key] for key in keys]
        settled = all(chunk.is_drawn(milliseconds) for chunk in chunks)
        (left, top), side = camera.to_screen((0, 0)), round(CHUNK_SIZE * camera.zoom)
        for (column, row), chunk in zip(keys, chunks, strict=True):
            screen.blit(chunk.image(milliseconds), (left + column * side, top + row * side))
        if settled:
            self._work_ahead(chunks, nearby, milliseconds)

    def _work_ahead(self, shown: list[_Chunk], nearby: list[ChunkKey], milliseconds: int) -> None:
        """Do a little of what the coming frames will need, so that it does not all fall on one of them."""
        soon = milliseconds + LOOK_AHEAD_MILLISECONDS
        due = [chunk for chunk in shown if not chunk.is_drawn(soon)]
        for chunk in due[:AHEAD_PER_FRAME]:
            chunk.image(soon)
        unbuilt = [key for key in nearby if key not in self._chunks]
        if not unbuilt:
            return
        if self._preparing is None or self._preparing[0] not in unbuilt:
            self._preparing = unbuilt[0], self._source.prepare(unbuilt[0])
        key, steps = self._preparing
        if len(list(islice(steps, STEPS_PER_FRAME))) < STEPS_PER_FRAME:
            self._chunks[key].image(soon)

    def _build(self, key: ChunkKey) -> _Chunk:
        pieces = self._source.pieces(key)
        return self._chunk(key, pieces) if pieces else self._empty

    def _chunk(self, key: ChunkKey, pieces: Sequence[Piece]) -> _Chunk:
        area = chunk_area(key)
        behind = [Piece(self._backdrop, area)] if self._backdrop else []
        return _Chunk(area, [*behind, *pieces], self._colour, self._zoom)

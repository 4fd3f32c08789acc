"""Keeps the world as ready-drawn squares, so that a frame costs the same on any size of map."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from math import dist
from time import perf_counter
from typing import Protocol

from pygame import Rect, Surface, Vector2

from game.render.camera import Camera
from game.render.chunk import CHUNK_SIZE, Chunk, ChunkKey, chunk_area, chunks_over
from game.render.compositor import Target, put
from game.render.palette import Colour
from game.render.picture import Picture, PlacedPicture
from game.render.recent import Recent
from game.render.steps import Steps, finish, is_working_ahead, work_until
from game.render.surfaces import opaque_surface
from game.render.viewport_cache import Overlay, ViewportCache

FEWEST_KEPT, KEPT_FOR_EACH_NEARBY = 64, 1.5
SPARE_SECONDS = 0.0015
"""Of each frame, for what later frames will need. It changes when a picture is ready, and nothing in it."""
HURRIED_SECONDS = 0.008
"""In its place, while a fast camera is about to reach what is not drawn."""
FAST, FRAMES_AHEAD = 6, 8
"""The first is in pixels of the world a frame."""
FARTHEST = 4 * CHUNK_SIZE
LOOK_AHEAD_MILLISECONDS = 200
STRIP_WIDTH = 16
"""In chunks. A source still has what one row of a strip shares with the next."""


class Source(Protocol):
    def pieces(self, key: ChunkKey) -> Sequence[PlacedPicture]:
        """What there is in a chunk, in drawing order."""

    def prepare(self, key: ChunkKey) -> Steps:
        """Do in small steps whatever will make `pieces` quick for a chunk."""


class Chunks:
    """Draws the pieces of a source over a colour and a chunk-sized backdrop."""

    def __init__(
        self,
        source: Source,
        colour: Colour,
        backdrop: Picture | None = None,
        bare: Sequence[PlacedPicture] = (),
        extent: Rect | None = None,
    ) -> None:
        """Wherever the source has nothing, chunk (0, 0) of the `bare` pieces is shown.

        While the camera rests, chunks are also drawn further off within the `extent`, for its next glide.
        """
        self._source, self._colour, self._backdrop, self._bare = source, colour, backdrop, bare
        self._zoom: float = 1
        self._preparing: tuple[ChunkKey, Steps] | None = None
        self._chunks = Recent(self._build, capacity=1)
        self._empty = self.made_of((0, 0), self._bare)
        self._viewport: ViewportCache | None = None
        self._extent, self._last_view = extent, Rect()
        self._afar: list[ChunkKey] | None = None
        """What is left of those, once the camera rests. The nearest is last."""

    def __contains__(self, key: ChunkKey) -> bool:
        return key in self._chunks

    def made_of(self, key: ChunkKey, pieces: Sequence[PlacedPicture]) -> Chunk:
        area = chunk_area(key)
        behind = [PlacedPicture(self._backdrop, area)] if self._backdrop else []
        return Chunk(area, [*behind, *pieces], self._colour, self._zoom)

    def preparing(self, key: ChunkKey) -> Steps:
        """The source's steps for a chunk, from where they were last broken off."""
        if self._preparing is None or self._preparing[0] != key:
            self._preparing = key, self._source.prepare(key)
        yield from chain(self._preparing[1])  # a chain does not close them when this is broken off
        self._preparing = None

    def preparing_view(self, camera: Camera, milliseconds: int, overlays: Sequence[Overlay]) -> Steps:
        """Towards all that a camera sees at that moment."""
        self._keep_round(camera)
        yield from self._drawing(chunks_over(camera.view()), milliseconds)
        shown = Rect(-Vector2(camera.to_screen((0, 0))), camera.size)
        yield from chain.from_iterable(overlay.within(shown) for overlay in overlays)
        yield self._in_sight(camera.size, camera, milliseconds, overlays)

    def replace(self, key: ChunkKey, chunk: Chunk) -> None:
        self._chunks[key], self._preparing = chunk, None

    def redraw(self, area: Rect) -> None:
        """Something in this area of the world has changed."""
        self._preparing = None
        for key in chunks_over(area):
            self._chunks.forget(key)

    def redraw_all(self) -> None:
        self._chunks.clear()
        self._preparing = self._viewport = self._afar = None

    def draw(
        self,
        screen: Target,
        camera: Camera,
        milliseconds: int,
        overlays: Sequence[Overlay] = (),
        errand: Iterable[object] = (),
        busy: bool = False,
    ) -> None:
        """The errand's steps are taken in spare time. A `busy` frame has none for what is out of sight."""
        start, nearby = perf_counter(), self._keep_round(camera)
        viewport, chunks = self._in_sight(screen.size, camera, milliseconds, overlays)
        if is_working_ahead():
            finish(chain.from_iterable(chunk.drawing_the_loop() for chunk in chunks.values()))
        # Do a little of what the coming frames will need, so that it does not all fall on one of them.
        soon = milliseconds + LOOK_AHEAD_MILLISECONDS
        due = [chunk.drawing(soon) for chunk in chunks.values() if not chunk.is_drawn(soon)]
        view, last, self._last_view = camera.view(), self._last_view, camera.view()
        if view != last:
            self._afar = None
        late = [key for key in _coming(view, last) if not self._is_drawn(key, milliseconds)]
        approaching = self._drawing(() if busy else [key for key in nearby if key not in chunks], soon)
        afar = self._drawing_afar(view, soon) if view == last and not busy else ()
        steps = chain(self._drawing(late, milliseconds), *due, errand, approaching, afar)
        work_until(start + (HURRIED_SECONDS if late else SPARE_SECONDS), steps)
        viewport.show(screen)

    def draw_once(self, picture: Surface, camera: Camera, overlays: Sequence[Overlay] = ()) -> None:
        """What `draw` first shows at zoom 1, but keeping no chunk, so that the picture may be of any size."""
        (left, top), canvas = camera.to_screen((0, 0)), opaque_surface((CHUNK_SIZE, CHUNK_SIZE))
        keys = chunks_over(Rect((-left, -top), picture.size))
        for key in sorted(keys, key=lambda key: key[0] // STRIP_WIDTH):
            area = chunk_area(key)
            canvas.fblits([(part, (x, y)) for part, x, y in self._build(key).layers(0)])
            for overlay in overlays:
                put(canvas, [(part, (x - area.x, y - area.y)) for part, x, y in overlay.within(area)])
            picture.blit(canvas, area.move(left, top))

    def _drawing(self, keys: Iterable[ChunkKey], milliseconds: int) -> Steps:
        for key in keys:
            if key not in self._chunks:
                yield from self.preparing(key)
            if not (chunk := self._chunks[key]).is_drawn(milliseconds):
                yield from chunk.drawing(milliseconds)

    def _is_drawn(self, key: ChunkKey, milliseconds: int) -> bool:
        return key in self._chunks and self._chunks[key].is_drawn(milliseconds)

    def _drawing_afar(self, view: Rect, milliseconds: int) -> Steps:
        if self._afar is None:
            within = self._extent.clip(view.inflate(2 * FARTHEST, 2 * FARTHEST)) if self._extent else view
            keys = sorted({*chunks_over(within), *_nearby(view)}, key=partial(_remoteness, view))
            self._afar = keys[: self._chunks.capacity][::-1]
        while self._afar:
            yield from self._drawing(self._afar[-1:], milliseconds)
            self._afar.pop()

    def _in_sight(
        self, size: tuple[int, int], camera: Camera, milliseconds: int, overlays: Sequence[Overlay]
    ) -> tuple[ViewportCache, dict[ChunkKey, Chunk]]:
        """The picture for a screen of this size, brought up to date, and its chunks."""
        if not self._viewport or (self._viewport.size, self._viewport.zoom) != (size, camera.zoom):
            self._viewport = None  # its memory is free for the next
            self._viewport = ViewportCache(size, camera.zoom)
        left, top = camera.to_screen((0, 0))
        shown = Rect((-left, -top), size)
        chunks = {key: self._chunks[key] for key in chunks_over(shown, round(CHUNK_SIZE * camera.zoom))}
        self._viewport.update(shown, {key: one.layers(milliseconds) for key, one in chunks.items()}, overlays)
        return self._viewport, chunks

    def _keep_round(self, camera: Camera) -> list[ChunkKey]:
        """Make room for the chunks that are in sight or may soon be, and give their keys."""
        if min(camera.zoom, 1) != self._zoom:  # they are enlarged only on their way to the screen
            self._zoom = min(camera.zoom, 1)
            self.redraw_all()
            self._empty = self.made_of((0, 0), self._bare)
        nearby = _nearby(camera.view())
        self._chunks.capacity = max(round(KEPT_FOR_EACH_NEARBY * len(nearby)), FEWEST_KEPT)
        return nearby

    def _build(self, key: ChunkKey) -> Chunk:
        pieces = self._source.pieces(key)
        return self.made_of(key, pieces) if pieces else self._empty


def _nearby(view: Rect) -> list[ChunkKey]:
    return chunks_over(view.inflate(CHUNK_SIZE, CHUNK_SIZE))


def _remoteness(view: Rect, key: ChunkKey) -> tuple[int, ChunkKey]:
    """How far outside the view a chunk lies. Those that are `_nearby` come first."""
    area = chunk_area(key)
    gaps = area.left - view.right, view.left - area.right, area.top - view.bottom, view.top - area.bottom
    return max(gaps), key


def _coming(view: Rect, last: Rect) -> list[ChunkKey]:
    """The chunks that a fast camera will soon show, if it goes on as since the last frame."""
    if last.size != view.size or dist(view.topleft, last.topleft) < FAST:
        return []
    way = Vector2(view.topleft) - last.topleft
    return chunks_over(view.move((way * FRAMES_AHEAD).clamp_magnitude(CHUNK_SIZE)))

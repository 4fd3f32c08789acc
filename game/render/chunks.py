"""Keeps the world as ready-drawn squares, so that a frame costs the same on any size of map."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from time import perf_counter
from typing import NamedTuple, Protocol

from pygame import Rect, Surface

from game.render.camera import Camera, zoomed
from game.render.palette import Colour
from game.render.picture import Picture, PlacedPicture, Rhythm, changes_from, frame_at, paint, standstill
from game.render.recent import Recent
from game.render.surfaces import opaque_surface
from game.render.viewport_cache import Overlay, Placed, ViewportCache

ChunkKey = tuple[int, int]
Steps = Iterator[object]
"""Work that is done a little at a time, by iterating."""

CHUNK_SIZE = 256
LONGEST_KEPT_LOOP = 8
"""In frames. A longer animation is drawn as it goes instead of being kept."""
PATCH_GRAIN = 4
"""Every zoom takes a multiple of this to whole pixels, so a patch scales like the chunk round it."""
FEWEST_KEPT, KEPT_FOR_EACH_NEARBY = 24, 1.05
FEWEST_LOOKS_KEPT, PATCH_PIXELS_KEPT = 6, CHUNK_SIZE**2
PIECES_A_STEP = 48
SPARE_SECONDS = 0.0015
"""Of each frame, for what later frames will need. It changes when a picture is ready, and nothing in it."""
LOOK_AHEAD_MILLISECONDS = 200
STRIP_WIDTH = 16
"""In chunks. A source still has what one row of a strip shares with the next."""


def chunk_area(key: ChunkKey) -> Rect:
    return Rect(key[0] * CHUNK_SIZE, key[1] * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE)


def chunks_over(area: Rect) -> Iterator[ChunkKey]:
    columns = range(area.left // CHUNK_SIZE, (area.right - 1) // CHUNK_SIZE + 1)
    rows = range(area.top // CHUNK_SIZE, (area.bottom - 1) // CHUNK_SIZE + 1)
    return ((column, row) for row in rows for column in columns)


class _Patch(NamedTuple):
    """The part of a chunk that moves to some other rhythm than its loop."""

    area: Rect
    pieces: list[PlacedPicture]
    rhythms: set[Rhythm]
    images: dict[tuple[int, ...], Surface]
    """By the frame of each rhythm."""

    @classmethod
    def of(cls, area: Rect, pieces: Sequence[PlacedPicture]) -> "_Patch":
        within = [piece for piece in pieces if area.colliderect(piece.rect)]
        return cls(area, within, {picture.rhythm for picture, _ in within if picture.rhythm}, {})

    def look(self, milliseconds: int) -> tuple[int, ...]:
        return tuple([frame_at(rhythm, milliseconds) for rhythm in self.rhythms])


class Chunk:
    """Keeps one frame of its widest animation and how the rest differ. Other animations are patched in."""

    def __init__(self, area: Rect, pieces: Sequence[PlacedPicture], colour: Colour, zoom: float) -> None:
        self._area, self._pieces, self._colour, self._zoom = area, pieces, colour, zoom
        moving: dict[Rhythm, list[Rect]] = defaultdict(list)
        for picture, rect in pieces:
            if picture.rhythm and rect.colliderect(area):
                moving[picture.rhythm].append(rect.clip(area))
        patches = {rhythm: _aligned(rects[0].unionall(rects)) for rhythm, rects in moving.items()}
        short = [rhythm for rhythm in moving if len(rhythm) <= LONGEST_KEPT_LOOP]
        self._loop = max(short, key=lambda r: patches[r].w * patches[r].h, default=())
        self._patches = [
            _Patch.of(patch, pieces) for rhythm, patch in patches.items() if rhythm != self._loop
        ]
        self._images: dict[int, tuple[Surface, ...]] = {}
        self._begun: dict[int, tuple[Surface, int]] = {}
        self._rhythms = frozenset(moving)
        self._layers: list[Placed] = []
        self._layers_hold = self._known_drawn = range(0)

    @property
    def is_blank(self) -> bool:
        return not self._images

    def is_drawn(self, milliseconds: int) -> bool:
        if milliseconds not in self._known_drawn:
            whole = frame_at(self._loop, milliseconds) in self._images
            if not (whole and all(patch.look(milliseconds) in patch.images for patch in self._patches)):
                return False
            self._known_drawn = standstill(self._rhythms, milliseconds)
        return True

    def drawing(self, milliseconds: int) -> Steps:
        """Towards the image for that moment. If they are broken off, later ones go on from there."""
        frame = frame_at(self._loop, milliseconds)
        while frame not in self._images:
            canvas, done = self._begun.pop(frame) if frame in self._begun else (self._blank(self._area), 0)
            paint(canvas, self._area, self._pieces[done : done + PIECES_A_STEP], milliseconds)
            if done + PIECES_A_STEP < len(self._pieces):
                self._begun[frame] = canvas, done + PIECES_A_STEP
            else:
                self._keep(frame, zoomed(canvas, self._zoom))
            yield None
        for patch in self._patches:
            if patch.look(milliseconds) not in patch.images:
                yield self._patch_image(patch, milliseconds)

    def layers(self, milliseconds: int) -> list[Placed]:
        """From the bottom up, each placed from the chunk's corner."""
        if milliseconds in self._layers_hold:
            return self._layers
        frame = frame_at(self._loop, milliseconds)
        if frame not in self._images:
            finish(self.drawing(milliseconds))
        layers = [(image, 0, 0) for image in self._images[frame]]
        for patch in self._patches:
            left, top = (patch.area.x - self._area.x) * self._zoom, (patch.area.y - self._area.y) * self._zoom
            layers.append((self._patch_image(patch, milliseconds), int(left), int(top)))
        self._layers, self._layers_hold = layers, standstill(self._rhythms, milliseconds)
        return layers

    def _keep(self, frame: int, image: Surface) -> None:
        first = next(iter(self._images.values()), None)
        # What is only backdrop is laid many times over, and a whole picture is quicker to lay.
        changes = changes_from(first[0], image) if first and not self._is_bare() else None
        self._images[frame] = (first[0], changes) if first and changes else (image,)

    def _is_bare(self) -> bool:
        return sum(not piece.picture.retouch for piece in self._pieces) <= 1

    def _patch_image(self, patch: _Patch, milliseconds: int) -> Surface:
        look = patch.look(milliseconds)
        if look not in patch.images:
            canvas = self._blank(patch.area)
            paint(canvas, patch.area, patch.pieces, milliseconds)
            if len(patch.images) >= max(
                FEWEST_LOOKS_KEPT, PATCH_PIXELS_KEPT // (canvas.width * canvas.height)
            ):
                del patch.images[next(iter(patch.images))]
                self._known_drawn = range(0)
            patch.images[look] = zoomed(canvas, self._zoom)
        return patch.images[look]

    def _blank(self, area: Rect) -> Surface:
        canvas = opaque_surface(area.size)
        canvas.fill(self._colour)
        return canvas


def finish(steps: Steps) -> None:
    deque(steps, maxlen=0)


def _aligned(rect: Rect) -> Rect:
    left, top = rect.left - rect.left % PATCH_GRAIN, rect.top - rect.top % PATCH_GRAIN
    right, bottom = rect.right + -rect.right % PATCH_GRAIN, rect.bottom + -rect.bottom % PATCH_GRAIN
    return Rect(left, top, right - left, bottom - top)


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
    ) -> None:
        """Wherever the source has nothing, chunk (0, 0) of the `bare` pieces is shown."""
        self._source, self._colour, self._backdrop, self._bare = source, colour, backdrop, bare
        self._zoom: float = 1
        self._preparing: tuple[ChunkKey, Steps] | None = None
        self._chunks = Recent(self._build, capacity=1)
        self._empty = self.made_of((0, 0), self._bare)
        self._viewport: ViewportCache | None = None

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

    def replace(self, key: ChunkKey, chunk: Chunk) -> None:
        self._chunks[key], self._preparing = chunk, None

    def redraw(self, area: Rect) -> None:
        """Something in this area of the world has changed."""
        self._preparing = None
        for key in chunks_over(area):
            self._chunks.forget(key)

    def redraw_all(self) -> None:
        self._chunks.clear()
        self._preparing = self._viewport = None

    def draw(
        self,
        screen: Surface,
        camera: Camera,
        milliseconds: int,
        overlays: Sequence[Overlay] = (),
        errand: Iterable[object] = (),
    ) -> None:
        """Steps of the errand are taken in what time there is to spare."""
        start = perf_counter()
        if camera.zoom != self._zoom:
            self._zoom = camera.zoom
            self.redraw_all()
            self._empty = self.made_of((0, 0), self._bare)
        if not self._viewport or self._viewport.size != screen.size:
            self._viewport = ViewportCache(screen)
        view, (left, top), side = camera.view(), camera.to_screen((0, 0)), round(CHUNK_SIZE * camera.zoom)
        nearby = list(chunks_over(view.inflate(CHUNK_SIZE, CHUNK_SIZE)))
        self._chunks.capacity = max(round(KEPT_FOR_EACH_NEARBY * len(nearby)), FEWEST_KEPT)
        shown, chunks = Rect((-left, -top), screen.size), []
        self._viewport.cover(shown)
        for column, row in chunks_over(view):
            chunks.append(chunk := self._chunks[column, row])
            square = Rect(column * side, row * side, side, side)
            self._viewport.lay(square, chunk.layers(milliseconds), overlays)
        # Do a little of what the coming frames will need, so that it does not all fall on one of them.
        soon = milliseconds + LOOK_AHEAD_MILLISECONDS
        due = [chunk.drawing(soon) for chunk in chunks if not chunk.is_drawn(soon)]
        for _ in chain(*due, errand, self._approaching(nearby, soon)):
            if perf_counter() - start > SPARE_SECONDS:
                break
        self._viewport.show(screen, shown)

    def draw_once(self, picture: Surface, camera: Camera, overlays: Sequence[Overlay] = ()) -> None:
        """What `draw` first shows at zoom 1, but keeping no chunk, so that the picture may be of any size."""
        (left, top), canvas = camera.to_screen((0, 0)), opaque_surface((CHUNK_SIZE, CHUNK_SIZE))
        keys = chunks_over(Rect((-left, -top), picture.size))
        for key in sorted(keys, key=lambda key: key[0] // STRIP_WIDTH):
            area = chunk_area(key)
            canvas.fblits([(part, (x, y)) for part, x, y in self._build(key).layers(0)])
            for overlay in overlays:
                canvas.fblits([(part, (x - area.x, y - area.y)) for part, x, y in overlay.within(area)])
            picture.blit(canvas, area.move(left, top))

    def _approaching(self, nearby: list[ChunkKey], milliseconds: int) -> Steps:
        """Towards the chunks that may soon scroll into sight."""
        for key in nearby:
            if key not in self._chunks:
                yield from self.preparing(key)
            if (chunk := self._chunks[key]).is_blank:
                yield from chunk.drawing(milliseconds)

    def _build(self, key: ChunkKey) -> Chunk:
        pieces = self._source.pieces(key)
        return self.made_of(key, pieces) if pieces else self._empty

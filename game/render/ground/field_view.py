"""A field as it is seen from one side. Its cells are those of the turned field."""

from collections.abc import Sequence
from itertools import chain

from pygame import Rect, Surface

from game.render.actor import Actor
from game.render.camera import Camera, Point
from game.render.chunk import CHUNK_SIZE
from game.render.chunks import STRIP_WIDTH, Chunks
from game.render.compositor import Target
from game.render.ground import stock
from game.render.ground.actor_layer import ActorLayer
from game.render.ground.background_redraw import BackgroundRedraw, Change
from game.render.ground.layout import Layout
from game.render.ground.lit_scenery import LitScenery
from game.render.ground.markings import Markings
from game.render.ground.minimap import Minimap
from game.render.ground.scenery import Scenery
from game.render.ground.sky import Sky
from game.render.marks import Marks
from game.render.memory import show_land
from game.render.palette import INK
from game.render.steps import Steps
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import TOP_LEVEL, VOID, Field

HEADROOM = 48
"""Kept round the map, for the figures and trees at its edge."""
PIXEL_MIDDLE = 0.499
"""Just short of a half, as that is how an enlarged picture chooses between two pixels."""


class FieldView:
    def __init__(self, layout: Layout, field: Field, sky: Sky) -> None:
        show_land(layout.land)
        self.projection, self.turn = layout.projection, layout.turn
        lit = None if sky.is_plain else LitScenery(layout, field, sky)
        self._scenery = lit or Scenery(layout, field)
        beyond = layout.land.beyond[-1]
        own = layout.tiled.background[:3] if layout.tiled.background else INK[1]
        self._background = stock.usual_colour(beyond) if layout.landscaped else own
        sea = stock.backdrop(beyond) if layout.landscaped else None
        flat, highest = layout.projection.box((0, 0)), layout.box((0, 0), max(p.floor for p in field.plots))
        raised = layout.extent.move(highest.x - flat.x, highest.y - flat.y)
        self.bounds: Rect = layout.extent.union(raised).inflate(2 * HEADROOM, 2 * HEADROOM)
        bare, extent = [lit.unlit()] if lit else (), self.bounds.inflate(2 * CHUNK_SIZE, CHUNK_SIZE)
        self._chunks = Chunks(self._scenery, self._background, sea, bare, extent)
        self._markings = Markings(self._scenery)
        self._actor_layer = ActorLayer(self._scenery)
        self._redraw = BackgroundRedraw(self._scenery, self._chunks, self._uncover)
        self._zoom: float = 1
        self._coming_marks: Marks | None = None
        self._marking: Steps = iter(())
        self._minimap: Minimap | None = None

    @property
    def cutaway(self) -> int:
        return self._scenery.cutaway

    @cutaway.setter
    def cutaway(self, level: int) -> None:
        level = max(0, min(level, TOP_LEVEL))
        if level != self.cutaway:
            self._redraw.start_again()
            self._scenery.cut_at(level)
            self._chunks.redraw_all()
            self._uncover()

    def expect(self, change: Change) -> None:
        self._redraw.expect(change)

    def expect_marks(self, marks: Marks) -> None:
        self._coming_marks = marks

    def catch_up(self) -> None:
        self._redraw.show_all()

    def preparing(self, camera: Camera, milliseconds: int, marks: Marks) -> Steps:
        overlays = self._markings.overlays(camera, marks)
        yield from self._chunks.preparing_view(camera, milliseconds, overlays)

    def rest(self) -> None:
        self._chunks.redraw_all()
        self._scenery.cut_at(self.cutaway)
        self._uncover()

    def spot(self, x: float, y: float, level: float) -> Point:
        return self._scenery.layout.spot(x, y, level)

    def pick(self, camera: Camera, screen_point: Point) -> Cell | None:
        cell = self._scenery.cell_at(
            camera.to_world((screen_point[0] + PIXEL_MIDDLE, screen_point[1] + PIXEL_MIDDLE))
        )
        return None if self._scenery.plot(cell).terrain == VOID else cell

    def place_at(self, world: Point) -> Point:
        """The inverse of `spot`, at level 0."""
        (x, y), (left, top) = self.projection.point(0.5, 0.5), self.spot(0, 0, 0)
        across, down = self.projection.place((world[0] - left + x, world[1] - top + y))
        return across - 0.5, down - 0.5

    def draw_ground(
        self, screen: Target, camera: Camera, milliseconds: int, marks: Marks, busy: bool
    ) -> None:
        if camera.zoom != self._zoom:
            self._zoom = camera.zoom
            self._redraw.start_again()
        self._redraw.show_what_is_ready(milliseconds)
        overlays = self._markings.overlays(camera, marks)
        if self._coming_marks and self._redraw.is_idle:
            self._marking, self._coming_marks = self._markings.preparing(camera, self._coming_marks), None
        errand = chain(self._redraw.steps(milliseconds), self._marking)
        self._chunks.draw(screen, camera, milliseconds, overlays, errand, busy)

    def draw_ground_once(self, picture: Surface, camera: Camera, marks: Marks) -> None:
        self._scenery.surveys.capacity = 3 * STRIP_WIDTH  # a mark may need the rows above and below
        self._scenery.frames = 1
        self._chunks.draw_once(picture, camera, self._markings.overlays(camera, marks))

    def draw_actors(self, screen: Target, camera: Camera, actors: Sequence[Actor]) -> None:
        self._actor_layer.draw(screen, camera, actors)

    def minimap(self, size: tuple[int, int]) -> Surface:
        if self._minimap is None or self._minimap.size != size:
            self._minimap = Minimap(self._scenery, self.bounds, size, self._background)
        return self._minimap.image.copy()

    def _uncover(self, area: Rect | None = None) -> None:
        self._markings.scenery_changed(area)
        self._actor_layer.scenery_changed(area)
        if self._minimap and area:
            self._minimap.redraw(area)

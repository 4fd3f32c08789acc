"""The picture of a ground battle: all that a scene needs to draw the field and point at it."""

from collections.abc import Sequence
from itertools import chain

from pygame import Rect, Surface

from game.render.actor import Actor
from game.render.camera import Camera, Point
from game.render.chunks import Chunks, Steps, chunks_over
from game.render.ground import stock
from game.render.ground.actor_layer import ActorLayer
from game.render.ground.background_redraw import BackgroundRedraw, Change
from game.render.ground.layout import Layout
from game.render.ground.markings import Markings
from game.render.ground.minimap import Minimap
from game.render.ground.scenery import Scenery
from game.render.marks import Marks
from game.render.palette import INK
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import TOP_LEVEL, VOID, Field, Plot
from game.tiled.model import TiledMap

HEADROOM = 48
"""Kept round the map, for the figures and trees at its edge."""
PIXEL_MIDDLE = 0.499
"""Just short of a half, as that is how an enlarged picture chooses between two pixels."""


class FieldRenderer:
    def __init__(self, tiled: TiledMap, field: Field) -> None:
        layout = Layout(tiled)
        self.projection = layout.projection
        self._scenery = Scenery(layout, field)
        beyond = layout.land.beyond[-1]
        own = tiled.background[:3] if tiled.background else INK[1]
        self._background = stock.usual_colour(beyond) if layout.landscaped else own
        sea = stock.backdrop(beyond) if layout.landscaped else None
        self._chunks = Chunks(self._scenery, self._background, sea)
        self._markings = Markings(self._scenery)
        self._actor_layer = ActorLayer(self._scenery)
        self._redraw = BackgroundRedraw(self._scenery, self._chunks, self._uncover)
        self._zoom: float = 1
        self._coming_marks: Marks | None = None
        self._marking: Steps = iter(())
        self._minimap: Minimap | None = None
        flat, highest = layout.projection.box((0, 0)), layout.box((0, 0), max(p.floor for p in field.plots))
        raised = layout.extent.move(highest.x - flat.x, highest.y - flat.y)
        self.bounds: Rect = layout.extent.union(raised).inflate(2 * HEADROOM, 2 * HEADROOM)

    @property
    def cutaway(self) -> int:
        """The levels above this one are cut away, with all that stands on them."""
        return self._scenery.cutaway

    @cutaway.setter
    def cutaway(self, level: int) -> None:
        level = max(0, min(level, TOP_LEVEL))
        if level != self.cutaway:
            self._redraw.start_again()
            self._scenery.cut_at(level)
            self._chunks.redraw_all()
            self._uncover()

    def show(self, cell: Cell, plot: Plot) -> None:
        """The cell has changed."""
        self.expect(cell, plot, 0)
        self.catch_up()

    def expect(self, cell: Cell, plot: Plot, seconds: float) -> None:
        """The cell changes so many seconds into the scene. The frames until then work on its picture."""
        self._redraw.expect(Change(cell, plot, int(seconds * 1000)))

    def expect_marks(self, marks: Marks) -> None:
        """They will probably be drawn once the expected changes have shown."""
        self._coming_marks = marks

    def catch_up(self) -> None:
        """The next frame shows every change that is expected, whatever it costs."""
        self._redraw.show_all()

    def preparing(self, camera: Camera) -> Steps:
        """Most of the work of the first frame that the camera will see."""
        for key in chunks_over(camera.view()):
            yield from self._chunks.preparing(key)

    def rest(self) -> None:
        """It will not be drawn for a while: give back the memory of what is ready-drawn."""
        self._chunks.redraw_all()
        self._scenery.cut_at(self.cutaway)

    def spot(self, x: float, y: float, level: float) -> Point:
        """Where in the world an actor with these coordinates stands."""
        return self._scenery.layout.spot(x, y, level)

    def pick(self, camera: Camera, screen_point: Point) -> Cell | None:
        """The cell whose top or cliff face is drawn at a pixel of the screen."""
        cell = self._scenery.cell_at(
            camera.to_world((screen_point[0] + PIXEL_MIDDLE, screen_point[1] + PIXEL_MIDDLE))
        )
        return None if self._scenery.plot(cell).terrain == VOID else cell

    def draw(
        self, screen: Surface, camera: Camera, seconds: float, marks: Marks, actors: Sequence[Actor]
    ) -> None:
        """Fill the screen with the field as it looks so many seconds into the scene."""
        milliseconds = int(seconds * 1000)
        if camera.zoom != self._zoom:
            self._zoom = camera.zoom
            self._redraw.start_again()
        self._redraw.show_what_is_ready(milliseconds)
        overlays = self._markings.overlays(camera, marks)
        if self._coming_marks and self._redraw.is_idle:
            self._marking, self._coming_marks = self._markings.preparing(camera, self._coming_marks), None
        errand = chain(self._redraw.steps(milliseconds), self._marking)
        self._chunks.draw(screen, camera, milliseconds, overlays, errand)
        self._actor_layer.draw(screen, camera, actors)

    def minimap(self, size: tuple[int, int]) -> Surface:
        """A plan of `bounds`, as large as fits in `size` without changing its shape."""
        if self._minimap is None or self._minimap.size != size:
            self._minimap = Minimap(self._scenery, self.bounds, size, self._background)
        return self._minimap.image.copy()

    def _uncover(self, area: Rect | None = None) -> None:
        self._markings.scenery_changed(area)
        self._actor_layer.scenery_changed(area)
        if self._minimap and area:
            self._minimap.redraw(area)

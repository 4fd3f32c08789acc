"""The picture of a ground battle: all that a scene needs to draw the field and point at it."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.render.actor import Actor
from game.render.camera import Camera, Point
from game.render.chunks import Chunks
from game.render.ground import stock
from game.render.ground.cast import Cast
from game.render.ground.layout import Layout
from game.render.ground.markings import Markings
from game.render.ground.minimap import Minimap
from game.render.ground.renewal import Renewal
from game.render.ground.scenery import Scenery
from game.render.marks import Marks
from game.render.palette import INK, SEA
from game.rules.core.grid import Cell
from game.rules.ground.field import TOP_LEVEL, VOID, Field, Plot
from game.tiled.model import TiledMap

HEADROOM = 48
"""Kept round the map, for the figures and trees at its edge."""
PIXEL_MIDDLE = 0.499
"""Just short of a half, as that is how an enlarged picture chooses between two pixels."""


class Stage:
    def __init__(self, tiled: TiledMap, field: Field) -> None:
        layout = Layout(tiled)
        self._scenery = Scenery(layout, field)
        self._background = (
            SEA[0] if layout.landscaped else tiled.background[:3] if tiled.background else INK[1]
        )
        sea = stock.open_sea() if layout.landscaped else None
        self._chunks = Chunks(self._scenery, self._background, sea)
        self._markings = Markings(self._scenery)
        self._cast = Cast(self._scenery)
        self._renewal: Renewal | None = None
        self._zoom: float = 1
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
            self.catch_up()
            self._scenery.cut_at(level)
            self._chunks.redraw_all()
            self._uncover()

    def show(self, cell: Cell, plot: Plot, *, gradually: bool = False) -> None:
        """The cell has changed. If `gradually`, the old picture stays while frames work on the new one."""
        if plot != self._scenery.plot(cell):
            area = self._scenery.change(cell, plot)
            self._renewal = self._renewal or Renewal(self._scenery, self._chunks)
            self._renewal.add(area)
            if self._minimap:
                self._minimap.redraw(area)
        if not gradually:
            self.catch_up()

    def catch_up(self) -> None:
        """The next frame shows every change, whatever it costs."""
        if self._renewal:
            for area in self._renewal.take_effect():
                self._uncover(area)
            self._renewal = None

    def rest(self) -> None:
        """It will not be drawn for a while: give back the memory of what is ready-drawn."""
        self._chunks.redraw_all()
        self._scenery.surveys.clear()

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
            self.catch_up()
        elif self._renewal and self._renewal.is_ready(milliseconds):
            self.catch_up()
        errand = self._renewal.steps(milliseconds) if self._renewal else ()
        self._chunks.draw(screen, camera, milliseconds, self._markings.overlays(camera, marks), errand)
        self._cast.draw(screen, camera, actors)

    def minimap(self, size: tuple[int, int]) -> Surface:
        """A plan of `bounds`, as large as fits in `size` without changing its shape."""
        if self._minimap is None or self._minimap.size != size:
            self._minimap = Minimap(self._scenery, self.bounds, size, self._background)
        return self._minimap.image.copy()

    def _uncover(self, area: Rect | None = None) -> None:
        self._markings.scenery_changed(area)
        self._cast.scenery_changed(area)

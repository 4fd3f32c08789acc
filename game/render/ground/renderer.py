"""The picture of a ground battle: all that a scene needs to draw the field and point at it."""

from collections import deque
from collections.abc import Sequence
from copy import copy
from functools import cache, lru_cache, partial
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.render.actor import Actor
from game.render.camera import Camera, Point
from game.render.chunks import LOOK_AHEAD_MILLISECONDS
from game.render.compositor import Target
from game.render.ground.air import Air, Flare
from game.render.ground.background_redraw import Change
from game.render.ground.field_view import FieldView
from game.render.ground.layout import Layout
from game.render.ground.sky import NOON, Sky
from game.render.ground.turning import QUARTERS, Turn, turned_field
from game.render.marks import Marks
from game.render.projection import Projection
from game.render.steps import Steps
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import Field, Plot
from game.tiled.model import TiledMap

SPOTS_KEPT = 512


class _Prepared(NamedTuple):
    """The view from another side, and the field as it was when that was made."""

    view: FieldView
    field: Field


class FieldRenderer:
    """It takes and gives the rules' cells, however the field is turned."""

    def __init__(self, tiled: TiledMap, field: Field, sky: Sky = NOON) -> None:
        self._field, self._sky, self._air = field, sky, Air(sky)
        self._layout = cache(partial(Layout, tiled))
        self._last_drawn = 0, Marks()
        self._coming: deque[Change] = deque()
        """What `_field` has yet to take in."""
        self._view = self._view_of(self._layout(0))
        self._prepared: _Prepared | None = None
        self.spot = lru_cache(SPOTS_KEPT)(self._spot)
        """Where in the world an actor with these coordinates stands."""

    @property
    def turn(self) -> Turn:
        return self._view.turn

    @property
    def projection(self) -> Projection:
        return self._view.projection

    @property
    def bounds(self) -> Rect:
        return self._view.bounds

    @property
    def cutaway(self) -> int:
        """The levels above this one are cut away, with all that stands on them."""
        return self._view.cutaway

    @cutaway.setter
    def cutaway(self, level: int) -> None:
        self._view.cutaway = level

    def rotate(self, quarters: int) -> None:
        """Clockwise. The world's pixels are then other ones, and so are the `bounds`."""
        quarters, cutaway = (self.turn.quarters + quarters) % QUARTERS, self.cutaway
        prepared, self._prepared = self._prepared, None
        self.rest()
        self.spot.cache_clear()
        if prepared and prepared.view.turn.quarters == quarters:
            self._view = prepared.view
            for cell in self._field.cells() if prepared.field is not self._field else ():
                if self._field[cell] != prepared.field[cell]:
                    self._pass_on(Change(cell, self._field[cell], 0))
            self._view.catch_up()
        else:
            self._view = self._view_of(self._layout(quarters))
        for change in self._coming:
            self._pass_on(change)
        self.cutaway = cutaway

    def preparing_rotation(self, quarters: int, camera: Camera, pivot: tuple[float, float, float]) -> Steps:
        """Towards the first frame after `rotate`, with the pivot where it is on the screen now."""
        aside, camera = Vector2(camera.centre) - self.spot(*pivot), copy(camera)
        layout = self._layout((self.turn.quarters + quarters) % QUARTERS)
        yield None
        for painted in layout.used:
            yield layout.art.piece(painted.gid)
        view = self._view_of(layout)
        view.cutaway, self._prepared = self.cutaway, _Prepared(view, self._field)
        x, y = aside + view.spot(*view.turn.place(*pivot[:2]), pivot[2])
        camera.centre = (x, y)
        yield None
        for ahead in (0, LOOK_AHEAD_MILLISECONDS, 0):  # the water moves on meanwhile
            milliseconds, marks = self._last_drawn
            yield from view.preparing(camera, milliseconds + ahead, _turned(marks, view.turn))

    def show(self, cell: Cell, plot: Plot) -> None:
        """The cell has changed."""
        self.expect(cell, plot, 0)
        self.catch_up()

    def expect(self, cell: Cell, plot: Plot, seconds: float) -> None:
        """The cell changes so many seconds into the scene. The frames until then work on its picture."""
        self._coming.append(change := Change(cell, plot, int(seconds * 1000)))
        self._pass_on(change)

    def expect_marks(self, marks: Marks) -> None:
        """They will probably be drawn once the expected changes have shown."""
        self._view.expect_marks(_turned(marks, self.turn))

    def catch_up(self) -> None:
        """The next frame shows every change that is expected, whatever it costs."""
        self._take_in(float("inf"))
        self._view.catch_up()

    def preparing(self, camera: Camera) -> Steps:
        """Most of the work of the first frame that the camera will see."""
        return self._view.preparing(camera, 0, Marks())

    def rest(self) -> None:
        """It will not be drawn for a while: give back the memory of what is ready-drawn."""
        self._view.rest()

    def place_at(self, world: Point) -> Point:
        """The inverse of `spot`, at level 0."""
        return self.turn.back.place(*self._view.place_at(world))

    def pick(self, camera: Camera, screen_point: Point) -> Cell | None:
        """The cell whose top or cliff face is drawn at a pixel of the screen."""
        cell = self._view.pick(camera, screen_point)
        return cell and self.turn.back.place(*cell)

    def draw(
        self,
        screen: Target,
        camera: Camera,
        seconds: float,
        marks: Marks,
        actors: Sequence[Actor],
        flares: Sequence[Flare] = (),
        *,
        busy: bool = False,
    ) -> None:
        """Fill the screen with the field as it looks then. A `busy` frame does less for later ones."""
        self._take_in(milliseconds := int(seconds * 1000))
        self._last_drawn = milliseconds, marks
        self._view.draw_ground(screen, camera, milliseconds, _turned(marks, self.turn), busy)
        self._air.draw_flares(screen, camera, self.projection, flares)
        self._air.draw_weather(screen, camera, seconds)
        self._view.draw_actors(screen, camera, self._turned_actors(actors))

    def draw_whole(self, picture: Surface, marks: Marks, actors: Sequence[Actor]) -> None:
        """On a picture as large as the `bounds`. Its water stands still from then on."""
        camera = Camera(picture.size, self.bounds)
        self._view.draw_ground_once(picture, camera, _turned(marks, self.turn))
        self._air.draw_weather(picture, camera, 0)
        self._view.draw_actors(picture, camera, self._turned_actors(actors))

    def minimap(self, size: tuple[int, int]) -> Surface:
        """A plan of `bounds`, as large as fits in `size` without changing its shape."""
        return self._view.minimap(size)

    def _spot(self, x: float, y: float, level: float) -> Point:
        return self._view.spot(*self.turn.place(x, y), level)

    def _view_of(self, layout: Layout) -> FieldView:
        return FieldView(layout, turned_field(self._field, layout.turn), self._sky)

    def _pass_on(self, change: Change) -> None:
        self._view.expect(change._replace(cell=self.turn.place(*change.cell)))

    def _take_in(self, until: float) -> None:
        while self._coming and self._coming[0].due <= until:
            cell, plot, _ = self._coming.popleft()
            self._field = self._field.with_plot(cell, plot)

    def _turned_actors(self, actors: Sequence[Actor]) -> Sequence[Actor]:
        if not self.turn.quarters:
            return actors
        places = (self.turn.place(one.x, one.y) for one in actors)
        return [one._replace(x=x, y=y) for one, (x, y) in zip(actors, places, strict=True)]


def _turned(marks: Marks, turn: Turn) -> Marks:
    if not turn.quarters:
        return marks
    areas = tuple((style, _turned_cells(cells, turn)) for style, cells in marks.areas)
    return Marks(areas, tuple(turn.place(*cell) for cell in marks.path))


@lru_cache(32)
def _turned_cells(cells: frozenset[Cell], turn: Turn) -> frozenset[Cell]:
    return frozenset(turn.place(*cell) for cell in cells)

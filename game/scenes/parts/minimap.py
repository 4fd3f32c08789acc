"""A whole map in small, with the camera's frame. A click on it takes the camera there."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game import ui
from game.render import strokes
from game.render.camera import Camera
from game.render.memory import cleared_with_screen
from game.render.parts import Part, grouped
from game.scenes.app import App
from game.ui import shapes
from game.ui.canvas import Point
from game.ui.panel_cache import draw_as_sprite
from game.ui.theme import BRIGHT, OUTLINE, SIDE_TEXT

_TALLEST = 140


class Dot(NamedTuple):
    at: Point | Vector2
    """In the map's own pixels."""
    side: int
    radius: float
    star: bool = False
    """Otherwise it has its side's shape."""


Painter = Callable[[tuple[int, int]], Surface]
"""The map, as large as fits in so many pixels."""


def minimap(app: App, camera: Camera, extent: Rect, painter: Painter, dots: Iterable[Dot]) -> ui.Node:
    plan = _Plan(camera, extent, painter, dots)
    panel = ui.Panel(plan.grow(), inset=(7, 7))

    def go_there() -> None:
        """Pressed by a key, it shows the middle of the map."""
        clicked = app.canvas.to_pixels(panel.rect).collidepoint(app.pointer)
        camera.glide_to(plan.point_at(*app.pointer) if clicked else extent.center)

    return panel.control(ui.Control("minimap", go_there))


class _Plan(ui.Node):
    _shown: Rect
    """In pixels of the window."""

    def __init__(self, camera: Camera, extent: Rect, painter: Painter, dots: Iterable[Dot]) -> None:
        self._camera, self._extent, self._painter, self._dots = camera, extent, painter, dots

    def natural_height(self, context: ui.Context, width: int) -> int:
        return min(_TALLEST, width * self._extent.height // self._extent.width + 1)

    def paint(self, context: ui.Context, rect: Rect) -> None:
        canvas, room = context.canvas, context.canvas.to_pixels(rect)
        picture = self._painter((max(1, room.width), max(1, room.height)))
        self._shown = picture.get_rect(center=room.center)
        canvas.blit(picture, self._shown.topleft)
        dots = tuple([(at[0], at[1], side, radius, star) for at, side, radius, star in self._dots])
        canvas.put(_dots(canvas, dots, self._pixel_of(0, 0), self._shrink))
        seen = self._camera.view()
        frame = Rect(self._pixel_of(*seen.topleft), Vector2(seen.size) * self._shrink)
        canvas.put(strokes.outline(BRIGHT, frame.clip(self._shown), max(1, int(canvas.scale))))

    def point_at(self, x: float, y: float) -> Point:
        shown, extent, shrink = self._shown, self._extent, self._shrink
        return extent.left + (x - shown.left) / shrink, extent.top + (y - shown.top) / shrink

    @property
    def _shrink(self) -> float:
        return max(1, self._shown.width) / self._extent.width

    def _pixel_of(self, x: float, y: float) -> Point:
        shown, extent, shrink = self._shown, self._extent, self._shrink
        return shown.left + (x - extent.left) * shrink, shown.top + (y - extent.top) * shrink


@cleared_with_screen
@lru_cache(maxsize=1)
def _dots(
    canvas: ui.Canvas, dots: tuple[tuple[float, float, int, float, bool], ...], origin: Point, shrink: float
) -> Part:
    def draw() -> None:
        for x, y, side, radius, star in dots:
            pixel = origin[0] + x * shrink, origin[1] + y * shrink
            draw_as_sprite(canvas, canvas.to_layout(pixel), _draw_dot, side, radius, star)

    return grouped(canvas.recorded(draw))


def _draw_dot(canvas: ui.Canvas, x: int, y: int, side: int, radius: float, star: bool) -> None:
    if star:
        canvas.polygon(OUTLINE, (x, y), shapes.star(radius + 1.7, 4, 0.55))
        canvas.polygon(SIDE_TEXT[side] if side else BRIGHT, (x, y), shapes.star(radius, 4, 0.45))
    else:
        shapes.badge(canvas, side, (x, y), radius)

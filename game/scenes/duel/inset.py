"""A screen laid out for 1280×720, shown in a part of the window."""

from pygame import Rect

from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls


class _InsetControls(Controls):
    def __init__(self, outer: Controls, rect: Rect, zoom: float) -> None:
        super().__init__()
        self._outer, self._rect, self._zoom = outer, rect, zoom

    def add(self, control: Control) -> bool:
        rect = Rect([round(side * self._zoom) for side in control.rect]).move(self._rect.topleft)
        return self._outer.add(control._replace(rect=rect))


def inset(canvas: Canvas, controls: Controls, rect: Rect) -> tuple[Canvas, Controls]:
    """What is drawn on the first, or added to the second, lands in the rectangle."""
    inner = Canvas(canvas.screen.subsurface(canvas.to_pixels(rect).clip(canvas.screen.get_rect())))
    return inner, _InsetControls(controls, rect, inner.scale / canvas.scale)

"""A screen laid out for 1280×720, shown in a part of the window."""

from pygame import Rect

from game import ui
from game.render.compositor import Inset


class InsetCanvas(ui.Canvas):
    """One is made for each frame. Those in the same place are equal, so that cached panels serve for all."""

    def __init__(self, outer: ui.Canvas, rect: Rect) -> None:
        super().__init__(Inset(outer.compositor, outer.to_pixels(rect).clip((0, 0), outer.size)))
        self._place = outer, tuple(rect)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, InsetCanvas) and self._place == other._place

    def __hash__(self) -> int:
        return hash(self._place)


class InsetControls(ui.Controls):
    """What is added to them is listed among the outer ones, where it lands."""

    def __init__(self, outer: ui.Controls, rect: Rect, zoom: float) -> None:
        super().__init__()
        self._outer, self._rect, self._zoom = outer, rect, zoom

    def add(self, control: ui.Control) -> bool:
        rect = Rect([round(side * self._zoom) for side in control.rect])
        return self._outer.add(control.at(rect.move(self._rect.topleft)))

    def attends(self, control: ui.Control) -> bool:
        return self._outer.attends(control)

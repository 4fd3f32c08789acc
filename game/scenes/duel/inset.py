"""A screen laid out for 1280×720, shown in a part of the window."""

from pygame import Rect

from game import ui


class Inset(ui.Node):
    """Its content is scaled to the room, which should have the shape of a page."""

    def __init__(self, content: ui.Node) -> None:
        self._content = content

    def paint(self, context: ui.Context, rect: Rect) -> None:
        outer = context.canvas
        inner = ui.Canvas(outer.screen.subsurface(outer.to_pixels(rect).clip(outer.screen.get_rect())))
        ui.show(inner, _InsetControls(context.controls, rect, inner.scale / outer.scale), self._content)


class _InsetControls(ui.Controls):
    def __init__(self, outer: ui.Controls, rect: Rect, zoom: float) -> None:
        super().__init__()
        self._outer, self._rect, self._zoom = outer, rect, zoom

    def add(self, control: ui.Control) -> bool:
        rect = Rect([round(side * self._zoom) for side in control.rect])
        return self._outer.add(control.at(rect.move(self._rect.topleft)))

    def attends(self, control: ui.Control) -> bool:
        return self._outer.attends(control)

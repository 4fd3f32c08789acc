"""A screen that is all panels, over a painting."""

from game import ui
from game.scenes.app import Scene
from game.scenes.backdrop import backdrop
from game.words import tr


class Page(Scene):
    def content(self) -> ui.Node:
        """What it holds now. It is asked again after any input, or a change in what it `shows`."""
        raise NotImplementedError

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        backdrop(canvas, dim=True)

    def draw(self, canvas: ui.Canvas) -> None:
        self.draw_backdrop(canvas)
        self.show_cached(canvas, "content", self.content, room=canvas.page)

    def back_button(self) -> ui.Node:
        return ui.Button(ui.Control("back", self.app.pop, "cancel"), tr("Back")).tall(44)

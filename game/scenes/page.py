"""A screen that is all panels, over a painting."""

from functools import partial

from game import ui
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.ui.canvas import Canvas
from game.ui.panel_cache import PanelCache
from game.words import tr


class Page(Scene):
    def content(self) -> ui.Node:
        """What it holds now. It is asked again for each frame."""
        raise NotImplementedError

    def draw_backdrop(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=True)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        self.draw_content(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        ui.show(canvas, self.controls, self.content(), canvas.page)

    def back_button(self) -> ui.Node:
        return ui.Button(ui.Control("back", self.app.pop, "cancel"), tr("Back")).tall(44)


class CachedPage(Page):
    """One that changes only with input or while it is `busy`, and is otherwise not laid out again."""

    def __init__(self, app: App, focus: str) -> None:
        super().__init__(app)
        self.focus_on(focus)

    def focus_on(self, control: str) -> None:
        self.controls = ui.Controls(focus=control)
        self._cache = PanelCache(self.controls)

    def draw_content(self, canvas: Canvas) -> None:
        if self.busy:
            self._cache.clear()
        self._cache.draw(
            canvas, "content", partial(super().draw_content, canvas), (self.app.settings, self.busy)
        )

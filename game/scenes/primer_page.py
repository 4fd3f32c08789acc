"""The layout of a theatre's one page on how to play."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.scenes.app import App
from game.scenes.dialog import Popup
from game.ui import keys, kit
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import Controls
from game.ui.theme import HEADING, QUIET


class PrimerPage(Popup):
    heading = "How to play"

    def __init__(
        self,
        app: App,
        icon: Callable[[str], Surface],
        rules: Sequence[tuple[str, str, str]],
        mouse: Sequence[tuple[str, str]],
        bindings: Sequence[tuple[Sequence[str], str]],
    ) -> None:
        """There is room for five rules, each the name of an icon, a title and three lines of text."""
        super().__init__(app, Controls(focus="close"))
        self._icon, self._rules, self._mouse, self._bindings = icon, rules, mouse, bindings

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(canvas, (980, 580), self.heading)
        for number, (picture, title, text) in enumerate(self._rules):
            top = inside.top + 6 + number * 96
            canvas.image(self._icon(picture), Rect(inside.left, top + 4, 60, 60))
            canvas.text(title, (inside.left + 76, top + 8), 18, HEADING, "title")
            canvas.paragraph(text, Rect(inside.left + 76, top + 22, 500, 66))
        left = inside.right - 320
        y = self.draw_above_keys(canvas, left, inside.top + 10) + 38
        kit.caption(canvas, "Keys", (left, y))
        for bindings, meaning in self._bindings:
            y, x = y + 22, left
            for binding in bindings:
                x = kit.key_cap(canvas, keys.label(binding), (x, y), LEFT).right + 3
            canvas.text(meaning, (left + 120, y), 14, QUIET)
        self.close_button(canvas, inside)

    def draw_above_keys(self, canvas: Canvas, left: int, y: int) -> int:
        """What the mouse does. Returns how far down that reaches."""
        kit.caption(canvas, "Mouse", (left, y))
        for gesture, meaning in self._mouse:
            y += 24
            canvas.text(gesture, (left, y), 14, HEADING, "bold")
            canvas.text(meaning, (left + 120, y), 14, QUIET)
        return y

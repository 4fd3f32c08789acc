"""The layout of a theatre's one page on how to play."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.render import sound
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.ui import keys, kit
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import Controls
from game.ui.theme import HEADING, QUIET
from game.words import tr, tr_later

_PANELS = (("panels",), tr_later("Go round the panels and tips"))


class HelpPage(Popup):
    heading = tr_later("How to play")

    def __init__(
        self,
        app: App,
        icon: Callable[[str], Surface],
        rules: Sequence[tuple[str, str, str]],
        mouse: Sequence[tuple[str, str]],
        bindings: Sequence[tuple[Sequence[str], str]],
    ) -> None:
        """There is room for five rules, each the name of an icon, a title and three lines of text.

        All the words are English, and are translated here.
        """
        super().__init__(app, Controls(focus="close"))
        self._icon, self.rules, self._mouse, self._bindings = icon, rules, mouse, bindings

    def enter(self) -> None:
        sound.play("page")

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(canvas, (980, 580), tr(self.heading))
        for number, (picture, title, text) in enumerate(self.rules):
            top = inside.top + 6 + number * 96
            canvas.image(self._icon(picture), Rect(inside.left, top + 4, 60, 60))
            canvas.text(tr(title), (inside.left + 76, top + 8), 18, HEADING, "title", fit=500)
            canvas.paragraph(tr(text), Rect(inside.left + 76, top + 22, 500, 66))
        left = inside.right - 320
        y = self.draw_above_keys(canvas, left, inside.top + 10) + 38
        kit.caption(canvas, tr("Keys"), (left, y))
        for bindings, meaning in (*self._bindings, _PANELS):
            y, x = y + 22, left
            for binding in bindings:
                x = kit.key_cap(canvas, keys.label(binding), (x, y), LEFT).right + 3
            canvas.text(tr(meaning), (left + 120, y), 14, QUIET, fit=210)
        self.draw_foot(canvas, inside)

    def draw_foot(self, canvas: Canvas, inside: Rect) -> None:
        self.close_button(canvas, inside)

    def draw_above_keys(self, canvas: Canvas, left: int, y: int) -> int:
        """What the mouse does. Returns how far down that reaches."""
        kit.caption(canvas, tr("Mouse"), (left, y))
        for gesture, meaning in self._mouse:
            y += 24
            canvas.text(tr(gesture), (left, y), 14, HEADING, "bold", fit=114)
            canvas.text(tr(meaning), (left + 120, y), 14, QUIET, fit=210)
        return y

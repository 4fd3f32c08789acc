"""The panels that setup screens have in common: the list of maps, and the choice of opponent."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.ai.mind import LEVELS
from game.scenes.atlas import MapPage
from game.scenes.theatres import HOTSEAT
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, GLEAM, QUIET
from game.words import counted


class MapList:
    def __init__(
        self,
        heading: str,
        pages: Sequence[MapPage[Any]],
        rows: int,
        summary: Callable[[Any], str],
        on_choice: Callable[[], object] = lambda: None,
    ) -> None:
        """`summary` gives the line below a map's title, from its scenario."""
        self._heading, self._pages, self._rows = heading, pages, rows
        self._summary, self._on_choice = summary, on_choice
        self.chosen = self._top = 0

    def choose(self, number: int) -> None:
        self.chosen, self._top = number, number - number % self._rows
        self._on_choice()

    def draw(self, canvas: Canvas, controls: Controls, rect: Rect) -> None:
        kit.panel(canvas, rect, self._heading)
        many = len(self._pages) > self._rows
        step = (rect.height - (90 if many else 50)) // self._rows
        for row, page in enumerate(self._pages[self._top : self._top + self._rows]):
            box = Rect(rect.left + 10, rect.top + 43 + row * step, rect.width - 20, step - 5)
            chosen, left, room = self._top + row == self.chosen, box.left + 12, box.width - 20
            control = Control(f"map {page.path.stem}", box, partial(self.choose, self._top + row))
            widgets.tile(canvas, controls, control, chosen=chosen)
            canvas.text(
                page.title, (left, box.centery - 9), 16, GLEAM if chosen else BRIGHT, "bold", fit=room
            )
            words = self._summary(page.loaded.scenario) if page.loaded else counted(len(page.faults), "fault")
            canvas.text(words, (left, box.centery + 11), 13, QUIET if page.loaded else BAD, fit=room)
        if many:
            box = Rect(rect.left + 10, rect.bottom - 46, rect.width - 20, 34)
            widgets.button(canvas, controls, Control("more maps", box, self._turn_page), "More maps", size=14)

    def _turn_page(self) -> None:
        following = self._top + self._rows
        self._top = following if following < len(self._pages) else 0


def draw_opponents(
    canvas: Canvas,
    controls: Controls,
    rect: Rect,
    meanings: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], object],
) -> None:
    """`meanings` explains each level of AI, and hotseat."""
    kit.panel(canvas, rect, "Opponent")
    step = (rect.width - 16) // len(LEVELS)
    boxes = {
        level: Rect(rect.left + 10 + at * step, rect.top + 46, step - 4, 40)
        for at, level in enumerate(LEVELS)
    }
    boxes[HOTSEAT] = Rect(rect.left + 10, rect.top + 92, rect.width - 20, 40)
    for name, box in boxes.items():
        label = "A friend (hotseat)" if name == HOTSEAT else name.title()
        control = Control(name, box, partial(choose, name), tip=Tip(label, (meanings[name],)))
        widgets.choice(canvas, controls, control, label, chosen=name == chosen)

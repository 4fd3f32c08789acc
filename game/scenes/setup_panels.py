"""The panels that setup screens have in common: the list of maps, and the choice of opponent."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from pygame import Rect

from game.ai.policy import LEVELS
from game.scenes.map_pages import MapPage, add_random_map, label_of
from game.scenes.theatres import HOTSEAT, LEVEL_NAMES
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, GLEAM, QUIET
from game.words import tr, tr_n

_Page = TypeVar("_Page", bound=MapPage[Any])


class MapList:
    def __init__(
        self,
        theatre: str,
        heading: str,
        pages: list[_Page],
        rows: int,
        summary: Callable[[Any], str],
        on_choice: Callable[[], object] = lambda: None,
        footnote: Callable[[Canvas, Rect, Any], object] | None = None,
    ) -> None:
        """`summary` gives the line below a map's title, from its scenario. `footnote` draws a third."""
        self._theatre, self._heading, self._rows = theatre, heading, rows
        self._pages: list[Any] = pages  # the caller's own list, to which a random map is added
        self._summary, self._on_choice, self._footnote = summary, on_choice, footnote
        self.chosen = self._top = 0

    def choose(self, number: int) -> None:
        self.chosen, self._top = number, number - number % self._rows
        self._on_choice()

    def draw(self, canvas: Canvas, controls: Controls, rect: Rect) -> None:
        kit.panel(canvas, rect, self._heading)
        many = len(self._pages) > self._rows
        step = (rect.height - 90) // self._rows
        for row, page in enumerate(self._pages[self._top : self._top + self._rows]):
            box = Rect(rect.left + 10, rect.top + 43 + row * step, rect.width - 20, step - 5)
            chosen, left, room = self._top + row == self.chosen, box.left + 12, box.width - 20
            control = Control(
                f"map {label_of(self._pages, self._top + row)}",
                partial(self.choose, self._top + row),
                rect=box,
            )
            widgets.tile(canvas, controls, control, chosen=chosen)
            middle = box.centery - (10 if self._footnote else 0)
            if self._footnote and page.loaded:
                self._footnote(canvas, Rect(left, middle + 23, room, 16), page.loaded.scenario)
            canvas.text(tr(page.title), (left, middle - 9), 16, GLEAM if chosen else BRIGHT, "bold", fit=room)
            words = (
                self._summary(page.loaded.scenario)
                if page.loaded
                else tr_n("{n} fault", "{n} faults", len(page.faults))
            )
            canvas.text(words, (left, middle + 11), 13, QUIET if page.loaded else BAD, fit=room)
        _draw_list_foot(canvas, controls, rect, self._roll, self._turn_page if many else None)

    def _roll(self) -> None:
        add_random_map(self._theatre, self._pages)
        self.choose(0)

    def _turn_page(self) -> None:
        following = self._top + self._rows
        self._top = following if following < len(self._pages) else 0


def _draw_list_foot(
    canvas: Canvas,
    controls: Controls,
    panel: Rect,
    roll: Callable[[], object],
    more: Callable[[], object] | None,
) -> None:
    """Under a list of maps. `more` turns the page, if there is another."""
    box = Rect(panel.left + 10, panel.bottom - 46, panel.width - 20, 34)
    if more:
        following = Control("more maps", more, rect=box.move_to(width=86, right=box.right))
        widgets.button(canvas, controls, following, tr("More ›"), size=14)
        box.width -= 92
    tip = Tip(tr("Random map"), (tr("Makes a new map each time. The ones that you play are kept."),))
    widgets.button(
        canvas, controls, Control("random map", roll, tip=tip, rect=box), tr("Random map"), size=14
    )


def draw_opponents(
    canvas: Canvas,
    controls: Controls,
    rect: Rect,
    meanings: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], object],
) -> None:
    """`meanings` explains each level of AI, and hotseat, in English."""
    kit.panel(canvas, rect, tr("Opponent"))
    step = (rect.width - 16) // 2
    boxes = {
        level: Rect(rect.left + 10 + at % 2 * step, rect.top + 42 + at // 2 * 32, step - 4, 28)
        for at, level in enumerate(LEVELS)
    }
    boxes[HOTSEAT] = Rect(rect.left + 10, rect.top + 106, rect.width - 20, 28)
    for name, box in boxes.items():
        label = tr("A friend (hotseat)") if name == HOTSEAT else tr(LEVEL_NAMES[name])
        control = Control(name, partial(choose, name), tip=Tip(label, (tr(meanings[name]),)), rect=box)
        widgets.choice(canvas, controls, control, label, chosen=name == chosen)

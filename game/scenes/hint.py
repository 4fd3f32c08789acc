"""The Hint key: `normal` thinks in the player's seat while frames go on, and its order is only shown."""

import re
from time import perf_counter
from typing import Any, NamedTuple

from game import ui
from game.ai.policy import Thinking
from game.rules.core.grid import Cell
from game.ui import shapes
from game.ui.canvas import Point, Run
from game.ui.theme import BRIGHT, GLEAM
from game.words import tr

LEVEL = "normal"


class Preview(NamedTuple):
    sentence: str
    cell: Cell | None = None
    """It stays marked, wherever the cursor goes."""

    @property
    def line(self) -> list[Run]:
        return [(tr("Hint") + "  ", GLEAM), (self.sentence, BRIGHT)]


class Hint:
    """About one view. It is not to be shown over any other."""

    def __init__(self, view: object, thinking: Thinking[Any]) -> None:
        self.view, self._thinking = view, thinking
        self.preview: Preview | None = None

    def think(self, seconds: float) -> Any:
        """The command, once it is decided, and until then None."""
        deadline = perf_counter() + seconds
        try:
            next(self._thinking)
            while perf_counter() < deadline:
                next(self._thinking)
        except StopIteration as decided:
            return decided.value
        return None

    def panel(self) -> ui.Node:
        words = self.preview.sentence if self.preview else tr("Thinking…")
        row = ui.Row(
            ui.Bold(tr("Hint"), 15, GLEAM), ui.Paragraph(words, 15, BRIGHT, lines=4).between(most=520), gap=12
        )
        return ui.Plate(row, edge=GLEAM, inset=(14, 7))


def draw_mark(canvas: ui.Canvas, at: Point) -> None:
    shapes.chip(canvas, tr("Hint"), at, GLEAM, 13)


def plain_order(command: object, who: str = "") -> str:
    """For a kind of command that has no sentence of its own: its name, as words."""
    order = re.sub(r"(?<=.)(?=[A-Z])", " ", type(command).__name__).capitalize()
    if who:
        return tr("{name}: give the order “{order}”.", name=who, order=order)
    return tr("Give the order “{order}”.", order=order)

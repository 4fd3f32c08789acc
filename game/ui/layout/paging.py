"""A list that is too long for its room."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.ui.canvas import CENTRE
from game.ui.controls import Control
from game.ui.layout.boxes import GAP, Grid, Row
from game.ui.layout.buttons import Button
from game.ui.layout.node import Node
from game.ui.layout.words import Note

_Item = TypeVar("_Item")


class Pager:
    """A scene keeps one for each such list. Its `grid` comes first, and tells its `buttons` the length."""

    def __init__(self, name: str, rows: int, columns: int = 1) -> None:
        self._name, self.rows, self._columns = name, rows, columns
        self._page, self._pages = 0, 1

    def shown(self, items: Sequence[_Item]) -> Sequence[_Item]:
        size = self.rows * self._columns
        self._pages = max(1, -(-len(items) // size))
        self._page = min(self._page, self._pages - 1)
        return items[self._page * size :][:size]

    def turn_to(self, number: int) -> None:
        """To the page with this item on it."""
        self._page = number // (self.rows * self._columns)

    def grid(self, items: Sequence[_Item], cell: Callable[[_Item], Node], gap: int = GAP) -> Node:
        """This page's items. The wheel over them turns the page, as far as the first or the last."""
        grid = Grid(map(cell, self.shown(items)), self._columns, self.rows, gap)
        return grid.control(Control(f"list of {self._name}", scroll=self._scroll))

    def buttons(self, size: int = 14) -> Node | None:
        """They go round from the last page to the first. There are none for a single page."""
        if self._pages == 1:
            return None
        earlier = Button(Control(f"earlier {self._name}", partial(self._turn, -1)), "‹", size)
        more = Button(Control(f"more {self._name}", partial(self._turn, 1)), "›", size)
        place = Note(f"{self._page + 1}/{self._pages}", 13).align(CENTRE).between(2 * size)
        return Row(earlier.wide(2 * size + 2), place, more.wide(2 * size + 2), gap=3)

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % self._pages

    def _scroll(self, way: int) -> None:
        self._page = max(0, min(self._page + way, self._pages - 1))

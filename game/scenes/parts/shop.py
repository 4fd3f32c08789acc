"""What a screen for spending gold is made of: its sign, tabs and panels, and controls that give commands."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, TypeVar

from game import ui
from game.render.palette import Colour
from game.scenes.parts.gold import gold

_Command = TypeVar("_Command")
_Tab = TypeVar("_Tab")
SIGN_WIDTH, GAP = 328, 8


class Orders(Generic[_Command]):
    """A theatre says how its commands are given, and why one would be refused."""

    def give(self, commands: Sequence[_Command]) -> None:
        raise NotImplementedError

    def why_not(self, command: _Command) -> str:
        raise NotImplementedError

    def order(
        self, name: str, *commands: _Command, key: str = "", tip: ui.Tip | None = None, once: bool = False
    ) -> ui.Control:
        """A control that gives the commands, and is grey if the first would be refused."""
        return ui.Control(name, partial(self.give, commands), key, tip, self.why_not(commands[0]), once)


def sign(title: str, line: str, colour: Colour, purse: int) -> ui.Node:
    """For the top left: where this is, and the gold in hand."""
    words = ui.Column(ui.Heading(title, 21), ui.Text(line, 14, colour), gap=-2)
    return ui.Panel(ui.Row(words.grow(), gold(purse, 20)), inset=(15, 7)).size(SIGN_WIDTH, 60)


def numbered_tabs(
    tabs: Iterable[ui.Tab[_Tab]], chosen: _Tab, choose: Callable[[_Tab], object], size: int = 14
) -> ui.Node:
    """The number keys open them, and each control is called by its tab's value."""
    keyed = (tab._replace(key=f"slot_{number}") for number, tab in enumerate(tabs, 1))
    return ui.tabs("", keyed, chosen, choose, size).tall(40)


def shop_panel(title: str, note: str, *children: ui.Child, pager: ui.Pager | None = None) -> ui.Node:
    """If there is more than a page, the buttons that turn it are in the title bar."""
    corner = ui.Row(ui.Note(note, 13), pager.buttons(12) if pager else None, gap=12)
    return ui.Panel(*children, title=title, note=corner)

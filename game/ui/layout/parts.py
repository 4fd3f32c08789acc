"""Small groups of nodes that many screens use: tabs, gauges, figures and strips of text."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.render.palette import Colour
from game.ui.canvas import CENTRE, LEFT, RIGHT, Run
from game.ui.controls import Control, Tip
from game.ui.layout.boxes import Column, Row, Stack
from game.ui.layout.buttons import Tile
from game.ui.layout.node import TOP, Node
from game.ui.layout.pictures import Bar, Chip, Fill, KeyCap
from game.ui.layout.words import Bold, Line, Note
from game.ui.theme import GOOD, OUTLINE, Tones

_Tab = TypeVar("_Tab")


class Tab(NamedTuple, Generic[_Tab]):
    value: _Tab
    label: str
    icon: Node | None = None
    key: str = ""
    tip: Tip | None = None
    why_not: str = ""
    news: str = ""
    """A word or two on its upper edge, to call the player to it."""


def tabs(
    name: str, among: Iterable[Tab[_Tab]], chosen: _Tab, choose: Callable[[_Tab], object], size: int = 14
) -> Node:
    """The control of each is called by `name` and its value."""

    def tile(tab: Tab[_Tab]) -> Node:
        control = Control(
            f"{name} {tab.value}".strip(), partial(choose, tab.value), tab.key, tab.tip, tab.why_not
        )
        face = Row(tab.icon, Bold(tab.label, size), gap=5).align(CENTRE).pad(6, 3)
        cap = tab.key and KeyCap(tab.key).align(RIGHT, TOP).pad(top=-5)
        news = tab.news and Chip(tab.news, GOOD, 11).align(CENTRE, TOP).pad(top=-13, right=20)
        return Tile(control, Stack(face, cap, news), chosen=tab.value == chosen, inset=(0, 0))

    def turn(way: int) -> None:
        values = [tab.value for tab in shown if not tab.why_not or tab.value == chosen]
        choose(values[(values.index(chosen) + way) % len(values) if chosen in values else 0])

    shown = list(among)
    return Row(*map(tile, shown), gap=4, even=True).control(Control(f"tabs of {name}", turn=turn))


def gauge(
    label: str | Node,
    share: float,
    tones: Tones,
    value: str = "",
    *,
    at_risk: float = 0,
    widths: tuple[int, int] = (54, 44),
    size: int = 12,
) -> Node:
    """A bar between its label and its value. Gauges in a column line up, by the `widths` of those two."""
    name = label and (Note(label, size).wide(widths[0]) if isinstance(label, str) else label)
    figure = value and Stack(Bold(value, size).align(RIGHT)).wide(widths[1])
    return Row(name, Bar(share, tones, size * 2 // 3, at_risk).grow(), figure, gap=4)


def meter(label: str | Node, share: float, tones: Tones, value: str | Node = "", at_risk: float = 0) -> Node:
    """A gauge with its label and value above the bar."""
    name = Note(label, 12) if isinstance(label, str) else label
    figure = Bold(value, 13) if isinstance(value, str) else value
    return Column(Row(name.align(LEFT).grow(), figure), Bar(share, tones, 6, at_risk), gap=2)


def figure(label: str, value: str, colour: Colour | None = None, size: int = 18) -> Node:
    """A number under its name."""
    return Column(Note(label, 12), Bold(value, size, colour), gap=0, x=CENTRE).align(y=CENTRE).pad(2)


def strip(runs: Sequence[Run], size: int = 13, alpha: int = 228) -> Node:
    """A line that has to be read over a map."""
    return Stack(Fill(OUTLINE, alpha), Line(runs, size).align(CENTRE).pad(9, 1)).align(CENTRE)

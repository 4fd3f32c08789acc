"""Controls with a look: buttons, and tiles that can be chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.render.palette import EARTH, SEA, STONE, Colour
from game.ui import shapes
from game.ui.canvas import CENTRE
from game.ui.controls import Control, Tip
from game.ui.layout.boxes import Column, Row, Space
from game.ui.layout.context import Context
from game.ui.layout.node import Child, Node
from game.ui.layout.panels import Holder
from game.ui.layout.pictures import KeyCap
from game.ui.layout.words import Bold
from game.ui.theme import (
    ACCENT,
    BRIGHT,
    CHOSEN,
    DISABLED,
    GLEAM,
    ON_BRASS,
    PANEL,
    RAISED,
    TRACK,
    USUAL,
)

_Option = TypeVar("_Option")
_SPARE = 20
"""Beside a label, where there is room."""


class Button(Holder):
    def __init__(self, control: Control, label: str | Node, size: int = 16, *, primary: bool = False) -> None:
        face = Bold(label, size).align(CENTRE) if isinstance(label, str) else label
        if control.key:
            # A label that does not grow keeps its share of the room beside a long key.
            left = (Space(), face, Space()) if isinstance(label, str) else (face.grow(),)
            face = Row(*left, KeyCap(control.key).pad(right=4), gap=0)
        super().__init__(Column(face.grow()).pad(3, bottom=2))
        self._control, self._primary, self._size = control, primary, size

    def natural_width(self, context: Context) -> int:
        return super().natural_width(context) + _SPARE

    def natural_height(self, context: Context, width: int) -> int:
        return max(2 * self._size + 2, super().natural_height(context, width))

    def paint(self, context: Context, rect: Rect) -> None:
        assert self._control
        canvas, lit = context.canvas, context.controls.attends(self._control)
        if self._control.why_not:
            edge, base, face, theme = TRACK, PANEL, PANEL, DISABLED
        elif self._primary:
            edge, base, face, theme = EARTH[2], EARTH[3], EARTH[5] if lit else EARTH[4], ON_BRASS
        else:
            edge, base, face, theme = STONE[0], PANEL, TRACK if lit else RAISED, USUAL
        shapes.button(canvas, rect, GLEAM if lit else edge, base, face)
        super().paint(Context(canvas, context.controls, theme), rect)


class Tile(Holder):
    """One choice among several. What lies on it is grey while it is disabled, and gilt while it is chosen."""

    def __init__(
        self,
        control: Control,
        *children: Child,
        chosen: bool = False,
        gap: int = 0,
        inset: tuple[int, int] = (8, 5),
    ) -> None:
        """A single child fills it."""
        content = Column(*children, gap=gap)
        if len(content.children) == 1:
            content.children[0].grow()
        else:
            content.align(y=None if any(child.weight for child in content.children) else CENTRE)
        super().__init__(content.pad(*inset))
        self._control, self._chosen = control, chosen

    def paint(self, context: Context, rect: Rect) -> None:
        assert self._control
        lit, disabled = context.controls.attends(self._control), bool(self._control.why_not)
        colour = SEA[0] if self._chosen else PANEL if disabled else TRACK if lit else RAISED
        shapes.plate(context.canvas, rect, colour, BRIGHT if lit else ACCENT if self._chosen else TRACK)
        theme = CHOSEN if self._chosen else DISABLED if disabled else USUAL
        super().paint(Context(context.canvas, context.controls, theme), rect)


class Choice(Tile):
    """A tile that holds only its label."""

    def __init__(self, control: Control, label: str, size: int = 14, *, chosen: bool = False) -> None:
        super().__init__(control, Bold(label, size).align(CENTRE), chosen=chosen, inset=(4, 4))

    def natural_width(self, context: Context) -> int:
        return super().natural_width(context) + _SPARE


class Highlight(Holder):
    """A picture as a control. It has a ground only while it is attended or chosen."""

    def __init__(self, control: Control, content: Node, lit: Colour = TRACK, *, chosen: bool = False) -> None:
        super().__init__(content)
        self._control, self._lit, self._chosen = control, lit, chosen

    def paint(self, context: Context, rect: Rect) -> None:
        assert self._control
        if context.controls.attends(self._control):
            shapes.plate(context.canvas, rect.inflate(6, 6), self._lit, BRIGHT, 8)
        elif self._chosen:
            shapes.plate(context.canvas, rect.inflate(6, 6), ACCENT, cut=8)
        super().paint(context, rect)


def choices(
    name: str,
    labels: Mapping[_Option, str],
    chosen: _Option | None,
    choose: Callable[[_Option], object],
    tips: Callable[[_Option], Tip | None] = lambda option: None,
    size: int = 14,
) -> list[Node]:
    """A tile for each option. Its control is called by `name` and the option."""
    return [
        Choice(
            Control(f"{name} {option}".strip(), partial(choose, option), tip=tips(option)),
            label,
            size,
            chosen=option == chosen,
        )
        for option, label in labels.items()
    ]

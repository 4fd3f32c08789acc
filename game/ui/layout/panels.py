"""Grounds on which a column of nodes lies. Each is as large as what it holds."""

from pygame import Rect

from game.render.palette import Colour
from game.ui import shapes
from game.ui.canvas import CENTRE, RIGHT
from game.ui.controls import Control
from game.ui.layout.boxes import GAP, Column, Row, Space
from game.ui.layout.context import Context
from game.ui.layout.node import Child, Node
from game.ui.layout.words import Heading, Note
from game.ui.theme import OUTLINE


class Holder(Node):
    """One node, on something that is painted first."""

    def __init__(self, content: Node) -> None:
        self._content, self.wraps = content, content.wraps

    def natural_width(self, context: Context) -> int:
        return self._content.width(context)

    def natural_height(self, context: Context, width: int) -> int:
        return self._content.height(context, width)

    def paint(self, context: Context, rect: Rect) -> None:
        self._content.draw(context, rect)


class Panel(Holder):
    """Clicks do not pass through it, unless it is not `solid`. It is lit while its `control` is attended."""

    def __init__(
        self,
        *children: Child,
        title: str = "",
        note: str | Node | None = "",
        gap: int = GAP,
        inset: tuple[int, int] = (12, 10),
        active: bool = False,
        solid: bool = True,
    ) -> None:
        """The `note` stands at the right of the title, and may be a node, such as tabs."""
        content: Node = Column(*children, gap=gap).pad(*inset)
        if title:
            right = Note(note, 13).align(RIGHT) if isinstance(note, str) else note
            bar = Row(Heading(title, 18), Space(), right, gap=5, y=CENTRE).tall(shapes.TITLE_BAR - 2)
            content = Column(bar.pad(13, top=2), content.grow(), gap=0)
        super().__init__(content)
        self._titled, self._active, self._solid = bool(title), active, solid

    def paint(self, context: Context, rect: Rect) -> None:
        lit = bool(self._control and self._control.press and context.controls.attends(self._control))
        if self._solid and not self._control:
            context.controls.add(Control(f"panel at {rect.topleft}", rect=rect))
        shapes.panel(context.canvas, rect, titled=self._titled, active=self._active or lit)
        super().paint(context, rect)


class Plate(Holder):
    """A plain ground with cut corners."""

    def __init__(
        self,
        *children: Child,
        colour: Colour = OUTLINE,
        edge: Colour | None = None,
        gap: int = GAP,
        inset: tuple[int, int] = (8, 6),
    ) -> None:
        super().__init__(Column(*children, gap=gap).pad(*inset))
        self._colour, self._edge = colour, edge

    def paint(self, context: Context, rect: Rect) -> None:
        shapes.plate(context.canvas, rect, self._colour, self._edge)
        super().paint(context, rect)

"""The base of all that a screen holds: how large it wants to be, and where it goes in its room."""

from collections.abc import Iterable
from typing import Literal, Self

from pygame import Rect

from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.layout.context import Context

TOP, BOTTOM = 0.0, 1.0
_NO_LIMIT = 1 << 20
_NO_PADDING = (0, 0, 0, 0)


class Node:
    """It fills its room, except along an axis on which it has a size or an alignment.

    Widths are settled first, and then heights, since words wrap. A tree serves for one frame.
    A new kind of node fills in `natural_width`, `natural_height` and `paint`.
    """

    rect: Rect
    """Where it was drawn, without its padding."""
    fixed_width: int | None = None
    fixed_height: int | None = None
    weight = 0.0
    x: float | None = None
    y: float | None = None
    wraps = False
    """It holds a paragraph, which is the first to be given less height in a column that is too full."""
    _padding = _NO_PADDING
    _limits = (0, _NO_LIMIT)
    _control: Control | None = None
    _known_width: int | None = None
    _known_height = (-1, 0)

    def size(self, width: int, height: int | None = None) -> Self:
        """A square, unless a height is given."""
        self.fixed_width, self.fixed_height = width, width if height is None else height
        return self

    def wide(self, width: int) -> Self:
        self.fixed_width = width
        return self

    def tall(self, height: int) -> Self:
        self.fixed_height = height
        return self

    def between(self, least: int = 0, most: int = _NO_LIMIT) -> Self:
        """Bounds on the width that its content asks for."""
        self._limits = least, most
        return self

    def grow(self, weight: float = 1) -> Self:
        """In a row or a column, share by weight all the room that the others leave."""
        self.weight = weight
        return self

    def align(self, x: float | None = None, y: float | None = None) -> Self:
        """Be only as large as the content, and sit so far across or down the room: 0, 0.5 or 1."""
        self.x, self.y = self.x if x is None else x, self.y if y is None else y
        return self

    def pad(
        self, x: int = 0, y: int = 0, *, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0
    ) -> Self:
        """Space around it: `x` on both sides, `y` above and below, and more on any one side."""
        self._padding = x + left, y + top, 2 * x + left + right, 2 * y + top + bottom
        return self

    def control(self, control: Control | None) -> Self:
        """Answer to the mouse and keys, with no look of its own."""
        self._control = control
        return self

    def tip(self, name: str, tip: Tip | None) -> Self:
        return self.control(Control(name, tip=tip) if tip else None)

    def natural_width(self, context: Context) -> int:
        return 0

    def natural_height(self, context: Context, width: int) -> int:
        return 0

    def paint(self, context: Context, rect: Rect) -> None:
        """Into exactly this rectangle."""

    def width(self, context: Context) -> int:
        """That it asks for, with its padding."""
        if self._known_width is None:
            width = self.fixed_width
            if width is None:
                width = min(max(self.natural_width(context), self._limits[0]), self._limits[1])
            self._known_width = width + self._padding[2]
        return self._known_width

    def height(self, context: Context, room: int) -> int:
        """That it asks for in a room so wide, with its padding."""
        if self.fixed_height is not None:
            return self.fixed_height + self._padding[3]
        if self._known_height[0] != room:
            height = self.natural_height(context, self._width_in(context, room))
            self._known_height = room, height + self._padding[3]
        return self._known_height[1]

    def draw(self, context: Context, room: Rect) -> Rect:
        self.rect = rect = room if self._fills(room) else self._place_in(context, room)
        if self._control:
            context.controls.add(self._control.at(rect))
        self.paint(context, rect)
        return rect

    def _fills(self, room: Rect) -> bool:
        unsized = self.fixed_width is None and self.fixed_height is None and self.x is None and self.y is None
        return unsized and self._padding is _NO_PADDING and room.width >= 0 and room.height >= 0

    def _place_in(self, context: Context, room: Rect) -> Rect:
        left, top, across, down = self._padding
        width, height = self._width_in(context, room.width), room.height
        if self.fixed_height is not None or self.y is not None:
            height = min(height, self.height(context, room.width))
        if self.x:
            left += round((room.width - across - width) * self.x)
        if height != room.height:
            top += round((room.height - height) * (0.5 if self.y is None else self.y))
        return Rect(room.left + left, room.top + top, width, max(0, height - down))

    def _width_in(self, context: Context, room: int) -> int:
        if self.fixed_width is not None or self.x is not None:
            room = min(room, self.width(context))
        return max(0, room - self._padding[2])


Child = Node | Literal[False, "", 0] | None
"""What is false is left out, so that a screen can write `wounded and Text(...)`."""


def present(children: Iterable[Child]) -> list[Node]:
    return [child for child in children if child]


def show(canvas: Canvas, controls: Controls, node: Node, room: Rect | None = None) -> Rect:
    """Lay a tree out in the room, or on the whole screen, and draw it. Returns where it went."""
    return node.draw(Context(canvas, controls), room or canvas.area)

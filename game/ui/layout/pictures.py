"""Pictures and small marks in a layout."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.render.palette import Colour
from game.ui import shapes
from game.ui.canvas import LEFT, Canvas
from game.ui.input import labels
from game.ui.layout.context import Context
from game.ui.layout.node import Node
from game.ui.theme import TRACK, Tones


class Image(Node):
    """Of the given size. Without one, it is as large as fits its room, and keeps its shape."""

    def __init__(
        self, image: Surface, width: int = 0, height: int = 0, *, framed: bool = False, faded: bool = False
    ) -> None:
        self._image, self._framed, self._faded = image, framed, faded
        if width:
            self.size(width, height or width)

    def natural_height(self, context: Context, width: int) -> int:
        return width * self._image.height // self._image.width

    def paint(self, context: Context, rect: Rect) -> None:
        if self.fixed_width is None or self.fixed_height is None:
            self.rect = rect = self._image.get_rect().fit(rect)
        if self._framed:
            shapes.framed(context.canvas, self._image, rect, faded=self._faded or context.theme.alpha < 255)
        else:
            context.canvas.image(self._image, rect, 80 if self._faded else context.theme.alpha)


class Drawing(Node):
    """Room for what is no panel: a map, a ship, a card. `draw` is told where that room came out."""

    def __init__(self, draw: Callable[[Canvas, Rect], object]) -> None:
        self._draw = draw

    def paint(self, context: Context, rect: Rect) -> None:
        self._draw(context.canvas, rect)


class Fill(Node):
    def __init__(self, colour: Colour, alpha: int = 255) -> None:
        self._colour, self._alpha = colour, alpha

    def paint(self, context: Context, rect: Rect) -> None:
        context.canvas.fill(self._colour, rect, self._alpha)


class Divider(Fill):
    """A hairline across a column, or down a row."""

    def __init__(self, colour: Colour = TRACK, alpha: int = 255) -> None:
        super().__init__(colour, alpha)

    def natural_width(self, context: Context) -> int:
        return 1

    def natural_height(self, context: Context, width: int) -> int:
        return 1


class Bar(Node):
    def __init__(self, share: float, tones: Tones, height: int = 8, at_risk: float = 0) -> None:
        """`at_risk` is the share, at the full end, that is about to be lost."""
        self._share, self._tones, self._at_risk, self.fixed_height = share, tones, at_risk, height

    def paint(self, context: Context, rect: Rect) -> None:
        shapes.bar(context.canvas, rect, self._share, self._tones, self._at_risk)


class Pips(Node):
    def __init__(self, have: int, most: int, radius: int = 5) -> None:
        self._have, self._most, self._radius = have, most, radius
        self.size(max(0, most * (2 * radius + 2) - 2), 2 * radius)

    def paint(self, context: Context, rect: Rect) -> None:
        shapes.pips(context.canvas, rect.midright, self._have, self._most, self._radius)


class Badge(Node):
    """A side's shape, in its colour."""

    def __init__(self, side: int, radius: int = 4) -> None:
        self._side, self._radius = side, radius
        self.size(2 * radius + 4)

    def paint(self, context: Context, rect: Rect) -> None:
        shapes.badge(context.canvas, self._side, rect.center, self._radius)


class Chip(Node):
    """A word or a number, ringed in its colour."""

    def __init__(self, words: str, colour: Colour, size: int = 14) -> None:
        self._words, self._colour, self._size = words, colour, size
        self.tall(size + 7)

    def natural_width(self, context: Context) -> int:
        return int(context.canvas.width(self._words, self._size, "bold")) + 12

    def paint(self, context: Context, rect: Rect) -> None:
        shapes.chip(context.canvas, self._words, rect.center, self._colour, self._size)


class KeyCap(Node):
    """The key or the button that an action is on. With none, it is nothing."""

    def __init__(self, action: str) -> None:
        self._label = labels.label(action)
        self.align(LEFT).tall(16)

    @classmethod
    def saying(cls, label: str) -> "KeyCap":
        cap = cls("")
        cap._label = label
        return cap

    def natural_width(self, context: Context) -> int:
        return shapes.key_cap_width(context.canvas, self._label)

    def paint(self, context: Context, rect: Rect) -> None:
        shapes.key_cap(context.canvas, self._label, rect.midleft, LEFT, rect.width)

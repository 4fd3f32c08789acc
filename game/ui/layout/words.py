"""Words in a layout. One rule holds for all: what does not fit is set smaller, and only then cut short."""

from collections.abc import Sequence
from math import ceil

from pygame import Rect

from game.render.palette import Colour
from game.ui import shapes
from game.ui.canvas import Run, leading
from game.ui.controls import Control
from game.ui.fonts import Face
from game.ui.layout.context import Context
from game.ui.layout.node import Node
from game.ui.theme import ACCENT, BRIGHT, HEADING, LABEL, OUTLINE, TRACK


class Text(Node):
    """One line. Without a colour it has the theme's."""

    face: Face = "body"

    def __init__(
        self,
        words: str,
        size: int = 14,
        colour: Colour | None = None,
        *,
        halo: bool = False,
        alpha: int = 255,
    ) -> None:
        self.words, self._size, self._colour, self._halo, self._alpha = words, size, colour, halo, alpha

    def usual_colour(self, context: Context) -> Colour:
        return context.theme.plain

    def natural_width(self, context: Context) -> int:
        return int(context.canvas.width(self.words, self._size, self.face)) + 1 if self.words else 0

    def natural_height(self, context: Context, width: int) -> int:
        return leading(self._size)

    def paint(self, context: Context, rect: Rect) -> None:
        if self.words:
            x, colour = self.x or 0, self._colour or self.usual_colour(context)
            at, fit = (rect.left + rect.width * x, rect.top + rect.height / 2), max(1, rect.width)
            context.canvas.text(
                self.words, at, self._size, colour, self.face, x, fit=fit, halo=self._halo, alpha=self._alpha
            )


class Note(Text):
    """What matters less."""

    def usual_colour(self, context: Context) -> Colour:
        return context.theme.quiet


class Bold(Text):
    face = "bold"

    def usual_colour(self, context: Context) -> Colour:
        return context.theme.strong


class Heading(Text):
    face = "title"

    def usual_colour(self, context: Context) -> Colour:
        return HEADING


class Caption(Bold):
    """Small capitals over a group."""

    def __init__(self, words: str, colour: Colour = LABEL) -> None:
        super().__init__(words.upper(), 11, colour)


class Line(Node):
    """One line of several colours."""

    def __init__(self, runs: Sequence[Run], size: int = 14) -> None:
        self._runs, self._size = runs, size

    def natural_width(self, context: Context) -> int:
        return ceil(context.canvas.runs_width(self._runs, self._size))

    def natural_height(self, context: Context, width: int) -> int:
        return leading(self._size)

    def paint(self, context: Context, rect: Rect) -> None:
        at = rect.left + rect.width * (self.x or 0), rect.top + rect.height / 2
        context.canvas.runs(self._runs, at, self._size, self.x or 0, fit=max(1, rect.width))


class Paragraph(Node):
    """As many lines as it takes, or as `lines` allows."""

    wraps = True

    def __init__(self, words: str, size: int = 14, colour: Colour | None = None, *, lines: int = 0) -> None:
        self._words, self._size, self._colour, self._lines = words, size, colour, lines

    def natural_width(self, context: Context) -> int:
        widths = (context.canvas.width(line, self._size) for line in self._words.splitlines())
        return int(max(widths, default=-1)) + 1

    def natural_height(self, context: Context, width: int) -> int:
        needed = len(context.canvas.wrap(self._words, self._size, width))
        return min(needed, self._lines or needed) * leading(self._size)

    def paint(self, context: Context, rect: Rect) -> None:
        colour = self._colour or context.theme.quiet
        context.canvas.paragraph(self._words, rect, self._size, colour, self.x or 0)


class TextField(Node):
    """What is being typed. Of too long a text it shows the end. Text input is on while one is shown."""

    NAME = "text field"
    fixed_height = 46

    def __init__(self, words: str, composing: str = "", *, selected: bool, caret: bool) -> None:
        """What an input method is `composing` follows the words, underlined."""
        self._words, self._composing = words + composing, composing
        self._selected, self._caret = selected and not composing, caret
        self.control(Control(self.NAME))

    def paint(self, context: Context, rect: Rect) -> None:
        canvas, shown, line = context.canvas, self._words, rect.inflate(-24, -20)
        shapes.plate(canvas, rect, OUTLINE, ACCENT)
        while shown and canvas.width(shown, 18) > line.width - 4:
            shown = shown[1:]
        if self._selected:
            canvas.fill(TRACK, line.move_to(width=canvas.width(shown, 18)).inflate(4, 0))
        end = canvas.text(shown, line.midleft, 18)
        if self._composing:
            width = canvas.width(shown[-len(self._composing) :], 18)
            canvas.fill(ACCENT, Rect(end - width, line.bottom - 1, width, 2))
        if self._caret:
            canvas.fill(BRIGHT, Rect(end + 2, line.top + 1, 2, line.height - 2))

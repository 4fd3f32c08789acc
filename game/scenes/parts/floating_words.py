"""Words and numbers that rise from a spot on a board, and fade."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.render.palette import Colour
from game.scenes.parts.spots import Spot
from game.ui.canvas import CENTRE, Canvas, Point


class WordStyle(NamedTuple):
    """How a theatre's words move. Times are in seconds, and lengths in layout units."""

    seconds: float
    fade: float
    rise: float
    easing: float = 1
    """Below 1, they slow down as they rise."""
    pause: float = 0
    """A word waits so long after the last one at its spot."""
    row: float = 0
    """A word pushes the earlier ones at its spot this far above it."""

    def height(self, age: float) -> float:
        return self.rise * math.pow(age / self.seconds, self.easing)

    def draw(self, canvas: Canvas, text: str, at: Point, size: int, colour: Colour, age: float) -> None:
        alpha = round(255 * min(1, (self.seconds - age) / self.fade))
        canvas.text(text, at, size, colour, "bold", CENTRE, halo=True, alpha=alpha)


class _Word(NamedTuple):
    start: float
    spot: Spot
    text: str
    colour: Colour
    size: int


class FloatingWords:
    def __init__(self, style: WordStyle) -> None:
        self._style = style
        self._words: list[_Word] = []

    def add(self, start: float, spot: Spot, text: str, colour: Colour, size: int = 15) -> None:
        queue = [word.start + self._style.pause for word in self._words if math.dist(word.spot, spot) < 0.5]
        self._words.append(_Word(max([start, *queue]), spot, text, colour, size))

    def draw(self, canvas: Canvas, now: float, place: Callable[[Spot], Point]) -> None:
        """`place` tells where in the layout the words of a spot set out."""
        style = self._style
        self._words = [word for word in self._words if now < word.start + style.seconds]
        ceilings: dict[Spot, float] = {}
        for start, spot, text, colour, size in reversed(self._words):
            if start <= now:
                x, y = place(spot)
                y = min(y - style.height(now - start), ceilings.get(spot, y))
                ceilings[spot] = y - style.row
                style.draw(canvas, text, (x, y), size, colour, now - start)

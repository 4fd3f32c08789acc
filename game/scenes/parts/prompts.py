"""What a game tells the player over its map: a hint of what to do next, and a banner across the screen."""

import re
from collections.abc import Sequence

from pygame import Rect

from game import ui
from game.render.palette import Colour
from game.ui import keys
from game.ui.canvas import Canvas, Run
from game.ui.runs import phrase
from game.ui.theme import BRIGHT, OUTLINE


def with_keys(sentence: str, **parts: Run) -> list[Run]:
    """Each placeholder that is a binding becomes the name of its key."""
    bindings = (name for name in re.findall(r"\{(\w+)\}", sentence) if name in keys.BINDINGS)
    return phrase(sentence, **{binding: (keys.label(binding), BRIGHT) for binding in bindings}, **parts)


def hints(*lines: Sequence[Run], x: float = ui.CENTRE, size: int = 13) -> ui.Node:
    """At the foot of their room. Empty lines are left out."""
    return ui.Column(*(ui.strip(line, size).align(x) for line in lines if line), gap=2).align(x, ui.BOTTOM)


def draw_banner(canvas: Canvas, words: str, colour: Colour, strength: float) -> None:
    """It is unseen at a strength of 0, and solid from 1."""
    if strength <= 0:
        return
    alpha, band = min(1, strength), Rect(0, canvas.area.height // 5, canvas.area.width, 60)
    canvas.fill(OUTLINE, band, round(alpha * 8) * 22)
    canvas.text(words, band.center, 36, colour, "title", ui.CENTRE, alpha=round(255 * alpha))

"""What a game tells the player over its map: a hint of what to do next, and a banner across the screen."""

import re
from collections.abc import Sequence

from game import ui
from game.render.palette import Colour
from game.ui.canvas import Run
from game.ui.input import labels
from game.ui.input.actions import ACTIONS
from game.ui.runs import phrase
from game.ui.theme import BRIGHT, OUTLINE

BANNER_HEIGHT = 62
_SHADES = 8
"""A banner fades in steps, since a picture is kept for each."""


def with_keys(sentence: str, colour: Colour = BRIGHT, /, **parts: Run) -> list[Run]:
    """Each placeholder that is an action becomes the name of its key or button."""
    actions = (name for name in re.findall(r"\{(\w+)\}", sentence) if name in ACTIONS)
    return phrase(sentence, **{action: (labels.mention(action), colour) for action in actions}, **parts)


def plain_with_keys(sentence: str) -> str:
    """The same in one colour, for a paragraph."""
    return "".join(run if isinstance(run, str) else run[0] for run in with_keys(sentence))


def hints(*lines: Sequence[Run], x: float = ui.CENTRE, size: int = 13) -> ui.Node:
    """At the foot of their room. Empty lines are left out."""
    return ui.Column(*(ui.strip(line, size).align(x) for line in lines if line), gap=2).align(x, ui.BOTTOM)


def banner(words: str, colour: Colour, strength: float, size: int = 36, shade: int = 176) -> ui.Node:
    """A band across its room. It is unseen at a strength of 0, and whole from 1."""
    if strength <= 0:
        return ui.Space()
    share = min(1, strength)
    band = ui.Fill(OUTLINE, round(share * _SHADES) * shade // _SHADES)
    title = ui.Heading(words, size, colour, alpha=round(255 * share)).align(ui.CENTRE)
    return ui.Stack(band, title).tall(BANNER_HEIGHT)

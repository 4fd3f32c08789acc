"""What every node is measured and drawn with."""

from typing import NamedTuple

from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.theme import USUAL, Theme


class Context(NamedTuple):
    canvas: Canvas
    """Holds the scale."""
    controls: Controls
    """Holds the focus and the tips. The keys go round them in the order of the tree."""
    theme: Theme = USUAL
    """A control sets it for what lies on it, so that all of a disabled tile is grey."""

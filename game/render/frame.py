"""One picture of a sprite."""

from typing import NamedTuple

from pygame import Surface


class Frame(NamedTuple):
    image: Surface
    anchor: tuple[int, int]
    """The pixel that stands on the middle of the cell. A flier's lies below its image."""

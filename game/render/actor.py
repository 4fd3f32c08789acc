"""Anything that moves over a map and is drawn afresh each frame."""

from typing import NamedTuple

from pygame import Surface

from game.render.palette import Colour


class Actor(NamedTuple):
    """At (3, 4, 1) it stands in the middle of cell (3, 4) at level 1; fractions lie between."""

    image: Surface
    """At zoom 1. Copies of it are cached, so it must not be drawn on afterwards."""
    anchor: tuple[int, int]
    """The pixel of the image that stands on the spot."""
    x: float
    y: float
    level: float
    silhouette: Colour | None = None
    """Where something hides it, it shows through in this colour."""
    flat: bool = False
    """It lies on the ground, under other actors."""
    on_top: bool = False
    """Nothing hides it."""
    alpha: int = 255

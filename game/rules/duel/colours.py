"""The ring of five colours, in which each beats the next."""

from functools import cache
from typing import Literal

Colour = Literal["flame", "gale", "stone", "storm", "tide"]
RING: tuple[Colour, ...] = ("flame", "gale", "stone", "storm", "tide")


def prey_of(colour: Colour) -> Colour:
    return RING[(RING.index(colour) + 1) % len(RING)]


def bane_of(colour: Colour) -> Colour:
    return RING[RING.index(colour) - 1]


@cache
def by_colour(first: Colour, second: Colour) -> int:
    """1 if the first beats the second, -1 if the second beats the first, and otherwise 0."""
    return (prey_of(first) == second) - (prey_of(second) == first)

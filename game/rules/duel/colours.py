"""The ring of five colours, in which each beats the next."""

from typing import Literal

Colour = Literal["flame", "gale", "stone", "storm", "tide"]
RING: tuple[Colour, ...] = ("flame", "gale", "stone", "storm", "tide")


def prey_of(colour: Colour) -> Colour:
    return RING[(RING.index(colour) + 1) % len(RING)]


def bane_of(colour: Colour) -> Colour:
    return RING[RING.index(colour) - 1]

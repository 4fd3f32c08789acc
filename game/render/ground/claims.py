"""Says whose each pixel is: picking and hiding both read this, so neither can disagree with the picture.

A claim packs a cell's depth, its x and a rank into one number, with the depth on top so that
nearer claims are larger. The rank is the level of the ground, or `UPRIGHT` for what stands on it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from game.render.picture import Mask, PlacedPicture, window
from game.render.projection import Projection
from game.rules.core.grid import Cell

Claims = NDArray[np.int32]

UNCLAIMED = 0
"""The plane of level 0, where a pixel's cell follows from where it is."""
UPRIGHT = 15
X_UNIT = 1 << 4
DEPTH_UNIT = 1 << 14
_MARGIN = 64


def claim(projection: Projection, cell: Cell, rank: int) -> int:
    return (int(projection.depth(*cell)) + _MARGIN) * DEPTH_UNIT + (cell[0] + _MARGIN) * X_UNIT + rank


def claimant(projection: Projection, claimed: int) -> Cell:
    depth, x = claimed // DEPTH_UNIT - _MARGIN, claimed % DEPTH_UNIT // X_UNIT - _MARGIN
    return x, depth - x if projection.isometric else depth


def ranks(claims: Claims) -> Claims:
    return claims & (X_UNIT - 1)


def hiding(claims: Claims, depth: int, level: int) -> Mask:
    """The pixels that are both nearer and higher than something at this depth and level."""
    nearer = (depth + 1 + _MARGIN) * DEPTH_UNIT
    return (claims >= nearer) & (ranks(claims) > min(level, UPRIGHT - 1))


class Runs(NamedTuple):
    """Claims in a twentieth of the memory, to be read a pixel at a time."""

    starts: NDArray[np.intp]
    values: Claims
    width: int

    @classmethod
    def of(cls, claims: Claims) -> "Runs":
        pixels = claims.ravel()
        starts = np.append(0, np.flatnonzero(pixels[1:] != pixels[:-1]) + 1)
        return cls(starts, pixels[starts], claims.shape[1])

    def at(self, x: int, y: int) -> int:
        return int(self.values[self.starts.searchsorted(y * self.width + x, "right") - 1])


class Footprint(NamedTuple):
    """The pixels that a piece claims."""

    rect: Rect
    mask: Mask
    claimed: int
    spread: Claims | None = None
    """Added to the claim pixel by pixel, where a piece shows several cells."""

    def stamp(self, claims: Claims, area: Rect) -> None:
        shared = self.rect.clip(area)
        own = window(shared, self.rect)
        if shared:
            values = self.claimed if self.spread is None else self.spread[own] + self.claimed
            np.copyto(claims[window(shared, area)], values, where=self.mask[own])


class Lying(NamedTuple):
    """A piece of the ground itself. These are simply drawn in order."""

    order: tuple[int, ...]
    piece: PlacedPicture
    footprints: tuple[Footprint, ...] = ()


class Standing(NamedTuple):
    """A piece that is drawn after the ground, wherever no nearer and higher ground hides it."""

    order: tuple[int, ...]
    """Begins with its depth."""
    piece: PlacedPicture
    level: int
    claimed: int
    shadow: Footprint | None = None
    """Its claim is the level on which it falls."""

"""How a tile is painted from surfaces and stencils. A recipe holds for any place, so equal tiles share it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from game.render.ground import sheets
from game.render.picture import Mask
from game.render.tones import CLEAR, Tones, looked_up


class Place(NamedTuple):
    """The top left of a tile in the world, and how many of its frames are wanted at most."""

    left: int
    top: int
    frames: int


class Recipe(Protocol):
    def paint(self, place: Place) -> Tones:
        """As (frames, rows, columns). It may be shared, so do not change it."""


class Region:
    """Some of a tile's pixels."""

    def __init__(self, mask: Mask) -> None:
        self.mask = mask
        self.ones: Tones = mask.view(np.uint8)[None]

    @cached_property
    def few(self) -> NDArray[np.intp] | None:
        """Their places in a flattened frame, if it is quicker to pick them out than to work on all."""
        return np.flatnonzero(self.mask) if 3 * np.count_nonzero(self.mask) < self.mask.size else None


@dataclass(slots=True)
class Material:
    surface: str
    lift: int = 0
    """It is cut from so many pixels higher up."""
    light: tuple[float, ...] = ()
    """It is relit by each of these steps in turn."""

    def paint(self, place: Place) -> Tones:
        return sheets.surface(self.surface, place.left, place.top - self.lift, place.frames, self.light)


@dataclass(slots=True)
class Cut:
    """Clear outside the region."""

    whole: Recipe
    to: Region

    def paint(self, place: Place) -> Tones:
        return self.whole.paint(place) * self.to.ones


@dataclass(slots=True)
class Laid:
    below: Recipe
    above: Recipe
    where: Region | None = None
    """By default, wherever what is above is not clear."""

    def paint(self, place: Place) -> Tones:
        above = self.above.paint(place)
        ones = self.where.ones if self.where else (above != CLEAR).view(np.uint8)
        return _lay(self.below.paint(place), above, ones)


@dataclass(slots=True)
class Relit:
    below: Recipe
    table: Tones
    where: Region

    def paint(self, place: Place) -> Tones:
        canvas, few = self.below.paint(place), self.where.few
        if few is None or len(canvas) > 1:
            return _lay(canvas, looked_up(canvas, self.table), self.where.ones)
        pixels = canvas.flatten()
        pixels[few] = self.table.take(pixels[few])
        return pixels.reshape(canvas.shape)


@dataclass(slots=True)
class Foamed:
    water: Recipe
    roles: Tones
    """Of each pixel in each frame."""
    tables: tuple[tuple[int, Tones], ...]
    """Roles, each with what relights it."""

    def paint(self, place: Place) -> Tones:
        canvas, roles = self.water.paint(place), self.roles[: place.frames]
        for role, table in self.tables:
            canvas = _lay(canvas, looked_up(canvas, table), (roles == role).view(np.uint8))
        return canvas


def _lay(canvas: Tones, frames: Tones, ones: Tones) -> Tones:
    # The same as np.where, which is several times slower on bytes.
    laid: Tones = canvas + (frames - canvas) * ones
    return laid

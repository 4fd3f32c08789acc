"""Coordinates and noise over one surface, all of which join up across its edges."""

import numpy as np

from game.content.lands.kinds import SURFACE_SIZE
from game.render.ground.sheets import CELL_HEIGHT, CELL_WIDTH
from tools.art.noise import Mask, Values, Voronoi, fractal, speckle, voronoi

Y, X = np.mgrid[:SURFACE_SIZE, :SURFACE_SIZE] + 0.5
EAST = Y / CELL_HEIGHT + X / CELL_WIDTH
"""With `SOUTH`, each pixel's place on the grid, in cells."""
SOUTH = Y / CELL_HEIGHT - X / CELL_WIDTH

_WHOLE = (SURFACE_SIZE, SURFACE_SIZE)


def clouds(across: int, down: int, seed: int, octaves: int = 1, x: Values = X, y: Values = Y) -> Values:
    """Noise from -0.5 to 0.5, with so many features across and down the surface."""
    return fractal(x * across / SURFACE_SIZE, y * down / SURFACE_SIZE, seed, (across, down), octaves) - 0.5


def stones(across: int, down: int, seed: int, x: Values = X, y: Values = Y) -> Voronoi:
    return voronoi(x * across / SURFACE_SIZE, y * down / SURFACE_SIZE, seed, (across, down))


def grain(seed: int, x: Values = X, y: Values = Y) -> Values:
    """An unrelated value from 0 to 1 for each pixel."""
    return speckle(x, y, seed, _WHOLE)


def blades(seed: int, length: int = 4) -> Values:
    """Short upright strokes, each with a value from -0.5 to 0.5."""
    start = np.floor(grain(seed + 1, y=Y * 0) * length)
    return speckle(X, (Y + start) / length, seed, (SURFACE_SIZE, SURFACE_SIZE // length)) - 0.5


def moved(mask: Mask, right: int, down: int) -> Mask:
    return np.roll(mask, (down, right), (0, 1))


def stamped(seeds: Mask, *offsets: tuple[int, int]) -> Mask:
    """A small shape, given as its pixels, at each seed."""
    shapes: Mask = np.any([moved(seeds, right, down) for right, down in offsets], axis=0)
    return shapes


GRID = (EAST % 1 < 1 / CELL_HEIGHT) | (SOUTH % 1 < 1 / CELL_HEIGHT)
"""The lines between cells, one pixel high."""

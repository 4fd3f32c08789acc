"""A small plan of the chart, with a flat colour for each cell."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from pygame import Surface

from game.render.palette import EARTH, INK, LEAF, MOSS, SEA, STONE
from game.render.picture import Mask, from_pixels
from game.render.projection import Projection
from game.render.sea.cell_arrays import CellArrays
from game.render.sea.climate import Tints
from game.render.sea.sheets import TERRAINS

_COLOURS = {
    "ocean": SEA[0],
    "sea": SEA[1],
    "coast": SEA[2],
    "plains": LEAF[3],
    "forest": LEAF[2],
    "hills": LEAF[4],
    "mountains": STONE[2],
    "marsh": MOSS[0],
    "desert": EARTH[5],
}
_REMEMBERED = 0.72
"""How bright a cell is while it is out of sight."""


def minimap(
    arrays: CellArrays,
    explored: Mask,
    visible: Mask,
    projection: Projection,
    size: tuple[int, int],
    tints: Tints,
) -> Surface:
    colours = np.array([(*tints.colour(_COLOURS[name]), 255) for name in TERRAINS], float)[arrays.kinds]
    colours[~visible, :3] *= _REMEMBERED
    colours[~explored] = (*INK[3], 255)
    framed = np.pad(colours, ((1, 1), (1, 1), (0, 0))).astype(np.uint8).reshape(-1, 4)
    return from_pixels(
        framed.take(_cells_shown(projection, arrays.chart.width, arrays.chart.height, size), 0)
    )


@lru_cache(maxsize=2)
def _cells_shown(projection: Projection, width: int, height: int, size: tuple[int, int]) -> NDArray[np.intp]:
    """For each pixel, the number of its cell on the chart with a blank frame round it."""
    extent = projection.extent(width, height)
    scale = min(size[0] / extent.width, size[1] / extent.height)
    rows, columns = np.indices((max(1, round(extent.height * scale)), max(1, round(extent.width * scale))))
    across = (extent.left + (columns + 0.5) / scale) / projection.width
    down = (extent.top + (rows + 0.5) / scale) / projection.height
    x, y = (down + across, down - across) if projection.isometric else (across, down)
    x, y = (np.clip(way + 1, 0, most + 1).astype(np.intp) for way, most in ((x, width), (y, height)))
    return np.asarray(y * (width + 2) + x)

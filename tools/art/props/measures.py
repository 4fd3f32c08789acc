"""How a model relates to a map cell. Its x and y are the map's, and its origin is the middle of the cell."""

import numpy as np

from tools.art.sdf import Floats, Mask, View
from tools.art.sdf.model import Paint

MAP_VIEW = View(yaw=-45, pitch=30)
CELL = 32 * 2**0.5
"""The side of a cell, in model units."""
HALF_CELL = CELL / 2
FACING_VIEWER = (0, 0, -45)
"""The rotation that turns a model's front to the camera."""
ALONG_Y = (0, 0, 90)
"""The rotation that takes x to y."""


def everywhere(values: Floats) -> Mask:
    return np.ones(values.shape, np.bool_)


def toned(steps: float) -> Paint:
    """Paint that lightens or darkens a whole part."""
    return lambda x, y, z: [(everywhere(x), steps)]

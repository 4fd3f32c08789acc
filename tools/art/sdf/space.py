"""Points and rotations. Many points are one array with a row each for x, y and z."""

from collections.abc import Sequence
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Point = Sequence[float] | Floats

UPRIGHT = (90, 0, 0)
"""The rotation that stands a slab, ring or cone up to face forward."""


def vector(point: Point) -> Floats:
    return np.array(point, np.float64)


def length(points: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.add.reduce(points * points))
    return lengths


def turn(x: float = 0, y: float = 0, z: float = 0) -> Floats:
    """The matrix that rotates by so many degrees about x, then y, then z."""
    x, y, z = radians(x), radians(y), radians(z)
    about_x = np.array([[1, 0, 0], [0, cos(x), -sin(x)], [0, sin(x), cos(x)]])
    about_y = np.array([[cos(y), 0, sin(y)], [0, 1, 0], [-sin(y), 0, cos(y)]])
    about_z = np.array([[cos(z), -sin(z), 0], [sin(z), cos(z), 0], [0, 0, 1]])
    rotation: Floats = about_z @ about_y @ about_x
    return rotation

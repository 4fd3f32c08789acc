"""Signed-distance fields: each gives the distance from points to a shape centred on the origin."""

from collections.abc import Callable
from math import hypot, sqrt

import numpy as np

from tools.art.sdf.space import Floats, length

Field = Callable[[Floats], Floats]

TINY = 1e-9
# A tapering rod's field overstates the distance, and a ray that believed it would step through.
TAPER_CAUTION = 0.9


def ellipsoid(radii: Floats) -> Field:
    if radii.min() == radii.max():
        radius = float(radii[0])
        return lambda points: length(points) - radius
    inverse = 1 / radii[:, None]

    def distance(points: Floats) -> Floats:
        squashed = points * inverse
        reach = length(squashed)
        return reach * (reach - 1) / (length(squashed * inverse) + TINY)

    return distance


def box(half: Floats, bevel: float) -> Field:
    core = half[:, None] - bevel

    def distance(points: Floats) -> Floats:
        beyond = np.abs(points) - core
        inside: Floats = np.minimum(np.maximum.reduce(beyond), 0)
        return length(np.maximum(beyond, 0)) + inside - bevel

    return distance


def rod(span: Floats, start_radius: float, end_radius: float) -> Field:
    """Round-ended, from minus half of `span` to plus half."""
    along = span / (span @ span + TINY)
    radius, taper = (start_radius + end_radius) / 2, end_radius - start_radius

    def distance(points: Floats) -> Floats:
        share: Floats = np.minimum(np.maximum(along @ points, -0.5), 0.5)
        from_axis = length(points - span[:, None] * share) - radius
        return (from_axis - taper * share) * TAPER_CAUTION if taper else from_axis

    return distance


def cone(lower_radius: float, upper_radius: float, height: float) -> Field:
    slant = height / hypot(height, lower_radius - upper_radius)
    radius, taper = (lower_radius + upper_radius) / 2, (upper_radius - lower_radius) / height

    def distance(points: Floats) -> Floats:
        side = (length(points[:2]) - radius - taper * points[2]) * slant
        nearest: Floats = np.maximum(side, np.abs(points[2]) - height / 2)
        return nearest

    return distance


def ring(radius: float, thickness: float) -> Field:
    def distance(points: Floats) -> Floats:
        from_circle: Floats = np.hypot(length(points[:2]) - radius, points[2])
        return from_circle - thickness

    return distance


def slab(corners: Floats, half_depth: float, bevel: float) -> Field:
    """A polygon in x and y, extruded along z, with chamfered edges."""
    corner_x, corner_y = corners.T[:, :, None]
    edge_x, edge_y = (np.roll(corners, 1, 0) - corners).T[:, :, None]
    edge_square = edge_x**2 + edge_y**2 + TINY
    slope = edge_x / np.where(edge_y == 0, TINY, edge_y)

    def distance(points: Floats) -> Floats:
        x, y = points[0] - corner_x, points[1] - corner_y
        share = np.minimum(np.maximum((x * edge_x + y * edge_y) / edge_square, 0), 1)
        rim = np.sqrt(np.minimum.reduce((x - share * edge_x) ** 2 + (y - share * edge_y) ** 2))
        inside = np.logical_xor.reduce(((y < 0) != (y < edge_y)) & (x < slope * y))
        rim, face = np.where(inside, -rim, rim), np.abs(points[2]) - half_depth
        nearest: Floats = np.maximum(np.maximum(rim, face), (rim + face + bevel) * sqrt(0.5))
        return nearest

    return distance

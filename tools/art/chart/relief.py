"""What rises from the chart's land: hills, mountains, dunes and cacti."""

import numpy as np
from numpy.random import RandomState

from tools.art.noise import noise, speckle
from tools.art.sdf import Floats, Model
from tools.art.sdf.model import Paint, Strokes
from tools.art.sdf.shapes import Field


def _bell(radius: float, height: float, stretch: float = 1) -> Field:
    def distance(points: Floats) -> Floats:
        x, y, z = points
        above: Floats = z + 2 - height * np.exp(-3.2 * (np.hypot(x, y * stretch) / radius) ** 2)
        nearest: Floats = np.maximum(above * 0.55, -z)
        return nearest

    return distance


def _turf(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(speckle(x / 1.5, z / 2.5) > 0.7, 0.2), (z < 3, -0.4), (z > 10, 0.3), (x > 2, -0.45)]


def hill(seed: int) -> Model:
    model, dice = Model(), RandomState(seed)
    flip = 1 if seed % 2 else -1
    for x, y, radius, height in ((-4, -8, 27, dice.uniform(21, 26)), (9, 14, 20, dice.uniform(13, 17))):
        model.add(_bell(radius, height), (x * flip, y, 0), (radius, radius, height), "turf", paint=_turf)
    return model


def dune(seed: int) -> Model:
    model = Model()
    radius, height = 17 + seed, 9 + seed % 3
    model.add(
        _bell(radius, height, 1.4),
        (0, 0, 0),
        (radius, radius, height),
        "straw",
        paint=lambda x, y, z: [(z > -1, 1.1), (x - np.sin(y / 3) * 2 > 0, -0.9)],
    )
    return model


def _snow_and_scrub(height: float, snow_line: float) -> Paint:
    return lambda x, y, z: [
        (noise(x / 2.5, z / 7) > 0.65, -0.5),
        (z < height * snow_line, -0.25),
        (z + np.sin(x * 0.9) * 2 < height * 0.13, "leaf"),
        (z + np.sin(x) * 2 > height * snow_line, "white"),
    ]


def peak(seed: int, radius: float, snow_line: float) -> Model:
    """`snow_line` is a share of its height."""
    height = radius * RandomState(seed).uniform(1.55, 1.9)

    def distance(points: Floats) -> Floats:
        x, y, z = points
        bearing = np.arctan2(x, y)
        ridges = 0.16 * np.abs(np.sin(bearing * 2.5 + seed + z * 0.06))
        gullies = 0.09 * np.abs(np.sin(bearing * 6 + seed * 2 - z * 0.2))
        outside: Floats = np.hypot(x, y) * (1 + ridges + gullies) - radius * (1 - z / height)
        nearest: Floats = np.maximum(outside * 0.45, -z)
        return nearest

    model = Model()
    model.add(
        distance, (0, 0, 0), (radius, radius, height), "steel", paint=_snow_and_scrub(height, snow_line)
    )
    return model


def cactus(seed: int) -> Model:
    model = Model()
    model.rod((0, 0, 0), (0, 0, 10 + seed), 1.7, "leaf")
    for side, fork in ((-1, 4 + seed % 2 * 2), (1, 6 - seed % 2 * 2)):
        model.chain([(0, 0, fork), (side * 4, 0, fork), (side * 4, 0, fork + 4)], 1.2, "leaf")
    return model

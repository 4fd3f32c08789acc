"""Boulders, standing stones and the star shard."""

from collections.abc import Callable

import numpy as np
from numpy.random import RandomState

from tools.art.noise import fractal
from tools.art.props.masonry import stone
from tools.art.props.measures import FACING_VIEWER, everywhere, toned
from tools.art.sdf import Floats, Model, Point, vector
from tools.art.sdf.model import Paint, Strokes

FACETS = 22


def _facets(dice: RandomState, radii: Floats) -> Callable[[Floats], Floats]:
    """An ellipsoid chipped by planes from every side."""
    number = np.arange(FACETS)
    rise, angle = 1 - 2 * (number + 0.5) / FACETS, number * 2.4 + dice.uniform(0, 6)
    flat = np.sqrt(1 - rise**2)
    normals = np.array([flat * np.cos(angle), flat * np.sin(angle), rise]).T + dice.uniform(
        -0.2, 0.2, (FACETS, 3)
    )
    normals /= radii
    steepness = np.linalg.norm(normals, axis=1)[:, None]
    reach = dice.uniform(0.8, 1, (FACETS, 1))
    return lambda points: ((normals @ points - reach) / steepness).max(0)


def rock(model: Model, dice: RandomState, at: Point, radii: Point, material: str, paint: Paint) -> None:
    """A faceted rock, of which only what is above the ground shows."""
    field = _facets(dice, vector(radii))
    model.add(field, at, vector(radii) * 1.4, material, cut=lambda x, y, z: -z - at[2], paint=paint)


def _lichen(moss: float) -> Paint:
    def paint(x: Floats, y: Floats, z: Floats) -> Strokes:
        patches = fractal((x - y) / 11, (z - x - y) / 11, 3)
        return [(everywhere(x), -0.55), (patches < 0.3, -0.5), (patches + z / 30 > 1.3 - moss, "leaf")]

    return paint


def boulder(seed: int, moss: float = 0) -> Model:
    model, dice = Model(), RandomState(seed)
    rock(model, dice, (-1, -1, 8), (16, 15, 16), "steel", _lichen(moss))
    rock(model, dice, (14, -5, 2), (7, 7, 8), "steel", _lichen(0))
    rock(model, dice, (-2, 16, 1), (5.5, 5, 5), "steel", _lichen(0))
    return model


def pebbles(seed: int) -> Model:
    model, dice = Model(), RandomState(seed)
    for number in range(5):
        angle, reach, size = number * 2.4 + seed, 2 + number * 3.4, 4.2 - number * 0.5
        at = (reach * np.cos(angle), reach * np.sin(angle), 0.6)
        rock(model, dice, at, (size, size, size * 0.7), "steel", toned(-0.4))
    return model


def sea_rocks(seed: int, height: float) -> Model:
    model, dice = Model(), RandomState(seed)
    for x, y, size in ((-4, -4, 0.75), (12, -6, 0.55), (-4, 14, 0.42), (10, 10, 0.35)):
        radii = (11 * size, 10 * size, height * size)
        rock(model, dice, (x, y, 1), radii, "rock", lambda x, y, z: [(z < 0.5, "pine"), (z < 3, -0.6)])
    return model


def _rune(x: Floats, y: Floats, z: Floats) -> Strokes:
    across = np.abs(x - y) * 0.7
    star = across**0.6 + np.abs((z - 12) * 0.6) ** 0.6 < 3
    chevrons = (across < 4.5) & (z < 2) & (z > -14) & ((z - across) % 7 < 1.8)
    moss = fractal((x - y) / 8, z / 9) - z / 28 > 1.05
    return [(everywhere(x), 0.1), (moss, "pine"), (star | chevrons, "*cyan")]


def standing_stone(seed: int, height: float) -> Model:
    model, dice = Model(), RandomState(seed)
    rock(model, dice, (0, 0, height * 0.36), (12.5, 12.5, height * 0.62), "rock", _rune)
    for x, y in ((14, 1), (0, 14), (10, -11)):
        rock(model, dice, (x, y, 1), (4.5, 4.5, 4.5), "rock", toned(0.4))
    return model


def crystal(model: Model, at: Point, radius: float, material: str, rot: Point = (0, 0, 30)) -> None:
    """An octahedron twice as tall as it is wide."""
    weights = vector((1, 1, 0.5))
    half = (radius, radius, radius * 2)
    model.add(
        lambda points: (weights @ np.abs(points) - radius) * 0.6, at, half, material, rot=rot, paint=toned(1)
    )


def star_ring(phase: float) -> Model:
    """A ring of stones in which a shard turns and bobs; `phase` runs from 0 to 1."""
    ring, dice, radius, centre = Model(), RandomState(2), 24, 38
    for degrees in range(0, 360, 30):
        angle = np.radians(degrees)
        at = vector((radius * np.sin(angle), 0, centre + radius * np.cos(angle)))
        stone(ring, dice, at, (6.7, 5.5, 4.8), (0, degrees, 0))
        ring.ball(at + vector((0, 5, 0)), 1.9, "*cyan")
    crystal(ring, (0, 0, centre + 2 * np.sin(phase * 2 * np.pi)), 7.5, "teal", (0, 0, 10 + phase * 90))
    model = Model()
    stone(model, dice, (0, 0, 3), (20, 20, 3))
    stone(model, dice, (0, 0, 8), (15, 15, 2.4))
    model.attach(ring, rot=(0, 0, FACING_VIEWER[2] + 20))
    return model

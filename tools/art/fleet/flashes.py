"""Explosions and shield flashes. Each function draws the moment `time`, from 0 to 1, in a square frame."""

import numpy as np
from numpy.random import RandomState

from tools.art.colours import CLEAR, Indices, shade
from tools.art.effects.blasts import COOLING
from tools.art.effects.sketch import ANCHOR, Sketch, X, Y, around, ease_out, swell
from tools.art.noise import noise, voronoi

_MIDDLE = (0, 0)


def _frame(image: Indices, half: int) -> Indices:
    return image[ANCHOR[1] - half : ANCHOR[1] + half, ANCHOR[0] - half : ANCHOR[0] + half]


def _shards(sketch: Sketch, time: float, count: int, reach: float) -> None:
    dice = RandomState(count)
    for number in range(count):
        far, life = dice.uniform((0.5, 0.6), (1, 1))
        if time < life:
            ages = (time / life - 0.1, time / life)
            trail = [around(_MIDDLE, number * 2.4, reach * far * ease_out(age, 2)) for age in ages]
            sketch.line(trail, 0.4, "fire2" if time > 0.4 else "fire4", 1.5 - time)


def explosion(time: float) -> Indices:
    sketch, dice = Sketch(), RandomState(2)
    behind = 74 * ease_out(time * 1.2) - np.hypot(X, Y * 1.7)
    unbroken = noise(np.arctan2(Y, X) * 5, 0) > time * 1.6 - 0.35
    sketch.tint((behind > 0) & (behind < 6 * (1 - time)) & unbroken, "stone3 sea4 blue2 blue1", behind * 0.6)
    for number in range(20, -1, -1):
        size, delay = dice.uniform((10, 0), (20, 0.16))
        age = (time - delay * bool(number)) / (1 - delay)
        at = around(_MIDDLE, number * 2.4, 8.5 * number**0.5 * ease_out(age + 0.1))
        sketch.puff(at, size * swell(age * 0.9 + 0.05), COOLING, 8.6 - age * 8 - number / 14, age * 1.7 - 0.7)
    _shards(sketch, time, 22, 74)
    sketch.star(_MIDDLE, 70 * swell(time * 4 + 0.1), 9, 4, "stone3")
    return _frame(sketch.image, 78)


def impact(time: float) -> Indices:
    sketch = Sketch()
    for colour, size, points in (("fire1", 21, 7), ("fire3", 16, 6), ("stone3", 10, 5)):
        outer = size * swell(time + 0.1)
        sketch.star(_MIDDLE, outer, outer * 0.45, points, colour, size)
    _shards(sketch, time, 9, 28)
    return _frame(sketch.image, 32)


def shield(time: float) -> Indices:
    """A bubble that is struck from the right."""
    radius = 46
    right, down = X / radius, Y / radius
    reach = np.hypot(right, down)
    near = np.sqrt(np.clip(1 - reach**2, 0, 1))
    facets = voronoi(right / (near + 1) * 6 + 9, down / (near + 1) * 6 + 9)
    from_blow = np.arccos(np.clip(right, -1, 1))
    ripple = np.exp(-(((from_blow - time * 1.9) / 0.55) ** 2)) * (1 - time * 0.65)
    glow = ripple * ((facets.border < 0.13) * 3.2 + 0.5) + (reach > 0.93) * (3.6 - from_blow) * (1 - time)
    image = np.where((reach < 1) & (glow > 0.75), shade("sea1 sea2 sea3 sea4 stone3", glow), CLEAR)
    return _frame(image, 48)


FLASHES = {"explosion": (explosion, 18), "impact": (impact, 7), "shield": (shield, 9)}
"""How to draw each, and in how many frames."""

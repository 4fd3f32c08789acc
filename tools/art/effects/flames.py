"""A flame that loops: tongues that sway and stretch, in bands of heat, and scraps that break off and rise."""

import numpy as np

from tools.art.colours import CLEAR, Indices, ramp
from tools.art.noise import noise

HEAT_BANDS = (0, 0.17, 0.38, 0.62, 0.86)
HEAT_COLOURS = "fire1 fire2 fire3 fire4 stone3"
TONGUES = ((0.0, 0.86, 0.74), (-0.52, 0.56, 0.36), (0.52, 0.64, 0.36))
"""Each one's place, height and half width, as shares of the flame's."""
BELLY = 0.17
"""How far up the flame is widest."""


def flame(width: int, height: int, phase: float, seed: int = 0) -> Indices:
    """It stands on the middle of the bottom edge. `phase` runs from 0 to 1."""
    rows, columns = np.mgrid[:height, :width]
    x, y = (columns + 0.5) / width * 2 - 1, 1 - (rows + 0.5) / height
    heat = np.full(x.shape, -1.0)
    for number, (place, tall, wide) in enumerate(TONGUES):
        beat = 2 * np.pi * (phase + number * 0.37 + seed * 0.23)
        up = np.maximum(y - BELLY, 0) / (tall * (0.9 + 0.1 * np.sin(beat)) - BELLY)
        middle = place * np.clip(0.45 + y * 2.4, 0, 1.15) + 0.2 * up * np.sin(y * 9 - beat)
        across = np.hypot((x - middle) / wide, np.maximum(BELLY - y, 0) / BELLY)
        heat = np.maximum(heat, (1 - across - up**1.5) * (0.5 if number else 1))
        age = (phase + number / len(TONGUES)) % 1
        scrap = np.hypot(x - place * 0.8 - 0.15 * np.sin(age * 6), (y - tall + 0.14 - age * 0.25) * 2)
        heat = np.maximum(heat, (0.16 * (1 - age) - scrap) * 3)
    flicker = noise(x * 3.5, y * 4 - phase * 4, seed, (64, 4)) - 0.5
    band = np.digitize(np.where(heat > 0, np.maximum(heat + flicker * 0.28, 0), heat), HEAT_BANDS)
    return np.append(CLEAR, ramp(HEAT_COLOURS))[band]

"""A flame that loops: drops of heat rise, sway and shrink, and their sum is cut into bands of colour."""

import numpy as np
from numpy.random import RandomState

from tools.art.colours import CLEAR, Indices, ramp

HEAT_BANDS = (0.42, 0.7, 1.25, 2.1, 3.3)
HEAT_COLOURS = "fire1 fire2 fire3 fire4 stone3"
DROPS = 11


def flame(width: int, height: int, phase: float, seed: int = 0) -> Indices:
    """It stands on the middle of the bottom edge. `phase` runs from 0 to 1."""
    dice = RandomState(seed)
    rows, columns = np.mgrid[:height, :width]
    x, y = (columns + 0.5) / width * 2 - 1, (height - rows - 0.5) / width * 2
    top = height / width * 2
    heat = 1.7 * np.exp(-((x / 0.52) ** 4) - ((y - 0.5) / 0.4) ** 2)
    for drop in range(DROPS):
        age = (phase + drop / DROPS) % 1
        start, reach = (drop * 0.618 % 1 - 0.5) * 1.1, dice.uniform(0.8, 1)
        across = start * (1 - age * 0.6) + 0.16 * age * np.sin(age * 7 + drop * 2)
        up = 0.5 + age * (top - 0.65) * reach * (1 - abs(start) * 0.5)
        radius = (0.36 * (1 - age) ** 0.8 + 0.03) * min(1, 0.5 + age * 5)
        stretch = np.where(y > up, 2.1, 1.1)
        heat += 1.1 * np.exp(-(((x - across) / radius) ** 2) - ((y - up) / radius / stretch) ** 2)
    band = np.digitize(heat, HEAT_BANDS)
    return np.append(CLEAR, ramp(HEAT_COLOURS))[band]

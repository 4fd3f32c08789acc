"""An ion storm over one square, as a strip of frames."""

from itertools import pairwise

import numpy as np
from numpy.random import RandomState
from numpy.typing import NDArray

from tools.art.colours import CLEAR, INDEX, Indices, shade
from tools.art.fleet.skies import DITHER
from tools.art.fleet.squares import HEIGHT, WIDTH
from tools.art.noise import fractal, grow

_FRAMES = 4


def strip() -> Indices:
    return np.hstack([_frame(number) for number in range(_FRAMES)])


def _frame(number: int) -> Indices:
    """The same cloud in each, lit by other lightning."""
    rows, columns = np.indices((HEIGHT, WIDTH))
    across, down = (columns + 0.5) / WIDTH * 2 - 1, (rows + 0.5) / HEIGHT * 2 - 1
    x, y = columns / 30, rows / 22
    billows = fractal(x + fractal(x, y, 4), y + fractal(x, y, 9), 14, octaves=4)
    body = np.clip((1 - (across**4 + down**4) ** 0.25) * 4, 0, 1) * (0.25 + billows)
    bolts = _lightning(RandomState(number + 3))
    glow = grow(grow(grow(bolts)))
    grain = DITHER[:HEIGHT, :WIDTH] - DITHER.mean()
    cloud = shade("sea0 sea0 sea1 sea2 sea3", (body - 0.35) * 4.6 + grain + glow)
    image = np.where(body + grain * 0.4 > 0.38, cloud, CLEAR)
    image[grow(bolts)] = INDEX["sea4"]
    image[bolts] = INDEX["stone3"]
    return image


def _lightning(dice: RandomState) -> NDArray[np.bool]:
    bolts = np.zeros((HEIGHT, WIDTH), bool)
    for left in (0.28, 0.7):
        heights = np.linspace(dice.uniform(10, 26), dice.uniform(66, 90), 7)
        kinks = np.column_stack(
            [WIDTH * left + np.cumsum(dice.uniform(-5, 5, 7)) + [4, -4, 4, -4, 4, -4, 4], heights]
        )
        fork = [kinks[2], kinks[2] + (dice.choice((-14, 14)), 8), kinks[3] + (dice.uniform(-22, 22), 12)]
        for start, end in (*pairwise(kinks), *pairwise(fork)):
            x, y = np.linspace(start, end, 40).round().astype(int).T
            bolts[y.clip(0, HEIGHT - 1), x.clip(0, WIDTH - 1)] = True
    return bolts

"""The seamless noise from which the game paints a chart's coasts, water and grass."""

import numpy as np
from numpy.typing import NDArray

from game.render.sea.sheets import GRAIN_SIZE, GRAINS
from tools.art.noise import Values, fractal, noise, speckle

_Y, _X = np.indices((GRAIN_SIZE, GRAIN_SIZE))


def _smooth(width: int, height: int, seed: int, octaves: int = 1) -> Values:
    return fractal(_X / width, _Y / height, seed, (GRAIN_SIZE // width, GRAIN_SIZE // height), octaves)


def _crests() -> Values:
    ripple = np.sin(_X * 2 * np.pi / 16) * 1.1
    dashes = noise(_X / 8, (_Y + ripple) / 2, 6, (GRAIN_SIZE // 8, GRAIN_SIZE // 2))
    return np.where((dashes > 0.8) & (_smooth(32, 32, 2) > 0.45), dashes, 0)


def sheet() -> NDArray[np.uint8]:
    grains = {
        "warp_x": _smooth(64, 64, 21, 3),
        "warp_y": _smooth(64, 64, 25, 3),
        "patches": _smooth(64, 64, 6, 3),
        "lumps": _smooth(16, 16, 2, 2),
        "streaks": _smooth(16, 2, 4),
        "crests": _crests(),
        "tufts": np.rint(speckle(_X, _Y / 2, 3) * 4) / 4,
        "swell": _smooth(32, 16, 9),
    }
    return np.array(np.rint(np.vstack([grains[name] for name in GRAINS]) * 255), np.uint8)

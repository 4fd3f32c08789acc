"""The surfaces of water, from the open ocean to the shallows, as frames of one loop."""

import numpy as np

from game.render.ground.sheets import FRAMES
from game.render.ground.tones import Tones, tone
from tools.art.noise import Mask, Values
from tools.art.terrain.weave import GRID, X, Y, clouds, stones


def _phase(frame: int, seed: int) -> Values:
    """Where each pixel is in the loop, in radians; neighbours differ, so the water never pulses as one."""
    return 2 * np.pi * (frame / FRAMES + clouds(4, 6, seed) * 2)


def _swell(frame: int, seed: int) -> Values:
    """Flat streaks from -0.5 to 0.5 that sway from side to side."""
    x = X + np.sin(_phase(frame, seed)) * 1.6
    return clouds(4, 10, seed, octaves=2, x=x) * 0.62 + clouds(18, 110, seed + 2, x=x) * 0.38


def _crests(frame: int, seed: int) -> Values:
    """Wavelets that rise and sink, in steps of light."""
    ridges = clouds(22, 150, seed, y=Y + np.sin(X * np.pi / 8) * 1.1)
    height = ridges + np.sin(_phase(frame, seed + 1)) * 0.05 + clouds(4, 8, seed + 2) * 0.12
    steps: Values = 0.5 * (height > 0.41) + 0.5 * (height > 0.46)
    return steps


def _caustics(frame: int, share: float) -> Mask:
    phase = _phase(frame, 3)
    x = X + clouds(16, 32, 4) * 14 + np.sin(phase) * 1.3
    y = Y + clouds(16, 32, 5) * 7 + np.cos(phase) * 0.7
    return (stones(9, 18, 6, x, y).border < 0.055) & (clouds(6, 12, 7) + 0.5 < share + np.sin(phase) * 0.05)


def ocean(frame: int) -> Tones:
    return tone("sea", 1 + 0.5 * (_swell(frame, 10) > 0.2) + _crests(frame, 14))


def deep(frame: int) -> Tones:
    return tone("sea", 2 - 0.5 * (_swell(frame, 20) < -0.13) + _crests(frame, 24))


def coast(frame: int) -> Tones:
    return tone("sea", 2.5 + 0.5 * (_swell(frame, 30) > 0.1) + 0.5 * _caustics(frame, 0.5))


def shallows(frame: int) -> Tones:
    bed = 3.5 + 0.5 * (_swell(frame, 40) > 0.04)
    return tone("sea", np.where(_caustics(frame, 0.6), bed + 0.9, bed - 0.5 * (GRID & (X % 4 < 2))))

"""The surfaces of water, from the open ocean to the shallows, as frames of one loop."""

import numpy as np

from game.content.lands.kinds import FRAMES, SURFACE_SIZE
from game.render.tones import Tones, tone
from tools.art.noise import Mask, Values
from tools.art.terrain.weave import GRID, X, Y, clouds, stones


def loop_angle(frame: int, seed: int) -> Values:
    """Where each pixel is in the loop, in radians; neighbours differ, so the water never pulses as one."""
    return 2 * np.pi * (frame / FRAMES + clouds(4, 6, seed) * 2)


def swell(frame: int, seed: int) -> Values:
    """Flat streaks from -0.5 to 0.5 that sway from side to side."""
    x = X + np.sin(loop_angle(frame, seed)) * 1.6
    return clouds(4, 10, seed, octaves=2, x=x) * 0.62 + clouds(18, 110, seed + 2, x=x) * 0.38


def crests(frame: int, seed: int) -> Values:
    """Wavelets that rise and sink, in steps of light."""
    waves = stones(7, 14, seed)
    life = (frame / FRAMES + waves.value * 7) % 1
    across = waves.dx * SURFACE_SIZE / 7 - life * 4
    down = waves.dy * SURFACE_SIZE / 14 + np.cos(across / 2.6) * 0.9
    half_length = np.sin(life * np.pi) * (4 + waves.value * 9)
    crest = (np.abs(down) < 0.5) & (np.abs(across) < half_length)
    glint = crest & (np.abs(across) < half_length - 6)
    trough = (np.abs(waves.dy * SURFACE_SIZE / 14 - 3) < 0.5) & (np.abs(across - 3) < half_length - 4)
    steps: Values = 0.5 * (crest | trough) + 0.5 * glint
    return steps


def _caustics(frame: int, share: float) -> Mask:
    phase = loop_angle(frame, 3)
    x = X + clouds(16, 32, 4) * 14 + np.sin(phase) * 1.3
    y = Y + clouds(16, 32, 5) * 7 + np.cos(phase) * 0.7
    return (stones(9, 18, 6, x, y).border < 0.055) & (clouds(6, 12, 7) + 0.5 < share + np.sin(phase) * 0.05)


def ocean(frame: int) -> Tones:
    # Nothing here is larger than a wavelet: the eye would catch anything more repeating across the screen.
    return tone("sea", 1 + crests(frame, 14))


def deep(frame: int) -> Tones:
    return tone("sea", 2 - 0.5 * (swell(frame, 20) < -0.17) + crests(frame, 24))


def coast(frame: int) -> Tones:
    return tone("sea", 2.5 + 0.5 * (swell(frame, 30) > 0.1) + 0.5 * _caustics(frame, 0.5))


def shallows(frame: int) -> Tones:
    bed = 3.5 + 0.5 * (swell(frame, 40) > 0.04)
    return tone("sea", np.where(_caustics(frame, 0.6), bed + 0.9, bed - 0.5 * (GRID & (X % 4 < 2))))

"""The bases that units stand on. Their shapes tell the sides apart without their colours."""

import numpy as np

from tools.art.colours import CLEAR, Indices, ramp
from tools.art.sdf import Floats

SIZE = (60, 32)
# The floor, then the ring's far and near halves, then the outline.
TONES = {
    (1, False): "ink1 blue1 blue2 ink0",
    (1, True): "blue0 sea4 stone3 blue1",
    (2, False): "ink1 fire2 fire3 ink0",
    (2, True): "fire0 fire4 stone3 fire1",
}


def draw_ring(side: int, selected: bool) -> Indices:
    rows, columns = np.mgrid[: SIZE[1], : SIZE[0]]
    # On the ground, which is seen at half its depth.
    x, y = columns - SIZE[0] / 2 + 0.5, (rows - SIZE[1] / 2 + 0.5) * 2
    beyond = np.hypot(x, y) - 18.5 if side == 1 else _wedge(x, y + 2)
    beyond -= selected
    floor, back, front, outline = ramp(TONES[side, selected])
    ring = np.where(y > 0, front, back)
    bands = [beyond < -3 - selected, beyond < 0, beyond < 1.7]
    base: Indices = np.select(bands, [floor, ring, outline], CLEAR)
    return base


def _wedge(x: Floats, y: Floats) -> Floats:
    """The distance outside a triangle that points at the player, with sides bowed to make room for feet."""
    bow = 52
    arcs = [np.hypot(x - bow * np.sin(angle), y - bow * np.cos(angle)) for angle in np.radians([0, 120, 240])]
    beyond: Floats = np.max(arcs, 0) - bow - 15.5
    return beyond

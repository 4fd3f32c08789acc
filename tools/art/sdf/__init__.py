"""Turns models built from signed-distance shapes into shaded, outlined sprites in the game's palette.

    model = Model()
    model.ball((0, 0, 5), 5, "iron", paint=lambda x, y, z: [(z > 3, "brass")])
    sprite = render(model, View(yaw=30, pitch=30))

In model space x runs sideways, y forward and z up, one unit to the pixel at scale 1.
"""

from tools.art.sdf.model import Model
from tools.art.sdf.shading import Relief, Sprite, light, render
from tools.art.sdf.space import UPRIGHT, Floats, Mask, Point, turn, vector
from tools.art.sdf.tracer import View

__all__ = [
    "UPRIGHT",
    "Floats",
    "Mask",
    "Model",
    "Point",
    "Relief",
    "Sprite",
    "View",
    "light",
    "render",
    "turn",
    "vector",
]

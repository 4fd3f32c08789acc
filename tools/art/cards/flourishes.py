"""Fire, lightning, cloud and water, for the pictures that have them."""

import numpy as np

from tools.art.sdf import UPRIGHT, Model, Point, vector
from tools.art.vessels.limbs import smooth


def add_flame(model: Model, root: Point, reach: Point, girth: float) -> None:
    """One tongue, from its `root` to so far beyond."""
    start, span = vector(root), vector(reach)
    sway = vector((span[2], 0, -span[0])) * 0.2
    path = smooth(start, start + span * 0.4 + sway, start + span * 0.7 - sway / 2, start + span)
    model.chain(path, girth, "*fire", 0.3)


def add_bolt(model: Model, at: Point, degrees: float, scale: float = 1) -> None:
    """It hangs from `at`, and is turned from there towards the left."""
    bolt = Model()
    outline = [(-1, 0), (5, 0), (2, -7), (6, -7), (-4, -21), (-1, -11), (-5, -11)]
    bolt.slab((0, 0, 0), outline, 0.8, "*fire", rot=UPRIGHT)
    model.attach(bolt, at, (0, degrees, 0), scale)


def add_cloud(model: Model, at: Point, radius: float, material: str) -> None:
    for x, z, share in ((-1.3, -0.2, 0.65), (-0.5, 0.25, 0.9), (0.5, 0.1, 1), (1.4, -0.25, 0.6)):
        model.ball(vector(at) + vector((x, 0, z)) * radius, radius * share, material)


def add_waves(model: Model, at: Point, half_width: float) -> None:
    path = [vector(at) + vector((x, 0, np.sin(x * 0.7))) for x in np.linspace(-half_width, half_width, 17)]
    model.chain(path, 1.7, "foam")


def add_cry(model: Model, at: Point, reaches: tuple[float, ...], towards: float = 0) -> None:
    """Arcs of sound. `towards` is in radians from the right."""
    for reach in reaches:
        angles = np.linspace(towards - 0.55, towards + 0.55, 6)
        model.chain([vector(at) + vector((np.cos(a), 0, np.sin(a))) * reach for a in angles], 0.9, "*side")

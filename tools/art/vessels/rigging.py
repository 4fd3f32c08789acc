"""Masts, sails and ropes."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.art.noise import noise
from tools.art.props.measures import everywhere, toned
from tools.art.props.ship import ON_EDGE, ROPE
from tools.art.sdf import Floats, Mask, Model, Point
from tools.art.sdf.model import Strokes

Device = Callable[[Floats, Floats], Mask]
"""Where a sail is dyed, given across and up from its middle, in half heights."""
Corner = tuple[float, float]
"""Along the keel, and up."""


def star(x: Floats, z: Floats) -> Mask:
    return np.abs(x) ** 0.6 + np.abs(z - 0.1) ** 0.6 < 0.88


def sun(x: Floats, z: Floats) -> Mask:
    reach = np.hypot(x, z) / 0.62
    rays = reach < 1.08 - np.abs(np.arctan2(x, z) * 6 / np.pi % 1 - 0.5) * 1.05
    dyed: Mask = (reach < 0.4) | (rays & (reach > 0.52))
    return dyed


def cross(x: Floats, z: Floats) -> Mask:
    near, far = np.minimum(np.abs(x), np.abs(z)), np.maximum(np.abs(x), np.abs(z))
    dyed: Mask = (near < 0.08 + far * 0.22) & (far < 0.62)
    return dyed


def stripes(x: Floats, z: Floats) -> Mask:
    return np.cos(x * 6) > 0


def skull(x: Floats, z: Floats) -> Mask:
    head = (np.hypot(x, z - 0.25) < 0.42) | ((np.abs(x) < 0.24) & (np.abs(z + 0.15) < 0.2))
    bones = (np.abs(np.abs(z + 0.42) - np.abs(x) * 0.35) < 0.07) & (np.abs(x) < 0.65)
    return (head & (np.hypot(np.abs(x) - 0.18, z - 0.2) > 0.13)) | bones


@dataclass(frozen=True)
class Rig:
    brace: float
    """How many degrees the yards are swung round."""
    fine: bool
    """For a large picture. A small one has fewer and bolder sails, and no ropes."""
    device: Device = star
    cloth: str = "sail"
    dye: str = "side"
    torn: bool = False


def _square_sail(rig: Rig, half_width: float, half_drop: float, *, marked: bool) -> Model:
    def canvas(points: Floats) -> Floats:
        x, y, z = points
        across = (x / half_width) ** 2
        belly = (1 - across * 0.55) * (1 - ((z / half_drop + 0.25) / 1.25) ** 2) * half_drop * 0.6
        edges = [(np.abs(y - belly) - 0.4) * 0.55, np.abs(x) - half_width + z * 0.16, z - half_drop]
        edges.append(2.8 - half_drop - 1.8 * across - z)
        if rig.torn:
            edges.append((noise(x * 0.55 + half_width, z * 0.16 + 9) - 0.62 - z / half_drop * 0.25) * 1.5)
        nearest: Floats = np.max(edges, axis=0) * 0.9
        return nearest

    def dye(x: Floats, y: Floats, z: Floats) -> Strokes:
        head = z > half_drop - (1.5 if rig.fine else half_drop * (1.1 if marked else 2))
        device = rig.device(x / half_drop, z / half_drop) & marked & (rig.fine or rig.dye != "side")
        return [
            (everywhere(x), 0.5),
            ((x % 2.8 < 0.3) & rig.fine, -0.55),
            (head & (rig.fine or not marked), "side"),
            (device, rig.dye),
            (head | (device & (rig.dye == "side")), -0.7),
        ]

    sail = Model()
    sail.add(canvas, (0, 0, half_drop), (half_width + 2, 8, half_drop), rig.cloth, paint=dye)
    sail.rod((-half_width, 0, 2 * half_drop), (half_width, 0, 2 * half_drop), 0.55, "wood")
    return sail


def add_mast(model: Model, rig: Rig, y: float, top: float, beam: float) -> None:
    """Bare, with its pennant and shrouds."""
    model.rod((0, y, 4), (0, y, top + 5), 1, "wood", 0.5)
    pennant = [(-1.7, 0), (1.7, 0), (1.2, 5), (1.6, 11), (-0.8, 5)]
    model.slab((0, y, top + 3.5), pennant, 0.4, "side", 0.1, rot=ON_EDGE, paint=toned(0.3))
    for x in (-beam, beam):
        for aft in (3, 5.5, 8):
            add_rope(model, rig, (x, y - aft, 8), (0, y, top * 0.72))


def add_square_sails(
    model: Model, rig: Rig, y: float, foot: float, top: float, shares: tuple[float, ...]
) -> None:
    """`shares` divide the height between the tiers, from the lowest."""
    shares = shares if rig.fine or len(shares) < 3 else (0.58, 0.42)
    span, width = top - foot, 3 + top * 0.19
    for tier, share in enumerate(shares):
        sail = _square_sail(rig, width * (1 - tier * 0.2), span * share / 2, marked=tier == 0)
        model.attach(sail, (0, y + 1, foot), (0, 0, rig.brace))
        foot += span * share


def add_fore_and_aft(model: Model, rig: Rig, y: float, corners: list[Corner], *, striped: bool) -> None:
    """A sail along the keel, swung about a mast at `y`. Its first edge is its spar."""
    middle = np.mean(corners, 0)

    def dye(down: Floats, along: Floats, _: Floats) -> Strokes:
        bands = np.sin((along - middle[0] + down * 0.35) * 0.62) > 0.2
        belly = np.hypot(along - middle[0] - 3, (-down - middle[1] - 3) * 0.6) > 7.5
        return [
            (everywhere(down), 1.0),
            (belly, -0.6),
            ((along % 2.8 < 0.3) & rig.fine, -0.55),
            (bands & striped, "side"),
            (bands & striped, -0.6),
        ]

    sail = Model()
    sail.slab((0, 0, 0), [(-z, along) for along, z in corners], 0.4, rig.cloth, 0.1, rot=ON_EDGE, paint=dye)
    sail.rod((0, *corners[0]), (0, *corners[1]), 0.55 if striped else ROPE, "wood")
    model.attach(sail, (0, y, 0), (0, 0, 0 if rig.brace or not striped else 65))


def add_rope(model: Model, rig: Rig, *points: Point) -> None:
    if rig.fine:
        model.chain(points, ROPE, "tar")

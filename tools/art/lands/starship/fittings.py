"""Walls, doors and machines. Whatever has a direction runs along x."""

import numpy as np

from tools.art.props.measures import HALF_CELL, everywhere, toned
from tools.art.sdf import UPRIGHT, Floats, Mask, Model
from tools.art.sdf.model import Strokes

WALL, SILL = 50, 13


def _warning(x: Floats, y: Floats, z: Floats) -> Mask:
    stripes: Mask = (x + y + z) % 10 < 5
    return stripes


def hull(height: float, *, porthole: bool = False) -> Model:
    def skin(x: Floats, y: Floats, z: Floats) -> Strokes:
        up = z + height / 2
        reach = np.hypot(x, up - 31) if porthole else np.full(x.shape, 99.0)
        stars = ((x * 7.3 // 7 * 3 + up // 1 * 5) % 23 < 1) & (reach < 7)
        return [
            (up < 7, "iron"),
            (np.abs(up - 11) < 2, "teal"),
            ((np.abs(np.abs(x) - 17) < 0.8) & (up % 6 < 1.6) & (up > 14), -1.2),
            (reach < 11, "brass"),
            (reach < 8.4, "black"),
            (stars, "*white"),
        ]

    model = Model()
    model.box((0, 0, height / 2), (HALF_CELL, 6, height / 2), "white", paint=skin)
    model.box((0, 0, height), (HALF_CELL, 7.5, 1.8), "iron", paint=lambda x, y, z: [(np.abs(y) < 4, 0.7)])
    for x in (-HALF_CELL + 1.5, HALF_CELL - 1.5):
        model.box((x, 0, height / 2), (1.5, 8, height / 2 + 2.5), "steel", paint=toned(-0.4))
    if height > SILL and not porthole:
        model.box((0, 0, 36), (10, 7, 1.6), "*cyan")
        model.box((0, 0, 24), (8, 7, 5), "steel", paint=lambda x, y, z: [(z % 2.6 < 1.2, -1.4)])
    return model


def post(height: float, material: str) -> Model:
    """For corners and crossings."""

    def bands(x: Floats, y: Floats, z: Floats) -> Strokes:
        up = z + height / 2
        lamp = (np.minimum(np.abs(x), np.abs(y)) < 2) & (up > 20) & (up < height - 8)
        return [(up < 7, "iron"), (np.abs(up - 11) < 2, "teal"), (lamp, "*cyan")]

    model = Model()
    model.box((0, 0, height / 2), (19, 19, height / 2), material, 5, paint=bands)
    model.box((0, 0, height), (20, 20, 2.5), "iron", 2.4, paint=toned(0.4))
    model.cone((0, 0, height + 3), 10, 8, 3, "brass")
    return model


def bulkhead(pipes: bool) -> Model:
    def panels(x: Floats, y: Floats, z: Floats) -> Strokes:
        inset = (np.abs(np.abs(x) - 11) < 8) & (np.abs(z - 1) < 11)
        return [(inset, -0.6), (z < -14, "iron"), (z > 17.5, 0.6)]

    model = Model()
    model.box((0, 0, 19), (HALF_CELL, 4.5, 19), "steel", paint=panels)
    for y in (-5.5, 5.5) if pipes else ():
        for z, material in ((27, "brass"), (21, "teal")):
            model.rod((-HALF_CELL + 2, y, z), (HALF_CELL - 2, y, z), 2, material)
        model.ring((6, y * 1.5, 24), 4.5, 1.1, "red", rot=UPRIGHT)
    return model


def hull_port() -> Model:
    """It stands on a plate that covers the breach."""

    def sill(x: Floats, y: Floats, z: Floats) -> Strokes:
        rim = np.maximum(np.abs(x), np.abs(y)) > 14
        return [(rim, "gold"), (rim & _warning(x, y, z), "black")]

    def glass(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(everywhere(x), 0.4), (np.abs(x - y - 4) < 2.2, 1.4), (np.abs(x - y + 3) < 0.8, 1.4)]

    model = Model()
    model.box((0, 0, 0), (HALF_CELL + 1, HALF_CELL + 1, 1), "iron", paint=sill)
    model.ring((0, 0, 17), 16, 3.2, "brass", rot=UPRIGHT)
    model.cone((0, 0, 17), 15, 15, 2, "teal", rot=UPRIGHT, paint=glass)
    for x in (-19, 19):
        model.box((x, 0, 8), (3.4, 6, 8), "white")
    model.ball((0, 0, 37), 3.2, "red", paint=toned(1))
    return model


def door(heading: float, *, opened: bool = False) -> Model:
    def leaves(x: Floats, y: Floats, z: Floats) -> Strokes:
        band = np.abs(z + 8) < 4
        return [
            (band, "gold"),
            (band & _warning(x, y, z), "black"),
            (np.hypot(np.abs(x) - 8, z - 8) < 3.4, "*cyan"),
            (np.abs(x) < 0.8, "black"),
        ]

    model, turned = Model(), Model()
    for x in (-20, 20):
        model.box((x, 0, 24), (2.8, 6, 24), "brass", 1.2)
    model.box((0, 0, 48), (HALF_CELL, 6, 3), "brass", 1.5)
    model.box((0, 0, 48), (6, 6.6, 1.5), "*acid" if opened else "*lip")
    if opened:
        model.box((0, 0, 0), (18, 4, 0.6), "gold", paint=lambda x, y, z: [(_warning(x, y, z), "black")])
    else:
        model.box((0, 0, 23), (18, 2.5, 23), "teal", paint=leaves)
    turned.attach(model, rot=(0, 0, heading))
    return turned


def console() -> Model:
    def dials(x: Floats, y: Floats, z: Floats) -> Strokes:
        top, reach = z > 1.4, np.hypot(x + 6, y)
        keys = top & (x > 3) & (x < 14) & (np.abs(y) < 6) & (x % 4 < 2.4) & (y % 4 < 2.4)
        return [
            (top & (reach < 7.5), "black"),
            (top & (np.abs(reach % 4 - 2) < 0.7) & (reach < 7), "*cyan"),
            (keys, "*fire"),
        ]

    model = Model()
    model.box((0, 0, 8), (14, 7, 8), "iron", 2, paint=lambda x, y, z: [((np.abs(x) < 9) & (z % 3 < 1), -0.8)])
    model.box((0, 1, 18), (17, 10, 2), "brass", 1, rot=(-24, 0, 0), paint=dials)
    return model


def cargo(*boxes: tuple[float, float, float, float, str]) -> Model:
    """Each is its x, y and z, half its side, and its colour."""
    model = Model()
    for x, y, z, half, colour in boxes:

        def ribs(x: Floats, y: Floats, z: Floats, half: float = half) -> Strokes:
            middle = np.sort(np.abs([x, y, z]), axis=0)[1]
            label = (np.abs(z) < 2) & (np.minimum(np.abs(x), np.abs(y)) < 3.5)
            return [((x + y) % 5 < 1.3, -0.6), (middle > half - 2.6, "steel"), (label, "sail")]

        model.box((x, y, z + half), (half, half, half), colour, 1.6, paint=ribs)
    return model


def conduit(phase: float) -> Model:
    model = Model()
    model.cone(
        (0, 0, 2.5), 14, 12.5, 5, "gold", paint=lambda x, y, z: [(np.sin(np.arctan2(x, y) * 7) > 0, "black")]
    )
    model.cone(
        (0, 0, 17), 7.5, 7.5, 24, "violet", paint=lambda x, y, z: [((z / 12 - phase) % 1 < 0.4, "*magic")]
    )
    for z in (7, 27):
        model.ring((0, 0, z), 8, 1.5, "brass")
    model.ball((0, 0, 30), (8, 8, 5), "iron")
    model.chain([(0, 0, 33), (-8, 8, 35), (-12, 12, 24), (-12, 12, 0)], 2, "iron")
    return model


def reactor(phase: float) -> Model:
    model = Model()
    model.cone(
        (0, 0, 6),
        22,
        17,
        12,
        "iron",
        paint=lambda x, y, z: [(np.sin(np.arctan2(x, y) * 12) > 0.6, "*cyan"), (np.abs(z) > 3, "iron")],
    )
    model.ball((0, 0, 40), 12 + np.sin(phase * 2 * np.pi), "*cyan")
    model.rod((0, 0, 10), (0, 0, 70), 2.5, "*cyan")
    for tilt in (0, 90):
        model.ring((0, 0, 40), 18, 1.7, "gold", rot=(62, 0, tilt + phase * 90))
    for x, y in ((14, -14), (-14, 14), (-14, -14)):
        model.chain([(x, y, 8), (x * 1.15, y * 1.15, 40), (x * 0.7, y * 0.7, 70)], 2.4, "white")
    model.cone((0, 0, 73), 16, 8, 9, "brass")
    return model


def letters() -> Model:
    """A split mailbag."""
    model = Model()
    model.ball((-6, -5, 3.5), (10, 7, 5), "straw", rot=(0, 0, 30))
    for at, heading in (((6, 3, 0.6), 20), ((12, -6, 0.6), 70), ((0, 11, 0.6), -15), ((13, 10, 0.6), 45)):
        model.box(
            at,
            (4, 2.8, 0.5),
            "white",
            0.2,
            rot=(0, 0, heading),
            paint=lambda x, y, z: [(np.hypot(x, y) < 1.1, "red")],
        )
    return model


def hatch() -> Model:
    model = Model()
    model.cone((0, 0, 0.6), 13, 12, 1.6, "steel", paint=lambda x, y, z: [(np.hypot(x, y) > 10.5, "brass")])
    model.ring((0, 0, 2.4), 4.5, 1, "red")
    return model


def engine(phase: float | None) -> Model:
    """It drives towards +x. Without a `phase` it is cold."""

    def cowling(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [
            (np.abs(z - 12) < 4, "teal"),
            (np.abs(z - 18) < 1, "gold"),
            (z % 16 < 1, -0.8),
            (z < -20, "steel"),
        ]

    model, along = Model(), Model()
    along.cone((0, 0, 0), 25, 23, 62, "white", paint=cowling)
    along.ball((0, 0, 30), (23, 23, 16), "steel")
    along.cone(
        (0, 0, -41), 27, 17, 22, "brass", paint=lambda x, y, z: [(np.sin(np.arctan2(x, y) * 14) > 0.7, -0.9)]
    )
    if phase is not None:
        along.rod((0, 0, -52), (0, 0, -112 - 8 * np.sin(phase * 2 * np.pi)), 19, "*cyan", 2)
    model.attach(along, (14, 0, 24), (0, 90, 0))
    return model

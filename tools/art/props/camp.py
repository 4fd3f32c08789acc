"""What people build of wood and iron, and what they leave behind."""

from collections.abc import Sequence

import numpy as np
from numpy.random import RandomState

from tools.art.noise import noise
from tools.art.props.measures import CELL, FACING_VIEWER, HALF_CELL, everywhere, toned
from tools.art.props.rocks import rock
from tools.art.sdf import UPRIGHT, Floats, Model, Point, vector
from tools.art.sdf.model import Strokes

RAIL_HEIGHTS = (6, 16.5)
BEACON_BOWL = 58
"""How high the beacon's coals lie."""


def _crate(half: float) -> Model:
    def boards(x: Floats, y: Floats, z: Floats) -> Strokes:
        low, middle, _ = np.sort(np.abs([x, y, z]), axis=0)
        top = z > half - 0.3
        across = np.where(np.abs(x) > np.abs(y), y, x)
        frame = (middle > half - 2.6) | (~top & (np.abs(across - z) < 1.9))
        gaps = np.where(top, x, across) % 4.6 < 1
        return [(frame, 1.1), (~frame & gaps, -0.9), (~frame, 0.1), (low > half - 3, "steel")]

    model = Model()
    model.box((0, 0, half), (half, half, half), "wood", 0.6, paint=boards)
    return model


def crates(*layout: tuple[Point, float, float]) -> Model:
    """Each crate is given as its place, half its side and its heading."""
    model = Model()
    for at, half, heading in layout:
        model.attach(_crate(half), at, (0, 0, heading))
    return model


def _keg_paint(x: Floats, y: Floats, z: Floats) -> Strokes:
    lid = (z > 11.6) & (np.hypot(x, y) < 7.4)
    flame = (np.hypot(x, (z + 1.6) * 1.1) < 3.5) | ((z > -1) & (np.abs(x - z * 0.15) < (5.4 - z) * 0.5))
    return [
        (everywhere(x), 0.35),
        (np.sin(np.arctan2(x, y) * 14) > 0.75, -0.7),
        (np.abs(np.abs(z) - 8.2) < 1.3, "iron"),
        (lid, "tar"),
        (flame & (y > 0), "*fire"),
    ]


def keg() -> Model:
    """Red, marked with a flame, and with a fuse in its lid."""
    model = Model()
    model.ball((0, 0, 12), (11.5, 11.5, 19), "red", cut=lambda x, y, z: np.abs(z) - 12, paint=_keg_paint)
    model.chain([(0, 0, 24), (0.5, 0, 28), (3.5, 0, 31), (7, 0, 30)], 1.1, "sail")
    return model


def kegs(*layout: tuple[Point, float]) -> Model:
    """Each keg is given as its place and its scale."""
    model = Model()
    for at, scale in layout:
        model.attach(keg(), at, FACING_VIEWER, scale)
    return model


def fence(seed: int, *, broken: bool = False) -> Model:
    model, dice = Model(), RandomState(seed)
    for x in (-CELL / 4, CELL / 4):
        height = dice.uniform(21, 23)
        model.box((x, 0, height / 2), (2.2, 2.2, height / 2), "wood", paint=toned(0.2))
        model.cone((x, 0, height + 1.6), 2.9, 0.3, 3.6, "wood", paint=toned(1))
    for height in RAIL_HEIGHTS:
        sags = broken and height > 10
        reach = HALF_CELL / 2 if sags else HALF_CELL
        model.box((reach - HALF_CELL, 0, height), (reach, 1, 1.7), "wood", paint=toned(0.9))
        if sags:
            model.box((10, 3, 11), (12, 1, 1.7), "wood", rot=(0, 28, 0), paint=toned(0.9))
    return model


def fence_junction(headings: Sequence[int]) -> Model:
    """A stout post with rails to the edge of the cell at each heading, in degrees from x towards y."""
    model, rails = Model(), Model()
    model.box((0, 0, 12), (3.2, 3.2, 12), "wood", paint=toned(0.3))
    model.cone((0, 0, 26), 4, 0.3, 4.4, "wood", paint=toned(1))
    for height in RAIL_HEIGHTS:
        rails.box((HALF_CELL / 2, 0, height), (HALF_CELL / 2, 1, 1.7), "wood", paint=toned(0.9))
    for heading in headings:
        model.attach(rails, rot=(0, 0, heading))
    return model


def bridge(seed: int) -> Model:
    """One cell of planks, to be crossed along x."""
    model, dice, planks, edge = Model(), RandomState(seed), 6, 19.5
    for number in range(planks):
        at = ((number + 0.5) * CELL / planks - HALF_CELL, dice.uniform(-1, 1), -1.4)
        half = (CELL / planks / 2 - 0.35, 21.5, 1.5)
        model.box(at, half, "wood", 0.7, paint=toned(dice.choice([0.2, 0.6, 0.7, 1.2])))
    model.box((0, 0, -3.2), (HALF_CELL, edge, 0.4), "tar", 0.2)
    for y in (-edge, edge):
        model.box((0, y, -5), (HALF_CELL, 2, 2.2), "tar", paint=toned(0.6))
        model.rod((0, y + np.sign(y), -22), (0, y + np.sign(y), 9), 2.6, "wood", paint=_lashed)
        rope = [
            (x, y + np.sign(y), 4.5 + 3.5 * (1 - abs(x) / HALF_CELL) ** 2)
            for x in np.linspace(-1, 1, 7) * HALF_CELL
        ]
        model.chain(rope, 0.9, "sail")
    return model


def _lashed(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(z < -10, "tar"), (z > 16.5, 1.0), (np.abs(z - 13.5) < 1, "sail")]


def _beacon_base() -> Model:
    model = Model()
    model.box((0, 0, 3), (17, 17, 3), "rock", 1)
    model.box((0, 0, 8.5), (13, 13, 2.8), "iron", 1, paint=lambda x, y, z: [(np.abs(z) < 1, "orange")])
    return model


def _ember_slits(x: Floats, y: Floats, z: Floats) -> Strokes:
    across = np.minimum(np.abs(x), np.abs(y))
    wedge = (z < 9) & (z > -4 + across * 2.8)
    return [(z % 8 < 1, -0.8), (wedge, "*fire"), (np.abs(z + 11) < 1.3, "brass")]


def _taper(x: Floats, y: Floats, z: Floats) -> Floats:
    beyond: Floats = np.maximum(np.abs(x), np.abs(y)) - 8.5 + z * 0.12
    return beyond


def _bowl() -> Model:
    bowl = Model()
    bowl.cone((0, 0, -5), 7, 15, 9, "iron", paint=lambda x, y, z: [(z > 2.2, "brass")])
    bowl.ball(
        (0, 0, -1), (12.5, 12.5, 3), "orange", paint=lambda x, y, z: [(noise(x / 3, y / 3) > 0.6, "soot")]
    )
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        horn = [(x * reach, y * reach, z) for reach, z in ((10, -10), (17.5, -2), (18.5, 6), (16, 13))]
        bowl.chain(horn, 2.6, "iron", 0.6)
    return bowl


def beacon() -> Model:
    """Without its flame."""
    model = _beacon_base()
    model.box((0, 0, 30), (11, 11, 20), "iron", cut=_taper, paint=_ember_slits)
    model.attach(_bowl(), (0, 0, BEACON_BOWL))
    return model


def beacon_wreck() -> Model:
    model, dice = Model(), RandomState(5)
    model.box(
        (0, 0, 1), (16, 16, 1.4), "rock", 1, paint=lambda x, y, z: [(noise(x / 7, y / 7) > 0.5, "soot")]
    )
    for x, y in ((-8, -7), (9, -10), (-11, 9), (2, 1), (15, 12)):
        rock(model, dice, (x, y, 3), (5, 5, 4.5), "iron", toned(0))
    model.ring((6, 7, 4), 9, 1.6, "brass", rot=(12, 0, 0), cut=lambda x, y, z: x - 4)
    for x, y in ((-3, 7), (8, -2), (-3, -3)):
        model.ball((x, y, 3), 1.5, "*fire")
    return model


def banner(side: int, phase: float) -> Model:
    """A side's colour and mark on a swallow-tailed flag; `phase` runs from 0 to 1."""
    width, half_drop = 25, 8.5

    def ripple(x: Floats) -> Floats:
        return np.sin(x / 3.6 - phase * 2 * np.pi) * x / width

    def cloth(points: Floats) -> Floats:
        x, y, z = points
        z = z - ripple(x) * 1.8
        outside = [
            np.abs(y - ripple(x) * 2.6) - 0.6,
            np.abs(z) - half_drop,
            -x,
            x - width + 5 - np.abs(z) * 0.6,
        ]
        nearest: Floats = np.max(outside, axis=0) * 0.6
        return nearest

    def mark(x: Floats, y: Floats, z: Floats) -> Strokes:
        z = z - ripple(x) * 1.8
        disc, wedge = np.hypot(x - 10, z) < 4.4, (z < 4.5) & (z > np.abs(x - 10) * 1.8 - 5.5)
        return [(disc, "*white") if side == 1 else (wedge, "*ink"), (everywhere(x), 0.1)]

    flag = Model()
    flag.cone((0, 0, 1), 3.6, 2, 2.4, "iron")
    flag.rod((0, 0, 0), (0, 0, 54), 1.1, "wood", paint=toned(0.5))
    flag.ball((0, 0, 56), (2, 2, 3), "gold")
    flag.add(
        cloth, (0.5, 0, 43), (width + 1, 4, half_drop + 3), "blue" if side == 1 else "orange", paint=mark
    )
    model = Model()
    model.attach(flag, rot=FACING_VIEWER)
    return model


def campfire() -> Model:
    """Without its flame."""
    model, dice = Model(), RandomState(1)
    model.cone((0, 0, 0), 10, 10, 1, "soot")
    for angle in np.linspace(0, 2 * np.pi, 9, endpoint=False):
        outwards = vector((np.cos(angle), np.sin(angle), 0))
        rock(model, dice, outwards * 12 + vector((0, 0, 1)), (3.8, 3.8, 3.2), "steel", toned(-0.6))
    for x, y in ((7, 2), (-2, 7), (-5, -5)):
        model.rod((x, y, 1), (0, 0, 5), 1.8, "tar")
    return model


def rowing_boat() -> Model:
    """Its bow points along x."""
    model = Model()

    def hull(points: Floats) -> Floats:
        x, y, z = points
        beam = 11 * (1 - np.abs((x + 4) / 28) ** 2.6) * (0.7 + z * 0.04)
        outside = np.maximum((np.abs(y) - beam) * 0.6, -21 - x)
        hollow = np.maximum(outside + 1.3, 2 - z)
        nearest: Floats = np.max([outside, z - 7.5 - (x / 17) ** 2, -z, -hollow], axis=0)
        return nearest

    def strakes(x: Floats, y: Floats, z: Floats) -> Strokes:
        down = 7.5 + (x / 17) ** 2 - z
        return [(everywhere(x), 0.4), ((down > 1) & (down < 3.4), "blue"), (down < 1, 1.0)]

    model.add(hull, (0, 0, 0), (25, 12, 11), "wood", paint=strakes)
    for x, half in ((-13, 9), (-2, 9.5), (10, 7.5)):
        model.box((x, 0, 6), (2.2, half, 0.7), "wood", 0.3, paint=toned(1.2))
    model.rod((-14, -5, 8), (9, 12, 9), 0.9, "sail")
    model.ball((11, 13.5, 9), (4.6, 2, 0.9), "sail", rot=(0, 0, 36))
    return model


def bones(heading: float) -> Model:
    remains = Model()
    remains.rod((-11, 0, 1), (6, 0, 1), 1.1, "white")
    for x, size in ((-8, 4), (-3.5, 5.4), (1.5, 5.4)):
        remains.ring((x, 0, 0.5), size, 0.9, "white", rot=(0, 90, 0), cut=lambda x, y, z: x)
    model = Model()
    model.attach(remains, (-3, 2, 0), (0, 0, heading))
    skull = Model()
    skull.ball((0, 0, 4), 4.2, "white", paint=toned(0.5))
    skull.box((0, 2.4, 1), (2.3, 1.6, 1.4), "white")
    for x in (-1.8, 1.8):
        skull.cone((x, 3.6, 4.4), 1.2, 1.2, 1, "*ink", rot=UPRIGHT)
    model.attach(skull, (11, -3, 0), FACING_VIEWER)
    return model


def splinters() -> Model:
    model = Model()
    for x, y, length, heading in ((-6, -5, 9, 20), (5, 3, 7, 100), (-7, 10, 5, 60), (12, -9, 4, 150)):
        model.box((x, y, 1), (length, 1.8, 0.8), "wood", 0.3, rot=(0, 5, heading), paint=toned(0.3))
    return model

"""Trees, and the small growing things between them."""

from functools import partial

import numpy as np
from numpy.random import RandomState

from tools.art.noise import noise, voronoi
from tools.art.props.measures import FACING_VIEWER, everywhere, toned
from tools.art.sdf import Floats, Model, vector
from tools.art.sdf.model import Strokes

GOLDEN_ANGLE = 2.4
"""Things set this many radians apart spread evenly round a circle."""


def _leaves(x: Floats, y: Floats, z: Floats) -> Strokes:
    leaf = voronoi((x - y) / 6.5, (z - (x + y) * 0.4) / 4)
    tilt = leaf.dy * 1.3 - leaf.dx * 0.4
    return [(tilt > 0.15, 0.45), (tilt < -0.2, -0.6), (everywhere(x), -0.1)]


def _bark(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(noise((x - y) / 1.8, z / 9) > 0.6, -0.8), (everywhere(x), 0.3)]


def _roots(model: Model, reach: float, material: str) -> None:
    for angle in (0.1, 1.5, 2.7, 4, 5.2):
        model.rod((0, 0, 5), (reach * np.cos(angle), reach * np.sin(angle), 0), 3, material, 1.1)


def oak(seed: int, size: float = 1, foliage: str = "leaf") -> Model:
    tree, dice = Model(), RandomState(seed)
    tree.chain([(0, 0, 0), (1.5, -1, 14), (-1, 1, 34)], 4.8, "wood", 3, paint=_bark)
    _roots(tree, 9, "wood")
    for side in (-1, 1):
        tree.rod((0, 0, 18 + side * 2), (side * 9, side * -9, 35), 2.6, "wood", 1.6)
    boughs = [(0, 0, 60), (10, -10, 46), (-10, 10, 45), (8, 8, 45), (-8, -8, 50)]
    for bough in boughs:
        centre = vector(bough) + dice.uniform(-2.5, 2.5, 3)
        tree.ball(centre, (11, 11, 9.5), foliage, paint=_leaves)
        for number in range(13):
            angle, rise = number * GOLDEN_ANGLE + seed, np.arcsin(-0.4 + 1.4 * number / 13)
            outwards = vector(
                (np.cos(angle) * np.cos(rise), np.sin(angle) * np.cos(rise), np.sin(rise) * 0.85)
            )
            radius = dice.uniform(3.6, 5.8)
            tree.ball(centre + outwards * 10, (radius, radius, radius * 0.75), foliage, paint=_leaves)
    model = Model()
    model.attach(tree, scale=size)
    return model


def _fringe(twist: float, x: Floats, y: Floats) -> Floats:
    waves: Floats = np.sin(np.arctan2(x, y) * 10 + twist)
    return waves


def _ragged(twist: float, x: Floats, y: Floats, z: Floats) -> Floats:
    return (-7 + 2.8 * _fringe(twist, x, y) - z) * 0.5


def _needles(twist: float, x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(_fringe(twist, x, y) < -0.2, 0.8), (z > 0, -0.7), (everywhere(x), 0.2)]


def pine(seed: int, tiers: int) -> Model:
    model = Model()
    model.rod((0, 0, 0), (0, 0, 24), 3.4, "wood", paint=_bark)
    _roots(model, 6, "wood")
    for tier in range(tiers):
        radius, twist = 7 + (tiers - 1 - tier) * 2.9, tier * 2 + seed
        upper = radius * 0.25 if tier < tiers - 1 else 0
        at = (0, 0, 24 + tier * 11)
        model.cone(at, radius, upper, 21, "pine", cut=partial(_ragged, twist), paint=partial(_needles, twist))
    return model


def _frond() -> Model:
    frond = Model()
    inner = [(0, 15), (4.4, 14), (3, 10.5), (3.8, 8), (0, 0)]
    outer = [(0, 16), (2.8, 9.5), (2, 7.5), (4.4, 4.6), (4.2, 0)]
    frond.slab((0, 0, 0), inner, 0.7, "leaf", 0.2, True, paint=_midrib)
    frond.slab((0, 14, 0), outer, 0.7, "leaf", 0.2, True, rot=(-48, 0, 0), paint=_midrib)
    return frond


def _midrib(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(np.abs(x) < 0.7, 0.8), ((y - np.abs(x)) % 4 < 1.2, -0.6)]


def palm(seed: int, lean: float, height: float) -> Model:
    model = Model()
    trunk = [(lean * share**2, -lean * share**2, height * share) for share in np.linspace(0, 1, 6)]
    model.chain(trunk, 4, "wood", 2.3, paint=lambda x, y, z: [(z % 4.4 < 2.2, 1.0)])
    for number in range(9):
        model.attach(_frond(), trunk[-1], (40 if number % 2 else 10, 0, number * 40 + seed * 17))
    for offset in ((3.5, 0.5, -4), (0, 3.5, -4.5)):
        model.ball(vector(trunk[-1]) + offset, 2.8, "tar")
    return model


def snag(heading: float) -> Model:
    """A dead tree, hung with moss."""
    tree = Model()
    tree.chain([(0, 0, 0), (2, 0, 18), (-2, 0, 36), (2, 0, 52), (0, 0, 66)], 5.4, "wood", 1, paint=_bark)
    tree.chain([(2, 0, 20), (14, 0, 31), (17, 0, 46), (21, 0, 51)], 2.9, "wood", 0.8, paint=_bark)
    tree.chain([(-1, 0, 31), (-13, 0, 41), (-21, 0, 41)], 2.6, "wood", 0.8, paint=_bark)
    tree.chain([(-12, 0, 40), (-13, 0, 53)], 1.5, "wood", 0.7)
    tree.chain([(1, 0, 48), (9, 0, 58)], 1.5, "wood", 0.7)
    _roots(tree, 10, "wood")
    for x, z, drop in ((-17, 40, 11), (-9, 36, 8), (13, 29, 9)):
        tree.rod((x, 0, z), (x, 0, z - drop), 1.6, "pine", 0.6, paint=toned(0.8))
    model = Model()
    model.attach(tree, rot=(0, 0, FACING_VIEWER[2] + heading))
    return model


def _growth_rings(x: Floats, y: Floats, z: Floats) -> Strokes:
    sawn = (z > 2.9) & (np.hypot(x, y) < 4.8)
    return [*_bark(x, y, z), (sawn, "sail"), (sawn & (np.abs(np.hypot(x, y) - 2.4) < 0.6), -1.5)]


def stump(material: str) -> Model:
    model = Model()
    model.cone((0, 0, 3.5), 6.6, 5.8, 7, material, paint=_growth_rings)
    for angle in (0.1, 1.5, 2.7, 4, 5.2):
        model.rod((0, 0, 1.5), (10 * np.cos(angle), 10 * np.sin(angle), 0), 3, material, 1.1)
    return model


def bush(seed: int, berries: str = "") -> Model:
    model, dice = Model(), RandomState(seed)
    for number in range(8):
        angle, reach = number * GOLDEN_ANGLE, number * 1.15
        at = vector((reach * np.cos(angle), reach * np.sin(angle), 6 - number * 0.6))
        model.ball(at, dice.uniform(3.8, 5), "leaf", paint=_leaves)
        if berries:
            model.ball(at + vector((1.8, 1.8, 3.8)), 1.3, berries, paint=toned(0.5))
    return model


def flowers(seed: int, petals: str) -> Model:
    model, dice = Model(), RandomState(seed)
    for number in range(6):
        angle, reach = number * GOLDEN_ANGLE + seed, 3 + number * 2.6
        foot = vector((reach * np.cos(angle), reach * np.sin(angle), 0))
        head = foot + vector((0, 0, dice.uniform(4, 7)))
        model.rod(foot, head, 0.6, "leaf")
        model.ball(head, (2.3, 2.3, 1.3), petals, paint=lambda x, y, z: [(np.hypot(x, y) < 0.9, "gold")])
    return model


def reeds(seed: int) -> Model:
    model, dice = Model(), RandomState(seed)
    for number in range(9):
        angle, reach = number * GOLDEN_ANGLE + seed, 1 + number * 1.2
        foot = vector((reach * np.cos(angle), reach * np.sin(angle), 0))
        tip = foot * 1.5 + vector((0, 0, dice.uniform(8, 15)))
        model.rod(foot, tip, 0.9, "leaf", 0.5, paint=toned(0.8))
        if number % 3 == 0:
            model.rod(tip, tip + vector((0, 0, 3.5)), 1.3, "wood")
    return model


def _spots(x: Floats, y: Floats, z: Floats) -> Strokes:
    spot = voronoi(x / 3, y / 3)
    return [(np.hypot(spot.dx, spot.dy) < 0.3, "white")]


def mushrooms(cap: str) -> Model:
    model = Model()
    for x, y, size in ((0, -2, 4.4), (8, -4, 3), (-3, 8, 3.2)):
        model.rod((x, y, 0), (x, y, size * 1.3), size * 0.35, "sail")
        model.ball((x, y, size * 1.3), size, cap, cut=lambda x, y, z: -z, paint=_spots)
    return model


def driftwood(heading: float) -> Model:
    log = Model()
    log.chain([(-14, 0, 2), (-2, 2, 2), (13, -1, 2)], 3, "wood", 1.8, paint=toned(0.6))
    log.chain([(0, 2, 2), (6, 8, 4), (11, 9, 5)], 1.6, "wood", 0.8, paint=toned(0.6))
    model = Model()
    model.attach(log, rot=(0, 0, heading))
    return model

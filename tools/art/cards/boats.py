"""Boats, prows and what drives them on. `side` becomes the card's colour."""

import numpy as np

from tools.art.cards.flourishes import add_bolt, add_cloud, add_flame, add_waves
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes
from tools.art.vessels.limbs import smooth


def _planks(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(z % 3 < 0.6, -1), (z > -1.6, "gold")]


def _boat(timber: str) -> Model:
    model = Model()
    model.ball((0, 0, 0), (20, 7, 9), timber, cut=lambda x, y, z: z - x**2 / 130, paint=_planks)
    add_waves(model, (0, 7, -7), 21)
    return model


def _bow(material: str) -> Model:
    """The fore part of a hull, heading right."""
    model = Model()
    model.slab(
        (0, 0, 0),
        [(-20, 5), (-2, 7), (8, 15), (7, 2), (1, -11), (-20, -11)],
        4,
        material,
        2.4,
        rot=UPRIGHT,
        paint=lambda x, y, z: [(y % 4.4 < 0.7, -1)],
    )
    model.chain(smooth((-20, 4, 5), (-2, 4, 6), (8, 3, 15)), 1.2, "gold")
    return model


def fireship() -> Model:
    model = _boat("tar")
    model.rod((0, 0, 0), (0, 0, 23), 1, "tar")
    model.rod((-9, 2, 17), (9, 2, 19), 0.9, "tar")
    for x, height in ((-13, 13), (-6, 21), (1, 16), (7, 23), (13, 12)):
        add_flame(model, (x, -2, 1), (-3, 0, height), 4.2)
    return model


def granite_prow() -> Model:
    model = _bow("wood")
    model.slab(
        (0, 2, 0),
        [(1, 12), (13, 9), (22, -3), (13, -12), (-3, -12), (-2, 0)],
        5,
        "lime",
        3.4,
        rot=UPRIGHT,
        paint=lambda x, y, z: [(y % 7 < 0.8, -1.5), ((x + y // 7 * 4) % 9 < 0.8, -1.5)],
    )
    for x, z, size in ((22, 10, 2.2), (26, 4, 1.5), (24, -11, 1.8)):
        model.box((x, 0, z), (size, size, size), "white", rot=(20, 40, 10))
    add_waves(model, (-2, 8, -12), 19)
    return model


def iron_beak() -> Model:
    model = _bow("red")
    model.chain(smooth((2, 2, -2), (15, 2, 1), (23, 2, -2), (26, 2, -10)), 6, "silver", 0.4)
    model.rod((2, 2, -7), (18, 2, -8), 3.6, "steel", 0.5)
    model.ball((-6, 4, 0), (4.4, 1.4, 2.6), "white", paint=lambda x, y, z: [(np.abs(x - 1) < 1.6, "*ink")])
    add_waves(model, (-4, 8, -12), 17)
    return model


def bow_wave() -> Model:
    model = Model()
    model.attach(_bow("wood"), (-6, -6, 2), (0, -10, 0))
    crest = smooth((-4, 3, -10), (6, 3, -7), (7, 3, 9), (16, 3, 16), (24, 3, 10), (21, 3, 3))
    model.chain(crest, 6, "foam", 1.6)
    model.ball((4, 3, -11), (22, 6, 4), "teal")
    for point in crest[7::2]:
        model.ball(point + np.array((0, 2, 2)), 2.7, "white")
    add_waves(model, (0, 9, -12), 23)
    return model


def thunderhead() -> Model:
    """A cloud with a ram's horns."""
    model = Model()
    add_cloud(model, (0, 0, 6), 9.5, "ashen")
    for side in (-1, 1):
        horn = ((8, 7, 12), (15, 7, 18), (23, 7, 11), (20, 8, 2), (15, 9, 5))
        model.chain(smooth(*((side * x, y, z) for x, y, z in horn)), 3, "gold", 0.8)
        model.ball((side * 4.4, 9.4, 6), (2.6, 1.4, 1.2), "*ink", rot=(0, -side * 25, 0))
        add_bolt(model, (side * 11, 0, 0), -side * 20, 0.6)
    add_bolt(model, (0, 2, -1), 0, 0.85)
    return model


def narwhal_tusk() -> Model:
    whale, model = Model(), Model()
    body = smooth((0, 0, 0), (-9, 0, 1), (-17, 0, -1), (-21, 0, 6))
    whale.chain(body, 7.4, "white", 1.6, paint=lambda x, y, z: [(np.sin(x * 2) * np.sin(z * 2) > 0.75, -1.5)])
    for x in (-27, -17):
        whale.rod((-21, 0, 6), (x, 0, 11), 1.4, "white", 2)
    whale.rod((-4, 6, -3), (-9, 8, -9), 2.2, "ashen", 1)
    whale.ball((2.6, 6.2, 1), 1.2, "*ink")
    whale.rod((6, 0, 1), (28, 0, 2), 2.3, "gold", 0.3, paint=lambda x, y, z: [((x + z) % 3 < 1, -1.5)])
    model.attach(whale, rot=(0, -28, 0))
    add_waves(model, (0, 8, -15), 22)
    return model


def decoy_boat() -> Model:
    """With a scarecrow for its crew."""
    model = _boat("wood")
    model.rod((0, 0, 0), (0, 0, 12), 4.6, "red", 3)
    model.rod((-13, 0, 11), (13, 0, 12), 0.9, "straw")
    model.rod((-8, 0, 11.2), (8, 0, 11.8), 2, "red")
    model.ball((0, 0, 18), 4.4, "sail")
    model.slab((0, 1, 20.4), [(0, 6), (4, 4.6), (9, 0)], 3.4, "black", 1, True, rot=UPRIGHT)
    for x in (-1.8, 1.8):
        model.ball((x, 4, 18), 0.9, "*ink")
    model.rod((13, 0, 12), (13, 0, 8), 0.4, "iron")
    model.ball((13, 0, 6.4), 2.3, "*fire")
    return model


BOATS = (fireship, granite_prow, iron_beak, bow_wave, thunderhead, narwhal_tusk, decoy_boat)

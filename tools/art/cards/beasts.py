"""Monsters at their tricks. `side` becomes the card's colour."""

import numpy as np

from tools.art.cards.flourishes import add_bolt, add_cry, add_flame, add_waves
from tools.art.cards.wonders import fang
from tools.art.sdf import UPRIGHT, Model
from tools.art.vessels.limbs import scales, smooth
from tools.art.vessels.monsters import BOTH_SIDES


def _gaping_head(skin: str) -> Model:
    """It looks to the right."""
    head = Model()
    head.ball((0, 0, 0), (6.6, 5.4, 5.6), skin)
    head.rod((2, 0, 2), (11, 0, 5), 3.6, skin, 1.8)
    head.rod((1, 0, -2.6), (9, 0, -5.4), 2.6, skin, 1.2)
    for x in (7, 10.4):
        head.rod((x, 1.4, x * 0.3), (x + 0.4, 1.4, x * 0.3 - 3.4), 0.9, "white", 0.2)
    head.ball((2, 4.4, 2.4), 1.7, "*white", paint=lambda x, y, z: [(x > -0.2, "*ink")])
    return head


def scalding_spit() -> Model:
    model = Model()
    model.chain(smooth((-15, 0, -15), (-9, 0, -8), (-21, 0, 1), (-13, 0, 7)), 5, "leaf", paint=scales)
    model.attach(_gaping_head("leaf"), (-11, 1, 7), scale=1.15)
    for x, z in ((-21, 5), (-17, 11), (-22, -2)):
        model.rod((x + 2, -1, z), (x - 4, -1, z + 4), 2, "gold", 0.3)
    for x, z, size in ((8, 8, 2), (18, 9, 3.4), (15, 0, 2.6), (22, -7, 3.8)):
        add_flame(model, (x, 0, z), (-size * 2.4, 0, (8 - z) * 0.4), size)
    return model


def furnace_maw() -> Model:
    model = fang()
    for x, height in ((-8, 11), (0, 16), (8, 11)):
        add_flame(model, (x, -2, -8), (0, 0, height), 4)
    for side in BOTH_SIDES:
        model.chain(smooth((side * 13, 0, 10), (side * 21, 0, 11), (side * 22, 0, 19)), 3, "sail", 0.4)
    return model


def shriek() -> Model:
    """A harpy's head."""
    model = Model()
    model.rod((-13, 0, -11), (-9, 0, 1), 7, "white", 6)
    model.ball((-8, 0, 3), 8, "white")
    for plume in range(4):
        path = smooth((-9, 0, 8 - plume * 3), (-17, 0, 14 - plume * 5), (-21 - plume, 0, 18 - plume * 7))
        model.chain(path, 3, "violet", 0.5)
    model.chain(smooth((-2, 2, 5), (7, 2, 10), (10, 2, 5)), 3.4, "gold", 0.4)
    model.rod((-2, 2, -1), (6, 2, -6), 2.6, "gold", 0.4)
    model.ball((-6, 7, 5), 1.8, "*ink")
    model.rod((-10, 7.4, 8.6), (-3, 6.6, 6), 0.8, "plum")
    add_cry(model, (2, 0, 1), (12, 17, 22))
    return model


def pincer() -> Model:
    """A small crab, with both of them raised."""
    model = Model()
    model.ball((0, 0, -6), (11, 7, 6.6), "orange", paint=lambda x, y, z: [(z < -2.6, "sail")])
    for side in BOTH_SIDES:
        model.chain([(side * 9, 0, -5), (side * 17, 0, -3), (side * 16, 0, 3)], 1.8, "orange")
        model.ball((side * 16, 0, 5), 4.4, "red")
        for jaw in BOTH_SIDES:
            path = smooth((side * 16 + jaw * 2, 0, 6), (side * 16 + jaw * 6, 0, 12), (side * 16 + jaw, 0, 18))
            model.chain(path, 2.6, "red", 0.4)
        for leg in range(3):
            knee = (side * (18 - leg * 3), leg * 2, -9 - leg)
            model.chain([(side * 7, leg, -8), knee, (knee[0] + side * 2, leg * 2, -16)], 1.2, "orange", 0.6)
        model.rod((side * 3.4, 4, -2), (side * 4, 4, 3), 0.9, "orange")
        model.ball((side * 4, 4, 4), 2.2, "white", paint=lambda x, y, z: [(y > 1.7, "*ink")])
    return model


def eel_shock() -> Model:
    model = Model()
    body = smooth((9, 0, 6), (-1, 0, 8), (4, 0, -12), (-12, 0, -13), (-11, 0, 5), (-23, 0, 2))
    model.chain(body, 4.2, "teal", 1, paint=lambda x, y, z: [(np.abs(x + z) < 0.6, "gold")])
    model.attach(_gaping_head("teal"), (11, 1, 6), scale=0.9)
    for x, z, degrees in ((-5, 9, 150), (8, -3, -50), (-17, -7, 40)):
        add_bolt(model, (x, 2, z), degrees, 0.55)
    return model


def grave_wail() -> Model:
    model = Model()
    model.ball((0, 0, 6), (10, 9, 10), "white")
    model.ball((0, 2, -6), (6.4, 6, 10), "white")
    model.ball((0, 7, -7), (3.6, 2, 6), "*ink")
    model.slab((0, 9, 1), [(0, 2), (1.4, -1)], 0.8, "*ink", 0.2, True, rot=UPRIGHT)
    for side in BOTH_SIDES:
        model.ball((side * 4.2, 7.6, 5.4), (3, 2, 3.4), "*ink", rot=(0, side * 20, 0))
        model.ball((side * 4.2, 9.4, 5.4), 1, "*cyan")
        model.box((side * 1.2, 9, -2.6), (0.9, 0.6, 1.2), "white", 0.2)
    for towards in (-0.1, np.pi + 0.1):
        add_cry(model, (0, 0, -2), (14, 19, 24), towards)
    return model


def drowning_coil() -> Model:
    """About a mast that is going down."""
    mast, model = Model(), Model()
    mast.rod((0, 0, -15), (0, 0, 20), 1.6, "wood")
    mast.rod((-12, 0, 12), (12, 0, 12), 1.1, "wood")
    mast.slab(
        (0, -1, 12), [(-11, 0), (11, 0), (10, -9), (5, -5), (-6, -8), (-11, -5)], 0.6, "sail", rot=UPRIGHT
    )
    mast.slab((0, 0, 18), [(0, -2.4), (10, 0), (0, 2.4)], 0.6, "red", rot=UPRIGHT)
    turns = np.linspace(0, 5.5 * np.pi, 34)
    coil = [(np.cos(a) * (13 - a * 0.5), np.sin(a) * 6, a * 1.25 - 14) for a in turns]
    mast.chain(coil, 3.8, "violet", 1.2, paint=scales)
    model.attach(mast, rot=(0, 16, 0))
    add_waves(model, (-2, 11, -14), 22)
    return model


BEASTS = (scalding_spit, furnace_maw, shriek, pincer, eel_shock, grave_wail, drowning_coil)

"""Arcane instruments, and the weapons that monsters are born with. `side` becomes the card's colour."""

import numpy as np

from tools.art.figures.wardrobe import pleats
from tools.art.sdf import UPRIGHT, Model
from tools.art.vessels.limbs import add_tentacle, smooth
from tools.art.vessels.monsters import BOTH_SIDES, crab_claw


def arcane() -> Model:
    model = Model()
    model.cone((0, 0, 0), 10, 7, 4, "brass")
    model.rod((0, 0, 0), (0, 0, 18), 1.8, "iron")
    for turn in range(4):
        model.ring((0, 0, 5 + turn * 3.4), 6 - turn * 0.8, 1.1, "gold")
    model.ball((0, 0, 22), 4.6, "*side")
    for side in BOTH_SIDES:
        model.chain(
            [(side * x, 0, z) for x, z in ((4, 22), (10, 26), (11, 18), (18, 21))], 0.9, "*white", 0.3
        )
    return model


def lantern() -> Model:
    model = Model()
    model.cone((0, 0, 0), 6, 8, 16, "*side", paint=lambda x, y, z: [(np.hypot(x, z * 0.55) < 2.6, "*white")])
    model.cone((0, 0, -9), 8.5, 7, 3, "brass")
    model.cone((0, 0, 11), 10.5, 2, 6, "brass")
    model.ring((0, 0, 16), 3, 0.8, "gold", rot=UPRIGHT)
    for x, y in ((-0.5, 0.87), (0.5, 0.87), (-1, 0), (1, 0)):
        model.rod((x * 6, y * 6, -8), (x * 8, y * 8, 8), 0.8, "iron")
    return model


def bottle() -> Model:
    flask, model = Model(), Model()
    flask.ball(
        (0, 0, 0),
        (11, 11, 12),
        "foam",
        paint=lambda x, y, z: [
            (np.hypot(x, z) < 9, "side_dark"),
            ((np.hypot(x, z) < 9) & (np.sin(np.hypot(x, z) * 1.3 - np.arctan2(x, z)) > 0.2), "*side"),
        ],
    )
    flask.rod((0, 0, 9), (0, 0, 18), 3.2, "foam")
    flask.ring((0, 0, 18), 3.2, 1.1, "gold")
    flask.cone((0, 0, 22), 2.4, 3.2, 5, "wood")
    model.attach(flask, rot=(0, 50, 0))
    return model


def lodestone() -> Model:
    model = Model()
    horseshoe = smooth((-9, 0, 14), (-12, 0, -2), (-7, 0, -11), (7, 0, -11), (12, 0, -2), (9, 0, 14))
    model.chain(horseshoe[1:-1], 4, "red")
    for side in BOTH_SIDES:
        model.box((side * 10, 0, 8), (4.2, 4.2, 4), "silver", 1)
        model.box((side * 19, 0, 14), (2, 2, 2), "side", rot=(20, 40, 10))
    model.box((0, 0, 16), (3, 3, 3), "*side", rot=(30, 40, 0))
    return model


def pearl() -> Model:
    model = Model()
    for angle in np.linspace(-1.25, 1.25, 9):
        model.rod((0, -5, -3), (np.sin(angle) * 16, -6, np.cos(angle) * 17 - 2), 1.5, "violet", 3.2)
    model.ball((0, 2, -3), (17, 10, 6), "violet", cut=lambda x, y, z: z, paint=pleats(18))
    model.ball((0, 3, 2.6), 6.6, "white")
    return model


def fang() -> Model:
    model = Model()
    model.ball((0, -6, 0), (16, 3, 12), "soot")
    for jaw in BOTH_SIDES:
        model.chain(smooth((-18, 0, 0), (-12, 3, jaw * 13), (12, 3, jaw * 13), (18, 0, 0)), 2.8, "side")
        for x in np.linspace(-11, 11, 6) + jaw * 0.8:
            root = jaw * (12 - x**2 / 45)
            model.rod((x, 4, root), (x * 0.9, 5, root - jaw * (5 + 4 * (abs(x) > 9))), 2.1, "white", 0.2)
    return model


def song() -> Model:
    model = Model()
    for whorl in range(6):
        model.ball(
            (-3 - whorl * 3.2, 0, -whorl * 1.8),
            (3.4, 9 - whorl * 1.5, 9 - whorl * 1.5),
            "sail",
            rot=(0, -25, 0),
        )
    model.ball((1, 3, 1), (4.6, 6, 8), "pale", rot=(0, -25, 0), paint=lambda x, y, z: [(y > 3.6, "rust")])
    for reach in (10, 15, 20):
        angles = np.linspace(-0.4, 0.9, 6)
        model.chain([(np.cos(a) * reach, 0, np.sin(a) * reach * 0.9) for a in angles], 1, "*side")
    return model


def claw() -> Model:
    side_on, model = Model(), Model()
    side_on.attach(crab_claw(), rot=(0, 0, 90))
    side_on.rod((0, 0, -5), (2, 0, -13), 3.6, "orange")
    model.attach(side_on, rot=(0, 55, 0))
    return model


def tentacle() -> Model:
    model = Model()
    curl = ((-16, -14), (-19, 2), (-6, 14), (10, 14), (18, 2), (10, -8), (1, -3), (6, 3))
    add_tentacle(model, smooth(*((x, 0, z) for x, z in curl)), 5.5, "rust", (0.3, 0.9, -0.3))
    return model


WONDERS = (arcane, lantern, bottle, lodestone, pearl, fang, song, claw, tentacle)

"""Charms, and what a crew carries. `side` becomes the card's colour."""

import numpy as np

from tools.art.cards.arms import BOTH_SIDES, crew
from tools.art.cards.flourishes import add_cloud, add_cry, add_flame
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes
from tools.art.vessels.limbs import smooth


def sun_mirror() -> Model:
    model = Model()
    model.ball(
        (0, 0, 0), (10, 2, 10), "foam", paint=lambda x, y, z: [(np.abs((x - z + 4) % 9) < 2.2, "*white")]
    )
    model.ring((0, 1, 0), 10.4, 1.6, "gold", rot=UPRIGHT)
    for ray, angle in enumerate(np.linspace(0, 2 * np.pi, 12, endpoint=False)):
        out = np.array([np.sin(angle), 0, np.cos(angle)])
        model.rod(out * 12, out * (16 if ray % 2 else 19), 2.2, "gold", 0.3)
    for rise in (-5, 0, 5):
        model.rod((3, 4, -1), (30, 4, rise * 1.4 - 7), 0.4, "*fire", 1.1)
    return model


def wind_knot() -> Model:
    def twisted(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [((x + z) % 2.4 < 0.8, -1)]

    model = Model()
    trefoil = [
        (4.6 * (np.sin(a) + 2 * np.sin(2 * a)), 3 * np.sin(3 * a), 4.6 * (np.cos(a) - 2 * np.cos(2 * a)))
        for a in np.linspace(0, 2 * np.pi, 37)
    ]
    model.chain(trefoil, 2.1, "sail", paint=twisted)
    for side in BOTH_SIDES:
        gust = ((9, -7), (20, -8), (25, -3), (21, 2), (18, -2))
        model.chain(smooth(*((side * x, -3, z) for x, z in gust)), 1.1, "*white", 0.6)
    return model


def fog_bell() -> Model:
    bell, model = Model(), Model()
    bell.ball((0, 0, 6), 7, "gold")
    bell.cone((0, 0, 0), 9, 7, 12, "gold", paint=lambda x, y, z: [(np.abs(z + 2) < 0.7, -1.5)])
    bell.cone((0, 0, -8), 12.5, 9, 4, "gold")
    bell.ring((0, 0, 15), 2.6, 1, "steel", rot=UPRIGHT)
    bell.ball((3, 3, -12), 2.6, "steel")
    model.attach(bell, rot=(0, -14, 0))
    add_cloud(model, (-12, 10, -11), 5, "white")
    add_cloud(model, (16, -8, -12), 4, "white")
    for towards in (0.3, np.pi - 0.3):
        add_cry(model, (0, 0, 3), (15, 20), towards)
    return model


def night_raiders() -> Model:
    model = Model()
    model.ball((0, -8, 7), (14, 3, 14), "blond", cut=lambda x, y, z: 11.5 - np.hypot(x - 6, z - 4))
    model.attach(crew(), (2, 0, -4), scale=0.9)
    for x, z in ((8, 17), (17, 19), (-19, 15)):
        model.ball((x, 0, z), 1.1, "*white")
    return model


def powder_monkeys() -> Model:
    """One of them, with a lit bomb."""
    model = Model()
    model.ball((-7, 0, -6), (7, 6, 9), "brown", paint=lambda x, y, z: [(z % 3.6 < 1.6, "white")])
    model.ball((-7, 2, 8), 8, "brown", paint=lambda x, y, z: [(y > 5, "pale"), (z > 3.6, "red")])
    model.ball(
        (-7, 8, 4.6), (4.6, 3, 3), "pale", paint=lambda x, y, z: [(np.abs(z - x**2 / 14 + 1) < 0.4, "*ink")]
    )
    for side in BOTH_SIDES:
        model.ball((-7 + side * 9, 2, 8), (3, 1.6, 3.2), "pale")
        model.ball((-7 + side * 2.7, 9.4, 9), 1.1, "*ink")
        model.rod((-7 + side * 3, 2, -13), (-7 + side * 7, 5, -15), 2.2, "brown")
    model.chain(smooth((-11, 0, -11), (-23, 0, -12), (-24, 0, 0), (-18, 0, -2)), 1.5, "brown", 1)
    model.chain(smooth((-2, 4, -2), (4, 5, -12), (13, 5, -11)), 2, "brown")
    model.ball((14, 2, -3), 7.6, "iron")
    model.chain(smooth((15, 2, 4), (15, 2, 9), (19, 2, 10)), 0.9, "sail")
    add_flame(model, (19, 2, 10), (2, 0, 7), 2.4)
    return model


def war_drums() -> Model:
    def laced(x: Floats, y: Floats, z: Floats) -> Strokes:
        zigzag = np.abs(np.abs(np.arctan2(x, y) * 14 % 12 - 6) * 2 - 6 - z) < 1.1
        return [(zigzag, "white"), (np.abs(z) > 5.4, "gold"), (z > 6.8, "sail")]

    drum, model = Model(), Model()
    drum.cone((0, 0, 0), 9, 10.4, 14, "red", paint=laced)
    for side in BOTH_SIDES:
        model.attach(drum, (side * 11, side * 2, -5), (-22, side * 8, 0))
        model.rod((-side * 5, side, 19), (side * 11, 4, 8), 0.9, "straw")
        model.ball((side * 11, 4, 8), 2.5, "white")
    return model


GEAR = (sun_mirror, wind_knot, fog_bell, night_raiders, powder_monkeys, war_drums)

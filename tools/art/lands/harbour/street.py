"""What stands in a harbour's streets and on its quays."""

import numpy as np

from tools.art.props import camp
from tools.art.props.measures import toned
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes


def lamp() -> Model:
    model = Model()
    model.cone((0, 0, 3), 6, 4.5, 6, "rock")
    model.cone((0, 0, 11), 3.2, 1.8, 10, "iron")
    model.rod((0, 0, 10), (0, 0, 46), 1.4, "iron")
    model.cone(
        (0, 0, 52), 3.6, 5.6, 11, "*fire", paint=lambda x, y, z: [(np.minimum(abs(x), abs(y)) < 0.6, "iron")]
    )
    model.cone((0, 0, 60.5), 7.5, 1, 6, "iron")
    model.ball((0, 0, 65), 1.6, "brass")
    return model


def stall(cloth: str, wares: tuple[str, ...]) -> Model:
    model = Model()
    model.box((0, 2, 7), (17, 10, 7), "wood", paint=lambda x, y, z: [(x % 6 < 1, -0.8), (z > 5, 0.8)])
    for at in range(10):
        model.ball((-13 + at % 5 * 6.5, at // 5 * 7 - 1, 16), 3.2, wares[at * len(wares) // 10])
    for x in (-17, 17):
        model.rod((x, -10, 0), (x, -10, 44), 1.2, "wood")
        model.rod((x, 11, 0), (x, 11, 37), 1.2, "wood")
    model.box(
        (0, 0, 41),
        (20, 13, 0.9),
        "sail",
        rot=(-18, 0, 0),
        paint=lambda x, y, z: [((x + 20) % 11.4 < 5.7, cloth)],
    )
    for at in range(7):
        model.ball((-17.1 + at * 5.7, 12.6, 35.6), (2.9, 0.8, 3), "sail" if at % 2 else cloth)
    return model


def _staves(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(np.sin(np.arctan2(x, y) * 12) > 0.7, -0.7), (z > 9.5, 0.5), (np.abs(np.abs(z) - 6) < 1, "steel")]


def barrels() -> Model:
    model = Model()
    for at in ((-9, -7, 10), (10, -5, 10), (0, 10, 10)):
        model.ball(at, (9, 9, 16), "wood", cut=lambda x, y, z: np.abs(z) - 10, paint=_staves)
    return model


def bales() -> Model:
    model = Model()
    for at, heading in (((0, -9, 6), 4), ((1, 9, 6), -5), ((0, 0, 17.5), 80)):
        model.box(
            at,
            (15, 8, 6),
            "sail",
            4,
            rot=(0, 0, heading),
            paint=lambda x, y, z: [(abs(abs(x) - 7) < 0.9, "wood")],
        )
    return model


def well() -> Model:
    def stones(x: Floats, y: Floats, z: Floats) -> Strokes:
        joints = (z % 5 < 1) | (np.sin(np.arctan2(x, y) * 9 + z // 5 * 3) > 0.93)
        return [(joints & (z < 6), -0.8), ((np.hypot(x, y) < 11.5) & (z > 6), "navy")]

    model = Model()
    model.cone((0, 0, 7), 16, 16, 14, "lime", paint=stones)
    for side in (-1, 1):
        model.rod((10 * side, -10 * side, 12), (10 * side, -10 * side, 34), 1.7, "wood")
    model.rod((11, -11, 31), (-11, 11, 31), 2.2, "wood", paint=toned(0.6))
    model.rod((0, 0, 31), (0, 0, 23), 0.7, "sail")
    model.cone((0, 0, 20), 3, 4, 6, "steel")
    return model


def bollard() -> Model:
    model = Model()
    model.cone((0, 0, 4), 3.6, 3, 8, "iron")
    model.ball((0, 0, 9), (4.8, 4.8, 2.4), "iron")
    model.ring((0, 0, 3), 4.2, 1.2, "straw")
    for radius in (2, 4.4, 6.6):
        model.ring((11, -6, 1), radius, 1.1, "straw", paint=toned(0.5))
    return model


def catch() -> Model:
    """A basket of fish on a net."""
    model = Model()
    model.ball(
        (2, 2, 0), (16, 12, 1.5), "pine", paint=lambda x, y, z: [((x % 4 < 1.3) | (y % 4 < 1.3), "straw")]
    )
    model.cone((-4, -4, 3.5), 6, 7.5, 7, "straw", paint=lambda x, y, z: [(z % 2.4 < 1, -0.7)])
    for at, heading in (((-5, -6, 7.5), 10), ((-3, -2, 8), -30), ((9, 6, 2.4), 60)):
        model.ball(at, (6, 1.9, 1.6), "silver", rot=(0, 0, heading))
    return model


def anchor() -> Model:
    model = Model()
    model.rod((-12, 0, 2), (12, 0, 2), 1.6, "iron")
    model.ring((3, 0, 2), 10, 1.6, "iron", cut=lambda x, y, z: 2 - x)
    model.rod((-9, -7, 2), (-9, 7, 4), 1.6, "wood")
    model.ring((-15, 0, 2), 3, 1, "iron")
    return model


def dormer(roof: str) -> Model:
    model = Model()
    model.box(
        (0, 0, 5),
        (7, 7, 5),
        "sail",
        paint=lambda x, y, z: [((abs(x) < 4) & (abs(z) < 3.4) & (abs(x) > 0.6), "*fire")],
    )
    for side in (-1, 1):
        model.box((4.4 * side, 0, 12), (6, 8.5, 1), roof, rot=(0, 35 * side, 0))
    return model


def crane(*, loaded: bool = True) -> Model:
    model, wheel = Model(), Model()
    model.cone(
        (0, 0, 4), 17, 15, 8, "lime", paint=lambda x, y, z: [(np.sin(np.arctan2(x, y) * 10) > 0.9, -0.8)]
    )
    model.box((0, 0, 46), (3.2, 3.2, 40), "wood", paint=lambda x, y, z: [(z % 22 < 2.4, "iron")])
    for x, y in ((12, 0), (-12, 0), (0, -12)):
        model.rod((x, y, 8), (0, 0, 38), 1.8, "wood")
    model.rod((-14, 0, 74), (36, 0, 100), 2.6, "wood", paint=toned(0.6))
    model.rod((0, 0, 54), (22, 0, 92), 1.8, "wood")
    model.box((-15, 0, 68), (5, 5, 6), "rock", 1.5)
    wheel.ring((0, 0, 0), 11, 1.6, "wood", paint=toned(0.8))
    for spoke in range(3):
        wheel.box((0, 0, 0), (11, 0.9, 0.9), "wood", rot=(0, 0, 60 * spoke))
    model.attach(wheel, (0, 7, 23), UPRIGHT)
    model.ball((35, 0, 98), 3.4, "brass")
    model.rod((35, 0, 98), (35, 0, 72 if loaded else 80), 0.7, "sail")
    if loaded:
        model.attach(camp.crates(((0, 0, 0), 8.5, 30)), (35, 0, 54))
    else:
        model.ring((35, 0, 77), 3, 1, "steel", rot=UPRIGHT)
    turned = Model()
    turned.attach(model, rot=(0, 0, -45))
    return turned

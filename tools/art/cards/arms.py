"""Guns, spears and ship's gear. Each faces along y, and `side` becomes the card's colour."""

import numpy as np

from tools.art.props.measures import toned
from tools.art.props.ship import ON_EDGE
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes
from tools.art.vessels.limbs import smooth

BOTH_SIDES = (-1, 1)


def turned(model: Model, degrees: float) -> Model:
    turned = Model()
    turned.attach(model, rot=(0, 0, degrees))
    return turned


def crossed(piece: Model, degrees: float) -> Model:
    model = Model()
    model.attach(piece, (0, -1, 0), (0, degrees, 0))
    model.attach(piece.mirrored(), (0, 1, 0), (0, -degrees, 0))
    return model


def gun_barrel(length: float, radius: float, metal: str) -> Model:
    barrel = Model()
    barrel.cone((0, 0, length / 2), radius, radius * 0.75, length, metal)
    barrel.ball((0, 0, 0), radius, metal)
    barrel.ball((0, 0, -radius - 0.6), 1.5, metal)
    for share in (0.1, 0.5, 1):
        barrel.ring((0, 0, length * share), radius * (0.95 - share * 0.25), 1, "gold")
    barrel.ball((0, 0, length), (radius * 0.6, radius * 0.6, 0.8), "*side")
    return barrel


def cannon() -> Model:
    def spokes(x: Floats, y: Floats, z: Floats) -> Strokes:
        reach = np.hypot(x, y)
        return [(np.sin(np.arctan2(x, y) * 8) > 0.2, "black"), (reach > 5.4, "steel"), (reach < 2, "gold")]

    model = Model()
    model.attach(gun_barrel(25, 4.8, "brass"), (0, -6, 10), (-68, 0, 0))
    model.box((0, -5, 5), (5, 11, 2.6), "side", rot=(14, 0, 0))
    for side in BOTH_SIDES:
        model.cone((side * 6.5, 1, 6), 7, 7, 2, "straw", rot=ON_EDGE, paint=spokes)
    return turned(model, -56)


def mortar() -> Model:
    model = Model()
    model.attach(gun_barrel(14, 8, "steel"), (0, -3, 10), (-42, 0, 0))
    model.box((0, 0, 1), (9, 12, 2.5), "wood", paint=lambda x, y, z: [(np.abs(np.abs(y) - 8) < 1, "gold")])
    for side in BOTH_SIDES:
        model.cone((side * 8.4, -2, 6), 5.5, 5.5, 2, "side", rot=ON_EDGE)
    return turned(model, -48)


def chain_shot() -> Model:
    model = Model()
    for side in BOTH_SIDES:
        model.ball((side * 15, 0, side * 7), 7.5, "steel", paint=lambda x, y, z: [(np.abs(x) < 1, "side")])
    for link, x in enumerate(np.linspace(-8, 8, 5)):
        model.ring((x, 2, x * 0.5 + np.cos(x / 5) * 3), 2.2, 0.8, "gold", rot=(90 * (link % 2), -25, 0))
    return model


def round_shot() -> Model:
    model = Model()
    for tier in range(3):
        for place in range(3 - tier):
            model.ball(((place - 1 + tier / 2) * 11, 0, tier * 9.4), 5.7, "steel")
    model.box((0, 0, -5.5), (18.5, 7, 1.8), "brass")
    return model


def spear_with(head: list[tuple[float, float]], metal: str) -> Model:
    spear = Model()
    spear.rod((0, 0, -18), (0, 0, 9), 1, "straw", paint=lambda x, y, z: [((z > 8) & (z % 2 < 1.3), "side")])
    spear.slab((0, 0, 8), head, 0.9, metal, 1.2, True, rot=UPRIGHT, paint=toned(0.5))
    return spear


def harpoon() -> Model:
    model = crossed(spear_with([(0, 14), (4.6, 2), (1, 4.4), (3, -1), (0.8, 0)], "silver"), 46)
    for z in (-1.6, 0, 1.6):
        model.ring((0, 0, z), 2.3, 0.85, "sail")
    return model


def spears() -> Model:
    model = Model()
    for tilt in (-38, 0, 38):
        model.attach(
            spear_with([(0, 12), (2.6, 8), (3.8, 3), (1, -1)], "lime"), (tilt / 9, 0, 0), (0, tilt, 0)
        )
    return model


def winged_spear() -> Model:
    spear, model = spear_with([(0, 14), (4, 2), (1, 4), (1, -1)], "gold"), Model()
    for side in BOTH_SIDES:
        for feather in range(5):
            tip = (side * (17 - feather * 2.8), 0, -5 - feather * 2.6)
            spear.chain(
                smooth((side, 0, 3 - feather), (tip[0] * 0.7, 0, 4 - feather * 2), tip), 2, "white", 0.6
            )
    model.attach(spear, rot=(0, 125, 0))
    return model


def trident() -> Model:
    fork, model = spear_with([(0, 15), (2.6, 9), (0.9, 10), (0.9, -1)], "gold"), Model()
    for side in BOTH_SIDES:
        fork.chain(smooth((0, 0, 8), (side * 7, 0, 9), (side * 6, 0, 16)), 1.2, "gold")
        fork.rod((side * 6, 0, 16), (side * 6.6, 0, 21), 1.8, "gold", 0.2)
    fork.ball((0, 1, 8), 2.4, "*side")
    model.attach(fork, rot=(0, 55, 0))
    return model


def ram() -> Model:
    def banded(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(z % 3 < 0.5, -1), (y % 9 < 1.6, "side")]

    model = Model()
    model.rod((0, -24, 0), (0, 0, 0), 5.5, "wood", paint=banded)
    model.rod((0, 5, 2), (0, 17, -3), 7.5, "silver", 4)
    for side in BOTH_SIDES:
        curl = ((3, 7, 8), (7, 1, 13), (9, -6, 7), (10, -4, -3), (11, 4, -4), (12, 5, 1))
        model.chain(smooth(*((side * x, y, z) for x, y, z in curl)), 3.6, "gold", 1)
        model.ball((side * 5, 11.4, 3), 1.6, "*ink")
    return turned(model, -62)


def keg() -> Model:
    def staves(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(x % 4 < 0.7, -1), (np.abs(np.abs(z) - 6.5) < 1.2, "steel")]

    model = Model()
    model.ball((0, 0, 0), (11, 11, 18), "wood", cut=lambda x, y, z: np.abs(z) - 11, paint=staves)
    for x, height in ((-6, 10), (0, 16), (6, 12)):
        model.chain(smooth((x, 0, 11), (x + 3, 0, 11 + height / 2), (x, 0, 11 + height)), 4.4, "*fire", 0.4)
    return model


def sail() -> Model:
    model = Model()
    model.ball(
        (0, 0, 0),
        (18, 8, 20),
        "sail",
        cut=lambda x, y, z: np.maximum(np.abs(z + 2 - x**2 / -70) - 11, -y),
        paint=lambda x, y, z: [(np.cos(x * 0.6) > 0.1, "side")],
    )
    model.rod((0, 0, -18), (0, 0, 18), 1.3, "wood")
    model.rod((-18, 4, 8), (18, 4, 8), 1.2, "wood")
    model.slab((0, 0, 15), [(0, -2.4), (12, 0), (0, 2.4)], 0.6, "red", rot=UPRIGHT)
    return turned(model, -18)


def anchor() -> Model:
    iron, model = Model(), Model()
    iron.rod((0, 0, -15), (0, 0, 13), 1.9, "silver")
    iron.ring((0, 0, 16), 3.2, 1.1, "gold", rot=UPRIGHT)
    iron.rod((-8, 0, 9), (8, 0, 9), 1.7, "side")
    for side in BOTH_SIDES:
        iron.chain(smooth((0, 0, -16), (side * 10, 0, -14), (side * 14, 0, -6)), 2.2, "silver", 1.4)
        iron.rod((side * 13.4, 0, -7), (side * 16, 0, 0), 3, "silver", 0.2)
    model.attach(iron, rot=(0, 22, 0))
    return model


def wheel() -> Model:
    model = Model()
    model.ring((0, 0, 0), 11.5, 2, "wood", rot=UPRIGHT, paint=lambda x, y, z: [(z > 1.7, "gold")])
    for angle in np.linspace(0.2, 0.2 + np.pi, 4, endpoint=False):
        tip = np.array([np.sin(angle), 0, np.cos(angle)]) * 17
        model.rod(-tip, tip, 1.2, "straw")
    model.ball((0, 1, 0), 4, "gold", paint=lambda x, y, z: [(y > 3, "*side")])
    return model


def crew() -> Model:
    cutlass = Model()
    blade = [(-1.4, 0), (1.6, 0), (3.4, 15), (2.6, 22), (-2.6, 29), (-1.6, 21), (-0.8, 13)]
    cutlass.slab((0, 0, -8), blade, 0.8, "silver", 1, rot=UPRIGHT, paint=toned(0.5))
    cutlass.rod((0, 0, -16), (0, 0, -8), 1.4, "side")
    cutlass.chain(smooth((-3.6, 0, -7), (5, 0, -8), (5, 0, -15), (0, 0, -17)), 1.1, "gold")
    return crossed(cutlass, 48)


def torches() -> Model:
    torch = Model()
    torch.rod((0, 0, -16), (0, 0, 9), 1.2, "wood", 2)
    torch.cone((0, 0, 10), 2.4, 3.8, 5, "steel")
    torch.chain(smooth((0, 0, 14), (-2, 0, 19), (-6, 0, 23)), 4, "*fire", 0.4)
    return crossed(torch, 38)


def grapnel() -> Model:
    hook, model = Model(), Model()
    hook.rod((0, 0, -8), (0, 0, 14), 1.4, "silver")
    for x, y in ((-1, 0), (1, 0), (0.2, 1)):
        hook.chain(
            smooth((0, 0, 12), (x * 5, y * 5, 18), (x * 12, y * 12, 13), (x * 9, y * 9, 4)),
            1.9,
            "silver",
            0.3,
        )
    model.attach(hook, (4, 3, 0), (0, 45, 0))
    for loop in range(3):
        at = (-9 + loop * 1.5, -loop, -5 - loop)
        model.ring(at, 8, 1.2, "straw", rot=UPRIGHT, paint=lambda x, y, z: [((x + y) % 2.4 < 0.8, -1)])
    return model


def shields() -> Model:
    def quartered(x: Floats, y: Floats, z: Floats) -> Strokes:
        reach = np.hypot(x, z)
        return [(x * z > 0, "white"), (reach > 9.2, "gold"), (reach < 3, "gold")]

    model = Model()
    for x, y, colour in ((-12, 0, "side"), (12, 0, "side"), (0, 5, "red")):
        model.ball((x, y, -y), (11, 3, 11), colour, paint=quartered)
    return model


def helmet() -> Model:
    model = Model()
    model.ball((0, 0, 0), 12, "brass")
    model.cone((0, 0, -12), 13, 9, 5, "brass", paint=lambda x, y, z: [(z < -1, "gold")])
    model.ring((0, 10.4, 0), 6.4, 1.4, "gold", rot=UPRIGHT)
    model.ball((0, 10, 0), (6, 2.6, 6), "*side", paint=lambda x, y, z: [((x + 2) % 4 < 0.7, "iron")])
    for side in BOTH_SIDES:
        model.ring((side * 11.4, 0, 0), 4, 1.4, "gold", rot=ON_EDGE)
        model.ball((17 + side * 2, 0, 8 + side * 4), 2 + side * 0.5, "*white")
    return turned(model, -20)


ARMS = (
    *(cannon, mortar, chain_shot, round_shot, harpoon, spears, winged_spear, trident),
    *(ram, keg, sail, anchor, wheel, crew, torches, grapnel, shields, helmet),
)

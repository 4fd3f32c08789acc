"""Guns and harpoons that belong to one card each. `side` becomes the card's colour."""

import numpy as np

from tools.art.cards.arms import BOTH_SIDES, gun_barrel, spear_with
from tools.art.cards.flourishes import add_bolt, add_flame
from tools.art.sdf import UPRIGHT, Model
from tools.art.vessels.limbs import smooth


def drakes_breath() -> Model:
    """A gun whose muzzle is a dragon's head."""
    model = Model()
    model.attach(gun_barrel(15, 5, "brass"), (-21, 0, -7), (0, 62, 0))
    model.ball((-5, 0, 2), (7, 6, 6.4), "gold")
    model.rod((-3, 0, 4), (7, 0, 9), 4, "gold", 2.4)
    model.rod((-4, 0, -1), (6, 0, -4), 3, "gold", 1.5)
    for x in (2, 5, 7.6):
        model.rod((x, 2, 4 + x * 0.3), (x + 0.6, 2, 1.4 + x * 0.3), 0.9, "white", 0.2)
    for y, rise in ((3, 12), (-2, 16)):
        model.chain(smooth((-6, y, 6), (-10, y, rise - 1), (-17, y, rise)), 2, "sail", 0.3)
    model.ball((-2.6, 5, 5), 1.6, "*ink")
    for rise in (-9, 1, 10):
        add_flame(model, (7, -2, 1.5), (19 - abs(rise) * 0.3, 0, rise), 3.6)
    model.cone(
        (-16, 6, -10), 6, 6, 2, "wood", rot=UPRIGHT, paint=lambda x, y, z: [(np.hypot(x, y) < 2, "gold")]
    )
    return model


def thunder_gun() -> Model:
    model = Model()
    model.attach(gun_barrel(20, 6, "silver"), (-14, 0, -3), (0, 62, 0))
    model.box((-11, 0, -10), (11, 5, 2.6), "wood")
    for x in (-18, -5):
        model.cone((x, 6, -12), 4, 4, 2, "gold", rot=UPRIGHT)
    add_bolt(model, (5, 0, 5), -128, 0.95)
    add_bolt(model, (8, 0, 1), -68, 0.6)
    return model


def heated_shot() -> Model:
    """Red-hot, in the tongs."""
    model = Model()
    model.ball((7, 0, 0), 8.6, "orange", paint=lambda x, y, z: [(np.hypot(x + 2, z - 2) < 4.4, "*fire")])
    for side in BOTH_SIDES:
        jaw = smooth((-24, 3, -side * 6), (-8, 3, 0), (-1, 3, side * 10), (10, 3, side * 9))
        model.chain(jaw, 1.5, "steel")
    model.ball((-9, 4.4, 0), 2, "gold")
    for x, height in ((2, 10), (8, 14), (13, 10)):
        add_flame(model, (x, -4, 6), (2, 0, height), 3.4)
    return model


def swivel_guns() -> Model:
    gun, model = Model(), Model()
    gun.attach(gun_barrel(15, 3.4, "brass"), (6, 0, 3), (0, 55, 0))
    gun.rod((10, 2, -12), (10, 2, 5), 1.4, "steel")
    gun.ball((10, 3, 5), 2, "silver")
    gun.rod((4, 0, 1), (2, 0, -5), 0.9, "wood", 1.3)
    model.attach(gun)
    model.attach(gun.mirrored())
    model.box((0, 0, -11), (20, 3.4, 2), "wood", paint=lambda x, y, z: [(x % 8 < 1, "gold")])
    return model


def ember_barbs() -> Model:
    dart, model = spear_with([(0, 12), (4, 2), (1, 4), (3, -1), (0.8, 0)], "orange"), Model()
    for side in BOTH_SIDES:
        add_flame(dart, (side * 2, -2, 11), (side * 4, 0, -14), 2.6)
    for x, z in ((-4, 7), (4, -7)):
        model.attach(dart, (x, 0, z), (0, 68, 0))
    return model


def kelpie_barbs() -> Model:
    """A barbed iron, wound about with weed."""
    head = [(0, 16), (4.4, 8), (1, 9.4), (4.4, 3), (1, 4.4), (4, -2), (0.8, -0.6)]
    iron, model = spear_with(head, "silver"), Model()
    turns = np.linspace(0, 4 * np.pi, 20)
    iron.chain([(np.cos(a) * 2.8, np.sin(a) * 2.8, 5 - a * 1.7) for a in turns], 1.3, "leaf")
    model.attach(iron, rot=(0, 60, 0))
    for x, fall in ((-13, 9), (-6, 14), (1, 13)):
        top = x * 0.58
        frond = smooth(
            (x, 0, top), (x + 3, 0, top - fall / 3), (x - 3, 0, top - fall / 1.5), (x, 0, top - fall)
        )
        model.chain(frond, 1.9, "turf", 0.5)
    return model


def weighted_net() -> Model:
    def knot(across: float, down: float) -> tuple[float, float, float]:
        return np.sin(across) * 22 * down**0.6, 0, 15 - down * (18 + np.cos(across) * 10)

    model, cords = Model(), np.linspace(-1.2, 1.2, 7)
    for cord in cords:
        model.chain([knot(cord, down) for down in np.linspace(0, 1, 6)], 0.65, "sail")
        model.ball(knot(cord, 1.03), 2.5, "steel")
    for down in (0.25, 0.5, 0.75):
        model.chain([knot(cord, down) for cord in cords], 0.65, "sail")
    model.ring((0, 0, 17), 2.4, 0.9, "gold", rot=UPRIGHT)
    return model


def kite_hook() -> Model:
    kite, model = Model(), Model()
    kite.slab(
        (0, 0, 0),
        [(0, 10), (10, 1), (0, -16)],
        0.7,
        "sail",
        mirror=True,
        rot=UPRIGHT,
        paint=lambda x, y, z: [(x * (y - 1) > 0, "red")],
    )
    kite.rod((0, 1, 10), (0, 1, -16), 0.6, "wood")
    kite.rod((-10, 1, 1), (10, 1, 1), 0.6, "wood")
    model.attach(kite, (12, 0, 7), (0, 35, 0))
    model.chain(smooth((3, 0, -6), (-4, 0, -9), (-6, 0, 10), (-15, 0, 10), (-15, 0, 3)), 0.7, "sail")
    hook = smooth((-15, 0, 3), (-14, 0, -12), (-19, 0, -16), (-25, 0, -11), (-23, 0, -4))
    model.chain(hook, 1.9, "silver", 0.6)
    model.ring((-15, 0, 3), 1.8, 0.8, "gold", rot=UPRIGHT)
    return model


ORDNANCE = (
    *(drakes_breath, thunder_gun, heated_shot, swivel_guns),
    *(ember_barbs, kelpie_barbs, weighted_net, kite_hook),
)

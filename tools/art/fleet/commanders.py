"""The commanders, from the chest up. Each function is named as its commander is in the data."""

import numpy as np

from tools.art.figures import wardrobe
from tools.art.figures.faces import Face
from tools.art.figures.heroes import wrinkles
from tools.art.icons.emblem import star
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes
from tools.art.vessels.captains import (
    BICORNE,
    BOTH_SIDES,
    add_chain,
    add_earrings,
    add_epaulettes,
    add_hat,
    dressed,
)


def gunner() -> Model:
    def scar(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [((np.abs(x + 3.6 + z * 0.25) < 0.25) & (z < -1.6) & (z > -4.4), -1.4)]

    face = Face("tan", "leaf", "black", 0.28, 0.34, 0.9, lashes=True, smirk=0.14, lips=True, marks=scar)
    model = dressed(face, "side_dark", "white")
    wardrobe.hair(model, "black")
    for side in BOTH_SIDES:
        model.rod((side * 6, 1.6, 2), (side * 6.8, 2, -5), 1.9, "black", 1.3)
    # A gunlayer's sight, over one eye.
    model.ring((2.8, 6.5, -0.6), 2, 0.45, "brass", rot=UPRIGHT)
    model.ball((2.8, 6.4, -0.6), (1.7, 0.5, 1.7), "red")
    add_hat(model, BICORNE, "black", "side")
    add_epaulettes(model, "gold", fringed=True)
    return model


def raider() -> Model:
    face = Face("skin", "teal", "auburn", 0.05, 0.36, 0.9, jaw=3.9, smile=0.15, smirk=0.16, teeth=True)
    model = dressed(face, "wood", "white", "brass")
    wardrobe.hair(model, "auburn")
    for bearing in range(-75, 76, 25):
        root = wardrobe.on_skull(bearing, 58)
        model.rod(root, root * (1.3, 1.2, 1.7) + (1.6, 0, 0), 2, "auburn", 0.4)
    model.ring((0, 0, 3.6), 6, 0.8, "tar", rot=(8, 0, 0))
    for side in BOTH_SIDES:
        model.ring((side * 2.6, 6.2, 4.4), 1.9, 0.6, "brass", rot=UPRIGHT)
        model.ball((side * 2.6, 6.2, 4.4), (1.6, 0.6, 1.6), "*cyan")
    model.ring((0, 0.6, -8.2), 4.2, 1.7, "side")
    model.chain([(-3, 4, -8.6), (-8, 5, -9), (-13, 3, -5.6)], 1.8, "side", 0.7)
    add_earrings(model, 1)
    return model


def warden() -> Model:
    face = Face("umber", "brass", "white", -0.16, 0.3, 0.75, lashes=True, jaw=4.2, smile=0.1, marks=wrinkles)
    model = dressed(face, "white", "side", "silver", 13)
    wardrobe.hair(model, "silver")
    for turn, material in enumerate(("side", "white", "side")):
        model.ring((0, -0.4, 4.2 + turn * 2.1), 5.9 - turn * 0.7, 1.8, material, rot=(8, 9 * (-1) ** turn, 0))
    model.ball((0, -0.6, 9), 4, "side_dark")
    model.slab((0, 7.6, 5.6), star(2.4, 1, 4), 0.5, "gold", 0.4, rot=UPRIGHT)
    add_earrings(model, 1.7)
    add_chain(model, "silver", 0.9, "*cyan")
    return model


def quartermaster() -> Model:
    face = Face("pale", "wood", "steel", -0.1, 0.55, 0.7, jaw=5, nose=1.3, smile=0.04, marks=wrinkles)
    model = dressed(face, "pine", "white", "brass", 14)
    for side in BOTH_SIDES:
        model.chain(
            [(side * 5.8, -1, 2.4), (side * 6.5, 1.4, -1), (side * 5.2, 3.6, -4.4)], 1.6, "steel", 1.9
        )
        model.rod((side * 0.5, 6.6, -3.3), (side * 3.4, 5.8, -4.2), 0.9, "steel", 0.5)
        model.ring((side * 2.7, 6.6, -0.9), 1.8, 0.24, "gold", rot=UPRIGHT)
        model.rod((0, 5.6, -9.4), (side * 2.8, 5.2, -9.4), 0.5, "side", 1.4)
    model.rod((-7.2, -2, 0), (-7.4, 5.6, 4.4), 0.55, "orange")
    model.rod((-7.4, 5.6, 4.4), (-7.45, 7, 5.2), 0.55, "sail", 0.1)
    add_epaulettes(model, "brass", fringed=False)
    return model


COMMANDERS = (gunner, raider, warden, quartermaster)

"""The story's people, from the chest up. Those who fight keep the looks of their figure on the field."""

from collections.abc import Callable

import numpy as np

from tools.art.cast.field import add_marens_hat
from tools.art.figures import wardrobe
from tools.art.figures.faces import Face
from tools.art.figures.heroes import KNIGHT_FACE, wrinkles
from tools.art.figures.portraits import close_up
from tools.art.figures.roster import KINDS
from tools.art.icons.emblem import star
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes
from tools.art.vessels.captains import (
    BOTH_SIDES,
    add_chain,
    add_earrings,
    add_epaulettes,
    dressed,
)
from tools.art.vessels.limbs import smooth

LEAGUE, COURT = 1, 2
MASKED = ("marshal",)
"""They show no mood."""


def _maren(mood: str) -> Model:
    model = dressed(KNIGHT_FACE, "side_dark", "silver", mood=mood)
    add_marens_hat(model)
    model.ring((0, 0.3, -7.8), 3.4, 1.2, "silver")
    _add_pauldrons(model, "silver")
    return model


def _tamsin(mood: str) -> Model:
    model = close_up(KINDS["ranger"], mood)
    for start, end, radius, material in ((0, 5, 1, "gold"), (5, 10, 1.4, "wood"), (10, 12, 1.8, "gold")):
        model.rod(_along_spyglass(start), _along_spyglass(end), radius, material)
    model.ball(_along_spyglass(13.2), 1.2, "*cyan")
    model.ball(_along_spyglass(5.5), 2.1, "pale")
    return model


def _along_spyglass(length: float) -> tuple[float, float, float]:
    return 1 - length * 0.7, 7 + length * 0.1, -15 + length * 0.72


def _pell(mood: str) -> Model:
    model = close_up(KINDS["alchemist"], mood)
    model.ball((-7, 8, -10), 3.3, "iron")
    model.ball((-7, 8.6, -13.2), (2.8, 2.4, 1.6), "wood")
    model.cone((-7, 8, -6.6), 1, 1, 1.2, "gold")
    model.chain(smooth((-7, 8, -6), (-7.4, 8, -4.6), (-8.8, 8, -3.8)), 0.35, "sail")
    model.slab((-9, 8.4, -3.4), star(2.2, 0.9, 6), 0.4, "*fire", 0.1, rot=UPRIGHT)
    return model


def _oriel(mood: str) -> Model:
    def figures(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [((np.sin(z * 5.5) > 0.4) & (abs(x) < 2) & (abs(x) > 0.3), "rock")]

    model = close_up(KINDS["mage"], mood)
    for side in BOTH_SIDES:
        model.ring((side * 2.8, 6.6, -0.7), 2.1, 0.26, "gold", rot=UPRIGHT)
    model.box((-7.5, 8, -11), (2.8, 0.3, 3.8), "sail", 0.1, rot=(0, -14, 0), paint=figures)
    model.ball((-6.4, 9, -14.4), 1.8, "skin")
    return model


def _nerys(mood: str) -> Model:
    model, bell = close_up(KINDS["tidecaller"], mood), Model()
    bell.cone((0, 0, -2), 3, 1.8, 3.6, "gold")
    bell.ball((0, 0, -0.3), 1.9, "gold")
    bell.ring((0, 0, -3.8), 2.9, 0.5, "brass")
    bell.ball((0.6, 0, -4.7), 0.8, "iron")
    bell.rod((0, 0, 1), (0, 0, 4.6), 0.6, "wood", 0.9)
    model.attach(bell, (-7.6, 8.5, -8.6), (0, 16, 0))
    return model


def _garrow(mood: str) -> Model:
    def powder_burn(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [*wrinkles(x, y, z), (np.hypot(x - 3.6, z + 2.4) < 1.1, -1.2)]

    face = Face("tan", "teal", "white", 0.1, 0.6, 0.7, jaw=4.8, nose=1.4, smirk=0.2, marks=powder_burn)
    model = dressed(face, "tar", "white", "brass", 13, mood=mood)
    for side in BOTH_SIDES:
        model.chain([(side * 6.1, 1, 1.5), (side * 6.3, 2.4, -3), (side * 4.8, 4, -5.4)], 1.1, "silver", 2.1)
    model.ball((0, -0.4, 3.6), (7, 6.9, 5.6), "side", cut=lambda x, y, z: -z, paint=wardrobe.pleats(22))
    model.ring((0, -0.3, 3.9), 6.2, 1.3, "side_dark", rot=(8, 0, 0))
    model.ball((1.5, -0.5, 10), 2, "white")
    model.chain(smooth((-1.2, 5.6, -4.4), (-3, 7.6, -6.2), (-5.4, 9, -6.6)), 0.42, "soot")
    model.cone((-6, 9.2, -5.6), 1.1, 1.5, 2.8, "wood")
    model.ball((-6, 9.2, -4.3), (1.1, 1.1, 0.5), "*fire")
    for puff in range(3):
        model.ball((-7 - puff * 1.1, 9, -2.2 + puff * 2.3), 0.6 + puff * 0.3, "white")
    model.ring((0, 0.6, -8.2), 4, 1.3, "rust")
    add_earrings(model, 1)
    return model


def _tembe(mood: str) -> Model:
    face = Face("umber", "brass", "black", -0.05, eye_height=1.25, lashes=True, smile=0.17, teeth=True)
    model = dressed(face, "white", "side_dark", girth=11, mood=mood)
    wardrobe.hair(model, "black")
    for bearing in range(60, 301, 30):
        for elevation in (-14, 14):
            model.ball(wardrobe.on_skull(bearing, elevation, 7), 2.2, "black")
    cap = Model()
    cap.cone((0, 0, 1), 6.5, 6.9, 2.6, "side_dark", paint=lambda x, y, z: [(z < -0.6, "gold")])
    cap.ball((0, 0.4, 3.6), (8.6, 8.2, 2.2), "white")
    cap.ball((0, 5, -0.3), (5.6, 4.2, 0.6), "black")
    cap.slab((0, 8.2, 2.8), star(2.3, 0.9, 4), 0.5, "gold", 0.4, rot=UPRIGHT)
    model.attach(cap, (0, -0.4, 4.4), (12, 9, 0))
    model.ball((-7.6, 1.6, -1), (1.4, 2.3, 2.5), "silver")
    model.chain(smooth((-7.8, 3, -2), (-6.4, 6.4, -4.6), (-3.6, 7.4, -5.2)), 0.3, "silver")
    model.ball((-3.4, 7.4, -5.2), 0.75, "*cyan")
    model.ring((0, 0.4, -8.6), 5, 1.2, "steel")
    add_epaulettes(model, "gold", fringed=True)
    return model


def _lisle(mood: str) -> Model:
    face = Face("pale", "steel", "steel", -0.22, 0.18, 0.55, jaw=2.7, nose=1, smile=0.09, marks=wrinkles)
    model = dressed(face, "black", "white", girth=10.5, mood=mood)
    wardrobe.hair(model, "white")
    model.ball((0, 2, 6), (5, 4, 2.6), "white", paint=wardrobe.pleats(15))
    for side in BOTH_SIDES:
        for curl in range(3):
            x, z = side * (7 + curl * 0.3), 2.6 - curl * 3
            model.rod((x, -2.5, z), (x, 1.8, z), 1.7, "white")
        model.box((side * 1, 5.4, -10.6), (0.9, 0.3, 2.4), "white", 0.1, rot=(12, side * -8, 0))
    model.ring((2.8, 6.3, -0.6), 2, 0.28, "gold", rot=UPRIGHT)
    model.chain(smooth((4.6, 6, -1.4), (5.8, 5.6, -6), (5, 5, -11)), 0.16, "gold")
    model.chain(smooth((-6.2, 3.6, 0), (-8.2, 2.6, 6), (-10, 1, 10.5)), 0.3, "side", 1.3)
    add_chain(model, "gold", 0.9, "gold")
    return model


def _marshal(mood: str) -> Model:
    model = Model()
    model.attach(close_up(KINDS["marshal"], mood), scale=KINDS["marshal"].zoom * 0.9)
    return model


def _vaul(mood: str) -> Model:
    def sleepless(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [*wrinkles(x, y, z), (np.hypot((abs(x) - 2.8) * 0.7, z + 1.2) < 1.1, -1.2)]

    face = Face("olive", "orange", "iron", -0.3, 0.45, 0.7, jaw=3.4, nose=1.1, smile=-0.1, marks=sleepless)
    model = dressed(face, "iron", "soot", mood=mood)
    wardrobe.hair(model, "iron")
    wardrobe.beard(model, "iron", 3, 3)
    for side in BOTH_SIDES:
        model.chain([(side * 5.8, 2, 3), (side * 7, 1, -2), (side * 6.8, 1.4, -8)], 1.5, "steel", 0.8)
    model.ring((0, 0, 4.4), 6, 0.9, "brass", rot=(6, 0, 0))
    for bearing in range(-90, 91, 36):
        root = wardrobe.on_skull(bearing, 40, 7.8)
        model.rod(root, root * (1.12, 1.1, 2), 1.1, "brass", 0.3)
    _add_pauldrons(model, "side")
    # A child's hair ribbon, the only blue that he wears.
    for side in BOTH_SIDES:
        model.rod((0, 6.6, -11.6), (side * 2.4, 6.4, -10.8), 0.4, "foam", 1.1)
        model.rod((0, 6.6, -11.6), (side * 1.4, 6.6, -14.4), 0.45, "foam")
    return model


def _add_pauldrons(model: Model, material: str) -> None:
    for side in BOTH_SIDES:
        model.ball(
            (side * 9.6, 0, -11.6),
            (5, 5, 3.8),
            material,
            rot=(0, side * 20, 0),
            cut=lambda x, y, z: -z - 1.6,
            paint=lambda x, y, z: [(z < -0.4, "gold")],
        )


CAST: dict[str, tuple[Callable[[str], Model], int]] = {
    "maren": (_maren, LEAGUE),
    "tamsin": (_tamsin, LEAGUE),
    "pell": (_pell, LEAGUE),
    "oriel": (_oriel, LEAGUE),
    "nerys": (_nerys, LEAGUE),
    "garrow": (_garrow, LEAGUE),
    "tembe": (_tembe, LEAGUE),
    "lisle": (_lisle, LEAGUE),
    "marshal": (_marshal, COURT),
    "kessarin": (lambda mood: close_up(KINDS["breaker"], mood), LEAGUE),
    "vaul": (_vaul, COURT),
}

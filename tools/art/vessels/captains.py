"""The people who command ships, from the chest up. The origin is the middle of the head."""

from collections.abc import Callable

import numpy as np

from tools.art.figures import wardrobe
from tools.art.figures.faces import Face, add_head
from tools.art.figures.pose import Pose
from tools.art.icons.emblem import star
from tools.art.noise import speckle
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes
from tools.art.vessels.limbs import smooth

BOTH_SIDES = (-1, 1)
LEANING_BACK = (100, 0, 0)
TRICORNE = [(0, 7.6), (3.5, 7), (7, 4.4), (10, 2.6), (12.4, 2.4), (11, -0.6), (6, -0.2), (0, -0.8)]
BICORNE = [(0, 5.6), (4, 6.2), (8, 7.8), (12, 7), (10.6, 2), (7, 0.2), (0, -1)]


def dressed(
    face: Face | None, coat: str, shirt: str, trim: str = "gold", girth: float = 12, mood: str = ""
) -> Model:
    def lapels(x: Floats, y: Floats, z: Floats) -> Strokes:
        opening = np.where(y > 0, np.abs(x) - z * 0.32, 99)
        return [(opening < 4.6, "side"), (opening < 2.5, trim), (opening < 1.8, shirt)]

    model = Model()
    if face:
        add_head(model, face, Pose(close_up=True, mood=mood))
    model.ball((0, -0.5, -17), (girth, 6.5, 10), coat, paint=lapels)
    collar = Model()
    collar.cone(
        (0, 0, 0), 4.6, 6.2, 4, coat, cut=lambda x, y, z: y - 1, paint=lambda x, y, z: [(z > 1.3, trim)]
    )
    model.attach(collar, (0, -1.2, -7))
    for side in BOTH_SIDES:
        model.rod((side * (girth - 2), -0.5, -13), (side * (girth + 1), 0, -25), 3.6, coat)
        model.ball((side * 5.6, 5.2, -16), 0.8, trim)
    return model


def add_epaulettes(model: Model, metal: str, *, fringed: bool) -> None:
    for side in BOTH_SIDES:
        model.ball((side * 10, -0.4, -9.8), (4.2, 3.8, 1.6), metal, rot=(0, side * 16, 0))
        for angle in np.linspace(-0.5, 2.6, 8) if fringed else ():
            x, y, z = side * (10.2 + 3.7 * np.sin(angle)), 3.5 * np.cos(angle), -10.6 - np.sin(angle)
            model.rod((x, y, z), (x, y, z - 3), 0.5, metal)


def add_earrings(model: Model, size: float) -> None:
    for side in BOTH_SIDES:
        model.ring((side * 6.8, 1, -2.6 - size), size, 0.32, "gold", rot=UPRIGHT)


def add_braids(model: Model, material: str) -> None:
    for side in BOTH_SIDES:
        for link in range(7):
            at = (side * (6.6 + link * 0.12 + link % 2 * 0.6), -1 + link * 1.1, -1 - link * 2.1)
            model.ball(at, (1.8, 1.9, 1.8), material)
        model.ring((side * 7.4, 6, -15.2), 1, 0.5, "gold")


def add_hat(model: Model, brim: list[tuple[float, float]], felt: str, plume: str) -> None:
    model.ball((0, -0.5, 5), (7.3, 7, 5.5), felt, cut=lambda x, y, z: -z - 1)
    model.slab((0, 5.6, 4.8), brim, 0.7, "gold", 0.3, True, rot=LEANING_BACK)
    inner = [(x * 0.92, y * 0.8 + 0.2) for x, y in brim]
    model.slab((0, 6.2, 5.2), inner, 0.7, felt, 0.3, True, rot=LEANING_BACK)
    model.slab((0, 6.9, 8), star(2.3, 0.9, 4), 0.5, "gold", 0.4, rot=LEANING_BACK)
    for tuft in range(6):
        at = (-3 - tuft * 1.6, 1, 12 + 2.2 * np.sin(tuft * 0.65))
        model.ball(at, (2, 1.3, 2.2 - tuft * 0.16), plume, rot=(0, 30 - tuft * 18, 0))


def add_chain(model: Model, material: str, bead: float, pendant: str) -> None:
    for angle in np.linspace(-1.4, 1.4, 11):
        model.ball((np.sin(angle) * 5, 2.6 + np.cos(angle) * 3.4, -8.4 - np.cos(angle) * 4.4), bead, material)
    model.ball((0, 6.6, -14.4), (1.4, 0.8, 1.6), pendant)


def captain_1() -> Model:
    face = Face("skin", "teal", "auburn", 0.14, lashes=True, jaw=3.2, nose=0.6, smirk=0.1, lips=True)
    model = dressed(face, "side_dark", "white")
    wardrobe.hair(model, "auburn")
    wardrobe.fringe(model, "auburn", -20)
    add_braids(model, "auburn")
    add_hat(model, TRICORNE, "side_dark", "white")
    add_epaulettes(model, "gold", fringed=True)
    for ruffle in range(3):
        model.ball((0, 4 + ruffle * 0.8, -9.4 - ruffle * 1.9), (2.4 - ruffle * 0.3, 1.3, 1.5), "white")
    model.ball((0, 5.2, -9), 0.9, "*cyan")
    return model


def captain_2() -> Model:
    def patch(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(np.abs(z - 1.5 - x * 0.45) < 0.3, "black")]

    face = Face("tan", "brass", "white", 0.45, 0.45, 0.9, jaw=4.2, nose=1.15, smile=-0.08, marks=patch)
    model = dressed(face, "side_dark", "black", girth=13)
    model.ball((-2.8, 5.3, -0.4), (2.1, 1, 2), "black")
    wardrobe.hair(model, "steel")
    wardrobe.beard(model, "silver", 8, 4.2)
    add_hat(model, BICORNE, "black", "side")
    add_epaulettes(model, "steel", fringed=False)
    add_earrings(model, 1.1)
    return model


def captain_3() -> Model:
    face = Face("umber", "gold", "black", 0.02, lashes=True, jaw=3.4, nose=0.8, smile=0.17, teeth=True)
    model = dressed(face, "sail", "side_dark", girth=11)
    wardrobe.hair(model, "black")
    for bearing in (-125, -100, -80, 80, 100, 125):
        root = wardrobe.on_skull(bearing, 20)
        model.chain(
            smooth(root, root * (1.35, 1, 0) - (0, 2, 3), root * (1.3, 1, 0) - (0, 2, 10)), 1.3, "black"
        )
        model.ball(root * (1.3, 1, 0) - (0, 2, 10.6), 1.2, "gold")
    for tier, tilt in enumerate((10, -12, 12)):
        cloth = "gold" if tier == 1 else "side"
        model.ball((0, -tier * 0.7, 5.4 + tier * 2.2), (7.5 - tier * 0.7, 7.2, 2.9), cloth, rot=(8, tilt, 0))
    for x, z in ((7.5, 14), (9.5, 10.5)):
        model.rod((3.5, 2, 9.5), (x, 1, z), 1, "side", 2)
    add_earrings(model, 2)
    add_chain(model, "white", 0.8, "*cyan")
    return model


def captain_4() -> Model:
    face = Face("pale", "leaf", "wood", -0.15, eye_height=0.95, jaw=3, nose=1, smile=0.02, smirk=-0.1)
    model = dressed(face, "black", "white", "silver", 11)
    wardrobe.hair(model, "wood")
    for side in BOTH_SIDES:
        model.ring((side * 2.8, 6.3, -0.5), 2.1, 0.24, "gold", rot=UPRIGHT)
        model.chain(
            smooth((side * 0.5, 6.5, -3.2), (side * 3, 6.3, -4), (side * 4.4, 5.8, -2.8)), 0.7, "wood", 0.3
        )
        model.rod((side * 6, 2, 2), (side * 5.4, 2.6, -3.6), 1, "wood", 1.3)
        model.rod((0, 5, -9), (side * 3, 4.8, -9.2), 0.6, "side", 1.4)
    model.cone((0, 0, 4.4), 10, 10, 0.9, "black", rot=(8, -5, 0))
    model.cone((0, -0.6, 9.4), 6.1, 7, 10, "black", rot=(8, -5, 0), paint=lambda x, y, z: [(z < -2, "side")])
    model.chain(smooth((5.4, 3.6, 6), (8.4, 3, 11), (11, 2, 15)), 0.5, "white", 1.3)
    return model


def captain_5() -> Model:
    face = Face("olive", "tar", "black", 0.24, eye_height=0.85, lashes=True, jaw=3, nose=0.5, lips=True)
    model = dressed(face, "side_dark", "red", girth=11)
    wardrobe.hair(model, "black")
    wardrobe.fringe(model, "black", 28)
    model.ball((0, -1, 9.6), (3.8, 3.6, 3.4), "black", paint=wardrobe.pleats(9))
    model.ring((0, -0.8, 7.3), 2.9, 0.9, "side")
    for side in BOTH_SIDES:
        model.rod((-side * 5, 0, 8), (side * 8.5, 0, 13), 0.35, "gold")
        model.rod((side * 8.5, 0, 13), (side * 8.7, 0, 8.6), 0.3, "red", 0.8)
        model.rod((side * 6, 2.6, 2), (side * 5.8, 3.6, -8), 1.2, "black", 0.4)
        for plate in range(3):
            at, rot = (side * (9.2 + plate * 1.3), 0, -9.4 - plate * 2), (0, side * (24 + plate * 12), 0)
            model.box(at, (3.2, 4.6, 0.8), "side", rot=rot, paint=lambda x, y, z: [(y > 3.9, "gold")])
    model.ball((-5, 3.6, 5), 1.7, "white", paint=lambda x, y, z: [(np.hypot(x, z) < 0.7, "gold")])
    return model


def captain_6() -> Model:
    def war_paint(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [((np.abs(z + 2.5) < 0.35) & (np.abs(x) > 2), "side")]

    face = Face("pale", "blue", "straw", 0.34, lashes=True, jaw=3.9, smile=-0.03, marks=war_paint)
    model = dressed(face, "side_dark", "steel", "silver", 13)
    wardrobe.hair(model, "blond")
    add_braids(model, "blond")
    model.ball(
        (0, 0, 2.6),
        (7.4, 7.3, 7.4),
        "steel",
        cut=lambda x, y, z: 0.3 - z,
        paint=lambda x, y, z: [((z < 1.8) | (np.abs(x) < 0.8), "gold")],
    )
    for side in BOTH_SIDES:
        model.chain(smooth((side * 6, 0, 6), (side * 11.5, 0, 7.5), (side * 10, 1, 14.5)), 1.9, "sail", 0.3)
        for tuft in range(7):
            root = (side * (5 + tuft * 1.3), 1 + tuft % 2 * 1.6, -8.4 - tuft * 0.4)
            model.rod(root, (root[0] + side * 1.6, root[1] + 2, root[2] - 4), 2.3, "white", 0.6)
    return model


def merchant() -> Model:
    face = Face("tan", "wood", "tar", -0.25, 0.36, 0.8, jaw=5, nose=1.25, smile=0.2, teeth=True)
    model = dressed(face, "plum", "sail", girth=14)
    wardrobe.hair(model, "tar")
    model.rod((0, 4.6, -6.6), (0, 6, -9), 1.3, "tar", 0.4)
    for tilt in (-17, 17):
        model.ball(
            (0, 0, 6.6), (9, 8, 3.7), "sail", rot=(0, tilt, 0), paint=lambda x, y, z: [(z % 1.7 < 0.4, -1)]
        )
    model.ball((0, -0.5, 9.6), (5, 5, 3.6), "side")
    model.ball(
        (0, 7.8, 6.2), (1.6, 1, 2), "red", paint=lambda x, y, z: [(np.hypot(x, z * 0.8) > 1.1, "gold")]
    )
    model.chain(smooth((0, 7.4, 8), (0, 7, 13), (3, 5, 15)), 0.5, "teal", 1.3)
    add_chain(model, "gold", 0.95, "gold")
    return model


def corsair() -> Model:
    def scars(x: Floats, y: Floats, z: Floats) -> Strokes:
        stubble = (z < -3) & (speckle(x * 4 + 50, z * 4 + 50) > 0.45)
        return [(stubble, -1.0), ((np.abs(x - 3.4 - z * 0.3) < 0.22) & (z > -3.4), "rust")]

    face = Face("tan", "leaf", "black", 0.5, 0.4, 0.85, jaw=4.1, nose=1, smirk=0.2, teeth=True, marks=scars)
    model = dressed(face, "soot", "white", "steel")
    wardrobe.hair(model, "black")
    model.ball(
        (0, -0.2, 1.2),
        (7.4, 7.3, 7.2),
        "rust",
        cut=lambda x, y, z: 1.6 - z + x * 0.1,
        paint=lambda x, y, z: [(np.hypot(x % 3 - 1.5, z % 2.6 - 1.3) < 0.45, "white")],
    )
    for x, z in ((-12, 1), (-10, -4)):
        model.rod((-7, 0, 3.4), (x, 0, z), 1.6, "rust", 0.6)
    model.rod((9, 3.4, -9.6), (-6, 6.6, -22), 1.3, "wood", paint=lambda x, y, z: [(x % 3 < 0.7, "gold")])
    model.rod((9, -5, -10), (12, -5, 0), 0.8, "tar")
    model.ring((11.2, -5, -2.6), 2.4, 0.5, "gold", rot=UPRIGHT)
    add_earrings(model, 1.3)
    return model


def drowned_captain() -> Model:
    """The master of the ghost ship."""

    def hollows(x: Floats, y: Floats, z: Floats) -> Strokes:
        socket = np.where(y > 0, np.hypot(np.abs(x) - 2.7, z + 0.3), 99)
        nose = (y > 0) & (np.abs(x) < (-1.8 - z) * 0.5) & (z > -3.9)
        return [((socket < 2) | nose, "*ink"), (socket < 0.8, "*acid")]

    model = dressed(None, "wood", "black")
    model.ball((0, 0, 0), (6.3, 6.2, 6), "lime", paint=hollows)
    for z in (-4.8, -7):
        model.box((0, 2.2, z), (3.2, 3, 1), "lime", 0.9, paint=lambda x, y, z: [(x % 1.3 < 0.3, "*ink")])
    for z in (-11, -13, -15):
        model.rod((-2.6, 5.6, z), (2.6, 5.6, z), 0.5, "lime")
    add_hat(model, BICORNE, "black", "side")
    add_epaulettes(model, "gold", fringed=True)
    return model


CAPTAINS: dict[str, Callable[[], Model]] = {
    draw.__name__: draw
    for draw in (captain_1, captain_2, captain_3, captain_4, captain_5, captain_6, merchant, corsair)
}

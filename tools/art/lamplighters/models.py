"""The example mod's hero, enemy, captain, ship and card."""

from dataclasses import replace
from math import cos, tau

import numpy as np

from tools.art.figures import moves, wardrobe, weapons
from tools.art.figures.body import Body, Build, Outfit, person, placed
from tools.art.figures.faces import Face, add_head
from tools.art.figures.fliers import FLIERS, HARPY_HEIGHT
from tools.art.figures.pose import Kind, Pose
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes
from tools.art.vessels import rigging
from tools.art.vessels.captains import dressed
from tools.art.vessels.hulls import Hull, add_castle, add_hull, add_lantern
from tools.art.vessels.rigging import Rig, add_fore_and_aft, add_mast, add_rope


def _lamp(size: float) -> Model:
    lamp = Model()
    lamp.ball((0, 0, 0), (size, size, size * 1.2), "*fire")
    lamp.cone((0, 0, size * 1.4), size * 1.25, size * 0.2, size * 0.9, "iron")
    lamp.ring((0, 0, -size), size * 0.8, size * 0.28, "iron")
    return lamp


def _lamplighter(body: Body) -> None:
    """In yellow oilskins and a sou'wester, with the lamp on a crook."""
    head, pose = body.head, body.pose
    add_head(head, Face("tan", "blue", "auburn", frown=-0.05, nose=1.1, smile=0.1), pose)
    wardrobe.hair(head, "auburn")
    wardrobe.beard(head, "auburn", 4.5, 4)
    head.attach(_souwester(), (0, -0.6, 4.4), (16, 0, 0))
    wardrobe.mantle(body, "side", "white")
    wardrobe.tail(body.torso, pose, (5, -2, 10), 12, 1.9, "side")
    wardrobe.skirt(body, "blond", "side", 9, 7.4)
    wardrobe.belt(body)
    crook = [(0, -17), (0, 24), (1.5, 28), (5, 29), (7, 27)]
    body.right.chain([out * -weapons.ACROSS + (0, 0, up) for out, up in crook], 1, "wood", 0.8)
    hook = 7 * -weapons.ACROSS + (0, 0, 20.5)
    body.right.attach(_lamp(3.2), hook)
    weapons.sparks(body.right, hook, pose, "*fire")


def _souwester() -> Model:
    hat = Model()
    hat.ball((0, -2, 0), (9, 10.5, 1.2), "blond")
    hat.ball(
        (0, 0, 0.5), (6.6, 6.6, 5), "blond", cut=lambda x, y, z: -z, paint=lambda x, y, z: [(z < 2, "side")]
    )
    return hat


def keeper() -> Model:
    """The lamplighter from the chest up."""
    model = dressed(
        Face("tan", "blue", "auburn", frown=-0.05, nose=1.1, smile=0.1), "blond", "white", "brass"
    )
    wardrobe.hair(model, "auburn")
    wardrobe.beard(model, "auburn", 4.5, 4)
    model.attach(_souwester(), (0, -0.6, 4.4), (16, 0, 0))
    model.attach(_lamp(2.2), (9.5, 7, -11))
    return model


def _snuffer(pose: Pose) -> Model:
    def eyespot(x: Floats, y: Floats, z: Floats) -> Strokes:
        away = np.hypot(abs(x) - 13, y - 7)
        return [(np.hypot(x, y) > 20.5, "rock"), (away < 4.2, "side"), (away < 2, "*ink")]

    insect, moth = Model(), Model()
    insect.ball((0, -2, -7), (3.8, 4, 8), "rock", paint=lambda x, y, z: [(z % 4 < 1.6, "side")])
    insect.ball((0, 0, 3), (5.2, 5, 5), "white")
    insect.ball((0, 2.5, 9), 4.2, "rock")
    for side in (-1, 1):
        insect.ball((side * 2.6, 5.2, 9.4), 2.1, "*ink" if pose.hurt else "*fire")
        insect.chain([(side * 1.5, 3, 12), (side * 4, 4, 18), (side * 9, 5, 20)], 0.8, "gold", 1.6)
        wings = Model()
        for outline in (
            ((1, 3), (10, 14), (21, 13), (20, 2), (3, -2)),
            ((2, -1), (16, -1), (14, -12), (7, -13)),
        ):
            corners = [(side * x, y) for x, y in outline]
            wings.slab((0, 0, 0), corners, 0.8, "lime", 0.4, rot=UPRIGHT, paint=eyespot)
        insect.attach(wings, (side * 2, -2.5, 3), (0, 0, side * (30 * cos(pose.beat * tau) - 8)))
    moth.attach(insect, (0, 0, HARPY_HEIGHT - pose.crouch), (-pose.lean, 0, pose.twist), 1.15)
    return placed(moth, pose)


def signal_lamp() -> Model:
    model = Model()
    model.cone((0, 0, -9), 8, 5, 22, "white", paint=lambda x, y, z: [(z % 10 < 5, "side")])
    model.ring((0, 0, 2), 6.5, 1.2, "iron")
    model.attach(_lamp(5), (0, 0, 9))
    for side in (-1, 1):
        for rise in (-6, 0, 6):
            model.rod((side * 9, 0, 9 + rise / 3), (side * 23, 0, 9 + rise * 1.3), 0.6, "*side", 1.7)
    return model


def lightship(rig: Rig) -> Model:
    """A lighthouse amidships, and small sails fore and aft of it."""
    hull, model, rig = Hull(30, 11.5, 8, gun_decks=0), Model(), replace(rig, device=rigging.sun)
    add_hull(model, hull)
    model.cone((0, 3, 24), 6.4, 4, 34, "white", paint=lambda x, y, z: [(z % 12 < 6, "side")])
    model.ring((0, 3, 41), 5.4, 1, "iron")
    model.attach(_lamp(4.6), (0, 3, 47))
    add_mast(model, rig, -14, 42, 8)
    add_fore_and_aft(model, rig, -14, [(-1, 35), (-14, 41), (-19, 19), (-1, 18)], striped=True)
    model.rod((0, 24, 10), (0, 40, 15), 0.9, "wood", 0.5)
    add_fore_and_aft(model, rig, 0, [(39, 16), (10, 39), (16, 14)], striped=False)
    add_rope(model, rig, (0, 40, 15), (0, 7, 41))
    add_castle(model, hull, -21, 5.5, 8, 8)
    add_lantern(model, 0, -28, 15)
    return model


LAMPLIGHTER = person(
    _lamplighter,
    Build(legs=16, girth=1.05, weapon=26),
    Outfit("blond", "blond", "blond", "tan", "navy", "tar"),
    Pose(right=(-12.5, 2, 2.5), right_aim=(0, -5, 0), left=(9, 3, 2)),
    moves.point,
    moves.invoke,
)
SNUFFER = Kind(_snuffer, FLIERS["harpy"].moves, (0, 2.5, HARPY_HEIGHT + 9), turned=-14)

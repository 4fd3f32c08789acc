"""The Court's specialists. Each carries the tool of its trade, large enough to read across the field."""

from math import sin, tau

import numpy as np

from tools.art.figures import moves, wardrobe, weapons
from tools.art.figures.body import Body, Build, Outfit, person
from tools.art.figures.faces import Face, add_head
from tools.art.figures.pose import Pose
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes


def _hoops(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [*wardrobe.pleats(12)(x, y, z), (abs(abs(z) - 4.6) < 0.8, "iron"), (abs(z) < 1.8, "side")]


def _shieldbearer(body: Body) -> None:
    def slit(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(z > 2.6, "side"), ((y > 2) & (abs(z) < 0.9) & (abs(abs(x) - 2.6) < 1.9), "*ink")]

    def chevron(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(abs(z + abs(x) - 4) < 1.7, "*white"), ((abs(x) > 7.4) | (abs(z) > 12.4), "steel")]

    body.head.cone((0, 0, 0), 6.9, 6.2, 12.5, "steel", paint=slit)
    wardrobe.pauldrons(body, "side", "steel")
    wardrobe.skirt(body, "side", "steel", 7, 7.4)
    weapons.sword(body.right, 14, 2.2)
    body.left.box((0, 3.4, 0.5), (8.8, 1, 13.8), "side", 0.9, paint=chevron)


def _surgeon(body: Body) -> None:
    def goggles(x: Floats, y: Floats, z: Floats) -> Strokes:
        from_eye = np.where(y > 0, np.hypot(abs(x) - 3.2, z - 0.6), np.inf)
        return [(from_eye < 2, "*ink"), (from_eye < 1.2, "*acid")]

    def cross(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [((np.minimum(abs(x), abs(z)) < 1.2) & (np.maximum(abs(x), abs(z)) < 3.6), "*acid")]

    head = body.head
    head.ball((0, 0, 0), 6.3, "white", paint=goggles)
    head.chain([(0, 4, -2), (0, 10, -3), (0, 15, -6.5)], 3, "sail", 0.5)
    head.cone((0, -0.5, 5), 9.5, 9.5, 1.2, "black", rot=(10, 0, 0))
    head.cone((0, -1.4, 10), 5, 5.8, 10, "black", rot=(10, 0, 0), paint=lambda x, y, z: [(z < -1.5, "side")])
    wardrobe.mantle(body, "side", "white")
    wardrobe.skirt(body, "white", "side", 16, 7.6)
    wardrobe.belt(body, "side")
    weapons.flask(body.right)
    weapons.sparks(body.right, (0, 1, 4), body.pose, "*acid")
    body.left.box((0, 1, -5.5), (5.6, 2.6, 4.6), "tar", 1.2, paint=cross)


def _houndmaster(body: Body) -> None:
    head, pose = body.head, body.pose
    add_head(head, Face("tan", "gold", "black", 0.35, 0.45, jaw=4.6, smirk=0.15, teeth=True), pose)
    wardrobe.hood(head, "rock")
    head.rod((0, 3, 6), (0, 10.5, 5.5), 3.2, "rock", 1.9)
    head.ball((0, 12, 6.2), 1.3, "black")
    for side in (-1, 1):
        head.rod((side * 4.5, 0, 6), (side * 7, -1, 14), 2.6, "rock", 0.4)
        head.ball((side * 2.9, 5, 7.9), 0.9, "*fire")
    wardrobe.mantle(body, "side", "white")
    wardrobe.cape(body, "side_dark", 17, "rock")
    wardrobe.skirt(body, "wood", "side", 6, 6.8)
    lash = 2 * sin(pose.beat * tau)
    body.right.rod((0, 0, -3), (0, 0, 9), 1.1, "straw")
    body.right.chain(
        [(0, 0, 9), (-3, 1, 17), (-9, 2 + lash, 17), (-11, 2, 8), (-8, lash, 0)], 0.8, "sail", 0.5
    )
    body.left.chain([(0, 4, 11), (3, 5, 4), (2, 2, -2), (-1, 0, -3)], 4.4, "gold", 0.9)


def _keg_runner(body: Body) -> None:
    """Bent under a keg that is larger than he is."""
    head, pose = body.head, body.pose
    add_head(head, Face("tan", "teal", "soot", -0.35, eye_height=1.4, nose=1.3, teeth=True), pose)
    wardrobe.hair(head, "soot")
    wardrobe.beard(head, "soot", 2)
    keg = Model()
    keg.ball((0, 0, 0), (7, 7, 13), "straw", cut=lambda x, y, z: abs(z) - 8, paint=_hoops)
    body.torso.attach(keg, (0, -3, 33), (0, 82, 0), 1.7)
    body.torso.chain([(0, -3, 44), (1, -3, 48), (4, -4, 49.5)], 0.9, "black")
    weapons.flame(body.torso, (4.5, -4, 50), 2.4, pose.beat)
    for side in (-1, 1):
        body.torso.rod((side * 5, -4, 6), (side * 10, -4, 25), 1.1, "wood")
    wardrobe.skirt(body, "side", "soot", 4, 6)
    wardrobe.belt(body)
    body.right.rod((0, 0, -3), (0, 0, 9), 0.8, "wood")
    body.right.ball((0, 0, 10), 1.7, "*fire")


def _ensign(body: Body) -> None:
    def sun(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(y > -99, 0.6), (np.hypot(x, y + 8) < 4, "gold"), (y > -1.6, "gold")]

    head, pose = body.head, body.pose
    add_head(head, Face("brown", "gold", "black", 0.2, jaw=3.4, smile=0.05), pose)
    wardrobe.hair(head, "black")
    head.cone((0, -0.5, 7), 5.6, 6.4, 7, "side", paint=lambda x, y, z: [(abs(z) > 2.3, "gold")])
    wardrobe.pauldrons(body, "gold", "gold", 3)
    wardrobe.baldric(body, "white")
    wardrobe.skirt(body, "side", "gold", 6, 6.4)
    weapons.sword(body.right, 15, 1.6)
    flutter, pole = 1.5 * sin(pose.beat * tau), Model()
    pole.rod((0, 0, -15), (0, 0, 43), 0.9, "straw")
    pole.ball((0, 0, 44), 2, "gold")
    cloth = [(-9, 0), (9, 0), (9 + flutter, -21), (flutter, -15.5), (-9 + flutter, -21)]
    pole.slab((0, 1, 41), cloth, 1.2, "side", 0.3, rot=UPRIGHT, paint=sun)
    body.left.attach(pole, scale=0.92)


def _fencer(body: Body) -> None:
    def domino(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(abs(z + 0.4) < 1.9, "side")]

    head, pose = body.head, body.pose
    add_head(head, Face("pale", "teal", "white", 0.2, jaw=2.9, smirk=0.2, lips=True, marks=domino), pose)
    wardrobe.hair(head, "white")
    for side in (-1, 1):
        for curl in range(3):
            head.ball((side * 7, -1, 2.5 - curl * 3), (2.3, 3.2, 1.8), "white")
    head.ball((0, 0, 7.5), (5, 5.5, 4), "white")
    wardrobe.tail(head, pose, (0, -1, 12), 13, 2, "side")
    body.torso.ring((0, 0.5, 10.5), 5, 1.9, "white", paint=wardrobe.pleats(14))
    wardrobe.baldric(body, "gold", 0.7)
    wardrobe.belt(body)
    weapons.rapier(body.right)
    body.left.cone((0, 0, -7), 5.5, 1.6, 15, "side_dark", paint=wardrobe.pleats(7))


def _harpooner(body: Body) -> None:
    head, pose = body.head, body.pose
    add_head(head, Face("olive", "teal", "white", 0.3, 0.5, 0.6, jaw=4.6, nose=1.3, smile=-0.1), pose)
    wardrobe.beard(head, "white", 4)
    head.ball((0, -0.4, 2.4), (7, 7, 5.6), "side", cut=lambda x, y, z: -z)
    head.cone((0, -2.4, 2.6), 10.4, 6.4, 2.4, "side", rot=(22, 0, 0))
    for coil in range(3):
        body.torso.ring((0, -6 - coil * 1.8, 5), 6.4, 1.1, "sail", rot=UPRIGHT)
    wardrobe.skirt(body, "teal", "side", 10, 7.6)
    wardrobe.belt(body, "sail")
    harpoon = body.right
    harpoon.rod((0, 0, -15), (0, 0, 14), 1.2, "wood")
    harpoon.rod((0, 0, 14), (0, 0, 29), 1, "silver", 0.6)
    for side in (-1, 1):
        for barb in (29, 22):
            harpoon.rod((0, 0, barb), side * 4.4 * weapons.ACROSS + (0, 0, barb - 6), 1.4, "silver", 0.4)
    body.left.ring((0, 0, -4), 4, 1, "sail", rot=UPRIGHT)


def _bombardier(body: Body) -> None:
    head, pose = body.head, body.pose
    add_head(head, Face("tan", "wood", "auburn", 0.1, 0.55, 0.6, jaw=5.2, nose=1.5, smile=0.15), pose)
    wardrobe.hair(head, "side")
    for side in (-1, 1):
        head.ball((side * 7, 0, -0.5), (2, 3.2, 3.2), "white")
        head.chain([(side * 0.6, 6.5, -3.2), (side * 4, 6.4, -4), (side * 7, 5, -2)], 1.3, "auburn", 0.5)

    def bore(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [
            (abs(z + 1) < 2, "side"),
            (abs(z - 7.5) < 1, "iron"),
            ((z > 9) & (np.hypot(x, y) < 5), "*ink"),
        ]

    mortar = Model()
    mortar.cone((0, 0, 0), 5, 7, 22, "brass", paint=bore)
    mortar.ball((0, 0, -11), 5, "brass")
    weapons.sparks(mortar, (0, 0, 14), pose, "*fire")
    body.torso.attach(mortar, (7, -8.5, 19), (-14, 24, 0))
    wardrobe.baldric(body, "tar", 1.4)
    wardrobe.skirt(body, "side", "tar", 5, 7.6)
    body.right.rod((0, 0, -8), (0, 0, 12), 0.9, "straw")
    body.right.cone((0, 0, 14), 2.4, 2.4, 5, "soot")


RETINUE = {
    "shieldbearer": person(
        _shieldbearer,
        Build(size=1.05, legs=14.5, girth=1.15, weapon=14),
        Outfit("side", "iron", "steel", "iron", "iron", "steel"),
        Pose(right=(-11, 0, 3), right_aim=(-30, -20, 0), left=(8, 7, 1), left_aim=(0, 0, -14)),
        moves.thrust,
        moves.invoke,
    ),
    "surgeon": person(
        _surgeon,
        Build(legs=18, girth=0.88, limbs=0.85, stoop=1.2, weapon=8),
        Outfit("white", "white", "side", "black", "black", "black"),
        Pose(lean=5, right=(-12, 4, 5), left=(12, 1, -1)),
        moves.point,
        moves.invoke,
    ),
    "houndmaster": person(
        _houndmaster,
        Build(size=1.05, girth=1.05, weapon=18),
        Outfit("wood", "tan", "tar", "tan", "tar", "rock"),
        Pose(lean=6, right=(-12, 3, 3), right_aim=(-10, -10, 0), left=(11, 3, 3)),
        moves.swing,
        moves.hurl,
    ),
    "keg_runner": person(
        _keg_runner,
        Build(size=0.85, legs=14, head=0.9, stoop=1.5, weapon=10),
        Outfit("iron", "side", "tan", "tan", "iron", "tar"),
        Pose(lean=4, right=(-11, 3, 3), right_aim=(-30, -30, 0), left=(10, 0, 13)),
        moves.thrust,
        moves.hurl,
    ),
    "ensign": person(
        _ensign,
        Build(legs=17, girth=0.92, limbs=0.9, head=0.92, weapon=15),
        Outfit("side", "side", "white", "brown", "white", "black"),
        Pose(right=(-10, 2, 0), right_aim=(-60, -30, 0), left=(13, 1, 3)),
        moves.swing,
        moves.invoke,
    ),
    "fencer": person(
        _fencer,
        Build(legs=19, girth=0.82, limbs=0.8, head=0.9, weapon=25),
        Outfit("side", "white", "side", "white", "white", "black"),
        Pose(
            crouch=3,
            twist=-20,
            right=(-10, 7, 5),
            right_aim=(-58, -30, 0),
            left=(13, -5, 11),
            right_foot=(-2, 6, 0),
            left_foot=(3, -6, 0),
        ),
        moves.thrust,
        moves.hurl,
    ),
    "harpooner": person(
        _harpooner,
        Build(size=1.08, girth=1.05, weapon=29),
        Outfit("teal", "side", "olive", "olive", "tar", "tar"),
        Pose(right=(-12, 0, 7), right_aim=(-32, -16, 0), left=(11, 2, 1), right_foot=(-2, -2, 0)),
        moves.spear,
        moves.hurl,
    ),
    "bombardier": person(
        _bombardier,
        Build(size=1.05, legs=12, girth=1.3, stoop=1, weapon=16),
        Outfit("side", "sail", "tan", "tan", "iron", "tar"),
        Pose(lean=9, right=(-13, 3, 1), right_aim=(-10, -25, 0), left=(12, 2, 3)),
        moves.swing,
        moves.invoke,
    ),
}

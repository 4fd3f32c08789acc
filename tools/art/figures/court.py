"""The soldiers and sorcerers of the Ember Court."""

from math import sin, tau

import numpy as np

from tools.art.figures import moves, wardrobe, weapons
from tools.art.figures.body import Body, Build, Outfit, person
from tools.art.figures.faces import Face, add_head
from tools.art.figures.pose import Pose
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes


def _raider(body: Body) -> None:
    head = body.head
    face = Face(
        "skin", "teal", "auburn", 0.4, 0.42, 0.9, jaw=4.5, nose=1, smile=-0.08, teeth=True, marks=_war_paint
    )
    add_head(head, face, body.pose)
    wardrobe.beard(head, "auburn", 5)
    head.ball(
        (0, -0.2, 0.9),
        (7.2, 7, 7),
        "steel",
        cut=lambda x, y, z: np.minimum(y + 1, 1.5 - z),
        paint=lambda x, y, z: [((abs(z - 2.1) < 0.7) | (abs(x) < 0.7), "brass")],
    )
    for side in (-1, 1):
        head.chain([(side * 6, 0, 4), (side * 10, 0, 6), (side * 10.5, 1.5, 11.5)], 2.1, "sail", 0.5)
    for bearing in range(50, 311, 37):
        tuft = wardrobe.on_skull(bearing, 0, 1) * (1.15, 0.85, 0)
        body.torso.rod(tuft * 4.5 + (0, 0, 10), tuft * 8 + (0, 0, 7.5), 2.7, "white", 1.1)
    wardrobe.skirt(body, "side", "straw", 5.5, 6.8)
    wardrobe.belt(body)
    weapons.axe(body.right)
    weapons.round_shield(body.left)


def _archer(body: Body) -> None:
    head, pose = body.head, body.pose
    add_head(head, Face("olive", "leaf", "black", frown=0.3, eye_height=0.75), pose)
    _mask(head, "steel")
    wardrobe.hood(head, "side_dark")
    head.chain(
        [(0, -1.5, 3), (0, -7, 6.5), (0, -12, 4 + 2 * pose.sway), (0, -14, 4 * pose.sway - 1)],
        5.2,
        "side_dark",
        0.7,
    )
    wardrobe.mantle(body, "side", "sail")
    wardrobe.skirt(body, "iron", "side", 5.5, 6)
    wardrobe.belt(body, "wood")
    wardrobe.quiver(body, "sail")
    weapons.bow(body.right, pose.draw, 11.5, "sail")


def _pikeman(body: Body) -> None:
    head, pose = body.head, body.pose
    add_head(head, Face("tan", "wood", "tar", 0.1, 0.38, 0.7, jaw=4.3, nose=1.1, smile=-0.12), pose)
    wardrobe.hair(head, "tar")
    for side in (-1, 1):
        head.chain([(side * 0.6, 6.4, -3.3), (side * 2.6, 5.9, -3.9), (side * 3, 5.4, -6)], 0.85, "tar", 0.5)
    helmet = Model()
    helmet.cone((0, 0, 0), 10.2, 6, 2, "steel")
    helmet.ball(
        (0, 0, 0.5), (6.5, 6.5, 5.6), "steel", cut=lambda x, y, z: -z, paint=lambda x, y, z: [(z < 2, "side")]
    )
    helmet.ball((0, 0, 3), (0.9, 6, 5.4), "silver", cut=lambda x, y, z: -z)
    head.attach(helmet, (0, -0.4, 4), (9, 0, 0))
    wardrobe.pauldrons(body, "side", "sail", 3.4)
    wardrobe.baldric(body, "side")
    wardrobe.skirt(body, "side", "steel", 7.5, 7, "iron")
    wardrobe.belt(body)
    weapons.pike(body.right)
    flutter = sin(pose.beat * tau)
    pennant = [(0, 3), (11, 1.5 + flutter), (6.5, 0), (10, -2.5 + flutter), (0, -3)]
    body.right.slab(
        (0, 0, 25), pennant, 0.5, "side", 0.2, rot=(90, 0, 200), paint=lambda x, y, z: [(x > 0, 0.7)]
    )


def _cutthroat(body: Body) -> None:
    head, pose = body.head, body.pose
    add_head(head, Face("pale", "red", "steel", frown=0.42, eye_height=0.8, lashes=True, jaw=3), pose)
    _mask(head, "side")
    wardrobe.hair(head, "white")
    wardrobe.fringe(head, "white", 45, 14)
    for bearing, elevation in ((-80, 38), (80, 42), (-40, 62), (50, 68), (180, 60), (-140, 25), (140, 25)):
        root = wardrobe.on_skull(bearing, elevation, 5.6)
        head.rod(root, root * 1.85 + (0, -2, 0), 2.4, "white", 0.35)
    body.torso.ring((0, 0.5, 10), 3.8, 1.8, "side")
    for side in (-1, 1):
        wardrobe.tail(body.torso, pose, (side * 3, -4, 10), 17 + side * 3, 2, "side")
    wardrobe.baldric(body, "straw", 0.7)
    wardrobe.belt(body, "side")
    weapons.dagger(body.right)
    weapons.dagger(body.left)


def _sapper(body: Body) -> None:
    head, pose = body.head, body.pose
    add_head(head, Face("skin", "wood", "soot", jaw=5, nose=1.5, smile=0.16, smirk=0.1, teeth=True), pose)
    head.ball(
        (0, -0.3, 0.6),
        (7.1, 6.9, 6.9),
        "iron",
        cut=lambda x, y, z: np.minimum(np.minimum(y - 1, 2 - z), 5.6 - abs(x)),
        paint=lambda x, y, z: [(abs(x) < 1.6, "side"), (abs(z + 0.4) < 0.8, "tar")],
    )
    for side in (-1, 1):
        head.ring((side * 2.8, 6, 0.2), 2, 0.7, "steel", rot=(90, 0, -side * 14))
        head.ball((side * 2.8, 5.7, 0.2), (1.9, 1.1, 1.9), "*acid")
    body.torso.ball(
        (0, -12.5, 10),
        (7.5, 7.5, 13),
        "straw",
        rot=(-8, 0, 0),
        cut=lambda x, y, z: abs(z) - 9.5,
        paint=lambda x, y, z: [
            *wardrobe.pleats(12)(x, y, z),
            (abs(abs(z) - 5.5) < 0.9, "iron"),
            (abs(z) < 2, "side"),
        ],
    )
    body.torso.chain([(0, -11.5, 19), (0, -12, 23), (1.5, -14, 25)], 0.7, "sail")
    body.torso.ball((1.8, -14.4, 25.6), 1.6 + 0.4 * sin(pose.beat * tau), "*fire")
    body.torso.ring((0, 0.8, 10), 4, 1.7, "side")
    wardrobe.skirt(body, "side", "side_dark", 4, 7, "iron")
    wardrobe.belt(body)
    weapons.crossbow(body.right)
    if pose.glow < 0.9:
        weapons.bomb(body.left, pose.beat)


def _pyromancer(body: Body) -> None:
    head, pose = body.head, body.pose
    face = Face("pale", "red", "black", 0.45, 0.3, 0.9, True, 2.9, smile=0.2, teeth=True, marks=_ember_tears)
    add_head(head, face, pose)
    wardrobe.hair(head, "black")
    for bearing in (-75, -38, 0, 38, 75, 180):
        root = wardrobe.on_skull(bearing, 36, 5.6)
        head.rod(root, root * (1.7, 0.6, 2.6) + (0, -2, 1), 2.2, "side_dark", 0.35)
    weapons.flame(head, (0, -1, 6), 4, pose.beat, "*side")
    for side in (-1, 1):
        collar = [(0, 0), (side * 6, -1), (side * 10, 11), (side * 3, 7)]
        body.torso.slab((side * 1.5, -3.5, 9.5), collar, 0.7, "side", 0.4, rot=(100, 0, side * 14))
    wardrobe.mantle(body, "side", "gold")
    wardrobe.skirt(body, "soot", "side", 16, 8.4, "side")
    wardrobe.belt(body, "gold")
    body.right.rod((0, 0, -7), (0, 0, 12), 0.9, "brass")
    body.right.cone((0, 0, 13), 1.2, 3.6, 3.4, "brass")
    weapons.flame(body.right, (0, 0, 16), 2.6, pose.beat + 0.5)
    weapons.sparks(body.right, (0, 0, 17), pose, "*fire")
    if not pose.hurt:
        weapons.flame(body.left, (1, 0, 4.5), 1.9, pose.beat + 0.25)


def _hexer(body: Body) -> None:
    head, pose = body.head, body.pose
    head.ball((0, 0.8, 0), (5.8, 6, 6), "sail", paint=_sockets)
    head.rod(
        (0, 4, -2),
        (0, 8.5, -6),
        3,
        "sail",
        1.6,
        paint=lambda x, y, z: [((np.hypot(abs(x) - 0.7, z + 1.4) < 0.45) & (y > 2), "*ink")],
    )
    wardrobe.hood(head, "plum")
    for side in (-1, 1):
        head.chain([(side * 4, 1, 5.5), (side * 8, 0, 9), (side * 9, -1, 15)], 1.2, "sail", 0.5)
        head.rod((side * 8, 0, 9), (side * 13, 0, 11), 0.9, "sail", 0.45)
        head.rod((side * 6.5, 0.5, 8), (side * 4.5, 2, 12.5), 0.9, "sail", 0.45)
    wardrobe.mantle(body, "side", "sail")
    wardrobe.cape(body, "side_dark", 14, "sail")
    wardrobe.skirt(body, "violet", "side", 14, 8.8, "side")
    body.right.chain(
        [(0, 0, -15), (1, 0, -2), (-1, 0, 10), (0, 0, 17), (-3, 0, 19), (-5.5, 0, 16)], 1, "straw"
    )
    lantern = (-5.5, -pose.sway * 2, 12)
    body.right.ball(lantern, (2.3, 2.3, 3), "*acid")
    weapons.sparks(body.right, lantern, pose, "*acid")


def _warlord(body: Body) -> None:
    head, pose = body.head, body.pose
    head.box((0, 0.2, -0.3), (6.2, 6.3, 6.8), "iron", 4, paint=_visor)
    head.ring((0, 0.2, 4), 5.9, 1, "gold")
    for bearing in range(0, 360, 45):
        root = wardrobe.on_skull(bearing, 35, 7.2)
        head.rod(root, root * (1.2, 1.2, 2.8 if bearing % 90 == 0 else 2.1), 1.4, "gold", 0.35)
    wardrobe.cape(body, "side", 23, "gold")
    wardrobe.pauldrons(body, "side", "gold", 4.6)
    for side in (-1, 1):
        body.torso.chain([(side * 8.5, 0, 11), (side * 11.5, 0, 13), (side * 12, 0, 16.5)], 1.5, "gold", 0.35)
    body.torso.ring((0, 4.3, 5.6), 2.1, 0.7, "gold", rot=UPRIGHT)
    body.torso.ball((0, 4.2, 5.6), 1.7, "*side")
    wardrobe.skirt(body, "iron", "gold", 7.5, 7.4, "side")
    wardrobe.belt(body, "side")
    weapons.sword(body.right, 27, 2.9, "steel", "*side")
    weapons.sparks(body.right, (0, 0, 24), pose, "*side")


def _mask(head: Model, material: str) -> None:
    head.ball(
        (0, 0.9, -2.2),
        (6.6, 6.6, 5.5),
        material,
        cut=lambda x, y, z: z - 0.5 + abs(x) * 0.14,
        paint=lambda x, y, z: [(y > 0, 0.5), (np.sin((z - abs(x) * 0.4) * 3) > 0.8, -0.9)],
    )


def _war_paint(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [((abs(abs(x) - 3.2) < 0.5) & (z < -1.3) & (z > -3.4), "side")]


def _ember_tears(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [((abs(abs(x) - 3) < (z + 4) * 0.15) & (z < -1), "side")]


def _sockets(x: Floats, y: Floats, z: Floats) -> Strokes:
    from_eye = np.where(y > 0, np.hypot(abs(x) - 2.8, z - 0.2 - (abs(x) - 2.8) * 0.4), np.inf)
    return [
        (from_eye < 1.75, "*ink"),
        (from_eye < 0.7, "*acid"),
        ((abs(x) < (z - 1.5) * 0.4) & (y > 0), "side"),
    ]


def _visor(x: Floats, y: Floats, z: Floats) -> Strokes:
    slit, front = abs(z + 0.3 - abs(x) * 0.25), y > 2
    opening = np.minimum(np.maximum(slit - 1.1, abs(x) - 4.6), np.maximum(abs(x) - 0.8, z))
    return [
        (front & (opening < 0.55), "brass"),
        (front & (opening < 0), "*ink"),
        (front & (slit < 0.55) & (abs(abs(x) - 2.7) < 1.2), "*side"),
    ]


COURT = {
    "raider": person(
        _raider,
        Build(size=1.05, legs=15, girth=1.08, weapon=19),
        Outfit("side", "skin", "skin", "wood", "iron", "straw"),
        Pose(lean=5, right=(-11.5, 2, 3), right_aim=(-8, -10, 45), left=(9.5, 3.5, 2), left_aim=(0, 0, -22)),
        moves.swing,
        moves.invoke,
    ),
    "archer": person(
        _archer,
        Build(girth=0.92, limbs=0.9),
        Outfit("iron", "iron", "wood", "olive", "iron", "wood"),
        Pose(
            crouch=3,
            lean=12,
            right=(-11, 9, 3),
            right_aim=(-26, -22, 45),
            left=(7, 5, 1),
            right_foot=(-2, 3, 0),
            left_foot=(3, -3, 0),
        ),
        moves.loose,
        moves.hurl,
    ),
    "pikeman": person(
        _pikeman,
        Build(legs=17.5, head=0.95, weapon=38),
        Outfit("steel", "iron", "side", "wood", "iron", "steel"),
        Pose(right=(-12, 1.5, 1.5), right_aim=(0, -4, 0), left=(7.5, 1, 0)),
        moves.spear,
        moves.hurl,
    ),
    "cutthroat": person(
        _cutthroat,
        Build(legs=17.5, girth=0.88, limbs=0.85, weapon=14),
        Outfit("plum", "plum", "side", "pale", "plum", "steel"),
        Pose(
            crouch=3.5,
            lean=18,
            right=(-11, 3, 3),
            right_aim=(-30, -55, 0),
            left=(11, 0, 3),
            left_aim=(20, 50, 0),
            right_foot=(-2, -3, 0),
            left_foot=(2, 3, 0),
        ),
        moves.thrust,
        moves.hurl,
    ),
    "sapper": person(
        _sapper,
        Build(size=0.95, legs=12.5, girth=1.15, stoop=0.6, weapon=15),
        Outfit("iron", "side", "skin", "skin", "iron", "straw"),
        Pose(lean=4, right=(-11.5, 2, 1), right_aim=(-40, -30, 0), left=(12, 1, 3)),
        moves.shoot,
        moves.hurl,
    ),
    "pyromancer": person(
        _pyromancer,
        Build(legs=17, girth=0.9, limbs=0.9, head=0.92, weapon=19),
        Outfit("soot", "soot", "side", "pale", "black", "black"),
        Pose(right=(-12, 3, 2), right_aim=(-12, -20, 0), left=(15, -3, 5)),
        moves.point,
        moves.invoke,
    ),
    "hexer": person(
        _hexer,
        Build(legs=13.5, limbs=0.85, stoop=2, weapon=19),
        Outfit("violet", "violet", "violet", "ashen", "plum", "tar"),
        Pose(lean=12, right=(-12, 4, 3), right_aim=(0, -5, 0), left=(8, 6, 3)),
        moves.point,
        moves.invoke,
    ),
    "warlord": person(
        _warlord,
        Build(size=1.22, legs=19, girth=1.05, weapon=27),
        Outfit("iron", "iron", "steel", "iron", "iron", "steel"),
        Pose(
            right=(-11.5, 3, 1),
            right_aim=(-8, -14, 20),
            left=(9, 2, 0),
            right_foot=(-1, 1, 0),
            left_foot=(1, -1, 0),
        ),
        moves.smash,
        moves.invoke,
    ),
}

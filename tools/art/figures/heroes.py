"""The seven heroes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tools.art.figures import moves, wardrobe, weapons
from tools.art.figures.body import Body, Build, Outfit, person
from tools.art.figures.faces import Face, add_head
from tools.art.figures.pose import Kind, Pose
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes


def _winged_helm(body: Body) -> None:
    head, pose = body.head, body.pose
    add_head(head, KNIGHT_FACE, pose)
    head.ball(
        (0, -0.2, 0.5),
        (7.5, 7.4, 7.4),
        "silver",
        cut=lambda x, y, z: np.minimum(np.minimum(y - 1, 2.5 + abs(x) * 0.12 - z), 5.5 - abs(x)),
        paint=lambda x, y, z: [((abs(z - 3) < 0.75) | ((abs(x) < 0.7) & (z > 3)), "gold")],
    )
    for side in (-1, 1):
        head.rod((side * 4.6, 4.4, 2.6), (side * 5.2, 3.6, -2.5), 1, "auburn", 0.5)
        wing = [(1, -1), (2, 2), (-2, 6.5), (-6, 8.5), (-4.5, 5), (-6, 4.5), (-3.5, 2), (-4.5, 1), (-1.5, -1)]
        head.slab((side * 7.4, 0, 2.5), wing, 0.6, "white", 0.4, rot=(90, -12 * side, 90 + 22 * side))
    head.rod((0, 2, 8), (0, -1, 10), 1.4, "side", 2.6)
    wardrobe.tail(head, pose, (0, -1, 10), 15, 2.7, "side")


def knight(dress_head: Callable[[Body], None], cape: str) -> Kind:
    def dress(body: Body) -> None:
        dress_head(body)
        wardrobe.cape(body, cape, 21, "gold")
        wardrobe.pauldrons(body, "silver", "gold")
        body.torso.ball((0, 0.6, 5), (5.9, 4.5, 6.6), "side", cut=lambda x, y, z: abs(x) - 2.7)
        body.torso.ring((0, 0.3, 10.6), 3.2, 1.2, "silver")
        wardrobe.skirt(body, "side", "gold", 6.5, 6.6)
        wardrobe.belt(body)
        weapons.sword(body.right, 24, 2.3)
        weapons.kite_shield(body.left)

    return person(
        dress,
        Build(size=1.05, weapon=24),
        Outfit("silver", "steel", "silver", "steel", "iron", "silver"),
        Pose(right=(-11, 2, 3), right_aim=(-8, -14, 20), left=(9, 3.5, 2.5), left_aim=(0, 0, -22)),
        moves.swing,
        moves.invoke,
    )


def _ranger(body: Body) -> None:
    head, pose = body.head, body.pose
    face = Face(
        "pale", "leaf", "straw", frown=0.08, lashes=True, jaw=3.1, nose=0.6, smirk=0.16, marks=_freckles
    )
    add_head(head, face, pose)
    wardrobe.hair(head, "blond")
    wardrobe.fringe(head, "blond", -20)
    wardrobe.tail(head, pose, (0, -6.5, 1), 16, 2.7, "blond")
    cap = Model()
    cap.ball((0, 1.2, 0), (7.2, 9.6, 1.5), "side_dark")
    cap.rod((0, 0, -0.5), (0, -4, 4.2), 5.4, "side", 1.4, cut=lambda x, y, z: -1.8 - z)
    cap.chain([(-5, 2, 1), (-7, -1.5, 5.5), (-8, -6 - pose.sway, 8.5)], 0.9, "white", 1.5)
    head.attach(cap, (0, -0.5, 5.6), (10, -8, 0))
    wardrobe.mantle(body, "side", "sail")
    wardrobe.cape(body, "side_dark", 12)
    wardrobe.skirt(body, "side", "sail", 4.5, 5.8)
    wardrobe.belt(body)
    wardrobe.quiver(body, "white")
    weapons.bow(body.right, pose.draw, 15, "brass")


def _mage(body: Body) -> None:
    head, pose = body.head, body.pose
    face = Face(
        "skin", "violet", "white", frown=-0.18, brow_weight=0.55, eye_height=0.8, nose=1.15, marks=wrinkles
    )
    add_head(head, face, pose)
    wardrobe.hair(head, "white")
    wardrobe.beard(head, "white", 9)
    hat = Model()
    hat.ball((0, 0, 0), (11.5, 11, 1.3), "side")
    hat.cone((0, 0, 3.6), 6.2, 3.3, 6.5, "side", paint=lambda x, y, z: [(z < -0.9, "gold")])
    hat.chain([(0, 0, 6), (0.8, -1.5, 10.5), (4.5, -3.5 - 2 * pose.sway, 11)], 3.3, "side", 0.8)
    head.attach(hat, (0, -0.8, 4.6), (12, 0, 0))
    wardrobe.mantle(body, "violet", "gold")
    wardrobe.skirt(body, "side", "gold", 15, 8.3, "violet")
    wardrobe.belt(body, "sail")
    body.right.rod((0, 0, -17), (0, 0, 17), 0.9, "straw", 1.1)
    body.right.ring((0, 0, 20.5), 3.7, 0.85, "gold", rot=(90, 0, -40), cut=lambda x, y, z: y - 2)
    body.right.ball((0, 0, 21.2), 2.6, "*cyan")
    weapons.sparks(body.right, (0, 0, 21.2), pose, "*cyan")


def _alchemist(body: Body) -> None:
    head, pose = body.head, body.pose
    face = Face("tan", "wood", "plum", frown=-0.1, eye_height=1.35, lashes=True, smile=0.14, teeth=True)
    add_head(head, face, pose)
    wardrobe.hair(head, "violet")
    wardrobe.fringe(head, "violet", 10, 8)
    head.ring((0, -0.3, 4.2), 6.1, 0.9, "tar", rot=(14, 0, 0))
    for side in (-1, 1):
        head.ball((side * 6.6, -2, 6.4 - pose.sway), 3.5, "violet", paint=wardrobe.pleats(7))
        head.ring((side * 2.7, 6.2, 5.6), 2, 0.75, "gold", rot=(-58, 0, 0))
        head.ball((side * 2.7, 6, 5.5), 1.7, "*cyan")
        body.torso.rod(
            (side * 3.3, -7, 1),
            (side * 3.3, -7, 9),
            3,
            "side",
            paint=lambda x, y, z: [(abs(z) < 1.8, "*acid")],
        )
    body.torso.ring((0, 0.5, 10), 3.9, 1.9, "side")
    wardrobe.tail(body.torso, pose, (5, -2, 10), 11, 1.9, "side")
    wardrobe.baldric(body, "wood")
    wardrobe.skirt(body, "white", "side", 8, 7.2, "side")
    wardrobe.belt(body)
    weapons.crossbow(body.right)
    if pose.glow < 0.9:
        weapons.flask(body.left)


def _duelist(body: Body) -> None:
    head, pose = body.head, body.pose
    add_head(
        head, Face("olive", "wood", "black", frown=0.14, eye_height=0.8, jaw=3, nose=0.8, smirk=0.22), pose
    )
    wardrobe.hair(head, "black")
    head.rod((0, 5.2, -5.6), (0, 5.8, -8), 0.8, "black", 0.3)
    for side in (-1, 1):
        head.chain(
            [(side * 0.5, 6.1, -3.3), (side * 2.2, 5.7, -3.6), (side * 3.6, 5.2, -2.8)], 0.42, "soot", 0.2
        )
        head.chain([(side * 6, 1, 2), (side * 6.8, -0.5, -3), (side * 7.8, -1, -6)], 1.6, "black", 1.3)
    hat = Model()
    hat.ball(
        (0, 0, 0),
        (11.5, 9.5, 1.1),
        "side_dark",
        paint=lambda x, y, z: [(np.hypot(x, y * 1.2) > 10.2, "gold")],
    )
    hat.cone((0, 0, 2.5), 6, 5, 4.5, "side_dark", paint=lambda x, y, z: [(z < -0.3, "side")])
    hat.rod((4, 4, 2), (4.5, 0, 5.8), 1, "white", 2.5)
    wardrobe.tail(hat, pose, (4.5, 0, 5.8), 15, 2.6, "white")
    head.attach(hat, (0, -0.6, 4.6), (10, -15, 0))
    wardrobe.cape(body, "side", 14, "gold")
    wardrobe.baldric(body, "gold", 0.8)
    body.torso.rod((0, 3.6, 10), (0, 4.5, 7.2), 1.7, "white", 1)
    wardrobe.belt(body, "rust")
    weapons.rapier(body.right)


def _tidecaller(body: Body) -> None:
    head, pose = body.head, body.pose
    face = Face(
        "brown", "foam", "foam", frown=-0.08, eye_height=1, lashes=True, jaw=3.2, lips=True, marks=_pearls
    )
    add_head(head, face, pose)
    wardrobe.hair(head, "foam")
    wardrobe.fringe(head, "foam", 0, 26)
    for side in (-1, 1):
        waves = [(6, 1.5, 2), (7.3, 1.5, -3), (6.3, 2.6, -7), (7.4, 3.4, -11.5)]
        head.chain([(side * x, y, z) for x, y, z in waves], 1.9, "foam", 0.9)
        wardrobe.tail(head, pose, (side * 2.8, -2.5, 0), 20, 4, "foam")
    for bearing, height in ((-56, 3), (-28, 4.5), (0, 6.5), (28, 4.5), (56, 3)):
        root = wardrobe.on_skull(bearing, 48, 7.4)
        head.rod(root, root + np.array([bearing / 22, -0.5, height]), 1.3, "gold", 0.45)
    head.ball(wardrobe.on_skull(0, 40, 8.2), 1.3, "*side")
    wardrobe.mantle(body, "side", "gold")
    wardrobe.cape(body, "side", 21, "gold")
    wardrobe.skirt(body, "white", "side", 16, 8, "side")
    wardrobe.belt(body, "side")
    weapons.trident(body.right)
    weapons.sparks(body.right, (0, 0, 26), pose, "*cyan")


def _breaker(body: Body) -> None:
    head, pose = body.head, body.pose
    face = Face("umber", "brass", "black", 0.22, 0.45, 0.85, jaw=5, nose=1.1, teeth=True, marks=_eye_scar)
    add_head(head, face, pose)
    wardrobe.beard(head, "steel", 2.5, 4)
    head.ring((0, -0.2, 3.5), 5.3, 1.05, "side", rot=(8, 0, 0))
    wardrobe.tail(head, pose, (0, -6, 3), 10, 1.5, "side")
    head.ring((-6.9, 0.5, -3.3), 1.1, 0.4, "gold", rot=UPRIGHT)
    wardrobe.baldric(body, "straw")
    body.torso.ball((7.6, 0, 9), (4, 4, 3.2), "steel", paint=lambda x, y, z: [(z < -0.3, "gold")])
    body.torso.rod((8.2, 0, 11), (10, 0, 14.5), 1.2, "silver", 0.3)
    wardrobe.skirt(body, "straw", "sail", 4.5, 6.8, "side")
    wardrobe.belt(body)
    weapons.maul(body.right)


def _cheek_scar(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [((abs(x + 3.6 - (z + 2.8) * 0.5) < 0.16) & (abs(z + 2.8) < 0.9), -1.8)]


def _freckles(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [
        (np.hypot(abs(x) - out, z - up) < 0.19, -2.0) for out, up in ((2.2, -2.3), (3.1, -2.7), (3.8, -2.1))
    ]


def wrinkles(x: Floats, y: Floats, z: Floats) -> Strokes:
    out = abs(x) - 2.9
    return [((abs(out) < 1.2) & (abs(z + 1.9 - 0.25 * out**2) < 0.12), -1.5)]


def _pearls(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [
        (np.hypot(abs(x) - out, z - up) < 0.24, "*cyan")
        for out, up in ((2.6, -2.3), (3.5, -2.2), (4.3, -1.8))
    ]


def _eye_scar(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [((abs(x - 2.8 - z * 0.2) < 0.22) & (abs(z + 0.4) < 2.8), "tan")]


KNIGHT_FACE = Face("skin", "blue", "auburn", frown=0.2, lashes=True, smile=0.03, marks=_cheek_scar)

_CLASSES = {
    "knight": knight(_winged_helm, cape="side"),
    "ranger": person(
        _ranger,
        Build(legs=17, girth=0.9, limbs=0.88),
        Outfit("side_dark", "sail", "wood", "pale", "sail", "wood"),
        Pose(right=(-12, 6, 3), right_aim=(-6, -6, 45), left=(8, 1, 0)),
        moves.loose,
        moves.hurl,
    ),
    "mage": person(
        _mage,
        Build(legs=15, stoop=0.6, weapon=23),
        Outfit("side", "side", "side", "skin", "plum", "tar"),
        Pose(right=(-12, 2, 3.5), right_aim=(0, -6, 0), left=(8.5, 4, 3)),
        moves.point,
        moves.invoke,
    ),
    "alchemist": person(
        _alchemist,
        Build(size=0.95, legs=13.5),
        Outfit("white", "side", "white", "wood", "plum", "wood"),
        Pose(right=(-10, 2, 3), right_aim=(-25, -25, 0), left=(12, 0, 5)),
        moves.shoot,
        moves.hurl,
    ),
    "duelist": person(
        _duelist,
        Build(legs=19, girth=0.86, limbs=0.85, weapon=25),
        Outfit("side", "white", "white", "wood", "white", "wood"),
        Pose(
            crouch=1,
            twist=-14,
            right=(-10, 4, 3),
            right_aim=(-18, -22, 0),
            left=(6.5, -1, 1),
            right_foot=(-1, 3, 0),
            left_foot=(1, -3, 0),
        ),
        moves.thrust,
        moves.hurl,
    ),
    "tidecaller": person(
        _tidecaller,
        Build(legs=17.5, girth=0.88, limbs=0.82, weapon=31),
        Outfit("white", "brown", "brown", "brown", "white", "white"),
        Pose(right=(-12.5, 1.5, 1.5), right_aim=(0, -5, 0), left=(9, 4, 4)),
        moves.spear,
        moves.invoke,
    ),
    "breaker": person(
        _breaker,
        Build(size=1.25, legs=15.5, girth=1.16, limbs=1.1, head=1.05, stoop=0.6, weapon=21),
        Outfit("side", "umber", "umber", "straw", "iron", "wood"),
        Pose(
            right=(-10, 4, 3),
            right_aim=(4, -14, 30),
            left=(10, 2, 0),
            right_foot=(-1, 1, 0),
            left_foot=(1, -1, 0),
        ),
        moves.smash,
        moves.hurl,
    ),
}
_COMPLEXIONS = {
    "knight": {"skin": "olive", "auburn": "black"},
    "ranger": {"pale": "tan", "blond": "tar"},
    "mage": {"skin": "brown", "white": "iron"},
    "alchemist": {"tan": "pale", "violet": "leaf"},
    "tidecaller": {"brown": "skin", "foam": "plum"},
    "breaker": {"umber": "skin", "steel": "straw"},
}
"""The models' own colours are those of the story's heroes, whom no hireling should be taken for."""
HEROES = {name: replace(kind, complexion=_COMPLEXIONS.get(name, {})) for name, kind in _CLASSES.items()}

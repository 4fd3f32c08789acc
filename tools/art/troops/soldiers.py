"""The troops. At this size each is known by its hat and by what it carries."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from game.render import figures
from game.render.troops import Animation
from tools.art.figures import moves, wardrobe, weapons
from tools.art.figures.body import Body, Build, Outfit, person
from tools.art.figures.faces import Face, add_head
from tools.art.figures.pose import Kind, Pose
from tools.art.props.measures import toned
from tools.art.sdf import Model
from tools.art.troops.earthworks import sandbags
from tools.art.troops.horse import BACK, horse

_MOVES: dict[Animation, figures.Animation] = {
    "idle": "idle",
    "run": "walk",
    "attack": "strike",
    "death": "die",
    "fortify": "cast",
}
_STOCKY = Build(legs=14, head=1.08, limbs=1.1)
_FACE = Face("skin", "blue", "auburn", frown=0.32)
_COAT = Outfit("side", "side", "side", "skin", "white", "black")
_SHOULDERED = Pose(right=(-10, 4, 3), right_aim=(-6, -6, 0))
_READY = Pose(right=(-10, 4, 3), right_aim=(-28, -12, 0), left=(9, 4, 3), left_aim=(0, 0, -22))


def _firearm(body: Body, length: float, *, bayonet: bool = False) -> None:
    hand = body.right
    hand.rod((0, 0, -7), (0, 0, 8), 2, "wood", 1.2)
    hand.rod((0, 0, 6), (0, 0, length), 1.1, "steel", paint=toned(0.6))
    if bayonet:
        hand.rod((0, 1, length), (0, 1, length + 8), 0.9, "*white", 0.5)
    if body.pose.glow > 0.95:
        hand.rod((0, 0, length + 4), (0, 0, length + 12), 4.2, "*fire", 0.6)


def _volley(stance: Pose) -> list[Pose]:
    aiming = replace(stance, twist=30, crouch=1.5, right=(-4, 4, 8), right_aim=(-90, 0, 0), grasp=7)
    kicked = replace(aiming, shift=(0, -2, 0), lean=-8, right_aim=(-82, 0, 0), glow=1, sway=1)
    return moves.action(stance, aiming, kicked)


def _militia(body: Body) -> None:
    body.head.cone((0, 0, 6.5), 11, 1, 5.5, "blond", rot=(12, 0, 0))
    wardrobe.skirt(body, "side", "side_dark", 5, 6.4)
    body.right.rod((0, 0, -14), (0, 0, 21), 1, "straw")
    for spread in (-4, 0, 4):
        body.right.chain([(0, 0, 20), (0, spread, 22), (0, spread, 29)], 1, "silver", 0.6)


def _musketeers(body: Body) -> None:
    hat = Model()
    hat.ball((0, 0, 0), (11.5, 11.5, 1.5), "side_dark")
    hat.ball((0, 0, 1.5), (6, 6, 5), "side_dark")
    hat.chain([(4, 2, 3), (4, -4, 8), (3, -12 - body.pose.sway, 6)], 1.6, "white", 2.6)
    body.head.attach(hat, (0, -0.8, 4.8), (14, 0, 0))
    wardrobe.cape(body, "side", 15, "white")
    wardrobe.baldric(body, "white")
    _firearm(body, 25)


def _grenadiers(body: Body) -> None:
    body.head.rod((0, -1, 8), (0, -2, 14), 6.2, "black", 5.6, paint=toned(0.5))
    body.head.ball((0, 4.2, 8), (3, 1.6, 3.6), "gold")
    body.head.rod((-5, 0, 12), (-6, 0, 20), 1.8, "side")
    wardrobe.pauldrons(body, "gold", "gold", 3)
    wardrobe.skirt(body, "side", "gold", 7, 7)
    wardrobe.baldric(body, "white")
    weapons.bomb(body.left, body.pose.beat)


def _marines(body: Body) -> None:
    body.head.ball(
        (0, 0, 3.5),
        (13, 4.8, 8.5),
        "black",
        cut=lambda x, y, z: -z,
        paint=lambda x, y, z: [(z < 1.6, "gold")],
    )
    body.head.ball((0, 0, 11.5), 2.2, "side")
    body.torso.ball((0, 0, 5), (6.1, 4.7, 6.9), "white", cut=lambda x, y, z: abs(z % 4 - 2) - 0.9)
    weapons.sword(body.right, 19, 2.8)
    body.left.rod((0, 0, 0), (0, 9, 3), 1.4, "brass", 2.2)


def _engineer(body: Body) -> None:
    body.head.ball((0, 0, 3), (7.3, 7.3, 5.6), "side", cut=lambda x, y, z: -z)
    body.head.ball((0, 6, 3.6), (5, 5, 1), "side_dark")
    wardrobe.beard(body.head, "auburn", 3)
    body.torso.box((0, -7.5, 6), (5, 3.5, 6), "straw", 1.5)
    body.torso.rod((-6, -7.5, 14), (6, -7.5, 14), 2.6, "side")
    body.right.rod((0, 0, -6), (0, 0, 18), 1.1, "straw")
    for way in (-1, 1):
        body.right.chain([(0, 0, 18), (0, way * 5, 17), (0, way * 9, 13.5)], 1.9, "silver", 0.6)


def _dragoons(body: Body) -> None:
    body.head.ball((0, 0, 2.5), (7.4, 7.4, 6), "gold", cut=lambda x, y, z: -z)
    wardrobe.tail(body.head, body.pose, (0, 1, 9.5), 17, 2.8, "side")
    weapons.sword(body.right, 21, 1.9)


def _tide_guard(body: Body) -> None:
    body.head.ball((0, 0, 2), (7.6, 7.6, 6.5), "silver", cut=lambda x, y, z: np.minimum(-z, y))
    body.head.ball((0, -2, 8), (1.4, 9, 7), "teal", paint=toned(0.8))
    wardrobe.pauldrons(body, "silver", "gold")
    wardrobe.skirt(body, "side", "gold", 7, 7)
    weapons.trident(body.right)
    weapons.kite_shield(body.left)


def _ember_reavers(body: Body) -> None:
    body.head.ball((0, 0, 2.5), (7.5, 7.5, 6), "iron", cut=lambda x, y, z: -z)
    for way in (-1, 1):
        body.head.chain([(way * 6, 0, 5), (way * 11.5, 0, 8), (way * 11, 1, 15)], 2.3, "sail", 0.6)
    wardrobe.beard(body.head, "red", 6)
    wardrobe.mantle(body, "side", "tar")
    weapons.axe(body.right)
    body.left.rod((0, 0, -3), (0, 2, 8), 1.1, "wood")
    weapons.flame(body.left, (0, 2, 10), 3, body.pose.beat)


def _duskblades(body: Body) -> None:
    wardrobe.hood(body.head, "side")
    body.head.rod((0, -4, 4), (0, -12, 7), 4, "side", 0.6)
    body.head.ball((0, 2, -4.4), (6, 5.4, 2.8), "black")
    wardrobe.cape(body, "side_dark", 19, "side")
    for hand in (body.right, body.left):
        weapons.sword(hand, 17, 1.9, core="*magic")


def _greenjackets(body: Body) -> None:
    body.head.cone((0, -0.5, 8), 6, 6.8, 9, "side_dark", paint=lambda x, y, z: [(z < -2.6, "gold")])
    body.head.ball((0, 6, 3.8), (5, 4, 0.9), "black")
    body.head.rod((0, 4, 12), (0, 5, 18), 1.5, "turf", 2.2)
    body.torso.ball((0, -1, 5), (7.8, 7, 8), "sail", cut=lambda x, y, z: abs(x - z) * 0.7 - 1.5)
    _firearm(body, 23, bayonet=True)


def _dig_in(stance: Pose) -> list[Pose]:
    kneeling = replace(stance, shift=(0, -4, 0), crouch=4.5, right_foot=(0, 4, 0), left_foot=(0, -5, 0))
    return [stance.towards(kneeling, share) for share in (0.3, 0.8, 1)]


def _soldier(dress: Callable[[Body], None], outfit: Outfit, stance: Pose, strike: moves.Move) -> Kind:
    def with_head(body: Body) -> None:
        add_head(body.head, _FACE, body.pose)
        wardrobe.hair(body.head, "tar")
        dress(body)

    return person(with_head, _STOCKY, outfit, stance, strike, _dig_in)


def _on_foot(kind: Kind, animation: Animation, step: int) -> Model:
    model = kind.model(kind.moves[_MOVES[animation]][step]).mirrored()
    if animation == "fortify":
        model.attach(sandbags(step), (0, 13, 0), scale=1.3)
    return model


def _mounted(kind: Kind, animation: Animation, step: int) -> Model:
    idle = kind.moves["idle"]
    astride = kind.moves["strike"][step] if animation == "attack" else idle[step % len(idle)]
    astride = replace(astride, shift=(0, 0, 0), right_foot=(-4, 3, 2), left_foot=(4, 3, 2))
    steed = horse("brown", step / moves.WALK_FRAMES if animation == "run" else None)
    steed.ball((0, -1, BACK - 3), (6.2, 6.5, 6), "side")
    steed.attach(kind.model(astride).mirrored(), (0, -1, BACK - 9), scale=0.82)
    model, fallen = Model(), min(step / 4, 1) ** 2 * (animation == "death")
    rearing = (0, 10, 18, 0, -3, 0)[step] * (animation == "attack")
    model.attach(steed, (14 * fallen, 0, 4 * fallen + rearing / 6), (rearing, -86 * fallen, 0), 1.08)
    if animation == "fortify":
        model.attach(sandbags(step), (0, 19, 0), scale=1.3)
    return model


_SHIRT = replace(_COAT, sleeves="sail", forearms="skin", legs="wood", boots="tar")
_PLATE = Outfit("silver", "side", "silver", "steel", "side_dark", "silver")
_BARE_ARMED = Outfit("iron", "tan", "tan", "tan", "side_dark", "tar")
_DARK = Outfit("side_dark", "side_dark", "black", "black", "black", "black")
_TWO_BLADES = replace(_READY, crouch=2, lean=10, right_aim=(-55, -12, 0), left_aim=(-35, 25, 0))
_ON_FOOT = {
    "militia": _soldier(_militia, _SHIRT, _SHOULDERED, moves.spear),
    "musketeers": _soldier(_musketeers, _COAT, _SHOULDERED, _volley),
    "grenadiers": _soldier(_grenadiers, _COAT, Pose(left=(11, 7, 5)), moves.hurl),
    "marines": _soldier(_marines, _COAT, _READY, moves.swing),
    "engineer": _soldier(_engineer, replace(_SHIRT, chest="side"), _READY, moves.smash),
    "tide_guard": _soldier(_tide_guard, _PLATE, replace(_READY, right_aim=(-4, -6, 0)), moves.thrust),
    "ember_reavers": _soldier(_ember_reavers, _BARE_ARMED, replace(_READY, left=(12, 3, 3)), moves.swing),
    "duskblades": _soldier(_duskblades, _DARK, _TWO_BLADES, moves.thrust),
    "greenjackets": _soldier(
        _greenjackets, replace(_COAT, legs="side_dark"), replace(_READY, right_aim=(-42, 0, 0)), _volley
    ),
}
SOLDIERS: dict[str, Callable[[Animation, int], Model]] = {
    **{name: partial(_on_foot, kind) for name, kind in _ON_FOOT.items()},
    "dragoons": partial(_mounted, _soldier(_dragoons, _COAT, _READY, moves.swing)),
}

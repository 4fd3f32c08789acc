"""The bosses, each a head taller than anything that follows it."""

from dataclasses import replace
from math import cos, sin, tau

import numpy as np

from tools.art.figures import moves, wardrobe, weapons
from tools.art.figures.beasts import BEASTS
from tools.art.figures.body import Body, Build, Outfit, person
from tools.art.figures.faces import Face, add_head
from tools.art.figures.fliers import FLIERS, HARPY_HEIGHT
from tools.art.figures.pose import Kind, Pose
from tools.art.sdf import UPRIGHT, Floats, Model, vector
from tools.art.sdf.model import Strokes

MUDLARK_SCALE, MATRIARCH_SCALE = 1.6, 1.4


def _marshal(body: Body) -> None:
    """Mostly helmet, with a keg on his back."""

    def visor(x: Floats, y: Floats, z: Floats) -> Strokes:
        slit = (y > 3) & (abs(z - 0.4) < 0.9) & (abs(x) < 5)
        holes = (y > 3) & (abs(z + 3.8) < 1.2) & (abs(x) < 3.6) & (abs(x % 2.4 - 1.2) > 0.7)
        return [(abs(x) < 0.8, "gold"), (slit | holes, "*ink"), (slit & (abs(abs(x) - 2.6) < 0.8), "*side")]

    head = body.head
    head.box((0, 0.2, 0), (6.8, 6.6, 7.2), "steel", 3.4, paint=visor)
    head.ring((0, 0.2, 4.2), 6.6, 1, "gold")
    for side in (-1, 1):
        head.chain([(side * 6, 0, 3), (side * 11, 0, 5), (side * 12, 0, 11)], 2.2, "sail", 0.4)
    for step in range(5):
        head.ball((0, 3 - step * 2.6, 9.5 - (step - 1.2) ** 2 * 0.45), (1.6, 2.4, 3.2), "side")
    wardrobe.pauldrons(body, "side", "gold", 4.6)
    wardrobe.baldric(body, "tar", 1.4)
    wardrobe.skirt(body, "steel", "gold", 6.5, 7.6, "side")
    wardrobe.belt(body, "side")
    body.torso.ball(
        (0, -8, 6),
        (5.5, 5.5, 8.5),
        "red",
        cut=lambda x, y, z: abs(z) - 6,
        paint=lambda x, y, z: [(abs(abs(z) - 4) < 0.7, "iron")],
    )
    maul = Model()
    weapons.maul(maul)
    body.right.attach(maul, scale=1.15)


def _dikemaster(body: Body) -> None:
    """A tired regent in oilskins, with a pump on his back and a sluice key for a staff."""
    head, pose = body.head, body.pose
    add_head(head, Face("olive", "orange", "iron", -0.3, 0.4, 0.8, jaw=4, nose=1.1, smile=-0.1), pose)
    wardrobe.hair(head, "iron")
    wardrobe.beard(head, "iron", 4, 3)
    head.ring((0, 0, 4.4), 6.2, 1, "gold")
    for bearing in range(0, 360, 45):
        root = wardrobe.on_skull(bearing, 40, 7.8)
        head.rod(root, root * (1.12, 1.1, 2), 1.2, "gold", 0.3)
    wardrobe.mantle(body, "side", "gold")
    wardrobe.skirt(body, "side", "brass", 14, 8.5, "teal")
    wardrobe.belt(body)
    body.torso.cone((0, -8, 9), 5, 5, 17, "brass", paint=lambda x, y, z: [(abs(abs(z) - 5) < 0.8, "iron")])
    for side in (-1, 1):
        body.torso.chain([(side * 3, -8, 16), (side * 9, -7, 19), (side * 10, -7, 25)], 1.7, "brass")
        body.torso.ball((side * 10, -7, 27 + sin(pose.beat * tau + side)), 2.2, "*cyan")
    key = body.right
    key.rod((0, 0, -16), (0, 0, 14), 1.1, "iron")
    key.ring((0, 0, 19), 5.6, 1.1, "brass", rot=UPRIGHT)
    for spoke in range(3):
        way = vector((cos(spoke * tau / 6), 0, sin(spoke * tau / 6))) * 5.4
        key.rod(vector((0, 0, 19)) - way, vector((0, 0, 19)) + way, 0.7, "brass")
    key.ball((0, 0, 19), 1.8, "*cyan")
    weapons.sparks(key, (0, 0, 19), pose, "*cyan")


def _smelter(body: Body) -> None:
    """A queen in a foundry apron, with a chimney at each shoulder and a crucible for a sceptre."""
    head, pose = body.head, body.pose
    add_head(head, Face("pale", "orange", "white", 0.4, 0.3, 0.9, True, 3.2, smile=-0.1), pose)
    wardrobe.hair(head, "white")
    wardrobe.tail(head, pose, (0, -6, 2), 15, 2.4, "white")
    head.ring((0, 0, 4.6), 6.2, 1.2, "iron")
    for bearing in range(0, 360, 60):
        root = wardrobe.on_skull(bearing, 40, 7.8)
        head.rod(root, root * (1.2, 1.2, 2.1), 1.5, "*fire", 0.3)
    wardrobe.pauldrons(body, "side", "gold", 4.6)
    wardrobe.skirt(body, "side", "gold", 17, 11.5, "tar")
    wardrobe.belt(body, "gold")
    for side in (-1, 1):
        body.torso.rod((side * 4, -7, 4), (side * 11, -7, 19), 2.4, "iron")
        weapons.flame(body.torso, (side * 11.5, -7, 21), 2.2, pose.beat + side / 4, "*side")
    body.right.rod((0, 0, -12), (0, 0, 11), 1.1, "iron")
    body.right.cone((0, 0, 14), 3, 5.4, 7, "iron", paint=lambda x, y, z: [(z > 2.4, "*fire")])
    weapons.sparks(body.right, (0, 0, 19), pose, "*fire")


def _mudlark(pose: Pose) -> Model:
    """A crab that has taken a belfry for its shell."""

    def courses(x: Floats, y: Floats, z: Floats) -> Strokes:
        weed = z < -2.5 + 1.6 * np.sin(x * 1.3 + y)
        return [(z % 2.6 < 0.5, -0.8), (weed, "pine")]

    tower, whole = Model(), Model()
    tower.box((0, 0, 3), (7.5, 6.5, 5.5), "lime", 0.8, paint=courses)
    for x in (-5.6, 5.6):
        for y in (-4.6, 4.6):
            tower.box((x, y, 12), (1.3, 1.3, 4.4), "lime", 0.3)
    tower.cone((0, 0, 12), 3.8, 1.8, 5.5, "gold", rot=(0, 14 * sin(pose.beat * tau + pose.sway * 4), 0))
    tower.cone((0, 0, 20), 10.5, 0.4, 8, "teal", paint=lambda x, y, z: [(z % 2 < 0.6, -0.7)])
    shell = Model()
    shell.attach(tower, (0, -3, 5), (8, 5, 0))
    upright = Model()
    upright.attach(shell, (0, -1, 12 - pose.crouch), (-pose.lean, pose.twist, 0))
    whole.attach(BEASTS["crab"].model(pose), scale=MUDLARK_SCALE)
    # It rolls over as it dies, and the tower would stand in the ground.
    if abs(pose.tip[1]) < 60:
        whole.attach(upright, vector(pose.shift) * MUDLARK_SCALE, pose.tip, MUDLARK_SCALE)
    return whole


def _matriarch(pose: Pose) -> Model:
    """A harpy gone white, crowned, and ringed with lightning."""
    bird, regalia, crowned, whole = FLIERS["harpy"].model(pose), Model(), Model(), Model()
    bleached = {"violet": "white", "plum": "silver"}
    bird.parts = [replace(part, material=bleached.get(part.material, part.material)) for part in bird.parts]
    regalia.ring((0, 1, 19.5), 4.8, 0.9, "gold")
    for spike in range(7):
        root = vector((4.8 * cos(spike * tau / 7), 1 + 4.8 * sin(spike * tau / 7), 19.5))
        regalia.rod(root, root * (1.3, 1.2, 1) + (0, 0, 7), 1.1, "gold", 0.3)
    for across in (-5, 0, 5):
        regalia.chain([(0, -3, -2), (across, -11, -9), (across * 1.8, -13, -18)], 1, "teal", 2.2)
    for side in () if pose.hurt else (-1, 1):
        flicker = 2 * sin(pose.beat * tau * 2 + side)
        bolt = [(9, 24), (14 + flicker, 19), (11, 17), (17 - flicker, 11)]
        regalia.chain([(side * x, -3, z) for x, z in bolt], 0.9, "*cyan", 0.4)
    crowned.attach(regalia, (0, 0, HARPY_HEIGHT - pose.crouch), (-pose.lean, 0, pose.twist))
    bird.attach(crowned, pose.shift, pose.tip)
    whole.attach(bird, scale=MATRIARCH_SCALE)
    return whole


BOSSES = {
    "marshal": person(
        _marshal,
        Build(size=1.6, legs=19, girth=1.15, head=1.55, weapon=24),
        Outfit("iron", "iron", "steel", "iron", "iron", "steel"),
        Pose(right=(-11.5, 3, 1), right_aim=(-8, -14, 20), left=(10, 2, 0)),
        moves.smash,
        moves.hurl,
    ),
    "dikemaster": person(
        _dikemaster,
        Build(size=1.4, legs=23, head=1.2, stoop=1.2, weapon=20),
        Outfit("teal", "side", "teal", "pale", "tar", "tar"),
        Pose(lean=4, right=(-11.5, 3, 2), left=(9, 2, 0)),
        moves.swing,
        moves.point,
    ),
    "mudlark": Kind(_mudlark, BEASTS["crab"].moves, (0, 8, 33), 0.34, turned=-8),
    "matriarch": Kind(
        _matriarch, FLIERS["harpy"].moves, (0, 1.4, (HARPY_HEIGHT + 15) * MATRIARCH_SCALE), 0.68
    ),
}
SMELTER = person(
    _smelter,
    Build(size=1.4, legs=22, girth=1.15, head=1.2, weapon=18),
    Outfit("tar", "side", "pale", "tar", "tar", "iron"),
    Pose(right=(-13, 3, 2), right_aim=(-8, -16, 0), left=(12, 0, 2)),
    moves.swing,
    moves.point,
)

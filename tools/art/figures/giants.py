"""The ogre and the golem: two-legged, and half as tall again as anyone else."""

from dataclasses import replace

from tools.art.figures import moves, wardrobe, weapons
from tools.art.figures.body import Body, Build, Outfit, person
from tools.art.figures.faces import Face, add_head
from tools.art.figures.pose import Pose
from tools.art.sdf import UPRIGHT, Floats
from tools.art.sdf.model import Strokes


def _ogre(body: Body) -> None:
    head = body.head
    face = Face("ashen", "gold", "black", 0.35, 0.6, 0.75, jaw=6, nose=1.6, smile=-0.1, marks=_daub)
    add_head(head, face, body.pose)
    head.ball((0, 3, -5.8), (5.4, 4.2, 2.2), "ashen")
    head.rod((0, -1, 6), (0, -1.5, 8), 1.6, "side")
    wardrobe.tail(head, body.pose, (0, -1.5, 9), 10, 2.3, "black")
    for side in (-1, 1):
        head.chain(
            [(side * 3.2, 6.2, -5), (side * 4.2, 7.2, -3.4), (side * 4.2, 7.2, -1.6)], 1.05, "sail", 0.35
        )
        head.rod((side * 6, 0, 0), (side * 10, -1, 2), 1.9, "ashen", 0.4)
    body.torso.ball((0, 1.6, 2.6), (6.2, 5.4, 4.8), "ashen", paint=lambda x, y, z: [(y > 2, 0.5)])
    body.torso.ball((0, 0.8, 4.6), (7, 6.2, 7.2), "side", cut=lambda x, y, z: abs(x - z + 0.5) * 0.7 - 1.1)
    body.torso.ball((6.6, 0, 9.2), (3.7, 3.7, 2.8), "side", paint=lambda x, y, z: [(z < -0.6, "straw")])
    for back in (-1.4, 1.4):
        body.torso.rod((7.2, back, 11), (9, back * 1.6, 14.5), 1, "sail", 0.25)
    wardrobe.skirt(body, "side", "straw", 5, 7)
    weapons.club(body.right)


def _golem(body: Body) -> None:
    pose = body.pose
    fire = "black" if pose.hurt else "*side"

    def mask(x: Floats, y: Floats, z: Floats) -> Strokes:
        eyes = (y > 2) & (abs(z - 0.2) < 0.9) & (abs(abs(x) - 2.5) < 1.3)
        grille = (y > 2) & (abs(z + 3.7) < 1.1) & (abs(x) < 3) & (abs(x % 2 - 1) > 0.6)
        return [(((y > 2) & (abs(z - 0.2) < 1.5) & (abs(x) < 4.4)) | grille, "*ink"), (eyes, fire)]

    def cracks(x: Floats, y: Floats, z: Floats) -> Strokes:
        zigzag = abs((x + y) % 3 - 1.5) * 0.8
        return [(abs(z + zigzag - abs(x) * 0.35) < 0.3, fire)]

    body.head.box((0, 0, 0), (5.6, 5.4, 5.8), "rock", 1.6, paint=mask)
    body.head.box((0, 1.5, 3.2), (6.2, 5, 1.3), "brass", 0.7)
    body.head.slab((0, 0, 4), [(4, 0), (2, 5.5), (-5, 4), (-5, 0)], 1.3, "side", rot=weapons.EDGE_FORWARD)
    body.torso.box((0, 0, 6.4), (6.6, 4.8, 4.6), "rock", 1.6, paint=cracks)
    body.torso.ring((0, 4.8, 5.6), 2.3, 0.7, "brass", rot=UPRIGHT)
    body.torso.ball((0, 4.4, 5.6), 2 + pose.glow, fire)
    for side, hand in ((-1, body.right), (1, body.left)):
        body.torso.box((side * 8.2, 0, 10), (3.1, 3.5, 2.7), "side", 1.1, rot=(0, side * 18, 0))
        body.torso.cone((side * 5.4, -4, 12.5), 1.6, 2.1, 6, "brass")
        if not pose.hurt:
            weapons.flame(body.torso, (side * 5.4, -4, 16), 1.5, pose.beat + side / 4, fire)
        hand.box((0, 0, -0.6), (2.9, 3, 3.5), "steel", 1, paint=lambda x, y, z: [(z > 1.8, "side")])
    body.hips.box((0, 0, -1), (4.8, 3.6, 1.9), "rock", 0.8, paint=lambda x, y, z: [(abs(x) < 1.8, "side")])


def _punch(stance: Pose) -> list[Pose]:
    level = (90, 0, 0)
    wound = replace(stance, shift=(0, -2, 0), lean=-8, twist=35, right=(-10, -5, 9), right_aim=level)
    landed = replace(
        stance,
        shift=(0, 5, 0),
        crouch=3,
        lean=18,
        twist=-35,
        right=(-3, 17, 5),
        right_aim=level,
        right_foot=(0, 6, 0),
        left_foot=(0, -6, 0),
    )
    return moves.action(stance, wound, landed)


def _pound(stance: Pose) -> list[Pose]:
    """Both fists, from overhead on to the ground."""
    over, under = (170, 0, 0), (50, 0, 0)
    raised = replace(
        stance, lean=-14, right=(-7, 1, 18), right_aim=over, left=(7, 1, 18), left_aim=over, glow=1
    )
    landed = replace(
        stance,
        shift=(0, 3, 0),
        crouch=6,
        lean=40,
        right=(-4, 14, -3.5),
        right_aim=under,
        left=(4, 14, -3.5),
        left_aim=under,
    )
    return moves.action(stance, raised, landed)


def _daub(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [((z > 2.6) & (abs(abs(x) - 1.3) < 0.7), "side")]


GIANTS = {
    "ogre": person(
        _ogre,
        Build(size=1.85, legs=18, girth=1.1, limbs=1, head=1.25, stoop=2.4, weapon=18),
        Outfit("ashen", "ashen", "ashen", "ashen", "ashen", "wood"),
        Pose(lean=8, right=(-10.5, 2, 1), right_aim=(8, -10, 0), left=(9.5, 3, -1.5)),
        moves.smash,
        moves.hurl,
    ),
    "golem": person(
        _golem,
        Build(size=1.8, legs=20, girth=1.15, limbs=1, head=1.1, stoop=2),
        Outfit("iron", "iron", "iron", "iron", "iron", "rock"),
        Pose(lean=5, right=(-10.5, 2, -1.5), left=(10.5, 2, -1.5)),
        _punch,
        _pound,
    ),
}

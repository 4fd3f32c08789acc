"""The harpy and the wisp, which hover above their cells."""

from dataclasses import replace
from math import cos, sin, tau

import numpy as np

from tools.art.figures import wardrobe, weapons
from tools.art.figures.body import gaze, placed
from tools.art.figures.faces import Face, add_head
from tools.art.figures.moves import WALK_FRAMES, action
from tools.art.figures.pose import PIXEL, Kind, Moves, Pose
from tools.art.sdf import UPRIGHT, Floats, Model, vector
from tools.art.sdf.model import Strokes

HARPY_HEIGHT, WISP_HEIGHT = 27, 29


def _harpy(pose: Pose) -> Model:
    head, bird, harpy = Model(), Model(), Model()
    add_head(head, Face("pale", "gold", "plum", 0.45, lashes=True, jaw=2.8, smile=-0.05, teeth=True), pose)
    wardrobe.hair(head, "plum")
    for bearing, elevation in ((0, 48), (-42, 42), (42, 42), (-80, 18), (80, 18), (180, 50)):
        root = wardrobe.on_skull(bearing, elevation, 6)
        head.rod(root, root * (1.7, 0.3, 1.6) + (0, -3, 4), 2.3, "violet" if elevation > 40 else "side", 0.4)
    bird.attach(head, (0, 1, 14.5), gaze(pose) + vector((pose.lean * 0.7, 0, 0)), 0.88)
    bird.ball((0, 0, 3), (4.6, 4, 6.6), "violet")
    for across in (-2.4, 0, 2.4):
        bird.rod((across, 2, 7), (across * 0.6, 3.6, 2), 2.1, "side", 0.7)
        bird.rod((across / 2, -2, -1), (across * 2, -10, -8), 1.3, "side", 1.7)
    for side in (-1, 1):
        rise = 34 * cos(pose.beat * tau)
        bird.attach(
            _wing(side), (side * 3.5, -1.5, 6.5), (0, -side * rise, -side * (12 - 18 * sin(pose.beat * tau)))
        )
        foot = vector((side * 3, 1, -12)) + vector(pose.right_foot)
        knee = vector((side * 3.2, 2.5, -6)) + vector(pose.right_foot) / 2
        bird.rod((side * 2.2, 0, -1), knee, 2.7, "violet", 1.6)
        bird.rod(knee, foot, 1, "gold")
        for toe in ((-1.8, 2.5, -2), (1.8, 2.5, -2), (0, -2, -2)):
            bird.rod(foot, foot + vector(toe), 1, "gold", 0.4)
    harpy.attach(bird, (0, 0, HARPY_HEIGHT - pose.crouch), (-pose.lean, 0, pose.twist))
    return placed(harpy, pose)


def _wing(side: int) -> Model:
    wing = Model()
    wing.chain([(0, 0, 0), (side * 7, 0, 4.5), (side * 14, 0, 5.5)], 2.2, "violet", 1.4)
    for root, tip in (
        ((3, 1), (5, -8)),
        ((6, 3), (10, -8)),
        ((9, 4), (15.5, -6)),
        ((12, 5), (20, -2)),
        ((13, 5), (23, 4)),
    ):
        wing.rod(
            (side * root[0], -0.5, root[1]),
            (side * tip[0], -1, tip[1]),
            2.1,
            "violet",
            1,
            paint=lambda x, y, z: [(side * x - z > 0, "side"), (y > -9, 0.4)],
        )
    return wing


def _wisp(pose: Pose) -> Model:
    def face(x: Floats, y: Floats, z: Floats) -> Strokes:
        out = abs(x) - 2.6
        eyes = np.hypot(out, (z - 0.6 - out * 0.4) * (2.4 if pose.hurt else 0.85))
        grin = (abs(z + 3.2 - 0.1 * x**2 + abs(x % 1.6 - 0.8) * 0.6) < 0.45 + pose.glow) & (abs(x) < 2.8)
        return [(y > 0, 0.9), ((y > 0) & ((eyes < 1.55) | grin), "*ink"), ((y > 0) & (eyes < 0.5), "*side")]

    spirit, wisp = Model(), Model()
    # It gutters out as it sinks to the ground, and leaves its mask behind.
    life = 1 - max(0, pose.crouch - 2) / (WISP_HEIGHT - 5)
    if life > 0.1:
        weapons.flame(spirit, (0, -1, 0.5), 8 * life, pose.beat, "side")
        weapons.flame(spirit, (0, 0.5, 3.5), 5.6 * life, pose.beat + 0.3, "*side")
        weapons.flame(spirit, vector((0, -5.5, 0)) * life, 4.6 * life, pose.beat + 0.6, "*side")
        curl = 2.5 * sin(pose.beat * tau)
        trail = [(0, -1, -3), (curl / 2, -3, -10), (-curl, -6, -14), (curl, -8, -17)]
        spirit.chain([vector(point) * life for point in trail], 5 * life, "side", 0.5)
        for mote in range(3):
            angle = (mote + pose.beat + 0.1) / 3 * tau
            spirit.ball(vector((13 * cos(angle), 13 * sin(angle), -7)) * life, 1.8, "*side")
    spirit.ball((0, 4.6, -0.5), (5.8, 3.8, 6), "white", paint=face)
    spirit.ring((0, 4.6, -0.5), 5.9, 0.7, "black", rot=UPRIGHT)
    weapons.sparks(spirit, (0, 13, -3), pose, "*side")
    wisp.attach(spirit, (0, 0, WISP_HEIGHT - pose.crouch), gaze(pose) - vector((pose.lean, 0, 0)), 1.15)
    return placed(wisp, pose)


def _flight(diving: Pose, fallen: Pose) -> Moves:
    stance = Pose()
    risen = Pose(shift=(0, -5, 5), lean=-14)
    struck = Pose(shift=(0, -5, 1), lean=-26, twist=14, beat=0.1, hurt=True)
    return {
        "idle": [Pose(crouch=PIXEL * sink, beat=frame / 4) for frame, sink in enumerate((1, 0, -1, 0))],
        "walk": [
            Pose(lean=24, crouch=1.5 * cos(beat * tau), beat=beat, right_foot=(0, -4, 1))
            for beat in np.arange(WALK_FRAMES) / WALK_FRAMES
        ],
        "strike": action(stance, risen, diving),
        "cast": action(stance, replace(risen, glow=0.6), Pose(shift=(0, 3, 1), lean=16, glow=1)),
        "flinch": [struck, replace(struck, lean=-10, crouch=2, beat=0.3), Pose(shift=(0, -2, 0), beat=0.7)],
        "die": [
            replace(struck.towards(fallen, share), beat=0.25 + frame * 0.2)
            for frame, share in enumerate((0, 0.2, 0.5, 0.85, 0.93, 1))
        ],
    }


FLIERS = {
    "harpy": Kind(
        _harpy,
        _flight(
            diving=Pose(shift=(0, 12, -3), lean=-32, right_foot=(0, 7, 4)),
            fallen=Pose(shift=(0, 2, 0), crouch=HARPY_HEIGHT - 4, lean=-84, nod=-40, hurt=True),
        ),
        (0, 1, HARPY_HEIGHT + 13.5),
        1.05,
    ),
    "wisp": Kind(
        _wisp,
        _flight(
            diving=Pose(shift=(0, 5, -1), lean=14, glow=0.55),
            fallen=Pose(crouch=WISP_HEIGHT - 2, lean=-35, hurt=True),
        ),
        (0, 3, WISP_HEIGHT + 1),
        0.8,
    ),
}

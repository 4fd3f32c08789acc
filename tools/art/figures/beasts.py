"""The hound and the crab."""

from dataclasses import replace
from math import cos, sin, tau

import numpy as np

from tools.art.figures.body import joint, placed
from tools.art.figures.moves import WALK_FRAMES, action, breathe
from tools.art.figures.pose import PIXEL, Kind, Moves, Pose
from tools.art.sdf import Floats, Model, turn, vector
from tools.art.sdf.model import Strokes

CLAWS_UP = (-12, 11, -6)
"""Where a crab holds its claws for its portrait, which is narrower than it is."""


def footfall(pose: Pose, phase: float, stride: float) -> Floats:
    angle = (pose.beat + phase) * tau
    return vector((0, stride * cos(angle), stride * 0.7 * max(0, -sin(angle)))) * pose.walking


def _hound(pose: Pose) -> Model:
    trunk, hound = Model(), Model()
    trunk.rod((0, 4, 0.5), (0, -10, 0.5), 6, "iron", 3.8)
    trunk.ball((0, -1, 1), (6.3, 8, 6.3), "side", cut=lambda x, y, z: np.maximum(abs(y) - 4, -z - 2))
    trunk.rod((0, 5, 2), (0, 10, 6), 5, "iron", 4)
    trunk.ring((0, 8, 4.5), 4.8, 1.3, "side", rot=(-52, 0, 0))
    for spine in range(5):
        root = vector((0, 7 - spine * 3.6, 8 - spine * 1.1))
        flicker = sin(pose.beat * tau + spine * 2)
        trunk.rod(root, root + vector((0, -3.5, 6.5 - spine * 0.7 + flicker)), 2.1, "*side", 0.35)
    wag = 2.5 * sin(pose.beat * tau)
    trunk.chain([(0, -11, 2), (wag / 2, -16, 4), (wag, -18, 9)], 1.6, "iron", 1.2)
    trunk.rod((wag, -18, 9), (wag * 1.3, -17.5, 15), 2.2, "*side", 0.3)
    trunk.attach(_hound_head(pose), (0, 13.5, 8.5), (-pose.nod, 0, 0), 1.15)
    middle, pitch = vector((0, -1, 16 - pose.crouch)), (-pose.lean, 0, 0)
    hound.attach(trunk, middle, pitch)
    for side in (-1, 1):
        for along, phase, bend in ((5, 0, -0.5), (-9, 0.5, -1)):
            hip = middle + turn(*pitch) @ vector((side * 3.6, along, -1))
            paw = vector((side * 4.4, along - 0.5, 1.6)) + footfall(pose, phase + side * 0.08, 6)
            paw += vector(pose.right_foot if along > 0 else pose.left_foot)
            hound.chain([hip, joint(hip, paw, 14.5, (0, bend, 0)), paw], 3, "rock", 1.3)
            hound.ball(paw + vector((0, 1, 0)), (2, 2.7, 1.6), "white")
    return placed(hound, pose)


def _hound_head(pose: Pose) -> Model:
    def eyes(x: Floats, y: Floats, z: Floats) -> Strokes:
        eye = np.where(y > 1, np.hypot((abs(x) - 2.9) * 0.7, z - 1.2 - (abs(x) - 2.9) * 0.45), np.inf)
        return [(y > 0, 0.2), (eye < 1.15, "*ink"), (eye < (0 if pose.hurt else 0.75), "*fire")]

    head, jaw = Model(), Model()
    head.ball((0, 0, 0), (5.2, 5, 4.7), "rock", paint=eyes)
    head.rod((0, 3, -1), (0, 8.5, -1.2), 2.7, "steel", 1.9)
    head.ball((0, 10, -0.3), (1.4, 1, 1), "black")
    jaw.rod((0, 0, 0), (0, 7, 0), 2, "rock", 1.3, paint=lambda x, y, z: [(z > 0.7, "rust")])
    for side in (-1, 1):
        head.rod(
            (side * 3.2, -1, 3),
            (side * 5, -2.5, 9.5),
            2.1,
            "iron",
            0.35,
            paint=lambda x, y, z: [(y > 0.9, "side")],
        )
        head.rod((side * 4, -1, -1.5), (side * 7.5, -3.5, -3), 2.2, "iron", 0.35)
        head.rod((side * 1.7, 8, -2.4), (side * 1.7, 8.2, -4.8), 0.7, "*white", 0.25)
        jaw.rod((side * 1.3, 5, 0.8), (side * 1.5, 5.2, 2.6), 0.6, "*white", 0.25)
    head.attach(jaw, (0, 1.5, -3.6), (-8 - 40 * pose.draw, 0, 0))
    return head


def _hound_moves() -> Moves:
    stance = Pose(draw=0.2, right_foot=(0, 0, 0), left_foot=(0, 0, 0))
    coiled = replace(stance, shift=(0, -4, 0), crouch=4, lean=12, nod=-14, draw=0.6, right_foot=(0, 4, 0))
    leaping = replace(
        stance, shift=(0, 11, 3), lean=-8, nod=4, draw=1, right_foot=(0, 9, 7), left_foot=(0, -7, 0)
    )
    howling = replace(stance, lean=-26, nod=-28, draw=1, right_foot=(0, 1, 6))
    struck = replace(stance, shift=(0, -4, 1), lean=-14, nod=-16, draw=0.8, right_foot=(0, 2, 4), hurt=True)
    dead = replace(stance, shift=(12, 0, 5), tip=(0, -84, 0), nod=20, draw=0.5, hurt=True)
    bounds = [
        replace(
            stance, beat=beat, walking=True, draw=0.4, lean=-7 * cos(beat * tau), crouch=1.4 * sin(beat * tau)
        )
        for beat in np.arange(WALK_FRAMES) / WALK_FRAMES
    ]
    return {
        "idle": breathe(stance),
        "walk": bounds,
        "strike": action(stance, coiled, leaping),
        "cast": action(stance, replace(stance, crouch=3, nod=18, draw=0), howling),
        **_hurt(stance, struck, dead),
    }


def _crab(pose: Pose) -> Model:
    def plates(x: Floats, y: Floats, z: Floats) -> Strokes:
        mouth = (abs(x) < 3.6) & (abs(z + 2.6 + abs(x % 2.4 - 1.2) * 0.8 + 0.06 * x**2) < 0.5) & (y > 0)
        spots = np.sin(x * 1.1) * np.sin(y * 1.1 + 1) > 0.7
        return [(spots & (z > 1), 1.0), (z < 0, -0.4), (z < -4.8, "violet"), (mouth, "*ink")]

    def glare(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [((np.hypot(x, z) < 1.1) & (y > 0), "*ink"), ((z > 1.3) | pose.hurt, "violet")]

    shell, crab = Model(), Model()
    shell.ball((0, 0, 0), (12.5, 10, 7.5), "side", paint=plates)
    for side, size in ((-1, 1.25), (1, 0.9)):
        for x, y, height in ((4, -5, 9.5), (9, -3, 7)):
            shell.rod((side * x, y, height - 6), (side * x * 1.35, y - 2, height), 2, "side_dark", 0.4)
        eye = (side * 3.8, 8, 11 - 3 * pose.hurt + pose.droop * side)
        shell.rod((side * 3, 7, 3), eye, 0.9, "violet")
        shell.ball(eye, 2.6, "*white", rot=(0, -side * 24, 0), paint=glare)
        wrist = vector(CLAWS_UP if pose.close_up else pose.right) * (-side, 1, 1) - vector((0, 0, pose.droop))
        shoulder = vector((side * 10, 4, -1))
        shell.chain([shoulder, joint(shoulder, wrist, 11, (side, 0, -1)), wrist], 2, "violet")
        shell.attach(_claw(side, pose.draw), wrist, pose.right_aim, size)
    middle, pitch = vector((0, -1, 12 - pose.crouch)), (-pose.lean, pose.twist, 0)
    crab.attach(shell, middle, pitch)
    for side in (-1, 1):
        for leg, along in enumerate((-7, -2.5, 2)):
            hip = middle + turn(*pitch) @ vector((side * 9, along, -2))
            foot = vector((side * 17, along * 1.7, 0.5)) + footfall(pose, leg / 2 + side / 4 + leg * 0.1, 3.5)
            foot += vector(pose.left_foot) * (side, 1, 1)
            crab.chain([hip, joint(hip, foot, 18, (side, 0, 1)), foot], 2, "violet", 0.7)
    return placed(crab, pose)


def _claw(side: int, gape: float) -> Model:
    claw = Model()
    claw.ball((0, 0, 2.5), (4.1, 3.2, 4.2), "side")
    outer = [(side * 1.8, 0, 4), (side * (2.6 + gape), 0, 8.5), (side * (-0.5 + 3 * gape), 0, 12.5)]
    claw.chain(outer, 2.4, "sail", 0.6)
    claw.rod((-side * 2, 0, 5), (-side * (1.5 + 4 * gape), 0, 10), 1.7, "sail", 0.5)
    return claw


def _crab_moves() -> Moves:
    stance = Pose(right=(-17, 6, 3), right_aim=(-20, 0, 0), left_foot=(0, 0, 0), draw=0.5)
    reared = replace(
        stance, shift=(0, -3, 0), crouch=-3, lean=-18, right=(-16, 5, 9), right_aim=(10, 0, 0), draw=1
    )
    pinching = replace(stance, shift=(0, 7, 0), lean=8, right=(-7, 16, 2), right_aim=(-80, 0, 0), draw=0)
    huddled = replace(stance, crouch=4, right=(-8, 11, -1), draw=0)
    struck = replace(reared, shift=(0, -4, 0), crouch=0, twist=10, hurt=True)
    dead = replace(
        huddled,
        shift=(0, 0, 17),
        tip=(0, 172, 0),
        left_foot=(-7, 0, -3),
        right=(-14, 9, 0),
        right_aim=(-110, 0, 0),
        draw=0.8,
        hurt=True,
    )
    scuttles = [
        replace(
            stance,
            beat=frame / WALK_FRAMES,
            walking=True,
            crouch=PIXEL * (frame % 2),
            twist=5 * sin(frame / WALK_FRAMES * tau),
        )
        for frame in range(WALK_FRAMES)
    ]
    return {
        "idle": [replace(pose, draw=0.3 + pose.sway * 2) for pose in breathe(stance)],
        "walk": scuttles,
        "strike": action(stance, reared, pinching),
        "cast": action(stance, huddled, reared),
        **_hurt(stance, struck, dead),
    }


def _hurt(stance: Pose, struck: Pose, dead: Pose) -> Moves:
    """A flinch, and a death that throws the beast over."""
    cowering = replace(stance, shift=struck.shift, crouch=3, hurt=True)
    rolling = [struck.towards(dead, share) for share in (0.3, 0.65, 0.95, 0.88)]
    thrown = [
        replace(pose, shift=vector(pose.shift) + vector((0, 0, lift)))
        for pose, lift in zip(rolling, (4, 7, 0, 2), strict=True)
    ]
    return {
        "flinch": [struck, cowering, replace(cowering.towards(stance, 0.6), hurt=False)],
        "die": [struck, *thrown, dead],
    }


BEASTS = {
    "hound": Kind(_hound, _hound_moves(), (0, 16, 25), 0.95, turned=20),
    "crab": Kind(_crab, _crab_moves(), (0, 6, 17), 0.7, turned=-8),
}

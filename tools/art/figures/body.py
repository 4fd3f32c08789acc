"""A jointed body: a kind dresses its head, torso, hips and hands, and the pose puts them together."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, radians, sin, sqrt

import numpy as np

from tools.art.figures.moves import Move, moves
from tools.art.figures.pose import Kind, Pose
from tools.art.figures.weapons import EDGE_FORWARD
from tools.art.sdf import Floats, Model, Point, turn, vector

ARM, NECK, HEAD_RADIUS = 12, 11.3, 6.5
# On the field heads turn a little up and towards the camera, so that both eyes show under a hat.
TO_CAMERA = (9, 0, -13)


@dataclass(frozen=True)
class Build:
    size: float = 1
    """Scales the torso, the arms and all that is worn on them."""
    legs: float = 16
    girth: float = 1
    limbs: float = 1
    head: float = 1
    stoop: float = 0
    """How far the head juts forward and down."""
    weapon: float = 22
    """From the hand to the weapon's tip, where a blow leaves its trail."""


@dataclass(frozen=True)
class Outfit:
    chest: str
    sleeves: str
    forearms: str
    hands: str
    legs: str
    boots: str


class Body:
    """The head's origin is its middle, the torso's and the hips' is the waist, and a hand's is its grip."""

    def __init__(self, pose: Pose, build: Build, outfit: Outfit) -> None:
        self.pose, self.build, self.outfit = pose, build, outfit
        self.head, self.torso, self.hips, self.right, self.left = (Model() for _ in range(5))
        self.waist = vector((0, 0, build.legs - pose.crouch))
        self._bend = (-pose.lean, 0, pose.twist)

    def head_centre(self) -> Floats:
        build = self.build
        return self._on_torso((0, 0.5 + build.stoop, NECK - build.stoop)) + vector(
            (0, 0, HEAD_RADIUS * build.head)
        )

    def assemble(self) -> Model:
        pose, build, whole = self.pose, self.build, Model()
        self.torso.ball((0, 0, 5), (5.7 * build.girth, 4.3 * build.girth, 6.6), self.outfit.chest)
        whole.attach(self.torso, self.waist, self._bend, build.size)
        whole.attach(self.hips, self.waist, (0, 0, pose.twist / 3), build.size)
        whole.attach(self.head, self.head_centre(), gaze(pose), build.head)

        right = self._hand(pose.right)
        on_weapon = right + turn(*pose.right_aim)[:, 2] * pose.grasp * build.size
        left = on_weapon if pose.grasp else self._hand(pose.left)
        for side, hand, foot in ((-1, right, pose.right_foot), (1, left, pose.left_foot)):
            self._arm(whole, side, hand)
            self._leg(whole, side, foot)
        # A portrait would show only slivers of what the hands hold.
        if not pose.close_up:
            whole.attach(self.right, right, pose.right_aim, build.size)
            whole.attach(self.left, left, pose.left_aim, build.size)
        if pose.trail:
            trail = _arc(build.weapon) if pose.trail == "arc" else _glint(build.weapon)
            whole.attach(trail, right, pose.right_aim, build.size)
        return placed(whole, pose)

    def _on_torso(self, point: Point) -> Floats:
        return self.waist + turn(*self._bend) @ vector(point) * self.build.size

    def _hand(self, at: Point) -> Floats:
        return self.waist + vector(at) * self.build.size - vector((0, 0, self.pose.droop))

    def _arm(self, whole: Model, side: int, hand: Floats) -> None:
        thick, outfit = self.build.size * self.build.limbs, self.outfit
        shoulder = self._on_torso((side * 5.8 * self.build.girth, 0, 8.2))
        elbow = joint(shoulder, hand, ARM * self.build.size, (side * 0.6, -0.6, -0.7))
        whole.rod(shoulder, elbow, 2.3 * thick, outfit.sleeves, 2 * thick)
        whole.rod(elbow, hand, 1.9 * thick, outfit.forearms, 1.7 * thick)
        whole.ball(hand, 2.1 * thick, outfit.hands)

    def _leg(self, whole: Model, side: int, foot: Point) -> None:
        size, outfit = self.build.size, self.outfit
        thick = size * self.build.limbs
        hip = self.waist + vector((side * 2.7 * size, 0, -1))
        ankle = vector((side * 3.9 * size, 0, 2.4 * thick)) + vector(foot)
        knee = joint(hip, ankle, self.build.legs - 0.6 - 2.4 * thick, (side * 0.25, 1, 0))
        whole.rod(hip, knee, 2.6 * thick, outfit.legs, 2.1 * thick)
        whole.rod(knee, ankle, 2.1 * thick, outfit.boots, 1.8 * thick)
        sole = vector((2.3, 3.5, 1.9)) * thick
        whole.ball(ankle + vector((0, 1.3, -0.7)) * thick, sole, outfit.boots, rot=(-7 * foot[2], 0, 0))


def person(
    dress: Callable[[Body], None], build: Build, outfit: Outfit, stance: Pose, strike: Move, cast: Move
) -> Kind:
    def model(pose: Pose) -> Model:
        body = Body(pose, build, outfit)
        dress(body)
        return body.assemble()

    face = Body(stance, build, outfit).head_centre()
    return Kind(model, moves(stance, strike, cast, stature=face[2]), face, zoom=1 / build.head)


def gaze(pose: Pose) -> Floats:
    return vector((-pose.nod, 0, pose.twist / 8)) + vector(TO_CAMERA) * (not pose.close_up)


def placed(model: Model, pose: Pose) -> Model:
    moved = Model()
    moved.attach(model, pose.shift, pose.tip)
    return moved


def joint(root: Floats, end: Floats, limb: float, towards: Point) -> Floats:
    """Where the elbow or knee of a limb of that length lies. A limb that cannot reach stretches."""
    span = end - root
    bend = vector(towards) - span * (span @ vector(towards)) / (span @ span)
    slack = sqrt(max(0, limb**2 - float(span @ span))) / 2
    return root + span / 2 + bend / float(np.linalg.norm(bend)) * slack


def _arc(reach: float) -> Model:
    """A crescent that thins away behind the weapon's tip."""
    angles = range(6, 97, 15)
    outer = [(angle, reach + 1) for angle in angles]
    inner = [(angle, reach + 1 - 8 * (1 - angle / 96) ** 1.4) for angle in reversed(angles[:-1])]
    outline = [(-sin(radians(angle)) * out, cos(radians(angle)) * out) for angle, out in outer + inner]
    arc = Model()
    arc.slab((0, 0, 0), outline, 0.5, "*white", 0, rot=EDGE_FORWARD)
    return arc


def _glint(reach: float) -> Model:
    star = [(0, 7), (1.3, 1.3), (6.5, 0), (1.3, -1.3), (0, -5)]
    glint = Model()
    glint.slab((0, 0, reach), star, 0.5, "*white", 0, True, rot=EDGE_FORWARD)
    return glint

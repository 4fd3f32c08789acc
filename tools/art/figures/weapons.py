"""What figures hold. The grip is at the origin, the point up and the edge forward."""

from math import cos, sin, tau

import numpy as np

from tools.art.figures.pose import Pose
from tools.art.sdf import UPRIGHT, Model, Point, vector

EDGE_FORWARD = (90, 0, 90)
"""Stands a slab up so that its outline reads as (forward, up)."""
ACROSS = vector((0.75, -0.66, 0))
"""The direction that runs across the screen in every facing, along which flat things show in full."""


def sword(hand: Model, length: float, width: float, blade: str = "silver", core: str | None = None) -> None:
    outline = [(0, length), (width, length - width * 1.8), (width * 0.85, 3)]
    hand.slab(
        (0, 0, 0),
        outline,
        1.1,
        blade,
        1.2,
        True,
        rot=EDGE_FORWARD,
        paint=lambda x, y, z: [(y > 0, 0.8), ((abs(x) < width * 0.35) & (y < length - 5), core or blade)],
    )
    hand.rod((0, -width - 2, 3), (0, width + 2, 3), 1.1, "gold")
    hand.rod((0, 0, -3.4), (0, 0, 2), 1.3, "gold", 0.8)


def rapier(hand: Model) -> None:
    hand.rod((0, 0, 2), (0, 0, 25), 0.85, "*white", 0.45)
    hand.ball((0, 0, 1.4), 2.9, "gold", cut=lambda x, y, z: -z)


def dagger(hand: Model) -> None:
    outline = [(-1.2, 2), (-1.5, 7), (-3, 13), (1.4, 9), (2, 5), (1.2, 2)]
    hand.slab((0, 0, 0), outline, 0.9, "silver", 0.8, rot=EDGE_FORWARD, paint=lambda x, y, z: [(y > 0, 1.0)])
    hand.rod((0, -2, 2), (0, 2, 2), 0.9, "brass")


def axe(hand: Model) -> None:
    hand.rod((0, 0, -5), (0, 0, 17), 1, "straw")
    outline = [(-2.5, 1.5), (3, 2), (7, 5.5), (9.5, 0), (7.5, -6.5), (3.5, -2), (-2.5, -1.5)]
    hand.slab((0, 0, 13), outline, 1, "steel", 0.9, rot=EDGE_FORWARD, paint=lambda x, y, z: [(x > 6, 2.0)])


def maul(hand: Model) -> None:
    hand.rod((0, 0, -6), (0, 0, 17), 1, "straw")
    hand.box(
        (0, 0, 17),
        (3.6, 6.4, 3.8),
        "steel",
        1.1,
        paint=lambda x, y, z: [(abs(y) < 3.2, "gold"), (abs(y) < 2.1, "side"), (abs(y) > 5.4, 0.8)],
    )


def club(hand: Model) -> None:
    hand.rod((0, 0, -3), (0, 0, 15), 1, "straw", 3.3, paint=lambda x, y, z: [(abs(z - 4.5) < 0.9, "iron")])
    for stud in range(6):
        out = vector((cos(stud * 2.2), sin(stud * 2.2), 0))
        root = vector((0, 0, 11.5 + stud * 0.9))
        hand.rod(root + out * 2.4, root + out * 5, 1, "sail", 0.3)


def pike(hand: Model) -> None:
    hand.rod((0, 0, -17), (0, 0, 30), 0.85, "straw")
    head = [(0, 10), (2.4, 3), (1, 0)]
    hand.slab((0, 0, 29), head, 1, "silver", 1, True, rot=EDGE_FORWARD, paint=lambda x, y, z: [(y > 0, 0.8)])


def trident(hand: Model) -> None:
    hand.rod((0, 0, -17), (0, 0, 29), 0.85, "gold", 0.7)
    hand.rod((0, 0, 27), (0, 0, 32), 1.3, "gold", 0.3)
    for side in (-1, 1):
        hand.chain(
            [(0, 0, 20), side * 4.4 * ACROSS + (0, 0, 22), side * 4.8 * ACROSS + (0, 0, 28.5)],
            1.1,
            "gold",
            0.5,
        )
    hand.ball((0, 0, 20), 1.9, "*cyan")


def bow(hand: Model, draw: float, height: float, material: str) -> None:
    depth = 5.5 + 1.5 * draw
    for side in (-1, 1):
        bends = [(0, 0), (0.12, 0.45), (0.65, 0.8), (1, 0.95), (0.75, 1.12)]
        hand.chain([(0, -back * depth, side * up * height) for back, up in bends], 1.3, material, 0.7)
        hand.rod((0, -depth, side * height * 0.95), (0, -depth - 7 * draw, 0), 0.36, "white")
    if draw:
        nock = -depth - 7 * draw
        hand.rod((1, nock, 0.5), (1, nock + 19, 0.5), 0.55, "sail")
        hand.rod((1, nock + 18, 0.5), (1, nock + 22, 0.5), 1.4, "silver", 0.3)


def crossbow(hand: Model) -> None:
    hand.box((0, -1.5, 4), (1.1, 1.3, 6.5), "wood")
    hand.rod((0, -2.5, 5), (0, -2.5, 14), 1, "silver", 0.5)
    for side in (-1, 1):
        limb = [side * out * ACROSS + (0, -1.5, up) for out, up in ((0, 10), (4, 9.3), (7, 6.5))]
        hand.chain(limb, 1.1, "gold", 0.8)
        hand.rod(limb[-1], (0, -1.5, 2), 0.42, "*white")


def kite_shield(hand: Model) -> None:
    outline = [(0, 8), (6, 6.8), (6, -1), (3.6, -5.8), (0, -9)]
    hand.slab((0, 2.2, 0), outline, 0.8, "gold", 0.6, True, rot=UPRIGHT)
    hand.slab(
        (0, 2.8, 0),
        [(x * 0.8, y * 0.83) for x, y in outline],
        0.9,
        "side",
        0.3,
        True,
        rot=UPRIGHT,
        paint=lambda x, y, z: [(abs(x) ** 0.6 + abs(y * 0.7 - 0.3) ** 0.6 < 2.2, "*white")],
    )


def round_shield(hand: Model) -> None:
    hand.cone(
        (0, 2.4, 0),
        6,
        6,
        1.6,
        "side",
        rot=UPRIGHT,
        paint=lambda x, y, z: [(x * y > 0, "side_dark"), (np.hypot(x, y) > 4.9, "steel")],
    )
    hand.ball((0, 3.2, 0), 1.9, "steel")


def flask(hand: Model) -> None:
    hand.ball((0, 1, 3.5), 3.2, "*acid")
    hand.rod((0, 1, 6), (0, 1, 8), 1.2, "white")
    hand.ball((0, 1, 9.2), 1.3, "wood")


def bomb(hand: Model, beat: float) -> None:
    hand.ball((0, 1, 4), 4, "iron")
    hand.rod((0, 1, 7.5), (0.8, 1, 10), 1.1, "brass", 0.5)
    hand.ball((1, 1, 10.8), 1.5 + 0.4 * cos(beat * tau), "*fire")


def flame(model: Model, at: Point, radius: float, beat: float, material: str = "*fire") -> None:
    model.ball(at, radius, material)
    for tongue, (across, height) in enumerate([(-0.55, 1.6), (0, 2.4), (0.55, 1.8)]):
        phase = beat * tau + tongue * 2.1
        root = vector(at) + vector((across, 0, 0.2)) * radius
        tip = (
            vector(at) + vector((across * 1.5 + 0.25 * sin(phase), -0.3, height + 0.35 * cos(phase))) * radius
        )
        model.rod(root, tip, radius * (0.8 - abs(across) * 0.5), material, 0.3)


def sparks(model: Model, at: Point, pose: Pose, material: str) -> None:
    """Power that gathers round a point while a spell is cast."""
    if pose.glow < 0.3:
        return
    model.ball(at, 1.5 + 3 * pose.glow, material)
    for ray in range(6):
        angle = (ray + pose.beat * 2) / 6 * tau
        out = ACROSS * cos(angle) + (0, 0, sin(angle))
        model.rod(vector(at) + out * 6.5 * pose.glow, vector(at) + out * 9.5 * pose.glow, 0.9, material, 0.4)

"""What lives on the crags, under the sand and along the tide line."""

from dataclasses import replace
from math import cos, sin, tau

import numpy as np

from tools.art.figures import moves, weapons
from tools.art.figures.beasts import BEASTS, footfall
from tools.art.figures.body import Body, Build, Outfit, joint, person, placed
from tools.art.figures.fliers import FLIERS, WISP_HEIGHT
from tools.art.figures.pose import Kind, Pose
from tools.art.sdf import UPRIGHT, Floats, Model, turn, vector
from tools.art.sdf.model import Strokes

WORM_HEIGHT = 31


def _ram(pose: Pose) -> Model:
    trunk, ram = Model(), Model()
    trunk.ball((0, -2, 1), (8, 12, 8), "white")
    for tuft in range(12):
        angle = tuft * 2.4
        trunk.ball((6 * cos(angle), 7 - tuft * 1.7, 1.5 + 6 * sin(angle)), 3.8, "white")
    trunk.ball((0, -2, 1.5), (10.6, 14, 10.4), "side", cut=lambda x, y, z: np.maximum(abs(y) - 4, -z - 3))
    trunk.ball((1.5 * sin(pose.beat * tau), -15.5, 5), 2.4, "white")
    trunk.attach(_rams_head(pose), (0, 13, 7), (-12 - pose.nod - 35 * pose.draw, 0, 0), 1.15)
    middle, pitch = vector((0, -1, 17 - pose.crouch)), (-pose.lean, 0, 0)
    ram.attach(trunk, middle, pitch)
    for side in (-1, 1):
        for along, phase in ((5, 0), (-9, 0.5)):
            hip = middle + turn(*pitch) @ vector((side * 4, along, -3))
            hoof = vector((side * 4.4, along - 0.5, 1.4)) + footfall(pose, phase + side * 0.08, 6)
            hoof += vector(pose.right_foot if along > 0 else pose.left_foot)
            ram.chain([hip, joint(hip, hoof, 13, (0, -1, 0)), hoof], 2.4, "iron", 1.5)
    return placed(ram, pose)


def _rams_head(pose: Pose) -> Model:
    def eyes(x: Floats, y: Floats, z: Floats) -> Strokes:
        eye = np.where(y > 1, np.hypot(abs(x) - 2.7, z - 1.2), np.inf)
        return [(eye < 1.3, "*ink" if pose.hurt else "*white"), (eye < 0.6, "*ink")]

    head = Model()
    head.ball((0, 0, 0), (4.4, 4.8, 4.6), "iron", paint=eyes)
    head.rod((0, 2, -1), (0, 7, -2), 3, "iron", 2.2)
    for side in (-1, 1):
        curl = [(2.5, 0.5, 4), (5.5, -3, 7.5), (8, -7, 3.5), (9, -4.5, -2.5), (9.5, 1, -2.5), (10.5, 3, 1.5)]
        head.chain([(side * x, y, z) for x, y, z in curl], 3, "gold", 0.9)
    return head


def _lugworm(pose: Pose) -> Model:
    """It rears out of its own spoil, and sinks into it to travel."""

    def maw(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [((y > 0) & (np.hypot(x, z) < gape + 1), "rust"), ((y > 0) & (np.hypot(x, z) < gape), "*ink")]

    gape, worm, head = 3 + 1.6 * pose.draw, Model(), Model()
    worm.cone((0, 0, 1.5), 13, 7, 4, "straw")
    for clod in range(7):
        angle = clod * 0.9 + pose.beat * pose.walking
        worm.ball((11 * cos(angle), 11 * sin(angle), 2), 2.2 + clod % 2, "wood")
    fallen = abs(pose.tip[1]) / 84
    height = (WORM_HEIGHT - 2 * pose.crouch - 12 * pose.walking) * (1 - 0.8 * fallen)
    top = vector((2 * sin(pose.beat * tau) + 14 * fallen, 4 + 1.4 * pose.shift[1] + pose.lean / 4, height))
    for ring, share in enumerate(np.linspace(0.1, 0.9, 7)):
        at = top * (share**2, share**2, share) - vector((0, 6 * sin(share * tau / 2), 0))
        worm.ball(at, (6, 6, 4), "side" if ring % 2 else "skin")
        for side in (-1, 1) if ring % 2 else ():
            worm.rod(at, at + vector((side * 10, -1, 2)), 1.8, "side_dark", 0.4)
    head.ball((0, 0, 0), (7, 6, 7), "skin", paint=maw)
    for tooth in range(7):
        out = vector((cos(tooth * tau / 7), 0, sin(tooth * tau / 7)))
        head.rod(out * (gape + 1.6) + (0, 3.6, 0), out * gape * 0.8 + (0, 8, 0), 1.1, "*white", 0.3)
    worm.attach(head, top, (-pose.nod, 0, 0))
    return worm


def _jelly(pose: Pose) -> Model:
    def bell(x: Floats, y: Floats, z: Floats) -> Strokes:
        eye = np.where(y > 0, np.hypot(abs(x) - 3.6, (z - 3) * (3 if pose.hurt else 1.3)), np.inf)
        ribs = np.sin(np.arctan2(x, y) * 8) > 0.6
        return [(ribs & (z > 5), "*magic"), (z < 0.6, "side"), (eye < 1.6, "*ink")]

    pulse, drifter, jelly = sin(pose.beat * tau), Model(), Model()
    hang = max(0.15, 1 - max(0, pose.crouch - 2) / (WISP_HEIGHT - 5))
    radii = (12 + pulse, 12 + pulse, 11 - pulse)
    drifter.ball((0, 0, 0), radii, "violet", cut=lambda x, y, z: -z - 1, paint=bell)
    drifter.ring((0, 0, -1), 11.5 + pulse, 1.7, "side")
    for arm in range(7):
        out, wave = vector((cos(arm * tau / 7), sin(arm * tau / 7), 0)), sin(pose.beat * tau + arm * 2)
        bends = ((8, 0), (7 + 2 * wave, 7), (8 - 2 * wave, 13), (7 + wave, 17 + arm % 2 * 3))
        points = [out * far + (0, pose.glow * down, -down * hang) for far, down in bends]
        drifter.chain(points, 1.5, "side" if arm % 2 else "*magic", 0.6)
    jelly.attach(drifter, (0, 0, WISP_HEIGHT + 2 - pose.crouch), (-pose.lean / 2, 0, pose.twist))
    return placed(jelly, pose)


def _hulk(body: Body) -> None:
    """A heap of weed that has swallowed a diver's helmet, and swings an anchor."""

    def port(x: Floats, y: Floats, z: Floats) -> Strokes:
        eyes = np.hypot(abs(x) - 1.7, z) < (0 if body.pose.hurt else 1)
        return [((y > 0) & (np.hypot(x, z) < 4), "*ink"), ((y > 0) & eyes, "*acid")]

    body.head.ball((0, 0, 0), 6.6, "brass", paint=port)
    body.head.ring((0, 5, 0), 4.2, 0.9, "gold", rot=UPRIGHT)
    body.torso.ball((0, -2.5, 9), (8.5, 6, 6), "pine")
    for frond in range(11):
        out = vector((cos(frond * tau / 11), 0.75 * sin(frond * tau / 11), 0))
        drift = sin(body.pose.beat * tau + frond) * 0.7
        strand = [out * 6 + (0, -1.5, 10), out * 8.6 + (0, -1, 4), out * 8 + (drift, -1, -3 - frond % 3)]
        body.torso.chain(strand, 2, "side" if frond % 2 else "leaf", 0.6)
    for x, height in ((-5, 19), (1, 21), (6, 18)):
        body.torso.chain([(x * 0.7, -4, 12), (x, -5, height - 3), (x * 1.4, -4, height)], 1.5, "side", 0.7)
    anchor = body.right
    anchor.rod((0, 0, -4), (0, 0, 15), 1, "steel")
    anchor.ring((0, 0, -5.5), 1.6, 0.6, "steel", rot=UPRIGHT)
    for side in (-1, 1):
        fluke = [side * out * weapons.ACROSS + (0, 0, up) for out, up in ((0, 15.5), (4.4, 14), (6.4, 9))]
        anchor.chain(fluke, 1.4, "steel", 0.8)


WILDLIFE = {
    "ram": Kind(_ram, BEASTS["hound"].moves, (0, 14, 24), 0.72, turned=20),
    "lugworm": Kind(_lugworm, BEASTS["hound"].moves, (0, 5, WORM_HEIGHT - 1), 0.9),
    "jelly": replace(FLIERS["wisp"], model=_jelly, face=(0, 3, WISP_HEIGHT + 3), zoom=0.72),
    "hulk": person(
        _hulk,
        Build(size=1.75, legs=14, girth=1.15, limbs=1.1, head=1.15, stoop=4, weapon=16),
        Outfit("pine", "pine", "leaf", "pine", "pine", "pine"),
        Pose(lean=10, right=(-12, 3, 0), right_aim=(-20, -28, 0), left=(11.5, 4, -3)),
        moves.smash,
        moves.hurl,
    ),
}

"""Sea monsters. Each faces along y, with its origin on the waterline."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.art.figures import wardrobe
from tools.art.figures.faces import Face, add_head
from tools.art.figures.pose import Pose
from tools.art.noise import noise
from tools.art.props.measures import toned
from tools.art.props.ship import ON_EDGE
from tools.art.sdf import Floats, Model, Point, vector
from tools.art.sdf.model import Strokes
from tools.art.vessels.limbs import add_tentacle, scales, smooth

BOTH_SIDES = (-1, 1)


def _mottled(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(noise(x * 0.4 + y * 0.33 + 30, z * 0.45 + y * 0.1 + 30) > 0.7, -0.8)]


def _add_eye(model: Model, at: Point, radius: float, outwards: float, glow: str = "*fire") -> None:
    """With a slit pupil, turned so many degrees from straight ahead."""

    def pupil(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [((y > 0) & (np.hypot(x * 3.4, z) < radius * 0.8), "*ink")]

    model.ball(at, radius, glow, rot=(0, 0, -outwards), paint=pupil)


def kraken() -> Model:
    model = Model()
    model.ball((0, -7, 35), (15, 16, 22), "rust", rot=(18, 0, 0), paint=_mottled)
    model.ball((0, 1, 15), (14.5, 13, 14), "rust", paint=_mottled)
    for side in BOTH_SIDES:
        _add_eye(model, (side * 7.5, 10.5, 19), 4.4, side * 22)
        model.chain([(side * 2, 14, 20.5), (side * 7.5, 13.5, 24), (side * 13, 8, 25)], 1.6, "rust", 2.2)
        for y, z in ((4, 34), (1, 43), (-4, 51)):
            model.rod((side * 6, y, z), (side * 9, y + 6, z + 5), 2, "orange", 0.3)
        arms = (
            [(8, 6, 4), (22, 12, -2), (32, 14, 14), (23, 9, 32), (26, 11, 46), (34, 15, 41), (30, 13, 35)],
            [(10, -6, 4), (18, -20, -3), (20, -32, 14), (19, -23, 30), (19, -28, 42), (19, -36, 36)],
            [(10, 3, 6), (22, 6, 9), (28, 8, -2), (33, 10, 10), (31, 11, 20), (27, 11, 16)],
            [(4, 11, 9), (5, 18, 8), (6, 22, 1), (7, 30, 2), (7, 29, 9)],
        )
        for arm, radius in zip(arms, (5.2, 5, 4.2, 3.2), strict=True):
            path = smooth(*((side * x, y, z * (1 + side * 0.1)) for x, y, z in arm))
            add_tentacle(model, path, radius, "rust", (-0.6, 0.8, 0))
    return model


def _serpent_head() -> Model:
    head = Model()
    head.rod((0, 0, 1), (0, 14, 1), 6, "violet", 3, paint=scales)
    head.rod((0, 0, -4), (0, 12, -10), 3.6, "violet", 1.7)
    head.rod((0, 2, -3), (0, 8, -5), 2.6, "rust", 1.2)
    head.chain([(0, 8, -5), (0, 14, -6), (0, 18, -4)], 0.7, "red", 0.3)
    for side in BOTH_SIDES:
        _add_eye(head, (side * 4, 5, 3.4), 2, side * 55)
        head.rod((side * 2.6, 8, 4.4), (side * 5, 2, 6.2), 0.8, "plum", 1.3)
        head.chain(smooth((side * 3, 0, 5), (side * 6, -5, 11), (side * 7, -13, 12)), 1.9, "sail", 0.4)
        head.ball((side * 1.5, 15.6, 2.6), 0.6, "*ink")
        for y, length in ((14, 5), (10.5, 2.6), (7.5, 2.2)):
            head.rod((side * 2.3, y, -1.5), (side * 2.3, y + 0.4, -2 - length), 0.9, "white", 0.2)
        head.rod((side * 1.2, 11.5, -9), (side * 1.4, 12.5, -6), 0.7, "white", 0.2)
        for z in (3, -1, -5):
            head.rod((side * 4.5, -1, z * 0.4 - 1), (side * 9, -8, z), 1.7, "orange", 0.3)
    return head


def serpent() -> Model:
    model = Model()
    for middle, radius, girth in ((-7, 11.5, 5), (-32, 6.5, 3.4)):
        model.ring((0, middle, 1), radius, girth, "violet", rot=ON_EDGE, paint=scales)
        for angle in np.linspace(-1.1, 1.1, 5):
            out = vector((0, np.sin(angle), np.cos(angle)))
            root = out * (radius + girth - 1) + (0, middle, 1)
            model.rod(root, root + out * girth * 1.3 - (0, 2, 0), girth * 0.45, "orange", 0.3)
    neck = smooth((0, 19, -2), (0, 26, 12), (0, 19, 27), (0, 11, 40), (0, 18, 50))
    model.chain(neck, 7, "violet", 4.8, paint=scales)
    for number, (point, girth) in enumerate(zip(neck, np.linspace(7, 4.8, len(neck)), strict=True)):
        model.ball(point + vector((0, girth * 0.45, -0.5)), (girth * 0.72, girth * 0.72, 2.8), "sail")
        if number % 2:
            model.rod(point - (0, girth - 1, 0), point - (0, girth + 6, -4), 2.3, "orange", 0.3)
    model.attach(_serpent_head(), (0, 20, 51), (-8, 0, 0), 1.15)
    return model


def leviathan() -> Model:
    def hide(x: Floats, y: Floats, z: Floats) -> Strokes:
        lights = np.hypot(y % 5 - 2.5, z - 3) < 0.8
        return [((y + z * 0.3) % 6 < 0.6, -0.9), (lights & (y < 6), "*cyan"), (z > 9, -0.5)]

    model, skull, jaw = Model(), Model(), Model()
    model.ball((0, -4, 6), (17, 24, 22), "teal", rot=(25, 0, 0), paint=hide)
    skull.ball((0, 8, 0), (15, 23, 14), "teal", cut=lambda x, y, z: -z - 1, paint=hide)
    jaw.ball((0, 10, 0), (14, 22, 10), "lime", cut=lambda x, y, z: z, paint=wardrobe.pleats(26))
    jaw.ball((0, 10, -0.4), (11, 18, 1.6), "rust")
    for angle in np.linspace(-1.5, 1.5, 11):
        x, y = np.sin(angle), np.cos(angle)
        skull.rod((x * 13, 8 + y * 21, -1), (x * 12.6, 8 + y * 21, -6), 1.5, "white", 0.2)
        jaw.rod((x * 12, 10 + y * 20, 0), (x * 12, 10 + y * 20, 4.6), 1.4, "white", 0.2)
    skull.chain(smooth((0, 21, 9), (0, 27, 15), (0, 27, 24)), 3.2, "sail", 0.4)
    for side in BOTH_SIDES:
        _add_eye(skull, (side * 11.4, 14, 5.6), 2.9, side * 55)
        skull.rod((side * 9, 19, 7.4), (side * 12, 9, 10), 1.2, "navy", 2)
        model.rod((side * 14, -3, 8), (side * 27, -10, 1), 5, "navy", 1.2)
        fluke = [(0, 0), (side * 6, -1), (side * 15, 6), (side * 17, 15), (side * 8, 10), (0, 7)]
        model.slab((0, -36, 30), fluke, 1.4, "teal", 1.2, rot=(90, 0, 30))
    model.ball((0, 9, 17), (11, 10, 9), "soot")
    model.attach(skull, (0, 6, 24), (17, 0, 0))
    model.attach(jaw, (0, 6, 14), (-9, 0, 0))
    for y, z, height in ((8, 37, 8), (0, 34, 12), (-8, 27, 13), (-16, 19, 11), (-22, 11, 8)):
        model.rod((0, y, z), (0, y - 7, z + height), 3.6, "navy", 0.3)
    model.chain(smooth((0, -29, -3), (0, -39, 10), (0, -36, 32)), 6.5, "teal", 2.4, paint=scales)
    return model


def siren() -> Model:
    model, head = Model(), Model()
    for at, size, rot in (((0, -3, 5), (11, 12, 11), (12, 8, 30)), ((6, -17, 1), (7, 7, 8), (-20, 15, 10))):
        model.box(at, size, "rock", 3, rot=rot, paint=_mottled)
    tail = smooth((0, -1, 21), (-3, 13, 22), (-5, 16, 4), (-5, 27, 0), (-4, 31, 15))
    model.chain(tail, 6.2, "teal", 1.6, paint=scales)
    fin = [(0, 0), (6, 3), (10, 12), (3, 9), (0, 5.5)]
    model.slab((-4, 31, 14), fin, 0.7, "violet", 0.5, True, rot=(90, 0, 50), paint=wardrobe.pleats(22))
    model.rod((0, -1, 25), (0, 0, 34), 3.8, "foam", 4.6, paint=toned(0.6))
    model.ball((0, 0.6, 33), (5.6, 4.8, 4.4), "violet", paint=scales)
    model.ring((0, -0.5, 26), 4.6, 0.9, "gold")
    model.chain([(-5, 0, 37), (-10, 4, 31), (-12, 12, 35)], 1.9, "foam", 1.3, paint=toned(0.6))
    model.chain([(5, 0, 37), (10, 4, 32), (9, 10, 37)], 1.9, "foam", 1.3, paint=toned(0.6))
    model.rod((9, 11, 12), (9, 10, 54), 0.6, "gold")
    for x in (-3, 0, 3):
        model.chain([(9, 10, 52), (9 + x, 10, 55), (9 + x, 10, 62 - abs(x) * 0.6)], 0.8, "gold", 0.3)
    add_head(
        head, Face("foam", "gold", "plum", 0.3, lashes=True, jaw=3, nose=0.5, teeth=True), Pose(close_up=True)
    )
    wardrobe.hair(head, "plum")
    wardrobe.fringe(head, "plum", 10)
    for x in (-6, -3, 0, 3, 6):
        lock = smooth((x, -3, 2), (x * 1.5, -7, -5), (x * 1.3, -8, -13), (x * 1.9, -16, -17 - abs(x) * 0.5))
        head.chain(lock, 3.2, "plum", 0.8)
        head.rod((x * 0.7, 2, 6), (x * 1.1, 2.5, 11.5 - abs(x) * 0.5), 1, "orange", 0.3)
    for side in BOTH_SIDES:
        for z in (3, 0.5, -2):
            head.rod((side * 6.3, 1, -1), (side * 10.5, 0, z), 1, "teal", 0.2)
    model.attach(head, (0, 0.5, 46.5), (0, 0, 15))
    return model


def crab_claw() -> Model:
    claw = Model()
    claw.ball((0, 0, 0), (5.5, 7.5, 8), "red", paint=_mottled)
    claw.chain(smooth((0, -3, 4), (0, -5, 15), (0, 2, 22)), 4.6, "red", 0.7)
    claw.chain(smooth((0, 4, 3), (0, 10, 10), (0, 7, 18)), 3.2, "orange", 0.6)
    for z in (10, 13, 16):
        claw.rod((0, -2, z), (0, 2.4, z - 0.5), 1.2, "sail", 0.2)
    return claw


def giant_crab() -> Model:
    model = Model()
    model.ball((0, -3, 17), (23, 18, 12), "red", paint=lambda x, y, z: [*_mottled(x, y, z), (z < -3, "sail")])
    for angle in np.linspace(0.9, 2 * np.pi - 0.9, 11):
        out = vector((np.sin(angle), np.cos(angle) * 0.8, 0))
        model.rod(out * 20 + (0, -3, 19), out * 27 + (0, -3, 23), 2.6, "orange", 0.3)
    for x, y, z in ((-8, -4, 28), (5, -9, 28), (10, 0, 27), (-2, -12, 27)):
        model.cone((x, y, z + 1), 2.6, 1.4, 3.4, "lime")
    model.ball((0, 13.6, 15.5), (6, 2, 2.4), "*ink")
    for side in BOTH_SIDES:
        model.rod((side * 5, 10, 23), (side * 6.5, 13, 31), 1.4, "orange")
        _add_eye(model, (side * 6.5, 13.5, 32), 3, side * 8)
        model.rod((side * 3.6, 15, 33.4), (side * 9.4, 13.5, 36), 1.1, "rust")
        for apart in (1.6, 4.4):
            model.rod((side * apart, 15, 18), (side * apart * 0.8, 16.5, 13.5), 1.2, "sail", 0.3)
        for y in (-15, -7, 1):
            model.chain(
                [(side * 17, y, 13), (side * 30, y * 1.5, 17), (side * 33, y * 1.6, -1)], 3, "red", 1.2
            )
        model.chain([(side * 16, 7, 14), (side * 27, 14, 17), (side * 24, 20, 28)], 3.4, "orange")
        model.attach(crab_claw(), (side * 24, 20, 31), (-10, 0, side * 70), 1.05 - side * 0.15)
    return model


@dataclass(frozen=True)
class Monster:
    model: Callable[[], Model]
    yaw: float
    """Its best side, for the duel."""
    face: Point
    zoom: float
    """Pixels to a unit, in its bust."""


MONSTERS = {
    "kraken": Monster(kraken, 24, (0, 6, 25), 4.3),
    "serpent": Monster(serpent, 62, (0, 23, 48), 5.2),
    "leviathan": Monster(leviathan, 58, (0, 20, 27), 3.6),
    "siren": Monster(siren, 38, (0, 1, 45), 7.2),
    "giant_crab": Monster(giant_crab, 20, (0, 12, 26), 4.2),
}

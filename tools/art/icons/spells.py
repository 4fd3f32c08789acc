"""Icons for spells and conditions."""

import numpy as np

from tools.art.icons.emblem import Emblem, curve, mirrored, spiral, star
from tools.art.icons.gear import arrow, boot, shield_outline
from tools.art.props.measures import everywhere, toned
from tools.art.sdf import Floats
from tools.art.sdf.model import Strokes

BOLT = ((2, -21), (13, -21), (5, -6), (14, -6), (-9, 22), (-3, 3), (-12, 3))
CROSS = mirrored((5.5, -16), (5.5, -5.5), (16, -5.5), (16, 5.5), (5.5, 5.5), (5.5, 16))
DROP = curve((0, -12), (0, -12), (4, -4), (9, 4), (5, 11), (-5, 11), (-9, 4), (-4, -4))
FLAME = curve(
    *((1, -21), (1, -21), (8, -12), (7, -4), (7, -4), (13, -10), (13, -10), (17, 6), (10, 19)),
    *((-10, 19), (-17, 6), (-11, -8), (-11, -8), (-7, -1), (-7, -1), (-7, -9), (1, -13)),
)


def twinkle(size: float, material: str = "*white") -> Emblem:
    return Emblem().plate(star(size, size * 0.3, 4), material, bevel=0.5)


def burning() -> Emblem:
    icon = Emblem().plate(FLAME, "red", paint=toned(0.6))
    icon.put(Emblem().plate(FLAME, "orange"), 0, 3.4, 1, scale=0.76)
    icon.put(Emblem().plate(FLAME, "gold", bevel=0.8), 0, 7.5, 2, scale=0.52)
    return icon.put(Emblem().plate(DROP, "*white", bevel=0.5), 0, 12, 3, scale=0.42)


def firebolt() -> Emblem:
    dart = mirrored((0, -26), (9, -8), (10, 6), (5, 0), (4.5, 13), (2, 9), (0, 27))
    icon = Emblem().plate(dart, "orange")
    icon.put(Emblem().plate(dart, "*fire", bevel=1), 0, -5, 1, scale=0.58)
    for x in (-9, 9):
        icon.stroke([(x, 12), (x * 0.9, 20)], 1.5, "orange", 0.5)
    return icon.turned(45)


def fireball() -> Emblem:
    tongues = mirrored((0, -30), (5, -14), (11, -23), (11.5, -9), (17, -13), (15.5, 4), (11, 14), (4, 18))
    icon = Emblem().plate(tongues, "red", paint=toned(0.5))
    icon.put(Emblem().plate(tongues, "orange"), 0, 2, 1, scale=0.78)
    icon.ball((0, 5, 0), 10.5, "*fire")
    return icon.turned(40)


def lightning() -> Emblem:
    icon = Emblem().plate(BOLT, "gold", bevel=2, paint=toned(0.7))
    return icon.put(twinkle(6, "*cyan"), -12, -12).put(twinkle(5, "*cyan"), 12, 11)


def quake() -> Emblem:
    def strata(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(everywhere(x), 0.8), (y + np.sin(x) < 0, "turf"), ((y + np.sin(x / 2)) % 7 > 5.6, -1.0)]

    crack = [(0, -5), (-4, 2), (3, 7), (-2, 12), (0, 17)]
    icon = Emblem().plate([(-7, -2), (7, -2), (6, 17), (-6, 17)], "orange", -3, paint=toned(2))
    for side in (-1, 1):
        half = Emblem().plate([*crack, (side * 16, 17), (side * 16, -5)], "wood", paint=strata)
        icon.put(half, side * 3.4, side * 2, turn=side * 5)
    for x, y, size in ((-9, -15, 2.6), (1, -14, 3.6), (12, -11, 2.6)):
        icon.box((x, y, 0), (size, size, size), "steel", rot=(30, 30, x * 7), paint=toned(0.6))
    return icon


def gust() -> Emblem:
    icon = Emblem()
    icon.stroke([(-18, -6), *spiral(1, -12, (6, 4), (90, -180))], 1.3, "white", 2.4)
    icon.stroke([(-21, 1), *spiral(14, -5, (6, 4), (90, -150))], 1.5, "*cyan", 2.5)
    return icon.stroke([(-15, 8), *spiral(6, 14, (6, 4), (-90, 180))], 1.3, "white", 2.4)


def frost() -> Emblem:
    arm = Emblem().stroke([(0, 0), (0, -19)], 2.3, "*cyan", 1.5)
    arm.stroke([(-5.5, -15.5), (0, -10.5), (5.5, -15.5)], 1.5, "*cyan")
    icon = Emblem().plate(star(7, 6, 3), "blue", 4, 2.5, toned(1))
    for degrees in range(0, 360, 60):
        icon.put(arm, turn=degrees)
    return icon


def mend() -> Emblem:
    icon = Emblem().plate(CROSS, "turf", bevel=2.4, paint=toned(0.8))
    return icon.put(twinkle(7), 12, -12, 2).put(twinkle(5), -12, 12, 2)


def ward() -> Emblem:
    icon = Emblem().plate(star(21, 21, 3), "blue", bevel=2.5, paint=toned(1))
    icon.plate(star(15, 15, 3), "navy", 1, 0.5)
    return icon.put(twinkle(14, "*cyan"), z=3)


def warded() -> Emblem:
    icon = Emblem().put(Emblem().plate(shield_outline(), "teal", bevel=4, paint=toned(1.2)), 0, 1, scale=0.66)
    icon.ring((0, 0, 0), 19, 1.8, "*cyan")
    return icon.put(twinkle(7), -13, -13, 4)


def entangle() -> Emblem:
    vine = [(-17, 19), *spiral(1, -2, (17, 4), (130, 620))]
    icon = Emblem().stroke(vine, 3.6, "turf", 1.4)
    for x, y in vine[2:20:2]:
        outwards = np.array([x - 1, y + 2]) / np.hypot(x - 1, y + 2) * 6.5
        icon.stroke([(x, y), (x + outwards[0], y + outwards[1])], 2.2, "violet", 0.3, -1)
    return icon


def rooted() -> Emblem:
    icon = Emblem().put(boot("steel"), 0, -3, scale=0.85)
    icon.stroke(curve((-17, 17), (-14, 6), (5, 1), (10, -7), (-9, -9), closed=False), 3, "wood", 1.4, 7)
    icon.stroke(curve((0, 18), (2, 10), (12, 9), (18, 0), closed=False), 3, "wood", 1, 7)
    icon.stroke([(-18, 17), (17, 17)], 2.8, "turf", z=9)
    for x, y, turn in ((-16, 0, -30), (15, -10, 50)):
        icon.put(Emblem().plate(DROP, "turf", paint=toned(1)), x, y, 8, turn, 0.45)
    return icon


def riptide() -> Emblem:
    crest = [(19, 12), (16, -4), (6, -17), (-8, -17), (-17, -8), (-15, 0)]
    hollow = [
        (-15, 0),
        (-8, -6),
        (0, -2),
        (0, 8),
        (-10, 12),
        (-20, 9),
        (-20, 9),
        (-17, 18),
        (19, 18),
        (19, 18),
    ]
    icon = Emblem().plate(curve(*crest, *hollow), "teal", bevel=3, paint=toned(0.5))
    icon.stroke(curve((-6, 14), (8, 11), (9, -3), (0, -10), closed=False), 0.6, "*cyan", 1.4)
    for number, (x, y) in enumerate(((10, -10), (5, -14), (-1, -16), (-8, -15), (-13, -10), (-15, -4))):
        icon.ball((x, y, 1), 2.4 + min(number, 3) * 0.55, "white", paint=toned(0.6))
    return icon


def bash() -> Emblem:
    icon = Emblem().put(Emblem().plate(star(21, 12, 9), "orange", paint=toned(0.6)), 2, 0, -6)
    icon.box((-15, 1, 0), (5, 7, 4), "blue", 1.5)
    icon.box((-3, 0, 0), (9, 9.5, 4), "steel", 3, paint=toned(0.8))
    for y in (-7.5, -2.5, 2.5, 7.5):
        icon.rod((4, y, 4), (10, y, 4), 2.8, "steel", paint=toned(0.8))
    icon.chain([(-7, -7, 5), (-1, -6, 7), (0, 0, 8)], 2.8, "steel", paint=toned(0.8))
    return icon


def pin() -> Emblem:
    icon = Emblem()
    for radius, material in ((18, "red"), (12, "white"), (6, "red")):
        icon.cone((0, 11, -radius / 9), radius, radius, 2, material, rot=(52, 0, 0), paint=toned(0.2))
    return icon.put(arrow(), 4, -5, 12, 195, 0.85)


def lunge() -> Emblem:
    rapier = Emblem().plate(mirrored((0, -29), (2.4, -20), (2.6, 10)), "steel", paint=toned(1.2))
    rapier.ball((0, 13, 0), (7.5, 6, 4), "gold", cut=lambda x, y, z: y - 0.5)
    rapier.stroke([(0, 13), (0, 22)], 2, "red").stroke(spiral(1, 18, (6, 6), (-50, 100)), 1.1, "gold")
    for x, top in ((-8, -13), (8, -13), (-14, -2), (14, -2)):
        rapier.stroke([(x, top), (x, top + 15)], 1.8, "*cyan", 0.5)
    return rapier.put(twinkle(7, "*fire"), 0, -24, 2, 45).turned(62)


def siphon() -> Emblem:
    heart = curve(
        (0, -5), (0, -5), (5, -13), (15, -9), (13, 3), (0, 14), (0, 14), (-13, 3), (-15, -9), (-5, -13)
    )
    icon = Emblem().put(Emblem().plate(heart, "red", bevel=3.5, paint=toned(0.4)), scale=0.9)
    for start in (-60, 120):
        icon.stroke(spiral(0, 0, (13, 19), (start, start + 170)), 0.7, "violet", 3.4, 2)
    return icon


def exhausted() -> Emblem:
    """Sweat, and the draught's chevrons turned downwards."""
    drop = Emblem().plate(DROP, "blue", bevel=1.6, paint=toned(0.3))
    icon = Emblem().put(drop, -4, 0, scale=1.9).put(drop, 15, -12, 0, 20, 0.65)
    for y in (0, 8):
        icon.stroke([(-11, y), (-4, y + 6), (3, y)], 2, "*white", z=1)
    return icon

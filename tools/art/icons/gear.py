"""Icons for weapons, armour and plain actions."""

import numpy as np

from tools.art.icons.emblem import Emblem, Outline, curve, mirrored, spiral, star
from tools.art.props.measures import everywhere, toned
from tools.art.sdf import UPRIGHT, Floats
from tools.art.sdf.model import Strokes

TORSO = mirrored((0, -11), (5, -17), (12, -16), (11, -6), (13, -2), (10, 8), (13, 18), (0, 19))


def _polished(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(everywhere(x), 0.9)]


def _hilt(y: float, half_width: float, grip: str) -> Emblem:
    hilt = Emblem().stroke([(0, y), (0, y + 9)], 2.1, grip)
    hilt.stroke([(-half_width, y - 1.5), (-3, y), (3, y), (half_width, y - 1.5)], 2, "gold", z=1)
    hilt.ball((0, y + 11, 0), 3, "gold")
    return hilt


def sword() -> Emblem:
    blade = Emblem().plate(mirrored((0, -28), (4.6, -21), (4, 11)), "steel", 2, 4, _polished)
    return blade.put(_hilt(11, 9.5, "blue"), z=1).turned(45)


def dagger() -> Emblem:
    """A crossed pair."""
    outline = curve((0, -22), (0, -22), (4.6, -8), (2.6, 9), (2.6, 9), (-2.6, 9), (-2.6, 9), (-4.6, -8))
    knife = Emblem().plate(outline, "steel", 2, 3, _polished).put(_hilt(10, 4.5, "violet"), z=1)
    return Emblem().put(knife, 1, z=4, turn=-135).put(knife, -1, turn=135)


def axe() -> Emblem:
    bit = curve(
        *((0, -16), (0, -16), (-8, -16), (-14, -23), (-14, -23), (-21, -10)),
        *((-15, 4), (-15, 4), (-9, -6), (0, -7), (0, -7)),
    )
    icon = Emblem().stroke([(0, -21), (0, 23)], 2.3, "wood")
    icon.plate(bit, "steel", 2, 2.2, lambda x, y, z: [(np.hypot(x, y + 10) > 15, 1.6), (everywhere(x), 0.2)])
    icon.plate([(0, -16), (10, -11.5), (0, -7)], "steel", 2)
    icon.box((0, -11.5, 0), (3.4, 5.5, 3.4), "gold", 1)
    return icon.turned(35)


def spear() -> Emblem:
    icon = Emblem().stroke([(0, -10), (0, 28)], 1.9, "wood")
    icon.plate(mirrored((0, -30), (6.5, -14), (1.5, -7)), "steel", 2.5, 5, _polished)
    icon.plate([(0, -6), (12, 0), (8, 2), (11, 8), (0, 1)], "red", paint=toned(0.6))
    return icon.stroke([(-2.5, -6), (2.5, -6)], 2, "gold", z=1).turned(45)


def hammer() -> Emblem:
    icon = Emblem().stroke([(0, -19), (0, 22)], 2.4, "wood")
    icon.box(
        (0, -10, 0),
        (14, 7.5, 6),
        "steel",
        1.6,
        rot=(0, 14, 0),
        paint=lambda x, y, z: [(everywhere(x), 0.4), (np.abs(np.abs(x) - 7) < 1.5, "gold")],
    )
    return icon.turned(38)


def arrow() -> Emblem:
    """Pointing up."""
    shaft = Emblem().stroke([(0, -14), (0, 20)], 1.5, "sail")
    shaft.plate(mirrored((0, -24), (5.5, -12), (0, -14)), "steel", 2, 2, _polished)
    return shaft.plate(mirrored((0, 9), (5.5, 14), (5.5, 23), (0, 19)), "blue", 0.5, 1, _polished)


def bow() -> Emblem:
    icon = Emblem().stroke([(-22, 3), (0, 11), (22, 3)], 0.7, "*white")
    for side in (-1, 1):
        limb = curve((0, -10), (side * 12, -9), (side * 19, 2), (side * 25, 3), closed=False)
        icon.chain([(x, y, 0) for x, y in limb], 3, "wood", 1.4, paint=_polished)
    return icon.put(arrow(), 0, -2, 4, scale=0.9).turned(45)


def staff() -> Emblem:
    icon = Emblem().stroke([(0, -7), (0, 27)], 2.3, "wood", 1.8)
    icon.stroke(spiral(0, -16, (9, 9), (-50, 230)), 1.8, "gold")
    icon.ball((0, -16.5, 0), 6.5, "violet", paint=toned(0.6))
    return icon.stroke([(-2, -4), (2, -4)], 2, "gold", z=1).turned(40)


def claw() -> Emblem:
    talon = Emblem().plate(
        curve((-3.6, -9), (-3.6, -9), (-4, -19), (4, -26), (4, -26), (2, -18), (3.6, -9)), "white", 1
    )
    paw = Emblem()
    paw.ball((0, 6, 0), (11.5, 9, 5), "brown", paint=toned(0.7))
    for degrees in (-48, -16, 16, 48):
        toe = Emblem().put(talon, 0, -3)
        toe.ball((0, -11, 1), (4.2, 6, 4), "brown", paint=toned(0.7))
        paw.put(toe, degrees / 16, 4, turn=degrees * 0.8)
    return paw.turned(15)


def light_armour() -> Emblem:
    icon = Emblem().plate(TORSO, "wood", bevel=3, paint=lambda x, y, z: [(np.abs(x) > 0.8, 1.0)])
    for y in (-7, -2, 3):
        icon.stroke([(-3, y), (3, y + 1)], 0.9, "sail")
    icon.stroke([(-10, 9.5), (10, 9.5)], 2, "turf")
    icon.box((0, 9.5, 2), (2.6, 2.6, 1), "gold")
    return icon


def medium_armour() -> Emblem:
    def mail(x: Floats, y: Floats, z: Floats) -> Strokes:
        gaps = (y % 3 < 1.3) & ((x + y // 3 * 1.5) % 3 < 1.5)
        return [(everywhere(x), 0.4), (gaps, -1.5), ((y > 15.5) | (np.hypot(x, y + 18) < 9), "brass")]

    shirt = mirrored((0, -12), (5, -17), (13, -15), (21, -3), (15, 2), (11, -3), (10, 8), (12, 19), (0, 19))
    return Emblem().plate(shirt, "steel", bevel=2, paint=mail).stroke([(-9, 8), (9, 8)], 1.8, "wood")


def heavy_armour() -> Emblem:
    icon = Emblem()
    for y, half in ((15, 13), (10, 11.5)):
        skirt = mirrored((0, y - 4), (half - 2, y - 5), (half, y + 2), (0, y + 6))
        icon.plate(skirt, "steel", -y / 5, 1.4, _polished)
    breast = mirrored((0, -11), (5, -16), (13, -14), (13, -3), (9, 6), (0, 10))
    icon.plate(breast, "gold")
    icon.put(Emblem().plate(breast, "steel", paint=lambda x, y, z: [(x < 0, 1.2)]), 0, -0.5, 1, scale=0.84)
    for side in (-1, 1):
        for drop, size in ((9, 0.7), (4.5, 0.85), (0, 1.0)):
            lame = curve((-6, 0), (-6, 0), (-3, -7), (7, -5), (8, 5), (8, 5))
            outline = [(side * (14.5 + drop / 4 + x * size), drop - 12 + y * size) for x, y in lame]
            icon.plate(outline, "steel", 5 - drop / 2, 1.2, _polished)
    return icon.plate([(x, y - 2) for x, y in star(6, 2.4, 4)], "blue", 2.5, 1)


def boot(material: str = "wood") -> Emblem:
    upper = curve(
        *((-11, -14), (-11, -14), (3, -14), (3, -14), (2, 3), (10, 6), (18, 8)),
        *((18, 15), (18, 15), (-12, 15), (-12, 15), (-10, 2)),
    )
    icon = Emblem().plate(upper, material, 3, 3, toned(0.9))
    icon.box((-4, -14, 1), (9, 4, 4), material, 1.5, paint=toned(1.6))
    icon.box((3, 16, 0), (15.5, 1.8, 4), "wood", 1)
    icon.box((-4.5, 2, 2), (7, 1.5, 2), "gold")
    return icon


def move() -> Emblem:
    icon = Emblem().put(boot(), 4, turn=-10)
    for x, y in ((-19, -4), (-21, 4), (-17, 12)):
        icon.stroke([(x, y), (x + 7, y)], 0.8, "*cyan", 1.5)
    return icon


def shield_outline() -> Outline:
    half = ((0, -20), (0, -20), (8, -16), (17, -16), (17, -16), (17, 6), (0, 21))
    return curve(*mirrored(*half))


def guard() -> Emblem:
    icon = Emblem().plate(shield_outline(), "gold", bevel=2)
    face = Emblem().plate(shield_outline(), "blue", bevel=0.5, paint=lambda x, y, z: [(x > 0, -0.7)])
    return icon.put(face, z=0.6, scale=0.8).plate(star(11, 4, 4), "white", 3, 2, _polished)


def flee() -> Emblem:
    arch = [(-17, 19), *spiral(-5, -6, (12, 12), (180, 360)), (7, 19)]
    icon = Emblem().plate(arch, "black", -2).stroke(arch, 2.8, "steel")
    way_out = [(-7, -1), (8, -1), (8, -9), (23, 4), (8, 17), (8, 9), (-7, 9)]
    return icon.plate(way_out, "turf", 7, 1.8, toned(1.2))


def salvo() -> Emblem:
    barrel = Emblem().lathe(
        [(6.4, -17), (6.4, -14), (4.8, -13), (7, 10), (5.5, 14), (2, 16), (2.5, 19)], "gold"
    )
    barrel.put(Emblem().plate(star(10, 5, 7), "*fire"), 0, -23, -2)
    icon = Emblem().put(barrel, turn=55)
    icon.ring((-4, 9, 8), 8.4, 2, "wood", paint=_polished)
    for x, y in ((8, 0), (4, 7), (-4, 7)):
        icon.stroke([(-4 - x, 9 - y), (-4 + x, 9 + y)], 1.1, "wood", z=8)
    icon.ball((-4, 9, 9), 2.6, "steel")
    return icon


def wait() -> Emblem:
    def sand(x: Floats, y: Floats, z: Floats) -> Strokes:
        grains = ((y > -8) & (y < 0)) | (y > 7 + np.abs(x) * 0.6) | ((np.abs(x) < 0.9) & (y > -1))
        return [(everywhere(x), 0.7), (grains, "gold")]

    icon = Emblem().lathe([(9, -16), (9.5, -10), (7, -5), (2, 0), (7, 5), (9.5, 10), (9, 16)], "teal", sand)
    for side in (-1, 1):
        icon.cone((0, side * 17.5, 0), 14, 14, 3.6, "wood", rot=UPRIGHT, paint=_polished)
        icon.stroke([(side * 12, -16), (side * 12, 16)], 1.3, "wood")
    return icon


def leader() -> Emblem:
    icon = Emblem().plate(mirrored((0, -15), (7.5, 1), (18, -10), (14, 13)), "gold", bevel=2)
    icon.stroke([(-13.5, 13), (13.5, 13)], 2.8, "gold", z=1)
    for x, y in ((-18, -10), (0, -15), (18, -10)):
        icon.ball((x, y, 0), 2.9, "white", paint=toned(0.6))
    return icon.put(Emblem().plate(star(5.5, 4, 2), "red", bevel=2.5, paint=toned(0.6)), 0, 3.5, 3)


def _compass_point(reach: float, half_width: float, material: str) -> Emblem:
    point = Emblem()
    for side, tone in ((-1, 1.2), (1, -0.2)):
        point.plate([(0, -reach), (side * half_width, -half_width), (0, 0)], material, 0, 0.2, toned(tone))
    return point


def starkeel() -> Emblem:
    """A compass star over a keel."""
    icon = Emblem()
    icon.cone((0, 0, -1.6), 20, 20, 2, "navy", paint=toned(0.4))
    icon.ring((0, 0, -1), 20, 1.2, "gold")
    for quarter, reach in enumerate((20, 16, 14, 16)):
        icon.put(_compass_point(11, 2.8, "steel"), 0, -5, 0, 45 + quarter * 90)
        icon.put(_compass_point(reach, 4, "gold"), 0, -5, 0.6, quarter * 90)
    keel = mirrored((0, 11), (9, 9.5), (16, 6), (23, -2), (20, 8), (13, 14), (3.5, 17.5), (0, 25))
    return icon.plate(keel, "white", 1, 1.2, lambda x, y, z: [(x < 0, 1.0)])

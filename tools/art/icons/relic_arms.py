"""Icons for the Voyage's relics: guns, tools and ship's fittings."""

import numpy as np

from tools.art.icons import gear, spells
from tools.art.icons.emblem import Emblem, Outline, curve, mirrored, spiral, star
from tools.art.icons.loot import Draw
from tools.art.props.measures import everywhere, toned


def disc(x: float, y: float, radius: float) -> Outline:
    return spiral(x, y, (radius, radius), (0, 345))


def block(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _barrel(length: float, bore: float, metal: str) -> Emblem:
    """Pointing up, from its breech."""
    muzzle = [(bore * 1.3, -length), (bore * 1.3, 2.5 - length), (bore, 3 - length)]
    barrel = Emblem().lathe([*muzzle, (bore * 1.45, 0), (bore, 3)], metal, toned(0.7))
    barrel.ball((0, 5, 0), 2.4, metal)
    return barrel


def _wheel(radius: float) -> Emblem:
    wheel = Emblem().plate(disc(0, 0, radius), "wood", paint=toned(0.8))
    wheel.ball((0, 0, 0), radius * 0.35, "iron")
    return wheel


def _hook(metal: str) -> Emblem:
    return Emblem().stroke([(0, -8), *spiral(-6, 4, (6, 6), (0, 210))], 2.4, metal, 1)


def long_tom() -> Emblem:
    icon = Emblem().put(_barrel(46, 2.8, "brass"), -14, 8, turn=52)
    icon.plate([(-20, 10), (-4, 3), (0, 16), (-22, 16)], "red", 5)
    return icon.put(_wheel(5), -17, 17, 8).put(_wheel(5), -3, 17, 8)


def stern_chaser() -> Emblem:
    icon = Emblem().plate(block(-10, -15, 20, 17), "wood", -8).plate(block(-5, -10, 15, 12), "black", -6)
    icon.put(_barrel(22, 4, "steel"), 9, 4, turn=-80)
    return icon.put(Emblem().plate(star(11, 5, 7), "*fire"), -20, -1, 4)


def great_mortar() -> Emblem:
    icon = Emblem().put(_barrel(19, 8.5, "steel"), -5, 9, turn=32)
    icon.plate([(-20, 21), (-15, 9), (5, 9), (14, 21)], "wood", 13)
    icon.ball((13, -18, 0), 5.5, "rock")
    return icon.put(Emblem().plate(star(5, 2, 5), "*fire"), 18, -23, 5)


def prize_guns() -> Emblem:
    icon = Emblem().put(_barrel(33, 3.8, "brass"), -14, 14, turn=84)
    icon.stroke([(-9, 17), (-9, 8), (0, -8), (10, 7), (10, 15)], 1.4, "sail", z=6)
    icon.stroke([(0, -24), (0, -10)], 1.4, "sail")
    return icon.put(_wheel(7), 0, -11, 9)


def shell_hoist() -> Emblem:
    icon = Emblem().stroke([(-16, 22), (-16, -19), (11, -19)], 2.6, "wood")
    icon.stroke([(-16, -6), (-4, -19)], 1.8, "wood").stroke([(8, -17), (8, 0)], 1.1, "sail")
    icon.ball((8, 9, 0), 11, "steel", paint=lambda x, y, z: [(np.abs(y) < 2, "red")])
    return icon.put(_wheel(5), 8, -18, 5)


def mail_hook() -> Emblem:
    letter = Emblem().plate(block(-16, -10, 16, 11), "sail", paint=toned(0.9))
    letter.stroke([(-14, -8), (0, 3), (14, -8)], 0.8, "wood")
    letter.ball((0, 3, 0), (4.2, 4.2, 2), "red")
    return Emblem().put(letter, 0, 10, turn=-14).put(_hook("steel"), 8, -13, 4, 15, 1.25)


def boarding_pikes() -> Emblem:
    pike = Emblem().stroke([(0, -12), (0, 26)], 1.7, "wood").stroke([(0, -13), (0, -9)], 2.4, "red")
    pike.plate(mirrored((0, -29), (4.6, -17), (1.5, -13)), "steel", 2, 3, toned(0.9))
    return Emblem().put(pike, turn=-36).put(pike, z=4, turn=36).put(pike, z=-4)


def prize_gavel() -> Emblem:
    head = Emblem().lathe([(7, -11), (7, -7), (5.4, -6), (5.4, 6), (7, 7), (7, 11)], "wood", toned(0.9))
    gavel = Emblem().put(head.lathe([(5.9, -2), (5.9, 2)], "gold"), turn=90)
    gavel.stroke([(0, 0), (0, 29)], 2, "wood", 2.6)
    return Emblem().put(gavel, -7, -5, turn=-62).plate(block(-21, 14, 5, 20), "red", bevel=2)


def sand_bucket() -> Emblem:
    icon = Emblem().lathe([(15, -5), (11, 20)], "red", lambda x, y, z: [(np.abs(y - 7) > 9.5, "steel")])
    icon.ball((0, -5, 0), (13, 7, 13), "sail")
    return icon.stroke(spiral(0, -4, (15.5, 15.5), (180, 360)), 1.3, "steel")


def grindstone() -> Emblem:
    icon = Emblem().plate(disc(0, -3, 16), "ashen", bevel=3, paint=toned(0.7))
    icon.stroke([(-12, 21), (0, -3), (12, 21)], 2.2, "wood", z=2)
    icon.stroke([(0, -3), (-9, -9), (-15, -9)], 1.6, "brass", z=5)
    for x, y in ((21, -22), (25, -14), (13, -25)):
        icon.stroke([(12, -14), (x, y)], 0.6, "*fire", 1.5, z=3)
    return icon


def adze() -> Emblem:
    tool = Emblem().stroke(curve((0, -17), (2, 0), (-2, 14), (1, 22), closed=False), 2.2, "wood")
    blade = curve((5, -22), (5, -22), (-10, -22), (-21, -9), (-21, -9), (-9, -14), (5, -13), (5, -13))
    tool.plate(blade, "steel", 4, paint=toned(0.9))
    return Emblem().plate(block(-23, 10, 5, 19), "straw", -5, paint=toned(1)).put(tool, 2, turn=-32)


def heliograph() -> Emblem:
    icon = Emblem().plate(disc(0, -8, 12), "foam", paint=toned(1.0))
    icon.ring((0, -8, 0), 12, 2, "gold")
    for x in (-12, 0, 12):
        icon.stroke([(0, 5), (x, 23)], 1.7, "wood")
    return icon.put(Emblem().plate(star(14, 3, 4), "*white"), 7, -13, 4)


def sky_net() -> Emblem:
    bag = curve((-16, -3), (-16, -3), (12, -3), (12, -3), (9, 15), (-2, 25), (-13, 15))
    icon = Emblem().plate(
        bag, "navy", paint=lambda x, y, z: [(((x + y) % 7 < 1.7) | ((x - y) % 7 < 1.7), "sail")]
    )
    icon.stroke([(-17, -3), (24, -3)], 2, "wood", z=1).stroke([(0, -13), (17, -24)], 3.6, "*fire", 0.6)
    return icon.put(Emblem().plate(star(9, 4, 5), "gold", paint=toned(1)), -2, -13, 5)


def drop_harness() -> Emblem:
    icon = Emblem().plate(
        spiral(0, -3, (21, 21), (180, 360)),
        "white",
        bevel=3,
        paint=lambda x, y, z: [(np.abs(np.abs(x) - 9) < 4, "red")],
    )
    for x in (-19, -7, 7, 19):
        icon.stroke([(x, -3), (0, 16)], 0.8, "sail")
    return icon.plate(block(-6, 13, 6, 23), "brass", 2)


def tar_kettle() -> Emblem:
    icon = Emblem().lathe([(16, -3), (13, 0), (17, 7), (15, 15), (8, 19)], "iron", toned(0.8))
    for side in (-1, 1):
        icon.stroke([(side * 9, 16), (side * 13, 23)], 2, "iron")
        icon.ring((side * 18, 4, 0), 3.4, 1.3, "brass")
    return icon.put(spells.burning(), 0, -11, scale=0.7)


def ballast_pig() -> Emblem:
    icon = Emblem()
    icon.ball((0, 0, 0), (18, 13, 10), "steel")
    for x in (-10, 9):
        icon.stroke([(x, 6), (x, 15)], 3.4, "steel", z=3)
    icon.stroke([(14, 1), (22, 1)], 4.6, "steel", z=2).plate([(7, -9), (14, -17), (15, -6)], "steel", 8)
    icon.ball((12, -3, 8), 1.6, "*ink")
    icon.ring((-2, -15, 0), 4.6, 1.6, "brass")
    return icon.stroke(spiral(-21, -4, (4, 1.5), (20, 420)), 1, "steel")


def divers_helm() -> Emblem:
    icon = Emblem().lathe([(10, 10), (19, 17), (19, 21)], "brass")
    icon.ball((0, -3, 0), 16, "brass", paint=toned(0.7))
    icon.plate(disc(0, -2, 9), "teal", 17).stroke([(-16, -3), (16, -3)], 3.6, "gold")
    icon.ring((0, -2, 17), 9, 1.8, "gold")
    return icon.stroke([(0, -10), (0, 6)], 0.8, "gold", z=18).stroke([(-8, -2), (8, -2)], 0.8, "gold", z=18)


def crows_nest() -> Emblem:
    icon = Emblem().stroke([(0, -25), (0, 24)], 2.2, "wood")
    icon.lathe([(13, -5), (11, 10)], "wood", lambda x, y, z: [(x % 5 < 1, -1.0), (y < -2.5, "brass")])
    icon.stroke([(-16, 24), (-8, 10)], 0.9, "sail").stroke([(16, 24), (8, 10)], 0.9, "sail")
    return icon.plate([(1, -25), (21, -19), (1, -13)], "red", paint=toned(0.7))


def rams_head() -> Emblem:
    face = curve(*mirrored((0, -14), (11, -13), (10, 2), (6, 19), (0, 20)))
    icon = Emblem().plate(face, "sail", 3, 4, toned(0.8))
    for side in (-1, 1):
        horn = [(side * x, y) for x, y in spiral(14, -5, (11, 3.5), (215, 590))]
        icon.stroke(horn, 4.2, "gold", 1.5)
        icon.ball((side * 5, -1, 3), 1.7, "*ink")
    return icon.stroke([(-2.5, 12), (0, 15), (2.5, 12)], 0.9, "black", z=3)


def name_bell() -> Emblem:
    icon = Emblem().lathe(
        [(4, -13), (9, -10), (11, -1), (12.5, 7), (18, 15), (18, 17)],
        "silver",
        lambda x, y, z: [((np.abs(np.abs(y - 4) - 3) < 1) & (x % 4 < 2.6), "black")],
    )
    icon.ball((0, 20, 0), 3.6, "brass")
    return icon.stroke([(-18, -17), (18, -17)], 3, "wood")


def pilot_jack() -> Emblem:
    icon = Emblem().plate(
        [(-13, -19), (4, -21), (21, -18), (21, 7), (4, 4), (-13, 6)],
        "white",
        paint=lambda x, y, z: [(x > 4, "red"), (everywhere(x), 0.8)],
    )
    icon.ball((-14, -24, 1), 3, "gold")
    return icon.stroke([(-14, -22), (-14, 23)], 1.8, "wood", z=1)


def patched_ensign() -> Emblem:
    rag = [(-13, -20), (21, -19), (15, -12), (22, -7), (14, -2), (19, 7), (-13, 7)]
    icon = Emblem().plate(rag, "blue", paint=toned(0.6)).stroke([(-14, -23), (-14, 23)], 1.8, "wood", z=1)
    icon.plate(block(-9, -16, 2, -6), "straw", 2, 0.8, toned(1)).plate(block(1, -5, 12, 4), "red", 2, 0.8)
    return icon.stroke([(-17, 12), (-11, 14), (-17, 16)], 1.4, "white", z=3).turned(-10)


def tablecloth() -> Emblem:
    icon = Emblem().plate(
        [(-12, -17), (4, -20), (21, -15), (18, -3), (22, 10), (4, 6), (-12, 9)],
        "white",
        paint=lambda x, y, z: [(everywhere(x), 1.0), (np.abs(np.hypot(x - 7, y + 4) - 4.5) < 1, "violet")],
    )
    icon.stroke([(-13, -17), (-13, 24)], 1.9, "brass", z=1).stroke([(-17, -18), (-9, -18)], 1.4, "brass")
    for x in (-17, -13, -9):
        icon.stroke([(x, -18), (x, -27)], 1.1, "brass")
    return icon.turned(12)


def hammock() -> Emblem:
    cloth = [*spiral(0, -9, (21, 21), (15, 165)), *spiral(0, -27, (31, 31), (131, 49))]
    icon = Emblem().plate(cloth, "sail", 2, paint=lambda x, y, z: [(x % 8 < 3.5, "blue")])
    for side in (-1, 1):
        icon.stroke([(side * 23, -14), (side * 23, 19)], 2, "wood")
        icon.stroke([(side * 23, -10), (side * 19, -2)], 1.1, "sail", z=2)
    icon.ball((-10, -1, -2), (6, 4, 2), "white")
    return icon.stroke([(-2, -18), (7, -18), (-2, -8), (7, -8)], 1.2, "*cyan")


def rum_cask() -> Emblem:
    icon = Emblem().lathe(
        [(12, -19), (15.5, -9), (16.5, 0), (15.5, 9), (12, 19)],
        "wood",
        lambda x, y, z: [(x % 6 < 1, -1.0), (np.abs(np.abs(y) - 12) < 1.7, "steel")],
    )
    icon.stroke([(12, 3), (22, 3), (22, 8)], 1.9, "gold", z=7)
    return icon.put(Emblem().plate(spells.DROP, "orange"), 22, 16, 7, scale=0.4)


def false_bottom() -> Emblem:
    hull = curve((-23, -6), (-23, -6), (23, -6), (23, -6), (18, 17), (0, 22), (-18, 17))
    icon = Emblem().plate(hull, "wood", paint=toned(0.8)).plate(block(-13, 4, 13, 15), "black", 1, 0.5)
    for x in (-7, 0, 7):
        icon.ball((x, 10, 1), (3.8, 3.8, 1.5), "gold", paint=toned(0.9))
    return icon.plate([(-1, -27), (14, -9), (-1, -9)], "sail").stroke([(-2, -27), (-2, -5)], 1.4, "wood")


def jonahs_boots() -> Emblem:
    icon = Emblem().put(gear.boot("pine"), 0, -2)
    return icon.stroke([(x, 17 + 2.2 * np.sin(x / 2.4)) for x in range(-22, 23, 2)], 2.8, "foam", z=8)


ICONS: dict[str, Draw] = {
    draw.__name__: draw
    for draw in (
        *(long_tom, stern_chaser, great_mortar, prize_guns, shell_hoist, mail_hook, boarding_pikes),
        *(prize_gavel, sand_bucket, grindstone, adze, heliograph, sky_net, drop_harness, tar_kettle),
        *(ballast_pig, divers_helm, crows_nest, rams_head, name_bell, pilot_jack, patched_ensign),
        *(tablecloth, hammock, rum_cask, false_bottom, jonahs_boots),
    )
}

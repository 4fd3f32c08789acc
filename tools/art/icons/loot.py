"""Icons for trinkets and named weapons."""

from collections.abc import Callable

import numpy as np

from tools.art.icons import alchemy, gear, spells
from tools.art.icons.emblem import Emblem, curve, mirrored, spiral, star
from tools.art.props.measures import everywhere, toned

Draw = Callable[[], Emblem]
_HEART = curve(*mirrored((0, -7), (0, -7), (6, -17), (19, -12), (16, 4), (0, 19), (0, 19)))


def badged(draw: Draw, badge: Draw) -> Draw:
    """With a smaller emblem at its lower right."""
    return lambda: Emblem().put(draw(), -3, -3).put(badge(), 12, 12, 20, scale=0.52)


def _hung(charm: Emblem, top: float, cord: str = "straw") -> Emblem:
    return charm.stroke(
        curve(
            (0, top), (0, top), (-9, top - 9), (0, top - 14), (9, top - 9), (0, top), (0, top), closed=False
        ),
        1.1,
        cord,
    )


def thorn_brooch() -> Emblem:
    icon = Emblem().plate(star(22, 10, 9), "pine", -1, paint=toned(1.0))
    icon.ring((0, 0, 1), 10.5, 2.4, "gold")
    icon.ball((0, 0, 0), 8.5, "red", paint=toned(0.5))
    return icon


def duelling_ring() -> Emblem:
    icon = Emblem().plate(mirrored((6, -22), (10, -16), (0, -6)), "red", 4, 2.5, toned(0.7))
    icon.ring((0, 5, 0), 12.5, 3, "gold")
    return icon.put(spells.twinkle(5), 11, -20, 6)


def company_colours() -> Emblem:
    flag = [(-13, -19), (0, -21), (20, -17), (13, -8), (20, 2), (0, -1), (-13, 2)]
    icon = Emblem().plate(flag, "blue", paint=toned(0.7)).stroke([(-14, -22), (-14, 23)], 1.8, "wood", z=1)
    icon.ball((-14, -24, 1), 3, "gold")
    return icon.put(Emblem().plate(star(7.5, 2.8, 4), "gold"), 0, -9.5, 2).turned(12)


def harpy_pinion() -> Emblem:
    vane = curve((0, -26), (0, -26), (10, -13), (9, 6), (0, 16), (0, 16), (-8, 4), (-8, -13))
    icon = Emblem().plate(
        vane, "violet", paint=lambda x, y, z: [(everywhere(x), 0.9), ((y + np.abs(x)) % 6 < 1.2, -1.0)]
    )
    return icon.stroke([(0, -19), (0, 26)], 0.6, "white", 1.4, z=1).turned(40)


def ballast_stone() -> Emblem:
    icon = Emblem().plate(
        [(-11, -9), (9, -11), (18, 2), (17, 17), (-15, 18), (-19, 6)], "rock", 2, 5, toned(0.9)
    )
    icon.ring((0, -15, 0), 6, 2, "brass")
    return icon.stroke([(0, -9), (0, 17)], 1.6, "straw", z=3).stroke([(-17, 5), (16, 3)], 1.6, "straw", z=3)


def goatskin_boots() -> Emblem:
    return Emblem().put(gear.boot("straw"), 6, -3, -8).put(gear.boot("sail"), -4, 3, 2)


def ember_heart() -> Emblem:
    return Emblem().plate(_HEART, "red", bevel=4).put(spells.burning(), 0, -1, 3, scale=0.5)


def eelskin_cloak() -> Emblem:
    cloth = mirrored((0, -22), (7, -18), (8, -10), (13, -5), (19, 19), (9, 16), (0, 20))
    icon = Emblem().plate(cloth, "teal", bevel=3, paint=lambda x, y, z: [(np.sin(x * 0.7) > 0.6, -0.9)])
    icon.ball((0, -13, 0), (4, 5, 1.5), "black")
    icon.ball((0, -5, 1), 2.6, "gold")
    return icon


def spyglass() -> Emblem:
    icon = Emblem().lathe([(7.5, -24), (7.5, -20)], "gold").lathe([(6.5, -20), (6, -2)], "wood")
    return icon.lathe([(6.8, -3), (6.8, 0), (4.8, 0.5), (4.6, 13), (3.4, 13.5), (3.4, 24)], "gold").turned(55)


def leech_tooth() -> Emblem:
    fang = curve((-7, -8), (-7, -8), (7, -8), (7, -8), (7, 8), (-5, 22), (-5, 22), (-3, 6))
    icon = Emblem().plate(fang, "white", 1, 3).stroke([(-6, -8), (6, -8)], 2.4, "gold", z=1)
    return _hung(icon.put(Emblem().plate(spells.DROP, "red"), 11, 16, scale=0.5), -9)


def bottled_gale() -> Emblem:
    icon = Emblem().lathe(alchemy.ROUND_BOTTLE, "teal").lathe([(4, -20), (3.2, -15)], "straw")
    return icon.stroke(spiral(0, 5, (1, 10), (0, 620)), 1.2, "*white", z=15)


def tide_pearl() -> Emblem:
    shell = [(0, 18), *spiral(0, 4, (21, 21), (170, 370))]
    icon = Emblem().plate(shell, "foam", paint=lambda x, y, z: [(np.arctan2(x, 18 - y) % 0.36 < 0.08, -1.2)])
    icon.ball((0, 6, 4), 8.5, "white", paint=toned(0.8))
    return icon.put(spells.twinkle(5), 6, -1, 14)


def drowned_bell() -> Emblem:
    profile = [(4, -15), (9, -12), (11, -3), (12.5, 7), (18, 14), (18, 16)]
    icon = Emblem().lathe(profile, "brass", lambda x, y, z: [(y > 4 + 3 * np.sin(x / 2), "teal")])
    icon.ring((0, -18, 0), 4, 1.5, "brass")
    icon.ball((2, 19, 0), 4, "iron")
    return icon.turned(14)


def dead_mans_fuse() -> Emblem:
    icon = Emblem().plate(
        curve(*mirrored((0, -14), (15, -13), (16, 5), (9, 9), (9, 19), (0, 19))), "white", 0, 3
    )
    for x in (-6, 6):
        icon.ball((x, 0, 0), (4, 4.4, 1), "black")
    for x in (-4, 0, 4):
        icon.stroke([(x, 12), (x, 17)], 0.6, "black")
    icon.stroke(curve((0, -13), (1, -21), (9, -20), closed=False), 1.4, "straw")
    return icon.put(Emblem().plate(star(7, 3, 6), "*fire"), 11, -19, 2)


def marshals_gorget() -> Emblem:
    crescent = [*spiral(0, -6, (21, 21), (-15, 195)), *spiral(0, -13, (15, 15), (175, 5))]
    icon = Emblem().plate(crescent, "steel", bevel=2, paint=toned(0.9))
    icon.stroke(spiral(0, -6, (20, 20), (-15, 195)), 1.4, "gold")
    return icon.put(Emblem().plate(star(6, 2.6, 5), "red"), 0, 8, 2)


def bosuns_whistle() -> Emblem:
    icon = Emblem().stroke(curve((-22, -6), (-6, 0), (10, 0), closed=False), 2.2, "silver", 3)
    icon.plate([(-14, -1), (12, 2), (10, 11), (-4, 8)], "gold")
    icon.ball((15, 0, 0), 7, "silver")
    icon.ring((-3, 13, 0), 4, 1.2, "gold")
    for x in (-6, 0, 6):
        icon.stroke([(15 + x, -11), (15 + 1.7 * x, -18)], 1, "*cyan")
    return icon


_TRINKETS = (
    *(thorn_brooch, duelling_ring, company_colours, harpy_pinion, ballast_stone, goatskin_boots),
    *(ember_heart, eelskin_cloak, spyglass, leech_tooth, bottled_gale, tide_pearl, drowned_bell),
    *(dead_mans_fuse, marshals_gorget, bosuns_whistle),
)
ICONS: dict[str, Draw] = {
    **{draw.__name__: draw for draw in _TRINKETS},
    "ledgefinder": badged(gear.sword, spells.gust),
    "widows_needle": badged(gear.dagger, gear.heavy_armour),
    "tollkeeper": badged(gear.hammer, spells.gust),
    "dikebreaker": badged(gear.axe, spells.quake),
    "eelspear": badged(gear.spear, spells.exhausted),
    "long_goodbye": badged(gear.bow, spells.gust),
    "harpoon_gun": badged(gear.bow, spells.riptide),
    "cinder_staff": badged(gear.staff, spells.burning),
    "rime_staff": badged(gear.staff, spells.frost),
}

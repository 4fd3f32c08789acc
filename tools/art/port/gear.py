"""Icons for a captain's equipment and skills."""

import numpy as np

from tools.art.icons import gear, spells
from tools.art.icons.emblem import Emblem, curve, mirrored, spiral, star
from tools.art.port.goods import crate
from tools.art.props.measures import everywhere, toned
from tools.art.sdf import Floats
from tools.art.sdf.model import Strokes

COAT = mirrored((0, -13), (6, -18), (14, -15), (21, 6), (15, 8), (11, -3), (15, 21), (0, 20))


def _sword(width: float, guard: str, grip: str) -> Emblem:
    blade = curve(
        (6, -29), (6, -29), (width + 1, -14), (2.4, 11), (2.4, 11), (-2.4, 11), (-2.4, 11), (-3, -14)
    )
    icon = Emblem().plate(blade, "steel", 2, 2.6, toned(0.9)).stroke([(0, 11), (0, 21)], 2.2, grip)
    return icon.stroke(curve((-6, 10), (9, 10), (9, 22), (0, 22), closed=False), 1.8, guard, z=1)


def cutlass() -> Emblem:
    return _sword(8, "iron", "wood").turned(40)


def sabre() -> Emblem:
    icon = _sword(3.5, "gold", "blue").stroke([(0, 22), (-7, 22), (-12, 18)], 1, "red", 2.6)
    return icon.turned(40).put(spells.twinkle(6), 2, -17, 5)


def crossed_swords() -> Emblem:
    sword = _sword(6, "gold", "wood")
    return Emblem().put(sword, z=4, turn=38).put(sword.mirrored(), turn=-38)


def sights() -> Emblem:
    icon = Emblem()
    icon.ring((0, 0, 0), 14, 2.4, "orange", paint=toned(0.5))
    icon.ball((0, 0, 0), 3.6, "white")
    for turn in range(0, 360, 90):
        icon.put(Emblem().stroke([(0, -20), (0, -9)], 1.9, "white", z=2), turn=turn)
    return icon


def linstock() -> Emblem:
    icon = Emblem().stroke([(0, -6), (0, 26)], 2.1, "wood")
    icon.stroke(curve((-7, -17), (-8, -6), (8, -6), (7, -17), closed=False), 1.8, "gold")
    for y in (2, 7, 12):
        icon.stroke([(-3, y + 1), (3, y - 1)], 1.4, "sail", z=2)
    return icon.turned(35).put(spells.burning(), 10, -17, 3, scale=0.45)


def harpoon() -> Emblem:
    icon = Emblem().stroke([(0, 0), (0, 27)], 2.3, "wood").stroke([(0, -18), (0, 0)], 1.5, "steel")
    icon.plate(mirrored((0, -30), (8.5, -11), (1.5, -16)), "steel", 2, 3, toned(0.9))
    return icon.stroke(curve((0, 3), (13, 3), (15, 15), (5, 16), (8, 8), closed=False), 1.2, "sail").turned(
        42
    )


def oilskin() -> Emblem:
    def seams(x: Floats, y: Floats, z: Floats) -> Strokes:
        buttons = np.hypot(np.abs(x) - 3.5, (y + 2) % 7 - 3.5) < 1.2
        return [(np.abs(x) < 0.6, -2), (buttons & (y > -8) & (y < 12), "tar")]

    icon = Emblem().plate(COAT, "blond", bevel=3, paint=seams)
    return icon.stroke([(-7, -17), (0, -10), (7, -17)], 2.4, "orange", z=1)


def rune_cloak() -> Emblem:
    def hem(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(everywhere(x), 0.4), (np.sin(x / (y + 30) * 26) > 0.5, -0.8), (y > 16, "gold")]

    icon = Emblem().plate(mirrored((0, -12), (10, -10), (19, 19), (0, 21)), "violet", bevel=3, paint=hem)
    icon.ball((0, -14, 0), 8.5, "violet", paint=lambda x, y, z: [(np.hypot(x, y - 2) < 4.8, "black")])
    return icon.put(spells.twinkle(8, "*cyan"), 0, 5, 2)


def spyglass() -> Emblem:
    icon = Emblem().lathe([(6.4, -19), (5.6, -2)], "wood").lathe([(4.4, -2), (4.2, 11)], "gold")
    for radius, y in ((7.8, -23), (6.6, -4), (4.4, 19)):
        icon.lathe([(radius, y), (radius, y + 4)], "gold")
    return icon.lathe([(3, 11), (3, 20)], "brass").lathe([(3, -25), (6, -23)], "*cyan").turned(55)


def sextant() -> Emblem:
    icon = Emblem().stroke([(-17, 11), (0, -17), (17, 11)], 1.8, "gold")
    icon.stroke(spiral(0, -17, (33, 33), (54, 126)), 2.8, "gold").ring((0, 3, 0), 5, 1.3, "gold")
    icon.stroke([(0, -17), (6, 20)], 1.6, "steel", z=3).stroke([(-4, -6), (18, -6)], 3.2, "teal", 2, z=5)
    icon.ball((0, -17, 3), 3.6, "steel")
    return icon


def ledger() -> Emblem:
    def tooling(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(x < -9, -0.8), (np.abs(x) + np.abs(y) > 24, "gold"), (np.hypot(x - 1.5, y) < 5.5, "gold")]

    icon = Emblem()
    icon.box((2, 3, -3), (13, 17, 2), "sail")
    icon.box((0, 0, 0), (14, 17, 2), "red", paint=tooling)
    return icon.plate([(4, 16), (9, 16), (9, 25), (6.5, 22), (4, 25)], "teal").turned(-12)


def ram() -> Emblem:
    icon = Emblem().plate([(-20, -9), (-4, -9), (-4, 9), (-20, 9)], "wood", bevel=3)
    icon.plate([(-6, -12), (23, 0), (-6, 12)], "gold", 2, 4)
    return icon.stroke([(-6, -11), (-6, 11)], 2.2, "steel", z=2).turned(-15)


def wheel() -> Emblem:
    icon = Emblem()
    icon.ring((0, 0, 0), 13, 2.4, "wood", paint=toned(0.9))
    for spoke in range(4):
        icon.put(Emblem().stroke([(0, -20), (0, 20)], 1.8, "straw"), turn=spoke * 45)
    icon.ball((0, 0, 1), 4.6, "gold")
    return icon


def medal(deed: Emblem, ground: str, scale: float = 0.8) -> Emblem:
    """A skill is what it is about, on a medallion."""
    icon = Emblem()
    icon.cone((0, 0, -16), 21, 21, 2, ground, paint=toned(-0.6))
    icon.ring((0, 0, -15), 21, 1.9, "gold")
    return icon.put(deed, 0, 1, scale=scale)


def flags() -> Emblem:
    outline = [(-15, -17), (-3, -19), (8, -15), (21, -17), (14, -6), (21, 5), (8, 7), (-3, 3), (-15, 5)]
    icon = Emblem().plate(outline, "red", paint=lambda x, y, z: [(np.sin(x * 0.33) > 0.2, 0.9)])
    icon.stroke([(-15, -20), (-15, 21)], 1.9, "straw", z=1).ball((-15, -21, 1), 3, "gold")
    return icon.put(Emblem().plate(star(7, 2.6, 4), "gold"), -1, -6, 2)


def cards() -> Emblem:
    icon = Emblem()
    for turn, colour in ((-26, "teal"), (0, "turf"), (26, "red")):
        card = Emblem()
        card.box(
            (0, -18, 0),
            (10, 14, 1),
            colour,
            paint=lambda x, y, z: [((np.abs(x) > 8) | (np.abs(y) > 12), "sail")],
        )
        icon.put(card.put(spells.twinkle(6), 0, -18, 2), 0, 18, turn / 7, turn)
    return icon


def scales() -> Emblem:
    icon = Emblem().stroke([(0, -18), (0, 17)], 1.8, "gold").stroke([(-9, 18), (9, 18)], 2.4, "wood")
    icon.stroke([(-15, -10), (15, -16)], 1.7, "gold")
    for x, y in ((-15, -10), (15, -16)):
        icon.stroke([(x - 7, y + 15), (x, y), (x + 7, y + 15)], 0.8, "silver")
        icon.ball((x, y + 15, 0), (8, 5, 6), "gold", cut=lambda x, y, z: -y)
    return icon


def sail() -> Emblem:
    icon = Emblem().stroke([(0, -22), (0, 12)], 1.3, "wood")
    icon.plate(curve((2, -21), (2, -21), (16, -8), (18, 8), (18, 8), (2, 8), (2, 8)), "sail", bevel=2.5)
    icon.plate([(-2, -16), (-2, 8), (-17, 8)], "sail")
    return icon.plate([(-20, 11), (20, 11), (13, 20), (-14, 20)], "wood", 2, paint=toned(0.9))


def heart_of_oak() -> Emblem:
    outline = curve((0, -8), (0, -8), (9, -21), (25, -7), (0, 19), (0, 19), (-25, -7), (-9, -21))
    return Emblem().plate(outline, "red", bevel=5, paint=toned(0.5))


EQUIPMENT = {
    "cutlass": cutlass,
    "linstock": linstock,
    "whaling_iron": harpoon,
    "sabre": sabre,
    "oilskin": oilskin,
    "cuirass": gear.heavy_armour,
    "rune_cloak": rune_cloak,
    "spyglass": spyglass,
    "sextant": sextant,
    "ledger": ledger,
}
SKILLS = {
    "gunnery": lambda: medal(gear.salvo(), "navy"),
    "whaling": lambda: medal(harpoon(), "navy"),
    "ramming": lambda: medal(ram(), "navy", 0.86),
    "sea_lore": lambda: medal(spells.riptide(), "plum"),
    "boarding": lambda: medal(gear.dagger(), "navy"),
    "navigation": lambda: medal(wheel(), "pine", 0.86),
    "stowage": lambda: medal(crate(), "pine", 0.86),
    "discipline": lambda: medal(gear.guard(), "auburn"),
    "tactics": lambda: medal(flags(), "auburn"),
    "legend": lambda: medal(gear.leader(), "auburn", 0.86),
}

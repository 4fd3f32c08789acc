"""Icons for what is traded, and for the numbers of a ship."""

import numpy as np

from tools.art.icons.emblem import Emblem, curve, mirrored, spiral, star
from tools.art.icons.spells import twinkle
from tools.art.props.measures import everywhere, toned
from tools.art.sdf import Floats
from tools.art.sdf.model import Strokes


def fish() -> Emblem:
    def scales(x: Floats, y: Floats, z: Floats) -> Strokes:
        gill = np.abs(np.hypot(x + 17, y) - 10) < 0.6
        return [
            (y > 2, "silver"),
            (everywhere(x), 0.5),
            (gill, -1.5),
            (np.hypot(x + 12, y + 2) < 1.6, "*ink"),
        ]

    icon = Emblem().plate([(12, 0), (25, -10), (22, 0), (25, 10)], "blue")
    icon.plate([(-6, -7), (4, -15), (9, -5)], "blue").plate([(-3, 2), (6, 3), (3, 8)], "blue", 6.5, 0.8)
    icon.ball((0, 0, 0), (18, 9.5, 5), "teal", paint=scales)
    return icon.turned(28)


def timber() -> Emblem:
    def rings(x: Floats, y: Floats, z: Floats) -> Strokes:
        end = (z > 12.4) & (np.hypot(x, y) < 6.4)
        return [(end, "straw"), (end, 1.2), (end & (np.hypot(x, y) % 3 < 0.9), -1)]

    pile = Emblem()
    for x, y in ((-8, 7), (8, 7), (0, -7)):
        pile.cone((x, y, 0), 7.8, 7.8, 26, "wood", paint=rings)
    return tilted(pile, -14, 32)


def iron() -> Emblem:
    pile = Emblem()
    for x, y in ((-8, 5), (8, 5), (0, -4)):
        pile.slab((x, y, 0), mirrored((5.4, -4.4), (7.6, 4.4)), 13, "steel", 0.8, paint=toned(0.3))
    return tilted(pile, -22, 30)


def cloth() -> Emblem:
    def hem(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(np.sin(x * 0.7) > 0.4, 0.8), (np.abs(y - 12 - np.sin(x * 0.35) * 1.5) < 1.3, "gold")]

    icon = Emblem().plate(
        [(-16, -8), (16, -8), (16, 17), (8, 15), (0, 18), (-8, 15), (-16, 17)], "violet", paint=hem
    )
    roll = Emblem().lathe([(7.5, -17), (7.5, 17)], "violet").stroke([(0, -21), (0, 21)], 2.2, "straw")
    return icon.put(roll, 0, -9, 3, 90).turned(-14)


def spice() -> Emblem:
    icon = Emblem().lathe([(12, -5), (13, -2), (16, 6), (16, 13), (12, 19)], "straw")
    icon.lathe([(0.5, -19), (5, -14), (12.5, -5)], "red", toned(0.9))
    icon.stroke([(-13, -4), (-7, -2.5), (0, -2), (7, -2.5), (13, -4)], 2.6, "sail", z=11)
    icon.stroke(curve((-6, 5), (-3, 13), (7, 12), closed=False), 2.8, "red", 0.8, z=16)
    return icon.stroke([(-6, 4), (-7, 1.5)], 1.5, "turf", z=18)


def pearls() -> Emblem:
    def ribs(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(everywhere(x), 0.6), (np.sin(np.arctan2(x, 14 - y) * 17) > 0.5, -0.9)]

    icon = Emblem().plate([(0, 12), *spiral(0, 0, (19, 19), (165, 375))], "violet", paint=ribs)
    icon.ball((0, 9, 6), (20, 9, 10), "violet", cut=lambda x, y, z: -y, paint=ribs)
    icon.ball((0, 2, 9), 8.5, "silver", paint=toned(0.5))
    return icon.put(twinkle(5), 7, -5, 18)


def gold() -> Emblem:
    icon = Emblem()
    for level in range(6):
        icon.put(Emblem().lathe([(10, -1.6), (10, 1.6)], "gold"), -7 + level % 2, 14 - level * 4.4, -6)
    icon.cone((7, 5, 8), 12, 12, 3, "gold", paint=lambda x, y, z: [(np.hypot(x, y) > 9.6, 1)])
    return icon.put(Emblem().plate(star(8, 3, 4), "gold", paint=toned(0.9)), 7, 5, 11.5)


def crate() -> Emblem:
    def battens(x: Floats, y: Floats, z: Floats) -> Strokes:
        edges = sum((np.abs(axis) > 9).astype(int) for axis in (x, y, z)) > 1
        frame = edges | ((np.abs(x - y) < 2) & (z > 11))
        return [(frame, "straw"), (everywhere(x), 0.6), (~frame & (y % 5 < 0.8), -1)]

    box = Emblem()
    box.box((0, 0, 0), (12, 12, 12), "wood", paint=battens)
    return tilted(box, -18, 28)


def anchor() -> Emblem:
    icon = Emblem().stroke([(0, -13), (0, 18)], 2.6, "steel").stroke([(-10, -8), (10, -8)], 2.3, "brass", z=1)
    icon.stroke(spiral(0, 3, (16, 16), (15, 165)), 2.6, "steel").ring((0, -18, 0), 4.2, 1.8, "steel")
    for side in (-1, 1):
        icon.plate([(side * 17, -1), (side * 21, 10), (side * 10, 8)], "steel", 3, paint=toned(0.8))
    return icon


def tilted(model: Emblem, down: float, aside: float) -> Emblem:
    """Turned so that its top and one side show."""
    turned, tipped = Emblem(), Emblem()
    turned.attach(model, rot=(0, aside, 0))
    tipped.attach(turned, rot=(down, 0, 0))
    return tipped

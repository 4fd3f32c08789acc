"""Icons for bombs and potions."""

import numpy as np

from tools.art.icons.emblem import Emblem, Outline, curve, star
from tools.art.icons.spells import BOLT, CROSS, burning, frost, twinkle
from tools.art.props.measures import everywhere, toned

ROUND_BOTTLE = [
    *((5.4, -15), (5.4, -13), (4, -12.5)),
    *((14 * np.sin(angle), 6 - 14 * np.cos(angle)) for angle in np.linspace(0.3, 2.75, 14)),
]


def _bottle(profile: Outline, liquid: str, level: float) -> Emblem:
    return Emblem().lathe(
        profile, "teal", lambda x, y, z: [(y > level, liquid), (y > level, 0.4), (y < level + 1.2, 1.3)]
    )


def _cork(y: float) -> Emblem:
    return Emblem().lathe([(4, y - 5), (3.2, y)], "straw")


def _fuse(x: float, y: float) -> Emblem:
    fuse = Emblem().stroke(curve((x, y), (x + 1, y - 6), (x + 7, y - 6), closed=False), 1.3, "sail")
    fuse.put(Emblem().plate(star(7, 3, 6), "orange", paint=toned(0.7)), x + 9, y - 5, 2)
    return fuse.put(twinkle(4), x + 9, y - 5, 3)


def powder_bomb() -> Emblem:
    icon = Emblem().lathe([(4.6, -13), (4.6, -8)], "gold").put(_fuse(0, -13))
    icon.ball((0, 5, 0), 15, "rock", paint=lambda x, y, z: [(np.hypot(x + 6, y + 6) < 2.8, "*white")])
    return icon.turned(18)


def fire_flask() -> Emblem:
    profile = [(4.6, -9), (3.6, -7), (3.6, -3), (11, 2), (12.5, 9), (11, 16), (7, 20)]
    flask = _bottle(profile, "orange", 2).stroke([(-4, -6), (4, -6), (9, -2)], 1.7, "sail", z=4).turned(-18)
    return flask.put(burning(), -2, -16, scale=0.5)


def frost_flask() -> Emblem:
    flask = _bottle([(5.4, -15), (4, -13), (4, -7), (16, 15), (14.5, 19)], "blue", -2).put(_cork(-15))
    return flask.put(frost(), 0, 7, 15, scale=0.44)


def thunder_pot() -> Emblem:
    profile = [(2, -17), (3, -14), (10, -11), (8, -8), (15, -3), (17, 4), (14.5, 12), (9, 18)]
    pot = Emblem().lathe(profile, "violet", lambda x, y, z: [(y < -9, "brass"), (y > 15.5, "brass")])
    for side in (-1, 1):
        pot.ring((side * 15, -5, 0), 4, 1.4, "brass")
    return pot.put(Emblem().plate(BOLT, "*fire"), 0, 2, 18, scale=0.55)


def mining_charge() -> Emblem:
    stick = Emblem().lathe(
        [(4.6, -13), (4.6, 19)],
        "red",
        lambda x, y, z: [(everywhere(x), 0.4), (np.abs(np.abs(y - 3) - 8) < 1.7, "straw")],
    )
    return Emblem().put(stick, -8.5).put(stick, 8.5).put(stick, z=4).put(_fuse(0, -13)).turned(22)


def tonic() -> Emblem:
    bottle = _bottle(ROUND_BOTTLE, "red", -3).put(_cork(-15))
    return bottle.put(Emblem().plate(CROSS, "*white"), 0, 5, 15, scale=0.4)


def draught() -> Emblem:
    icon = Emblem()
    icon.box((0, 5, 0), (11.5, 14, 6), "teal", 3.5, paint=lambda x, y, z: [(y > -9, "turf"), (y < 0, 0.8)])
    icon.put(_bottle([(5.4, -15), (4.4, -13), (4.4, -8)], "turf", 0)).put(_cork(-15))
    for y in (1, 9):
        icon.stroke([(-5.5, y + 4), (0, y - 1), (5.5, y + 4)], 1.6, "*white", z=7)
    return icon


def ether() -> Emblem:
    vial = _bottle([(5, -17), (3.4, -15), (3.4, -10), (10.5, -2), (9, 6), (1, 23)], "violet", -5)
    vial.ball((0, -20, 0), 3.8, "gold")
    return (
        vial.turned(20)
        .put(twinkle(6), -1, 1, 12)
        .put(twinkle(5.5, "*cyan"), 15, 9)
        .put(twinkle(4, "*cyan"), -13, -13)
    )

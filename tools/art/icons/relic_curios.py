"""Icons for the Voyage's relics: papers, instruments, creatures and oddments."""

import numpy as np

from tools.art.icons import gear, spells
from tools.art.icons.emblem import Emblem, curve, mirrored, spiral, star
from tools.art.icons.loot import Draw
from tools.art.icons.relic_arms import block, disc
from tools.art.props.measures import everywhere, toned


def _book(cover: str) -> Emblem:
    book = Emblem().plate(block(-14, -17, 18, 22), "sail", -3, paint=toned(1))
    return book.plate(block(-16, -20, 15, 18), cover).stroke([(-15, -18), (-15, 19)], 2.6, cover)


def _paper(*lines: float) -> Emblem:
    paper = Emblem().plate(block(-14, -19, 14, 19), "sail", paint=toned(1))
    for y in lines:
        paper.stroke([(-8, y), (8, y)], 0.8, "tar")
    return paper


def _coin(radius: float) -> Emblem:
    coin = Emblem().plate(disc(0, 0, radius), "gold", paint=toned(0.5))
    return coin.plate(star(radius * 0.7, radius * 0.3, 4), "gold", 1, 0.6, toned(1.5))


def _jar(glass: str) -> Emblem:
    jar = Emblem().lathe([(10, -14), (15, -9), (15, 17), (12, 20)], glass)
    return jar.lathe([(11.5, -20), (11.5, -14)], "brass")


def _die(*pips: tuple[float, float]) -> Emblem:
    die = Emblem().plate(block(-11, -11, 11, 11), "white", 0, 3, toned(1))
    for x, y in pips:
        die.ball((x, y, 0), (2.2, 2.2, 0.8), "*ink")
    return die


def star_reckoner() -> Emblem:
    icon = Emblem().stroke(spiral(0, -14, (32, 32), (55, 125)), 2.8, "gold")
    icon.stroke([(-17, 12), (0, -14), (17, 12)], 1.8, "brass").stroke([(0, -14), (6, 22)], 1.5, "steel", z=3)
    icon.stroke([(-17, -3), (9, -8)], 2, "navy", 3.2, z=5)
    return icon.put(spells.twinkle(8), 18, -16, 3)


def jade_kettle() -> Emblem:
    icon = Emblem().stroke(curve((10, 11), (19, 8), (19, -1), (24, -3), closed=False), 3.4, "leaf", 1.8)
    icon.ball((0, 7, 0), (16, 13, 13), "leaf", paint=lambda x, y, z: [(np.abs(y) < 1.4, "gold")])
    icon.ball((0, -7, 0), 3, "gold")
    return icon.stroke(spiral(0, -5, (13, 13), (170, 370)), 1.7, "straw")


def turned_coat() -> Emblem:
    coat = mirrored((0, -13), (6, -19), (15, -16), (24, 6), (17, 9), (12, -3), (15, 21), (0, 19))
    icon = Emblem().plate(coat, "red", bevel=2.5, paint=lambda x, y, z: [(x > 0, "blue"), (y > -30, 0.6)])
    for y in (-6, 2, 10):
        icon.ball((0, y, 0), 2, "gold")
    return icon.stroke([(-7, -18), (0, -11), (7, -18)], 1.6, "gold")


def wolfs_share() -> Emblem:
    head = mirrored((0, -13), (7, -14), (16, -25), (17, -8), (21, 2), (8, 10), (5, 17))
    icon = Emblem().plate(head, "ashen", bevel=4, paint=toned(0.6))
    for side in (-1, 1):
        icon.stroke([(side * 5, -1), (side * 10, -4)], 1.5, "*fire")
    icon.ball((0, 10, 1), (3.6, 2.6, 2), "*ink")
    return icon.put(_coin(7), 0, 20, -1)


def signal_book() -> Emblem:
    icon = _book("navy").stroke([(-6, -13), (-6, 13)], 1, "white", z=1)
    icon.plate([(-5, -13), (11, -8), (-5, -2)], "gold", 2, paint=toned(1))
    return icon.plate(block(-5, 0, 8, 10), "red", 2, paint=toned(1)).turned(-8)


def album() -> Emblem:
    icon = _book("pine")
    for side in (-1, 1):
        icon.ball((side * 6, -5, 1), (5.5, 6.5, 1), "orange", paint=toned(1))
        icon.ball((side * 4.5, 5, 1), (4, 4.6, 1), "gold", paint=toned(1))
    return icon.stroke([(0, -8), (0, 8)], 1.2, "black", z=2).turned(8)


def parish_register() -> Emblem:
    steeple = mirrored((0, -17), (4, -5), (4, 1), (9, 4), (9, 12))
    icon = _book("plum").plate(steeple, "white", 2, 1, toned(1))
    return icon.stroke([(x, 12 + 1.4 * np.sin(x / 1.6)) for x in range(-11, 12)], 1.5, "foam", z=3)


def short_muster() -> Emblem:
    icon = Emblem().plate([(-17, -16), (17, -16), (17, 14), (9, 10), (2, 16), (-7, 11), (-17, 15)], "sail")
    for x in (-9, -3, 3, 9):
        icon.stroke([(x, -8), (x - 1, 5)], 1.2, "tar")
    icon.ball((0, -16, 1), 3.4, "steel")
    return icon.turned(-8)


def marque() -> Emblem:
    icon = _paper(-11, -6, -1).stroke([(-15, -19), (15, -19)], 3.2, "sail")
    icon.stroke([(0, 25), (5, 11), (12, 24)], 2, "blue", z=1)
    return icon.put(Emblem().plate(star(8.5, 7, 10), "red", paint=toned(0.7)), 5, 11, 5).turned(10)


def bond() -> Emblem:
    note = Emblem().plate(block(-21, -12, 21, 12), "leaf").plate(block(-17, -8, 17, 8), "sail", 1, 0.5)
    icon = Emblem().put(note, 0, -7, turn=-14).put(_coin(6), 0, -7, 3)
    return icon.put(_coin(7.5), 13, 12, 4).put(_coin(7.5), 1, 15, 7)


def weather_glass() -> Emblem:
    icon = Emblem().plate(
        disc(0, 2, 17), "white", paint=lambda x, y, z: [(x < 0, "blue"), (everywhere(x), 1.0)]
    )
    icon.ring((0, 2, 0), 17, 2.8, "brass")
    icon.ring((0, -21, 0), 3.6, 1.4, "brass")
    icon.put(Emblem().plate(spells.DROP, "*cyan"), -8, 2, 2, scale=0.42)
    return icon.put(Emblem().plate(star(6, 3.4, 8), "orange"), 8, 5, 2).stroke(
        [(-2, 13), (3, -11)], 1.8, "black", 0.8, z=4
    )


def toll_lantern() -> Emblem:
    icon = Emblem().lathe([(3, -19), (13, -10)], "brass").lathe([(9, -10), (11, 14)], "*fire")
    icon.lathe([(13, 14), (14, 19)], "brass").ring((0, -22, 0), 3.8, 1.3, "brass")
    for x in (-7, 7):
        icon.stroke([(x * 0.85, -10), (x, 14)], 1.1, "iron", z=8)
    return icon.put(_coin(8), 14, 14, 16)


def hourglass() -> Emblem:
    tag = Emblem().plate(mirrored((0, -9), (6, -4), (6, 10)), "red", paint=toned(0.8))
    icon = Emblem().put(gear.wait(), -4, turn=-18).stroke([(-3, 0), (8, -2), (15, 3)], 0.9, "white", z=14)
    return icon.put(tag, 17, 10, 15, -20)


def ships_cat() -> Emblem:
    head = mirrored((0, -12), (7, -12), (17, -22), (18, -6), (20, 5), (13, 15), (0, 18))
    icon = Emblem().plate(
        head, "orange", bevel=4, paint=lambda x, y, z: [(y > -30, 0.6), ((y < -5) & (x % 5 < 1.6), -1.2)]
    )
    for side in (-1, 1):
        icon.ball((side * 8, 0, 0), (4, 3.2, 1), "*acid")
        icon.ball((side * 8, 0, 1), (1.1, 3, 1), "*ink")
        for y in (6, 13):
            icon.stroke([(side * 7, 9), (side * 24, y)], 0.6, "*white", z=1)
    return icon.plate([(-3, 6), (3, 6), (0, 10)], "black", 2, 0.5)


def albatross() -> Emblem:
    wings = mirrored((0, -5), (11, -13), (20, -11), (29, 2), (18, -3), (10, -3), (3, 5), (5, 16), (0, 14))
    icon = Emblem().plate(wings, "white", paint=lambda x, y, z: [(np.abs(x) > 17, "rock"), (y > -30, 1.0)])
    icon.stroke([(0, 6), (0, -11)], 3.6, "white", z=1).stroke([(0, -14), (0, -21)], 1.8, "gold", 0.8, z=1)
    return icon.turned(35)


def shilling() -> Emblem:
    icon = Emblem().lathe([(11, -9), (13, 20)], "steel", lambda x, y, z: [(np.abs(y - 5) > 11, 1.2)])
    for x in (-7, 0, 7):
        icon.ball((x, -11 - 2 * (x == 0), 4), 6, "white", paint=toned(1))
    return icon.stroke(spiral(12, 5, (9, 9), (-90, 90)), 2.3, "steel").put(_coin(6), 0, 8, 15)


def empty_purse() -> Emblem:
    bag = curve(*mirrored((0, -8), (10, -10), (4, -2), (15, 10), (18, 21), (6, 18), (0, 21)))
    icon = Emblem().plate(bag, "wood", bevel=3, paint=toned(0.8)).stroke([(-6, -2), (6, -2)], 1.5, "red")
    moth = Emblem().plate(mirrored((0, -1), (8, -6), (8, 0), (5, 5), (0, 2)), "white", paint=toned(1))
    icon.plate(block(1, 7, 9, 14), "straw", 1, 0.5, toned(1.2))
    return icon.put(moth.stroke([(0, -3), (0, 4)], 1, "rock"), 10, -18, turn=25)


def bone_dice() -> Emblem:
    seven = _die((0, 0), *((x, y) for x in (-5.5, 5.5) for y in (-5.5, 0, 5.5)))
    return Emblem().put(_die((-5, -5), (0, 0), (5, 5)), -10, -9, -6, -18).put(seven, 9, 8, turn=14)


def salamander_skin() -> Emblem:
    icon = Emblem().stroke(curve((0, -9), (4, 3), (-3, 15), (4, 25), (13, 20), closed=False), 6, "orange", 1)
    icon.ball((-1, -17, 0), (6, 7.5, 5), "orange")
    for side, y in ((-1, -7), (1, -7), (-1, 7), (1, 7)):
        icon.stroke([(0, y), (side * 11, y + 2), (side * 14, y - 3)], 2.3, "orange")
    for x, y in ((-4, -19), (2, -19), (1, -7), (2, 0), (1, 7)):
        icon.ball((x, y, 4.5), 1.7, "*ink")
    return icon.turned(35)


def storm_jar() -> Emblem:
    return _jar("plum").put(Emblem().plate(spells.BOLT, "*fire"), 0, 4, 17, scale=0.62)


def shipworm() -> Emblem:
    icon = _jar("teal").stroke(spiral(0, 2, (2, 9), (0, 600)), 1.6, "pale", 2.4, z=16)
    plank = Emblem().plate(block(-21, -4.5, 21, 4.5), "straw", paint=toned(0.9))
    for x, y in ((-15, 0), (-7, 1), (4, -1), (14, 1)):
        plank.ball((x, y, 0), (2, 2, 0.8), "*ink")
    return icon.put(plank, 0, 17, 20, -8)


def leech_jar() -> Emblem:
    icon = Emblem().lathe(
        [(2, -22), (3, -18), (12, -13), (9, -10), (17, -2), (15, 10), (7, 17), (11, 21)], "white"
    )
    icon.stroke(curve((-10, 7), (-6, -6), (1, 9), (9, -3), closed=False), 1.6, "black", 3, z=17)
    return icon.put(Emblem().plate(spells.DROP, "red"), 17, 14, 10, scale=0.55)


def towing_kite() -> Emblem:
    kite = Emblem().plate(
        mirrored((0, -17), (13, -4), (0, 18)), "red", paint=lambda x, y, z: [(x * (y + 4) > 0, "gold")]
    )
    icon = Emblem().put(kite, 7, -8, turn=30)
    icon.stroke(curve((-2, 7), (-2, 17), (-14, 12), (-20, 22), closed=False), 0.9, "sail")
    for x, y in ((-6, 14), (-17, 17)):
        icon.put(Emblem().plate(mirrored((0, -1), (4, -3), (4, 3), (0, 1)), "blue"), x, y, 2, 60, 1.2)
    return icon


def witch_ball() -> Emblem:
    icon = Emblem()
    icon.ball(
        (0, 4, 0), 17, "leaf", paint=lambda x, y, z: [(np.abs(np.abs(x) + np.abs(y) - 15) < 1.2, "straw")]
    )
    icon.ring((0, -17, 0), 4.6, 1.6, "straw")
    return icon.put(Emblem().plate(star(9, 2.6, 4), "*magic"), 0, 3, 19)


def drowned_crown() -> Emblem:
    crown = mirrored((0, -19), (7, -4), (20, -15), (16, 11))
    icon = Emblem().plate(
        crown, "gold", bevel=2.5, paint=lambda x, y, z: [(y > 2 + 2 * np.sin(x / 2), "teal")]
    )
    for x, length in ((-11, 19), (1, 23), (11, 17)):
        icon.stroke([(x, 5), (x + 1.5, 12), (x - 1, length)], 2, "pine", 1, z=1)
    icon.ball((0, -4, 0), 3, "white")
    return icon


ICONS: dict[str, Draw] = {
    draw.__name__: draw
    for draw in (
        *(star_reckoner, jade_kettle, turned_coat, wolfs_share, signal_book, album, parish_register),
        *(short_muster, marque, bond, weather_glass, toll_lantern, hourglass, ships_cat, albatross),
        *(shilling, empty_purse, bone_dice, salamander_skin, storm_jar, shipworm, leech_jar, towing_kite),
        *(witch_ball, drowned_crown),
    )
}

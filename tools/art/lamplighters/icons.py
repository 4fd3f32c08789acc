"""The example mod's spells and conditions."""

from tools.art.icons import gear, spells
from tools.art.icons.emblem import Emblem, mirrored, star


def beacon() -> Emblem:
    icon = Emblem().put(Emblem().plate(star(19, 9, 8), "orange"), 0, -8, -4)
    tower = mirrored((4.5, -2), (8.5, 22))
    icon.plate(tower, "white", paint=lambda x, y, z: [(y % 10 < 5, "red")])
    icon.ball((0, -8, 0), 6, "*fire")
    return icon.plate(mirrored((0, -19), (7, -13)), "iron").plate(mirrored((8, -3), (8, 0)), "iron")


def kindle() -> Emblem:
    return Emblem().put(spells.burning(), 3, 0, scale=0.9).put(spells.mend(), -10, 10, 8, scale=0.5)


def sear() -> Emblem:
    return Emblem().plate(star(22, 11, 8), "gold", -6).put(spells.firebolt(), turn=45, scale=0.85)


def dazzled() -> Emblem:
    icon = Emblem().plate(star(22, 10, 10), "gold", -4)
    icon.ball((0, 0, 0), (13, 8, 3), "white")
    icon.ball((0, 0, 2.5), (4, 4, 2), "*ink")
    return icon


def scorched() -> Emblem:
    return gear.heavy_armour().put(spells.burning(), 8, 8, 10, scale=0.55)


def blazing() -> Emblem:
    return Emblem().put(spells.burning(), z=-6).put(gear.sword(), z=4, scale=0.8)


ICONS = {draw.__name__: draw for draw in (beacon, kindle, sear, dazzled, scorched, blazing)} | {
    "kindled": kindle
}

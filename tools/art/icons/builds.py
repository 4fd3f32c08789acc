"""Icons for the heroes' builds, and for the spells, bombs and conditions that their perks bring."""

from tools.art.icons import alchemy, gear, loot, spells
from tools.art.icons.emblem import Emblem, mirrored, spiral, star
from tools.art.icons.loot import Draw, badged


def _hook() -> Emblem:
    icon = Emblem().stroke([(0, -8), *spiral(-8, 10, (8, 8), (0, 200))], 2.8, "steel", 1)
    for y in (-12, -19, -26):
        icon.ring((0, y, 0), 3.6, 1.3, "brass")
    return icon.turned(35)


def grapnel() -> Emblem:
    icon = (
        Emblem()
        .stroke([(0, -18), (0, 10)], 2.2, "steel")
        .stroke(spiral(-7, 12, (7, 12), (0, 200)), 1.4, "straw")
    )
    for side in (-1, 1):
        icon.stroke([(side * x, y) for x, y in spiral(7, -11, (8, 8), (200, 390))], 2.2, "steel", 0.8)
    return icon.turned(30)


def arrow_rain() -> Emblem:
    icon = Emblem()
    for x, y in ((-14, -3), (0, 4), (14, -5)):
        icon.put(gear.arrow(), x, y, turn=195, scale=0.8)
    return icon


def wildfire() -> Emblem:
    flames = (
        Emblem().put(spells.burning(), -13, 7, -3, scale=0.62).put(spells.burning(), 13, 7, -3, scale=0.62)
    )
    return flames.put(spells.burning(), scale=0.95)


def falling_star() -> Emblem:
    return Emblem().put(spells.fireball()).put(Emblem().plate(star(13, 5.5, 5), "*white"), -3, 4, 13)


def whirlpool() -> Emblem:
    icon = Emblem().plate(spiral(0, 0, (19, 19), (0, 345)), "navy", -2)
    for start in (0, 120, 240):
        icon.stroke(spiral(0, 0, (2, 20), (start, start + 320)), 1, "foam", 2.6)
    return icon


def rocket() -> Emblem:
    icon = Emblem().lathe([(0.5, -24), (7.5, -12)], "gold").lathe([(5.5, -12), (5.5, 9)], "red")
    return icon.plate(mirrored((0, 9), (6, 10), (8, 19), (3, 16), (0, 27)), "*fire").turned(40)


def chokedamp() -> Emblem:
    icon = Emblem().lathe([(5, 0), (4, 5), (12, 12), (11, 21)], "teal")
    for x, y, size in ((1, -4, 2.5), (-3, -11, 5), (6, -15, 7), (15, -12, 5), (-13, -17, 3)):
        icon.ball((x, y, 0), size, "violet")
    return icon


def quarry() -> Emblem:
    icon = Emblem()
    for layer, (radius, material) in enumerate(((19, "red"), (13, "white"), (7, "red"))):
        icon.plate(spiral(0, 0, (radius, radius), (0, 345)), material, layer)
    return icon.put(gear.arrow(), 12, -12, 6, 225, 0.7)


def sundered() -> Emblem:
    return gear.heavy_armour().stroke([(5, -17), (-4, -6), (4, 2), (-4, 11), (1, 20)], 2.2, "*fire", z=6)


ICONS: dict[str, Draw] = {
    **{draw.__name__: draw for draw in (grapnel, arrow_rain, wildfire, falling_star, whirlpool)},
    **{draw.__name__: draw for draw in (rocket, chokedamp, quarry, sundered)},
    "chain_hook": _hook,
    "shield_charge": badged(gear.move, gear.sword),
    "relieve": badged(gear.guard, gear.move),
    "sidestep": badged(gear.move, spells.exhausted),
    "sea_mist": badged(spells.ward, spells.riptide),
    "following_sea": badged(spells.riptide, gear.wait),
    "breaking_wave": badged(spells.riptide, spells.gust),
    "ground_slam": badged(spells.quake, spells.gust),
    "pile_driver": badged(gear.hammer, spells.quake),
    "quicksilver": badged(alchemy.ether, gear.wait),
    "rallied": badged(loot.company_colours, gear.sword),
    "chilled": badged(gear.boot, spells.frost),
    "bulwark": badged(gear.heavy_armour, gear.guard),
    "vanguard": badged(gear.sword, loot.company_colours),
    "hawkeye": badged(gear.bow, quarry),
    "harrier": badged(gear.move, gear.bow),
    "firebrand": badged(spells.burning, gear.staff),
    "stormcaller": badged(spells.lightning, spells.gust),
    "demolisher": badged(alchemy.powder_bomb, rocket),
    "apothecary": badged(chokedamp, alchemy.tonic),
    "fencer": badged(gear.sword, gear.guard),
    "corsair": badged(gear.dagger, spells.exhausted),
    "wellspring": badged(spells.mend, spells.riptide),
    "undertow": badged(whirlpool, gear.spear),
    "wrecker": badged(spells.quake, gear.hammer),
    "berserker": badged(gear.axe, _hook),
}

"""Icons for running a realm: buildings, technologies, resources, yields, diplomacy and an army's orders."""

from collections.abc import Callable
from functools import partial

from tools.art.chart import towns, works
from tools.art.icons import alchemy
from tools.art.icons import gear as weapons
from tools.art.icons.emblem import Emblem, curve, spiral, star
from tools.art.icons.spells import burning, twinkle
from tools.art.port import gear, goods, houses
from tools.art.port.buildings import signed, town
from tools.art.props.measures import toned
from tools.art.sdf import Model
from tools.art.troops import guns
from tools.art.troops.earthworks import sandbags
from tools.art.troops.soldiers import SOLDIERS
from tools.art.vessels.rigging import Rig
from tools.art.vessels.ships import carrack

Drawings = dict[str, Callable[[], Emblem]]


def _standing(model: Model, down: float = -16, aside: float = -22, scale: float = 1) -> Emblem:
    """A model that stands on the ground, turned to be an icon."""
    upright = Emblem()
    upright.attach(model, (0, 20, 0), (90, 0, 0), scale)
    return goods.tilted(upright, down, aside)


def _work(draw: Callable[[int], Model], down: float, aside: float = 0) -> Callable[[], Emblem]:
    return lambda: _standing(draw(1), down, aside)


def food() -> Emblem:
    icon = Emblem()
    for lean in (-28, 0, 28):
        ear = Emblem().stroke([(0, 14), (0, -16)], 1.1, "straw")
        ear.ball((0, -25, 0), (2.4, 4.2, 2.4), "gold")
        for y in (-20, -14.5, -9):
            for way in (-1, 1):
                ear.ball((way * 2.7, y, 1), (2.3, 4, 2.3), "gold", rot=(0, 0, way * 30))
        icon.put(ear, 0, 0, -abs(lean) / 8, lean)
    return icon.stroke([(-3.5, 2), (3.5, 2)], 2, "red", z=2)


def production() -> Emblem:
    return _cog().put(weapons.hammer(), 2, 0, 8, scale=0.8)


def _cog() -> Emblem:
    icon = Emblem()
    icon.ring((0, 0, 0), 11, 4.6, "brass", paint=toned(0.4))
    for tooth in range(8):
        icon.put(Emblem().plate([(-4, -13), (-2.8, -21), (2.8, -21), (4, -13)], "brass", 2), turn=tooth * 45)
    return icon


def citizens() -> Emblem:
    icon = Emblem()
    for x, y, z, coat, hair in (
        (-11, -4, -8, "turf", "blond"),
        (11, -4, -8, "red", "black"),
        (0, 2, 6, "blue", "auburn"),
    ):
        icon.ball((x, y + 15, z), (10.5, 14, 7), coat, cut=lambda x, y, z: y, paint=toned(0.3))
        icon.ball((x, y - 5, z), 6.6, "skin", paint=toned(0.5))
        icon.ball((x, y - 6.6, z - 1), 7, hair)
    return icon


def war() -> Emblem:
    return Emblem().put(burning(), 0, -2, -12).put(gear.crossed_swords())


def peace() -> Emblem:
    wing = curve((-3, 3), (-17, -6), (-18, -21), (-18, -21), (-3, -13), (5, -2))
    icon = Emblem().plate([(-8, 4), (-23, 8), (-19, 17), (-4, 10)], "white")
    icon.ball((0, 6, 0), (13, 7.5, 6), "white", rot=(0, 0, -22), paint=toned(0.5))
    icon.ball((11, -3, 1), 5.4, "white", paint=toned(0.5))
    icon.ball((12.4, -4, 5.6), 1.1, "*ink")
    icon.plate(wing, "white", 8).stroke([(15, -3), (20, -2)], 1.8, "gold", 0.5)
    for x, y in ((22, 3), (17, 6), (21, 10)):
        icon.ball((x, y, 3), (2, 3.8, 1.4), "turf", rot=(0, 0, (19 - x) * 16))
    return icon


def pact() -> Emblem:
    icon = Emblem()
    for x, z, field in ((-9, 0, "blue"), (9, 6, "orange")):
        shield = Emblem().plate(weapons.shield_outline(), "gold")
        shield.put(Emblem().plate(weapons.shield_outline(), field), z=1.5, scale=0.8)
        icon.put(shield.put(twinkle(8), z=3), x, x / 4, z, x, 0.8)
    return icon


def _arrow(material: str) -> Emblem:
    """Pointing right."""
    return Emblem().plate([(-14, -4), (2, -4), (2, -10), (15, 0), (2, 10), (2, 4), (-14, 4)], material)


def deal() -> Emblem:
    return Emblem().put(_arrow("gold"), 5, -9).put(_arrow("teal"), -5, 9, turn=180)


def golden_age() -> Emblem:
    icon = Emblem().plate(star(23, 13, 12), "gold", paint=toned(0.1))
    icon.ball((0, 0, 0), (12, 12, 5), "*fire")
    return icon


def fortify() -> Emblem:
    return (
        Emblem()
        .put(weapons.guard(), 0, -1, -14, scale=0.85)
        .put(_standing(sandbags(1), -10, 0, 1.5), 0, 2, 12)
    )


def _ferrying(turn: float) -> Emblem:
    icon = Emblem().plate(curve((-21, 6), (-21, 6), (21, 6), (21, 6), (15, 19), (-15, 19)), "wood")
    icon.stroke([(-21, 6), (21, 6)], 1.6, "gold", z=1)
    icon.stroke(
        curve((-22, 19), (-13, 15), (-5, 22), (5, 15), (13, 22), (22, 17), closed=False), 2.2, "foam", z=3
    )
    return icon.put(_arrow("turf" if turn < 0 else "gold"), 0, -10, 4, turn)


def _on_turf(icon: Emblem) -> Emblem:
    icon.box((0, 0, -4), (19, 19, 2), "turf", 1.5, paint=toned(-0.5))
    return icon


def road() -> Emblem:
    bends = curve(
        (-17, 19),
        (-17, 19),
        (-9, 3),
        (5, -5),
        (-1, -19),
        (-1, -19),
        (7, -19),
        (7, -19),
        (17, -4),
        (6, 8),
        (8, 19),
        (8, 19),
    )
    return _on_turf(Emblem().plate(bends, "sail", bevel=0.8, paint=toned(-0.2)))


def rail() -> Emblem:
    icon = Emblem()
    for y in range(-14, 15, 7):
        icon.box((0, y, 0), (11.5 + y * 0.3, 2, 1.5), "wood", paint=toned(0.4))
    for way in (-1, 1):
        icon.stroke([(way * 4, -18), (way * 11, 18)], 1.3, "silver", 1.9, z=3)
    return _on_turf(icon)


def barricade() -> Emblem:
    icon = Emblem().stroke([(-21, 3), (21, 3)], 3.2, "wood")
    for x in (-13, 0, 13):
        icon.stroke([(x - 7, 18), (x + 8, -17)], 2.8, "straw", 0.9, z=4)
        icon.stroke([(x + 7, 18), (x - 8, -17)], 2.8, "straw", 0.9, z=-4)
    return icon


def masonry() -> Emblem:
    icon = Emblem()
    for course, row in enumerate(((-14, 0, 14), (-7, 7), (0,))):
        for x in row:
            icon.box((x, 10 - course * 10, 0), (6.6, 4.6, 6), "lime", 1, paint=toned(0.4))
    return goods.tilted(icon, -14, 20)


def drum() -> Emblem:
    body = Emblem().lathe([(15, -7), (15, 13)], "blue")
    body.lathe([(14, -10), (14, -7)], "sail", toned(1))
    for y in (-7, 13):
        body.ring((0, y, 0), 15, 1.9, "red", rot=(90, 0, 0))
    body.stroke(
        [(x, 11 if step % 2 else -5) for step, x in enumerate(range(-12, 13, 6))], 0.9, "white", z=15.5
    )
    icon = goods.tilted(body, -24, 0)
    for way in (-1, 1):
        icon.stroke([(way * 18, -23), (way * 3, -11)], 1.2, "straw", 2, z=12)
    return icon


def anvil() -> Emblem:
    face = [
        (-22, -7),
        (17, -7),
        (17, 0),
        (7, 3),
        (7, 10),
        (13, 14),
        (13, 18),
        (-13, 18),
        (-13, 14),
        (-6, 10),
        (-6, 3),
        (-15, 0),
    ]
    icon = Emblem().plate(face, "steel").stroke([(-6, -10), (10, -10)], 3, "*fire")
    return icon.put(twinkle(6, "*fire"), -12, -17).put(twinkle(4, "*fire"), 12, -19)


def steam() -> Emblem:
    icon = Emblem().put(_cog(), -3, 6, scale=0.8)
    for x, y, radius in ((3, -9, 5), (10, -14, 7), (17, -7, 5)):
        icon.ball((x, y, 6), radius, "white", paint=toned(0.4))
    return icon


def palace() -> Emblem:
    model = houses.house(5, 2, "white", "blue")
    for x, radius, height in ((-22, 5, 26), (22, 5, 26), (0, 7, 42)):
        model.attach(houses.tower(radius, height, "gold"), (x, 7, 0))
    return _standing(model, -6)


def granary() -> Emblem:
    return signed(town, "straw", food)


def great_lighthouse() -> Emblem:
    rays = Emblem().plate(star(25, 8, 8), "*fire")
    return _standing(houses.lighthouse(), -6, 0, 0.55).put(rays, 0, -20, -14, scale=0.85)


def star_forge() -> Emblem:
    icon = Emblem().put(anvil(), 0, 8, scale=0.9).put(weapons.starkeel(), 0, -13, 8, scale=0.62)
    return icon.stroke(spiral(0, -9, (20, 20), (160, 380)), 1.5, "*magic", z=-6)


def _walls() -> Emblem:
    model = Model()
    model.box((0, 0, 10), (17, 3, 10), "white", paint=houses.masonry)
    model.rod((0, 0, 0), (0, 0, 7), 5.5, "tar", cut=lambda x, y, z: abs(y) - 3.4)
    for x in (-8, 0, 8):
        model.box((x, 1, 22), (2.4, 2, 2.2), "white")
    for x in (-18, 18):
        model.attach(houses.tower(6, 26, "blue"), (x, 0, 0))
    return _standing(model, -8)


BUILDINGS: Drawings = {
    **{draw.__name__: draw for draw in (palace, granary, great_lighthouse, star_forge)},
    "walls": _walls,
    "coastal_fortress": lambda: _standing(towns.battery(1), -18, 20),
    "barracks": partial(signed, town, "navy", drum),
    "workshop": partial(signed, town, "iron", production),
}
TECHNOLOGIES: Drawings = {
    "masonry": masonry,
    "engineering": _cog,
    "drill": drum,
    "shipwrighting": lambda: _standing(carrack(Rig(30, fine=False)), -8, 65),
    "gunpowder": alchemy.powder_bomb,
    "metallurgy": anvil,
    "rocketry": lambda: _standing(guns.rocket_cart(guns.Working()), -10, 65),
    "steam": steam,
}
RESOURCES: Drawings = {
    "iron": goods.iron,
    "timber": goods.timber,
    "saltpetre": _work(works.saltpetre, -14),
    "horses": _work(works.horses, -8, 70),
    "coal": _work(works.coal, -20),
}
MARKS: Drawings = {
    **{draw.__name__: draw for draw in (food, production, citizens, war, peace, pact, deal, golden_age)},
    **{draw.__name__: draw for draw in (fortify, road, rail)},
    "technology": gear.sextant,
    "army": lambda: _standing(SOLDIERS["musketeers"]("idle", 0), -8, 25),
    "bombard": weapons.salvo,
    "embark": partial(_ferrying, 90),
    "land": partial(_ferrying, -90),
    "mine": _work(works.mine, -16),
    "irrigation": _work(works.irrigation, -62),
    "fortress": _work(works.fortress, -42, 20),
    "barricade": barricade,
    "clearing": _work(works.pollution, -55),
}

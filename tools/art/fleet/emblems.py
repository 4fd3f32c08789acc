"""Icons for the kinds of weapon, and for orders."""

from tools.art.icons.emblem import Emblem, mirrored, spiral, star

_ARROW = mirrored((0, -14), (11, -1), (4, -1), (4, 12), (0, 12))
_DART = mirrored((0, -13), (3, -3), (11, 8), (3, 6), (0, 9))


def _arrow(material: str) -> Emblem:
    return Emblem().plate(_ARROW, material, 3)


def _dart(material: str = "silver") -> Emblem:
    return Emblem().plate(_DART, material, 3).stroke([(0, -4), (0, 2)], 1.6, "blue", z=3)


def _bay() -> Emblem:
    walls = [(-19, -4), (-13, -4), (-13, 12), (13, 12), (13, -4), (19, -4), (19, 18), (-19, 18)]
    return Emblem().plate(walls, "steel")


def heavy_laser() -> Emblem:
    icon = (
        Emblem()
        .stroke([(0, 20), (0, -12)], 3.5, "orange", 7)
        .stroke([(0, 18), (0, -12)], 1.5, "*white", 3.5, 6)
    )
    return icon.plate([(x, y - 13) for x, y in star(16, 6, 6)], "*fire", 9).turned(45)


def laser() -> Emblem:
    icon = Emblem()
    for x, y in ((-10, 4), (0, -6), (10, 4)):
        icon.stroke([(x, y + 13), (x, y - 10)], 1.2, "*acid", 3.4)
    return icon.turned(45)


def ion() -> Emblem:
    icon = Emblem().plate([(6, -22), (-11, 3), (-2, 3), (-6, 22), (11, -5), (2, -5)], "*cyan", 6)
    icon.ring((0, 0, 0), 15, 2.4, "violet")
    return icon


def missile() -> Emblem:
    icon = Emblem().stroke([(0, -11), (0, 9)], 3.8, "white").stroke([(0, -12), (0, -22)], 3.8, "red", 0.8)
    icon.plate(mirrored((0, -1), (10, 13), (0, 10)), "red")
    return icon.stroke([(0, 15), (0, 25)], 2.8, "*fire", 0.5).turned(45)


def torpedo() -> Emblem:
    icon = (
        Emblem().stroke([(0, -10), (0, 10)], 8, "steel", 4).plate(mirrored((0, 6), (10, 19), (0, 15)), "gold")
    )
    icon.ball((0, -13, 2), 7.4, "*magic")
    return icon.turned(45)


def lock() -> Emblem:
    icon = Emblem()
    icon.ring((0, 0, 0), 13, 2.2, "gold")
    icon.ball((0, 0, 0), 4, "red")
    for quarter in range(4):
        icon.put(Emblem().stroke([(0, 9), (0, 19)], 2, "gold", z=2), turn=quarter * 90)
    return icon


def intercept() -> Emblem:
    return Emblem().put(_dart(), 0, 7).stroke(spiral(0, 4, (20, 20), (200, 340)), 2.8, "teal")


def escort() -> Emblem:
    icon = Emblem().put(missile(), turn=-45, scale=0.85)
    return icon.put(_dart(), -14, 6, scale=0.7).put(_dart(), 14, 6, scale=0.7)


def dock() -> Emblem:
    return _bay().put(_arrow("gold"), 0, -6, turn=180)


def launch() -> Emblem:
    return _bay().put(_dart(), 0, -9, scale=1.1).stroke([(0, 2), (0, 9)], 2.2, "*cyan", 0.6)


def merge() -> Emblem:
    icon = Emblem().put(_arrow("gold"), 0, -7)
    return icon.stroke([(-14, 18), (-11, 10), (0, 3), (11, 10), (14, 18)], 3.4, "gold")


def withdraw() -> Emblem:
    icon = Emblem().stroke([(-12, 0), *spiral(2, 0, (12, 12), (180, 360)), (14, 14)], 3.4, "silver")
    return icon.put(_arrow("silver"), -11, 8, turn=180, scale=0.9)


def reserve() -> Emblem:
    icon = Emblem().put(_dart(), 0, -3, 3, scale=1.3)
    icon.ring((0, 9, 0), 17, 2.2, "*cyan", rot=(65, 0, 0))
    return icon


def thrust() -> Emblem:
    return Emblem().put(_dart(), 0, -6, scale=1.4).stroke([(0, 9), (0, 24)], 3.6, "*cyan", 0.6).turned(45)


def hold() -> Emblem:
    icon = Emblem().plate(mirrored((0, -19), (16, -13), (14, 7), (0, 20)), "teal", bevel=3)
    return icon.plate(star(10, 3.5, 4), "gold", 3)


def projector() -> Emblem:
    icon = Emblem()
    icon.ball((0, 13, 0), 5.5, "steel")
    for radius in (12, 20, 28):
        icon.stroke(spiral(0, 13, (radius, radius), (232, 308)), 2.1, "*cyan")
    return icon


def crossfire() -> Emblem:
    icon = Emblem()
    for x in (-1, 1):
        icon.stroke([(x * 10, 7), (-x * 7, -19)], 1.7, "*acid").put(_dart(), x * 14, 13, 2, -x * 33, 0.8)
    return icon.plate([(x, y - 8) for x, y in star(10, 4, 6)], "*fire", 6)


def crowding() -> Emblem:
    icon = Emblem()
    for z, (x, y) in enumerate(((0, -9), (-9, 2), (9, 2), (0, 10))):
        icon.put(_dart("red" if z == 3 else "silver"), x, y, z * 2)
    return icon


def scattered() -> Emblem:
    icon = Emblem()
    for x, y, turn in ((-12, -7, -50), (12, -9, 35), (2, 13, 160)):
        icon.put(_dart("red"), x, y, 0, turn, 0.85)
    return icon


def shaken() -> Emblem:
    icon = Emblem().put(_dart(), 0, 0, 0, 20, 1.1)
    for x in (-1, 1):
        icon.stroke([(x * 15, -15), (x * 21, -5), (x * 15, 5), (x * 21, 15)], 2.2, "*fire")
    return icon


def storm() -> Emblem:
    icon = Emblem()
    for x, y, radius in ((-12, -5, 8), (-2, -11, 10), (11, -6, 9), (0, -3, 8)):
        icon.ball((x, y, 0), (radius, radius, radius / 2), "teal")
    return icon.plate([(5, -8), (-8, 9), (-1, 9), (-5, 23), (9, 3), (2, 3)], "*white", 9)


def order() -> Emblem:
    icon = Emblem().stroke([(-14, -19), (-14, 21)], 1.8, "gold")
    icon.plate([(-13, -17), (20, -15), (9, -6), (20, 3), (-13, 5)], "red")
    return icon.plate([(x - 3, y - 6) for x, y in star(7, 2.6, 4)], "gold", 3)


EMBLEMS = (
    *(heavy_laser, laser, ion, missile, torpedo, projector),
    *(lock, intercept, escort, dock, launch, merge, withdraw, reserve, thrust, hold),
    *(crossfire, crowding, scattered, shaken, storm, order),
)

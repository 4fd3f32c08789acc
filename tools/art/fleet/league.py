"""The Tideward League builds ships that remember the sea: pointed hulls, bowsprits and sails."""

from tools.art.fleet.yard import Hull


def _clipper(bow: float, stern: float, beam: float, depth: float, x: float = 0) -> Hull:
    """A pointed hull with a deck in the side's colour."""
    hull, length = Hull(), bow - stern
    lines = [
        (0, bow),
        (beam * 0.5, bow - length * 0.16),
        (beam, bow - length * 0.5),
        (beam, stern + length * 0.1),
    ]
    lines += [(beam * 0.7, stern), (0, stern)]
    hull.deck(lines, 0, depth, "silver", x)
    hull.deck([(across * 0.62, y * 0.8) for across, y in lines], depth, depth * 0.45, "side", x)
    hull.spar((x, bow - 6, 1), (x, bow + length * 0.07, 1), depth * 0.4, "gold", 0.3)
    return hull


def _dart(length: float, radius: float = 1.9) -> Hull:
    hull = Hull()
    hull.spar((0, -4, 1), (0, length, 1), radius, "white", 0.6)
    hull.pod((0, 1, 2.4), (1, 2, 1), "side_dark")
    hull.spar((0, -6, 0), (0, -9, 0), 1.1, "*side", 0.3)
    return hull


def tern() -> Hull:
    hull = _dart(9)
    hull.wings([(0, 5), (2.5, 2), (8, -4), (0, -2)], "side")
    hull.spar((1, -3, 1), (3.6, -10, 1), 1, "white", 0.5)
    return hull


def skua() -> Hull:
    hull = _dart(7)
    hull.wings([(0, 2), (5, 6), (10, -5), (5, 0), (0, -4)], "side")
    hull.pod((0, 8, 1), 1.6, "*magic")
    return hull


def gannet() -> Hull:
    hull = _dart(12, 2.5)
    hull.wings([(0, 11), (8, -6), (0, -5)], "side")
    hull.spar((6, -6, 1.5), (6, 2, 1.5), 1.6, "side")
    return hull


def puffin() -> Hull:
    hull = _clipper(10, -8, 5.6, 2.6)
    hull.sail([(2, 2), (-7, 11), (-6, 2)], "sail")
    hull.spar((0, 7, 1.5), (0, 14, 1), 2.8, "gold", 0.5)
    hull.engine(6.4, -7, 1.7)
    return hull


def pelican() -> Hull:
    hull = _clipper(19, -13, 5, 2.6)
    hull.pod((5.6, -2, 0), (5.4, 10, 4), "side", banded=True)
    hull.rack(5, -1, 4, 2)
    hull.bridge(-8, 5, 2.6)
    hull.engine(2.8, -13, 2)
    return hull


def petrel() -> Hull:
    hull = _clipper(22, -13, 4.6, 2.6)
    hull.wings([(0, 8), (4, 4), (14, -10), (14, -16), (4, -9), (0, -9)], "side")
    hull.turret(0, 3, 4.5, 2.6)
    hull.engine(0, -13, 2.6)
    return hull


def shearwater() -> Hull:
    hull = _clipper(22, -14, 4.4, 2.6)
    hull.wings([(0, 5), (12, 3), (21, -6), (11, -3), (0, -6)], "side")
    hull.rack(9, 1, 2, 2)
    hull.sail([(-3, 3), (-14, 13), (-13, 3)], "sail")
    hull.engine(0, -14, 2.5)
    return hull


def narwhal() -> Hull:
    hull = _clipper(19, -21, 8, 3.6)
    hull.spar((0, 8, 2), (0, 40, 2), 2.6, "sail", 0.6)
    for y in (17, 23, 29):
        hull.hoop(y, 5.4 - y / 12, 0.9, "*magic")
    hull.wings([(0, -12), (8, -13), (15, -26), (0, -19)], "side")
    hull.bridge(-9, 6.5, 3)
    hull.engine(3.4, -21, 2.4)
    return hull


def marlin() -> Hull:
    hull = _clipper(31, -20, 6, 3.2)
    hull.wings([(0, -2), (12, -14), (14, -23), (0, -16)], "side")
    hull.sail([(12, 3), (5, 25), (-6, 20), (-17, 3)], "sail")
    hull.turret(0, 15, 5, 2.8)
    hull.engine(3.4, -20, 2.4)
    return hull


def manta() -> Hull:
    hull = Hull()
    hull.deck([(0, 20), (9, 18), (14, 7), (26, -9), (12, -9), (6, -17), (0, -18)], 0, 2.2, "silver")
    hull.wings([(8, 12), (12, 5), (21, -6), (8, -6)], "side", 2, 0.9)
    hull.deck([(0, 19), (4.5, 18), (4.5, -15), (0, -15)], 2, 1, "side_dark")
    hull.lights(0, range(-4, 18, 5), 3.2)
    hull.spar((7.5, 16, 0), (6.5, 29, 0), 2, "gold", 0.5)
    hull.bridge(-12, 5, 3)
    hull.engine(4, -18, 2.3)
    return hull


def fair_wind() -> Hull:
    hull = _clipper(40, -28, 9, 4)
    hull.wings([(0, -4), (9, -8), (19, -24), (18, -32), (9, -24), (0, -24)], "side", -1, 1.4)
    hull.wings([(0, 26), (12, 14), (12, 10), (0, 14)], "side", -1)
    hull.bridge(-17, 8, 4)
    for y in (12, -2):
        hull.turret(0, y, 7, 3.6)
    hull.lights(8.8, range(-20, 6, 5), 1)
    hull.engine(4.6, -28, 3)
    return hull


def spring_tide() -> Hull:
    hull = _clipper(40, -28, 7, 4)
    hull.wings([(0, 28), (9, 24), (16, 14), (16, -24), (9, -28), (0, -24)], "side", -1, 1.8)
    for y in (12, -2, -16):
        hull.rack(8.8, y, 2, 3)
    hull.sail([(18, 5), (2, 22), (0, 5)], "sail")
    hull.sail([(-2, 5), (-20, 26), (-22, 5)], "sail")
    hull.engine(4.4, -28, 3)
    return hull


def safe_harbour() -> Hull:
    hull = _clipper(40, -28, 6.5, 3.6, 13)
    hull.deck([(0, 14), (9, 17), (9, -25), (0, -25)], 0, 1.8, "side_dark")
    hull.lights(3, range(-8, 15, 5), 2.2)
    hull.block((0, -17, 6), (13, 4.6, 1.6), "silver")
    hull.bridge(-17, 10, 3.8)
    hull.sail([(14, 5), (-3, 19), (-6, 5)], "sail", 13)
    hull.engine(13, -28, 3)
    return hull


def long_patience() -> Hull:
    hull = _clipper(54, -38, 15, 5)
    hull.wings([(0, 8), (12, 6), (26, -14), (28, -41), (20, -30), (0, -30)], "side", -2, 1.8)
    hull.bridge(-20, 10, 5.5)
    hull.bridge(-23, 15, 3.2)
    hull.sail([(-24, 15), (-33, 30), (-33, 7)], "sail")
    for y in (22, 8, -6):
        hull.turret(0, y, 9, 4)
    hull.turret(21, -18, 1, 3)
    hull.lights(14.8, range(-26, 10, 5), 1.5)
    for x in (0, 9):
        hull.engine(x, -38, 3.5)
    return hull


def lighthouse() -> Hull:
    """A great lens in a ring, on a hull that is little more than its mounting."""
    hull = _clipper(48, -42, 9, 4.4)
    hull.ring((0, -6, 0), 26, 3.8, "silver")
    hull.ring((0, -6, 2.6), 26, 2.2, "side")
    hull.wings([(0, 2), (25, -3), (25, -9), (0, -14)], "side", 0, 1.6)
    hull.cone((0, -6, 12), 8, 5, 14, "white")
    hull.pod((0, -6, 22), 5.4, "*side")
    hull.cone((0, -6, 28), 5, 0, 6, "gold")
    hull.spar((5, 16, 3), (5, 52, 3), 1.6, "gold", 0.8)
    hull.engine(5, -42, 3.4)
    return hull


HULLS = (
    *(tern, skua, gannet, puffin, pelican, petrel, shearwater, narwhal, marlin, manta),
    *(fair_wind, spring_tide, safe_harbour, long_patience, lighthouse),
)

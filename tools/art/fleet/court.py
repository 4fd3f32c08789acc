"""The Ember Court builds round a furnace: blunt plates over glowing seams, chimneys, and forward horns."""

import numpy as np

from tools.art.fleet.yard import Hull, pair


def _plated(front: float, back: float, plates: int, widths: tuple[float, float], x: float = 0) -> Hull:
    """A row of armour plates, from the first width to the second, with fire showing between them."""
    hull, step = Hull(), (front - back) / plates
    for number, width in enumerate(np.linspace(widths[0], widths[1], plates)):
        y, depth = front - number * step, 1.6 + width * 0.3
        plate = [
            (0, y),
            (width * 0.7, y),
            (width, y - step * 0.3),
            (width, y - step + 1.1),
            (0, y - step + 1.1),
        ]
        hull.deck(plate, 0, depth, "rock" if number % 3 == 1 else "side", x)
        hull.deck([(across * 0.4, along) for across, along in plate], depth, depth * 0.3, "side_dark", x)
    hull.block((x, (front + back) / 2, 0), (min(widths) * 0.8, (front - back) / 2 - 1, 1.4), "*side")
    return hull


def _chimneys(hull: Hull, x: float, rows: range, height: float, radius: float = 2.2) -> None:
    for y in rows:
        for at in pair(x):
            hull.cone((at, y, height / 2), radius * 1.2, radius, height, "rock")
        hull.pod((x, y, height), (radius * 0.7, radius * 0.7, 0.8), "*side")


def _ember(radius: float) -> Hull:
    hull = Hull()
    hull.pod((0, 0, 0), (radius, radius * 1.3, radius * 0.8), "side")
    hull.pod((0, radius * 0.3, radius * 0.6), radius * 0.45, "*side")
    hull.spar((0, -radius - 1, 0), (0, -radius - 6, 0), radius * 0.45, "*side", 0.3)
    return hull


def _torpedo(hull: Hull, x: float, y: float, z: float, half_length: float, radius: float) -> None:
    hull.spar((x, y - half_length, z), (x, y + half_length, z), radius, "steel")
    hull.pod((x, y + half_length + 0.6, z), radius, "*magic")


def spark() -> Hull:
    hull = _ember(3)
    hull.wings([(0, 1), (4, 1), (6, 9), (7.5, 0), (3, -3), (0, -3)], "side")
    return hull


def cinder() -> Hull:
    hull = _ember(3.4)
    hull.deck([(0, 11), (8, 2), (8, -4), (3, -1), (0, -1)], -0.6, 1.6, "side")
    hull.block((7, -2, 0.6), (1.4, 3, 1.4), "steel")
    return hull


def firebrand() -> Hull:
    hull = _ember(3.6)
    hull.block((0, -1, 0), (7, 2.4, 1.6), "side")
    _torpedo(hull, 7.4, 1, 0, 6, 2.2)
    return hull


def scuttle() -> Hull:
    hull = _plated(8, -9, 2, (6, 6.5))
    hull.box((0, 10, 1), (7.4, 3.4, 0.9), "lime", rot=(-30, 0, 0))
    hull.engine(3.4, -9, 1.7)
    return hull


def collier() -> Hull:
    hull = _plated(18, -14, 3, (7, 9))
    _torpedo(hull, 3.6, 1, 5, 6, 2.2)
    _chimneys(hull, 0, range(-10, -9), 11)
    hull.engine(4, -14, 2)
    return hull


def poker() -> Hull:
    hull = _plated(5, -14, 2, (6, 8))
    hull.spar((0, 0, 1), (0, 25, 1), 2.4, "rock", 1.8)
    hull.pod((0, 27, 1), (2.4, 3.6, 2.4), "*side")
    hull.talon([(7, -9, 0), (13, -5, 0), (13, 8, 0)], 2.6, "side")
    hull.engine(0, -14, 2.7)
    return hull


def flail() -> Hull:
    hull = _plated(3, -17, 2, (4, 5.5))
    hull.pod((0, 10, 0), (10, 10, 5), "side", banded=True)
    for x, y in ((0, 1), (0.75, 0.7), (1, -0.1), (0.7, -0.8)):
        hull.spar((x * 8, 10 + y * 8, 0), (x * 16, 10 + y * 16, 0), 2.2, "lime", 0.4)
    hull.turret(4.4, 9, 5, 2.8, "lime")
    hull.engine(0, -17, 2.5)
    return hull


def tongs() -> Hull:
    hull = _plated(8, -21, 3, (9, 7))
    hull.wings([(5, 4), (12, 12), (12, 23), (5, 33), (11, 32), (19, 22), (19, 8), (8, -6)], "side", 0, 2.6)
    hull.pod((8, 29, 2), 2.2, "*cyan")
    hull.furnace(2, 5.4, 3.6)
    hull.engine(3.8, -21, 2.4)
    return hull


def salamander() -> Hull:
    hull = _plated(22, -21, 4, (4.4, 5), 10)
    hull.block((0, -6, 0), (8, 7, 2.2), "rock")
    hull.furnace(-6, 3, 3.8)
    _torpedo(hull, 10, 24, 0, 4, 2.4)
    hull.engine(10, -21, 2.5)
    return hull


def bellows() -> Hull:
    hull = _plated(14, -21, 6, (6, 15))
    hull.spar((0, 12, 0), (0, 28, 0), 4, "brass", 1.8)
    hull.pod((0, 29, 0), 2.2, "*magic")
    _chimneys(hull, 0, range(-14, 0, 9), 11)
    hull.engine(8, -21, 2.4)
    return hull


def hammerfall() -> Hull:
    hull = _plated(21, -29, 4, (7, 11))
    hull.deck([(0, 36), (17, 36), (21, 32), (21, 22), (17, 19), (0, 19)], 0, 5, "side")
    hull.block((18, 27.5, 0), (3.6, 8, 5.6), "rock")
    for x in (0, 10):
        hull.turret(x, 29, 6, 3.8, "lime")
    _chimneys(hull, 0, range(-20, 0, 9), 14, 2.8)
    hull.engine(5.5, -29, 3)
    return hull


def brazier() -> Hull:
    hull = _plated(30, -29, 5, (9, 11))
    hull.cone((0, 4, 2), 14, 20, 8, "side")
    hull.ring((0, 4, 6), 18, 2.2, "rock")
    hull.pod((0, 4, 6), (16, 16, 1.2), "*side")
    for y in (-6, 1, 8, 15):
        hull.block((0, y - 0.5, 7), (14, 0.9, 0.9), "iron")
    hull.talon([(7, 26, 0), (12, 32, 0), (8, 43, 0)], 3, "lime")
    hull.engine(5.5, -29, 3)
    return hull


def pyre() -> Hull:
    hull = _plated(32, -29, 4, (11, 14))
    for y in (15, -7):
        for x, z in ((3.4, 7), (10, 6), (0, 12)):
            _torpedo(hull, x, y, z, 6.5, 2.8)
    hull.talon([(10, 26, 0), (16, 30, 0), (15, 42, 0)], 3.2, "lime")
    _chimneys(hull, 7, range(-23, -22), 16, 2.8)
    hull.engine(7, -29, 3.2)
    return hull


def ashen_crown() -> Hull:
    hull = _plated(36, -39, 5, (13, 21))
    hull.wings([(8, 14), (17, 30), (15, 46), (8, 60), (23, 47), (28, 26), (18, 0)], "side", 0, 3.6)
    hull.spar((0, 32, 1), (0, 54, 1), 3.6, "rock", 2.4)
    hull.pod((0, 56, 1), 2.8, "*side")
    hull.ring((0, -18, 10), 11, 2.2, "gold")
    for x, y in ((0, 11), (9.5, 5.5), (9.5, -5.5), (0, -11)):
        hull.spar((x, y - 18, 10), (x * 1.2, y * 1.2 - 18, 25), 2.4, "gold", 0.4)
    hull.furnace(-18, 10, 6)
    for y in (24, 8):
        hull.turret(7, y, 7.5, 4, "lime")
    for x in (0, 12):
        hull.engine(x, -39, 3.8)
    return hull


def crucible() -> Hull:
    hull = _plated(-14, -43, 2, (15, 18))
    hull.cone((0, 4, 2), 20, 25, 12, "side")
    hull.furnace(4, 9, 16)
    _chimneys(hull, 10, range(-34, -20, 11), 20, 3.2)
    hull.spar((0, 24, 0), (0, 38, 0), 7, "rock")
    hull.hoop(43, 12, 3, "brass")
    hull.pod((0, 45, 0), (10.5, 5, 10.5), "*side")
    hull.talon([(21, 14, 0), (25, 32, 0), (18, 54, 0)], 4.4, "lime")
    hull.engine(8, -43, 3.8)
    return hull


HULLS = (
    *(spark, cinder, firebrand, scuttle, collier, poker, flail, tongs, salamander, bellows),
    *(hammerfall, brazier, pyre, ashen_crown, crucible),
)

"""The houses of a waterfront. Their fronts face +y."""

import numpy as np

from tools.art.noise import speckle
from tools.art.sdf import Floats, Model
from tools.art.sdf.model import Paint, Strokes

STOREY = 11


def masonry(x: Floats, y: Floats, z: Floats) -> Strokes:
    course = np.floor(z / 4)
    along = (x + y) / 8 + course / 2
    joints = (z % 4 < 0.9) | (along % 1 < 0.11)
    return [(joints, -0.7), (speckle(np.floor(along) + 200, course + 99) > 0.75, -0.4)]


def _facade(height: float, *, timbered: bool) -> Paint:
    def paint(x: Floats, y: Floats, z: Floats) -> Strokes:
        up = z + height / 2
        bay, level = np.abs((x + 4.5) % 9 - 4.5), up % STOREY
        window = (bay < 1.7) & (np.abs(level - 6) < 2.4)
        beams = ((level < 1.1) | (bay > 3.9)) & (up > STOREY) & timbered
        door = np.hypot(x, np.maximum(up - 6, 0)) < 2.6
        shutters = (bay < 2.8) & (np.abs(level - 6) < 2.4) & (not timbered)
        return [(up < 3, "rock"), (beams, "wood"), (shutters, "teal"), (window, "black"), (door, "tar")]

    return paint


def _roof(reach: float, length: float, material: str) -> Model:
    """Its ridge runs along x."""

    def slopes(points: Floats) -> Floats:
        x, y, z = points
        pitch: Floats = (np.abs(y) + z - reach) * 0.7
        nearest: Floats = np.max([pitch, -z, np.abs(x) - length], axis=0)
        return nearest

    def tiles(x: Floats, y: Floats, z: Floats) -> Strokes:
        gable = (np.abs(x) > length - 0.5) & (np.abs(y) + z < reach - 2.6)
        loft = gable & (np.hypot(y, z - reach / 3) < 1.7)
        return [((z % 2.6 < 0.9) & ~gable, -0.8), (gable, "sail"), (loft, "black")]

    model = Model()
    model.add(slopes, (0, 0, 0), (length, reach, reach), material, paint=tiles)
    return model


def house(bays: int, storeys: int, wall: str, roof: str, *, gabled: bool = False) -> Model:
    """A gabled house shows the end of its roof to the street."""
    model, half, deep, height = Model(), bays * 4.5, 10, storeys * STOREY
    model.box((0, 0, height / 2), (half, deep, height / 2), wall, paint=_facade(height, timbered=gabled))
    if gabled:
        model.attach(_roof(half + 2, deep + 1, roof), (0, 0, height), (0, 0, 90))
    else:
        model.attach(_roof(deep + 2, half + 1.5, roof), (0, 0, height))
        model.box((half * 0.55, 1, height + 11), (1.8, 1.8, 4.5), "lime")
    return model


def tower(radius: float, height: float, roof: str) -> Model:
    def slits(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [*masonry(x, y, z), ((np.abs(x) < 1.3) & (np.abs(z - height * 0.25) < 3.5), "black")]

    model = Model()
    model.cone((0, 0, height / 2), radius + 1, radius, height, "white", paint=slits)
    model.cone((0, 0, height + radius), radius + 2.5, 0, radius * 2, roof)
    model.ball((0, 0, height + radius * 2 + 1), 1.4, "gold")
    return model


def citadel() -> Model:
    model = Model()
    model.box((0, 8, 9), (58, 4, 9), "white", paint=masonry)
    for x in range(-50, 51, 9):
        model.box((x, 10, 19), (2.6, 2, 2), "white")
    model.attach(house(7, 3, "white", "blue"), (0, -8, 4))
    for x, radius, height in ((-58, 8, 28), (58, 8, 28), (-30, 7, 44), (26, 9, 50)):
        model.attach(tower(radius, height, "blue"), (x, 8 if abs(x) > 50 else -2, 0))
    return model


def lighthouse() -> Model:
    model = Model()
    model.cone((0, 0, 3), 17, 15, 10, "lime", paint=masonry)
    model.cone((0, 0, 36), 11, 7, 60, "white", paint=lambda x, y, z: [((z + 30) % 24 > 12, "rust")])
    model.cone((0, 0, 67), 9, 10.5, 3, "iron")
    model.cone((0, 0, 73), 5.5, 5.5, 10, "*fire", paint=lambda x, y, z: [(np.abs(x) < 0.7, "iron")])
    model.cone((0, 0, 82), 8.5, 0, 9, "rust")
    return model


def crane() -> Model:
    model = Model()
    for foot in (-9, 9):
        model.rod((foot, 0, 0), (0, 0, 22), 1.3, "wood")
    model.rod((0, 0, 0), (0, 0, 46), 1.8, "wood")
    model.rod((0, 0, 20), (28, 8, 52), 1.5, "wood")
    model.chain([(0, 0, 46), (28, 8, 52), (28, 8, 30)], 0.6, "straw")
    model.box((28, 8, 25), (5, 5, 5), "straw", paint=lambda x, y, z: [(np.abs(z) > 3.4, "wood")])
    return model


def jetty() -> Model:
    model = Model()
    model.box((0, 0, 5), (6, 34, 0.9), "wood", paint=lambda x, y, z: [(y % 4 < 0.9, -1), (z > 0.5, 0.7)])
    for y in range(-30, 35, 16):
        for x in (-6, 6):
            model.rod((x, y, 0), (x, y, 9), 1, "tar")
    return model


def stall(cloth: str) -> Model:
    model = Model()
    model.box((0, 0, 3), (9, 4, 3), "wood")
    for x, wares in ((-5, "orange"), (0, "turf"), (5, "gold")):
        model.ball((x, 2, 7), 2.4, wares)
    for x in (-9, 9):
        model.rod((x, 3, 0), (x, 3, 14), 0.7, "wood")
    model.box((0, 0, 16), (11, 7, 0.9), "white", rot=(-32, 0, 0), paint=lambda x, y, z: [(x % 6 < 3, cloth)])
    return model

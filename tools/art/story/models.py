"""What only the story's paintings show."""

import numpy as np
from numpy.random import RandomState

from tools.art.noise import noise, speckle, voronoi
from tools.art.props import rocks
from tools.art.props.measures import everywhere
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes

_ALONG_THE_KEEL = (0, 90, 0)


def _plates(x: Floats, y: Floats, z: Floats) -> Strokes:
    plate = speckle(y / 7 + 99, z / 2.6 + 99)
    ports = (np.abs(z % 5.2 - 1.3) < 0.35) & (y % 2 < 0.9) & (speckle(y / 5 + 40, z / 5.2 + 40, 3) > 0.62)
    return [(plate > 0.7, -0.6), (plate < 0.15, 0.5), (y % 14 < 0.5, -1.0), (ports, "*cyan")]


def keel() -> Model:
    """The ship that brought everyone, with its bow along y."""
    model, dice = Model(), RandomState(9)
    hull = [(-3, 112), (-9, 84), (-10, -70), (-6, -88), (8, -88), (11, -50), (11, 48), (4, 88)]
    model.slab((0, 0, 0), hull, 10, "steel", 4, rot=_ALONG_THE_KEEL, paint=_plates)
    fin = [(6, 58), (24, 16), (50, -34), (52, -52), (26, -44), (6, -62)]
    model.slab((0, 0, 0), fin, 1.8, "steel", 1.5, rot=_ALONG_THE_KEEL, paint=_ribs)
    model.rod((0, -62, -51), (0, -22, -51), 3.6, "steel", 1.6)
    for y, radius in ((38, 19), (4, 23), (-30, 23)):
        model.ring((0, y, 0), radius, 2.3, "steel", rot=UPRIGHT, paint=_hoop)
        for spoke in np.linspace(0, 2 * np.pi, 6, endpoint=False):
            model.rod((0, y, 0), (np.cos(spoke) * radius, y, np.sin(spoke) * radius), 0.9, "iron")
    for y in (*range(-78, -36, 8), -17, -9, 16, 25, 50, 59, 68):
        height = dice.uniform(2, 6) + 9 * (-72 < y < -50)
        model.box((0, y, 9 + height / 2), (dice.uniform(3, 6), 3.4, height / 2 + 1), "steel", paint=_plates)
        model.rod((0, y, 9), (0, y, 11 + height * dice.uniform(1, 1.8)), 0.3, "iron")
    for x, z in ((-7, 4), (7, 4), (0, -7)):
        model.cone((x, -95, z), 4.5, 7.5, 16, "iron", rot=UPRIGHT, paint=lambda x, y, z: [(z % 4 < 1, 0.8)])
    model.rod((0, 104, 3), (0, 128, 3), 1.2, "steel", 0.3)
    return model


def _ribs(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(everywhere(x), 0.3), ((y + x * 0.8) % 9 < 1.2, -1.1), (x % 15 < 0.7, -0.8)]


def _hoop(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(np.arctan2(x, y) % 0.35 < 0.06, -1.2), (everywhere(x), 0.4)]


def gauge() -> Model:
    """A granite pillar marked in fathoms, with weed far above today's water."""

    def marks(x: Floats, y: Floats, z: Floats) -> Strokes:
        front, up = y > np.abs(x) - 0.5, z + 46
        weed = up < 30 + noise(x + y + 40, 0) * 16
        scale = front & (np.abs(x) < 3.4)
        ticks = (up % 3 < 0.9) & ((x < -0.6) | (up % 15 < 3))
        return [
            (speckle((x + y) / 7 + 30, up / 7.5) > 0.6, -0.5),
            (up % 7.5 < 0.5, -1.0),
            (weed, "sedge"),
            (weed & (speckle(x * 1.5 + y + 60, up * 1.2) > 0.9), "white"),
            (scale, "white"),
            (scale & ticks, "black"),
            (scale & ticks & (up > 72), "rust"),
        ]

    model = Model()
    model.box((0, 0, 4), (13, 13, 4), "lime", 1, paint=lambda x, y, z: [(noise(x / 3, y / 3) > 0.4, "sedge")])
    model.box((0, 0, 52), (7, 7, 46), "lime", 0.8, paint=marks)
    model.box((0, 0, 99), (9.5, 9.5, 2), "lime")
    model.cone((0, 0, 105), 8, 1, 9, "teal")
    model.ball((0, 0, 111), 2, "gold")
    return model


def stack(seed: int, radius: float, height: float, material: str = "basalt") -> Model:
    """Columns of rock, of which the middle one has a flat top at `height`."""

    def cracks(x: Floats, y: Floats, z: Floats) -> Strokes:
        crag = voronoi((x + y) / 9 + 30, z / 20 + 30, seed)
        return [(crag.value < 0.4, -0.6), (crag.dy < -0.3, 0.6), (crag.border < 0.07, -1.2)]

    model, dice = Model(), RandomState(seed)
    for number in range(19):
        out, turn = np.sqrt(number / 18), number * 2.4
        top = height * (1 - out * dice.uniform(0.72, 0.95))
        at, half = (np.cos(turn) * out * radius, np.sin(turn) * out * radius, top / 2), radius * 0.25
        model.box(at, (half, half, top / 2), material, 1.5, rot=(0, 0, dice.uniform(0, 90)), paint=cracks)
    return model


def reef(seed: int, radius: float) -> Model:
    def weed(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(noise(x / 4 + 20, y / 4 + 20) + z / 14 > 0.85, "sedge"), (z < 1, -0.6)]

    model, dice = Model(), RandomState(seed)
    for number in range(12):
        out, size = np.sqrt(number / 11) * radius, dice.uniform(6, 11)
        at = (np.cos(number * 2.4) * out, np.sin(number * 2.4) * out * 0.8, 1)
        rocks.rock(model, dice, at, (size, size, size * 0.8), "rock", weed)
    return model


def spire() -> Model:
    """The tip of a steeple, with its weathercock."""

    def slates(x: Floats, y: Floats, z: Floats) -> Strokes:
        along = np.arctan2(x, y) * 5 + z // 3 * 0.5
        weed = z + noise(x / 2 + 20, y / 2 + 20) * 12 < -7
        return [(z % 3 < 0.6, -1.0), (along % 1 < 0.14, -0.7), (weed, "pine")]

    model = Model()
    model.cone((0, 0, 14), 15, 1.2, 44, "teal", paint=slates)
    model.rod((0, 0, 34), (0, 0, 56), 0.6, "brass")
    model.ball((0, 0, 38), 2.4, "gold")
    for x, y in ((9, 0), (0, 9)):
        model.rod((-x, -y, 44), (x, y, 44), 0.45, "brass")
        for way in (-1, 1):
            model.ball((way * x, way * y, 44), 1.1, "gold")
    cock = [
        *((0, 0), (1, 3), (5, 5), (7, 9), (7, 13), (10, 13.5), (7.5, 15), (8, 17.5), (6.2, 16.8), (5, 18.5)),
        *((4, 16.6), (2.6, 17), (3.4, 14), (2, 10), (-2, 9), (-4, 14), (-8, 17), (-12, 15), (-8, 14)),
        *((-13, 11), (-8, 11), (-12, 6.5), (-7, 7.5), (-5, 4.5), (-1, 3)),
    ]
    model.slab((0, 0, 51), cock, 0.9, "gold", 0.8, rot=UPRIGHT)
    model.ball((0.5, 0.4, 57.5), (4, 1.2, 2.2), "gold")
    model.ball((5.6, 0.8, 65.3), 0.5, "*ink")
    return model

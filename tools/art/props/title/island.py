"""The Ember Court's island: terraces of whole cells, built up with the props of the game's own maps."""

import numpy as np
from numpy.random import RandomState

from tools.art.noise import noise, voronoi
from tools.art.props import camp, masonry, plants, rocks
from tools.art.props.measures import ALONG_Y, CELL, HALF_CELL, everywhere
from tools.art.sdf import Floats, Model, vector
from tools.art.sdf.model import Paint, Strokes

LEVELS = (
    "...1221.....",
    ".1344432....",
    ".35666431...",
    "146666532...",
    "2466665321..",
    "2456655321..",
    "1344543221..",
    ".2334332110.",
    ".122322110..",
    "..1121100...",
    "..001000....",
    "...00.......",
)
"""Rows run along y. Level 0 is beach."""
LEVEL = 33
SUMMIT = (3, 4)
KEEP_SCALE, BEACON_SCALE = 1.35, 1.15


def _ground(x: int, y: int) -> Floats:
    return vector(((x - SUMMIT[0]) * CELL, (y - SUMMIT[1]) * CELL, 5 + int(LEVELS[y][x]) * LEVEL))


_KEEP_TOP = _ground(*SUMMIT) + vector((0, 0, 60 * KEEP_SCALE))
FIRE_HEIGHT = _KEEP_TOP[2] + camp.BEACON_BOWL * BEACON_SCALE


def _cliff(top: Floats) -> Paint:
    def paint(x: Floats, y: Floats, z: Floats) -> Strokes:
        along, depth = x + top[0] - y - top[1], top[2] / 2 - z
        crag = voronoi(along / 24, (top[2] - depth) / 11)
        turf = depth < 3 + noise(along / 4, 0) * 7
        return [
            (~turf & (crag.value < 0.35), -0.6),
            (~turf & (crag.dy < -0.25), 0.6),
            (~turf & (crag.border < 0.09), -1.2),
            (~turf & (depth < 12), -0.7),
            (turf, "turf"),
            (turf, top[2] / LEVEL * 0.22 - 1.1),
            (turf & (noise((x + top[0]) / 13, (y + top[1]) / 13) > 0.6), -0.6),
        ]

    return paint


def _terraces() -> Model:
    model, sand = Model(), []
    for y, row in enumerate(LEVELS):
        for x, level in enumerate(row):
            if level == "0":
                sand.append(_ground(x, y)[:2, None])
            elif level != ".":
                top = _ground(x, y)
                half = (HALF_CELL + 1.5, HALF_CELL + 1.5, top[2] / 2)
                model.box(top * (1, 1, 0.5), half, "wood", 2, paint=_cliff(top))

    def beach(points: Floats) -> Floats:
        inland = sum(np.exp(-((points[:2] - middle) ** 2).sum(0) / CELL**2) for middle in sand)
        above: Floats = np.maximum(points[2] + 5 - np.minimum(inland, 1.2) * 8, -points[2])
        return above

    model.add(beach, (0, 0, 0), (9 * CELL, 9 * CELL, 5), "sail", paint=_wet_sand)
    return model


def _wet_sand(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(everywhere(x), 0.4), (z < 1.5, -1.0), (noise(x / 5, y / 5) > 0.75, -0.6)]


def island() -> Model:
    """Its origin is at sea level, under the beacon."""
    model, dice = _terraces(), RandomState(3)
    model.attach(masonry.tower(7), _ground(*SUMMIT), scale=KEEP_SCALE)
    model.attach(camp.beacon(), _KEEP_TOP, scale=BEACON_SCALE)
    wall = masonry.WALL_COURSES
    for x, y, piece, rot in (
        (2, 4, masonry.ruined_end(1, wall), (0, 0, 180)),
        (4, 4, masonry.overgrown(2, wall), (0, 0, 0)),
        (5, 4, masonry.ruined_end(3, wall), (0, 0, 0)),
        (3, 3, masonry.straight(4, wall), ALONG_Y),
        (3, 2, masonry.junction(5, wall, (90,)), (0, 0, 0)),
        (5, 5, camp.banner(2, 0.2), (0, 0, 0)),
        (5, 2, camp.banner(2, 0.7), (0, 0, 0)),
        (4, 7, masonry.pillar(1, 3, capital=True, ivy=True), (0, 0, 0)),
        (6, 5, masonry.pillar(2, 2, capital=False), (0, 0, 0)),
        (7, 7, rocks.star_ring(0), (0, 0, 0)),
    ):
        model.attach(piece, _ground(x, y), rot, 1 if x < 7 else 0.8)
    for x, y in ((0, 5), (1, 6), (1, 7), (2, 8), (7, 2), (6, 1), (7, 4), (8, 3), (9, 5), (1, 5)):
        model.attach(plants.pine(x, 4 + y % 2), _ground(x, y), scale=dice.uniform(0.7, 0.95))
    for x, y in ((5, 8), (8, 6), (3, 9)):
        model.attach(plants.oak(y), _ground(x, y), scale=0.75)
    for x, y in ((2, 10), (3, 11), (7, 9), (10, 7), (6, 10)):
        model.attach(plants.palm(x, dice.uniform(-12, 8), 60), _ground(x, y), scale=0.85)
    for x, y in ((3, 6), (5, 6), (3, 8), (6, 7), (6, 9), (4, 5), (8, 8), (7, 5), (4, 10)):
        model.attach(plants.bush(x), _ground(x, y), scale=1.2)
    return model

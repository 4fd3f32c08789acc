"""A three-masted ship. Its bow points along y, and its origin is on the waterline."""

from dataclasses import dataclass

import numpy as np

from tools.art.props.measures import everywhere, toned
from tools.art.sdf import Floats, Model
from tools.art.sdf.model import Strokes

MASTS = ((17, 48), (-1, 58), (-19, 45))
"""Where each stands along the keel, and its height."""
SAIL_SHARES = (0.42, 0.34, 0.24)
ROPE = 0.17
ON_EDGE = (0, 90, 0)
"""The rotation that stands a slab along the keel, with its x pointing down."""


@dataclass(frozen=True)
class Livery:
    timber: str
    cloth: str
    colour: str


LIVERIES = {1: Livery("wood", "sail", "blue"), 2: Livery("tar", "soot", "orange")}


def _skin(x: Floats, y: Floats, z: Floats) -> Floats:
    along = y / 33
    fullness = 1 - np.where(along > 0, np.abs(along) ** 2.4, np.abs(along * 0.82) ** 4)
    beam = 10.5 * fullness * np.clip((z + 9) / 13, 0.01, 1) ** 0.45
    outside: Floats = np.maximum((np.abs(x) - beam + np.maximum(y - 24 - z, 0) * 0.3) * 0.55, -28 - y)
    return outside


def _sheer(y: Floats) -> Floats:
    """The height of the rail, which rises towards bow and stern."""
    return 8.5 + (y / 30) ** 2 * 3.5


def _hull(points: Floats) -> Floats:
    x, y, z = points
    outside = _skin(x, y, z)
    well = np.maximum(outside + 0.6, _sheer(y) - 1.6 - z)
    nearest: Floats = np.max([outside, z - _sheer(y), -z, -well], axis=0)
    return nearest


def _add_hull(model: Model, livery: Livery) -> None:
    def planking(x: Floats, y: Floats, z: Floats) -> Strokes:
        down, side = _sheer(y) - z, _skin(x, y, z) > -0.3
        ports = (np.abs(y % 6 - 3) < 1.1) & (np.abs(down - 3.1) < 1) & (np.abs(y) < 24)
        seams = (np.where(side, down, x) % 1.5 < 0.35) & ((down > 5.5) | ~side)
        return [
            (~side, "wood"),
            (~side, 0.6),
            (everywhere(x), 0.3),
            (side & (down < 5), livery.colour),
            (side & (down > 0.9) & (down < 4.7), -0.7),
            (side & ((down < 0.9) | (np.abs(down - 5.1) < 0.4)), "gold"),
            (side & ports, "*ink"),
            (seams, -0.9),
        ]

    def cabin(x: Floats, y: Floats, z: Floats) -> Strokes:
        windows = np.abs(np.where(np.abs(x) > 7.6, y, x) % 3.4 - 1.7) < 0.8
        return [
            ((z > -0.8) & (z < 3), livery.colour),
            (np.abs(z - 3.2) < 0.5, "gold"),
            (z > 3.8, "wood"),
            (z > 3.8, 0.8),
            (windows & (np.abs(z - 1) < 1), "*fire"),
        ]

    model.add(_hull, (0, 0, 0), (11, 34, 14), livery.timber, paint=planking)
    model.box((0, -22, 12.5), (8, 7, 4), livery.timber, 0.8, paint=cabin)
    model.ball((0, 33, 9.5), (1.3, 2, 2.6), "gold")
    for side in (-1, 1):
        model.rod((side * 6, -28.5, 15), (side * 6, -29.5, 18), 0.4, "brass")
        model.ball((side * 6, -29.5, 19), 1.3, "*fire")
        for y in range(-15, 16, 6):
            model.rod((side * 8, y, 5.8), (side * 11.6, y, 6), 0.6, "iron")


def _sail(half_width: float, half_drop: float, side: int, *, marked: bool) -> Model:
    livery = LIVERIES[side]

    def canvas(points: Floats) -> Floats:
        x, y, z = points
        across = (x / half_width) ** 2
        belly = (1 - across * 0.55) * (1 - ((z / half_drop + 0.25) / 1.25) ** 2) * half_drop * 0.62
        foot = 1 - half_drop + 1.8 * (1 - across)
        edges = [(np.abs(y - belly) - 0.4) * 0.55, np.abs(x) - half_width + z * 0.16, z - half_drop, foot - z]
        nearest: Floats = np.max(edges, axis=0) * 0.9
        return nearest

    def dye(x: Floats, y: Floats, z: Floats) -> Strokes:
        star = np.abs(x) ** 0.6 + np.abs(z - 0.6) ** 0.6 < (half_drop * 0.85) ** 0.6
        chevron = np.abs(z + 1.5 - np.abs(x) * 0.6) < half_drop * 0.28
        mark = (star if side == 1 else chevron) if marked else z > half_drop - 1.6
        return [(everywhere(x), 0.55), (x % 2.8 < 0.3, -0.55), (mark, livery.colour), (mark, -0.8)]

    sail = Model()
    sail.add(canvas, (0, 0, half_drop), (half_width + 2, 8, half_drop), livery.cloth, paint=dye)
    sail.rod((-half_width, 0, 2 * half_drop), (half_width, 0, 2 * half_drop), 0.55, "wood")
    return sail


def _add_mast(model: Model, y: float, top: float, side: int, brace: float) -> None:
    model.rod((0, y, 6), (0, y, top + 5), 1, "wood", 0.5)
    foot = 19.0 if y < -15 else 15.0
    span = top - foot
    for tier, share in enumerate(SAIL_SHARES):
        sail = _sail((13.5 - tier * 2.7) * top / 55, span * share / 2, side, marked=tier == 1)
        model.attach(sail, (0, y + 1, foot), (0, 0, brace))
        foot += span * share
    pennant = [(-1.8, 0), (1.8, 0), (1.2, 5), (1.6, 11), (-0.8, 5)]
    model.slab((0, y, top + 3.5), pennant, 0.35, LIVERIES[side].colour, 0.1, rot=ON_EDGE, paint=toned(0.6))
    for x in (-9, 9):
        for aft in (4, 7.5):
            model.rod((x, y - aft, 9), (0, y, top * 0.72), ROPE, "tar")


def ship(side: int, brace: float = 0) -> Model:
    """`brace` is how many degrees the yards are swung round."""
    model = Model()
    _add_hull(model, LIVERIES[side])
    for y, top in MASTS:
        _add_mast(model, y, top, side, brace)
    model.rod((0, 27, 11), (0, 46, 18), 1, "wood", 0.5)
    jib = [(-18, 44), (-43, 22), (-17, 29)]
    model.slab((0, 0, 0), jib, 0.35, LIVERIES[side].cloth, 0.1, rot=ON_EDGE, paint=toned(0.5))
    model.chain([(0, 46, 18), *((0, y, top) for y, top in MASTS), (0, -29, 17)], ROPE, "tar")
    return model

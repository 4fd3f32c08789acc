"""Whole buildings: those of the town beyond the map, and the towers within it."""

import numpy as np

from tools.art.noise import speckle
from tools.art.props.measures import everywhere, toned
from tools.art.sdf import Floats, Model
from tools.art.sdf.model import Paint, Strokes

STOREY = 30


def _walls(half_x: float, half_y: float, height: float, timbered: bool) -> Paint:
    def paint(x: Floats, y: Floats, z: Floats) -> Strokes:
        on_x = np.abs(np.abs(y) - half_y) < np.abs(np.abs(x) - half_x)
        along, half, up = np.where(on_x, x, y), np.where(on_x, half_x, half_y), z + height / 2
        bay = 2 * half / np.maximum(1, np.rint(half / 13))
        across, rise = np.abs((along + half) % bay - bay / 2), up % STOREY
        window = (across < 5) & (rise > 12) & (rise < 24)
        door = on_x & (along + half < bay) & (across < 6) & (up < 23 - across**2 / 12)
        pane = window & ~door & (across > 0.6) & (across < 4) & (np.abs(np.abs(rise - 18) - 2.8) < 2.3)
        lit = speckle((along + half) / bay + 5 * on_x, up / STOREY, int(height)) > 0.45
        frame = (
            (across > bay / 2 - 1.5)
            | (rise < 2)
            | ((np.abs(across - rise) < 1.3) & (rise < 11) & (up > STOREY))
        )
        joints = (up % 5 < 1) | ((along + up // 5 % 2 * 5) % 10 < 1)
        return [
            (everywhere(x), 0.3),
            (frame, "wood") if timbered else (joints, -0.7),
            (up < 5, "rock"),
            ((across < 8) & (rise > 12) & (rise < 24), "pine"),
            (window, "tar"),
            (door, "teal"),
            (pane & lit, "*fire"),
            (pane & ~lit, "navy"),
        ]

    return paint


def _courses(x: Floats, y: Floats, z: Floats) -> Strokes:
    course = y // 7
    each = speckle((x + course % 2 * 4) / 8, course, 3)
    return [(y % 7 > 5.4, -1.0), ((x + course % 2 * 4) % 8 < 1, -0.5), (each > 0.75, 0.5), (each < 0.2, -0.4)]


def chimney(height: float = 20) -> Model:
    def bricks(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(z % 4 < 1, -0.8), ((x + y + z // 4 % 2 * 3) % 6 < 1, -0.5)]

    model = Model()
    model.box((0, 0, height / 2), (5, 5, height / 2), "auburn", paint=bricks)
    model.box((0, 0, height), (6.3, 6.3, 1.5), "lime")
    model.cone(
        (0, 0, height + 4),
        3,
        2.5,
        6,
        "tan",
        paint=lambda x, y, z: [((z > 2.6) & (np.hypot(x, y) < 2), "*ink")],
    )
    return model


def stack() -> Model:
    """Enough chimneys to crouch behind."""
    model = Model()
    for at, height in (((-6, 6, 0), 17), ((6, -6, 0), 21)):
        model.attach(chimney(height), at, scale=1.25)
    return model


def house(half_x: float, half_y: float, storeys: int, wall: str, roof: str) -> Model:
    """Its ridge runs along x."""
    model, height, rise = Model(), storeys * STOREY + 2, half_y * 0.85
    model.box(
        (0, 0, height / 2),
        (half_x, half_y, height / 2),
        wall,
        paint=_walls(half_x, half_y, height, wall == "sail"),
    )
    gable = [(-half_y, 0), (half_y, 0), (0, rise)]
    model.slab((0, 0, height), gable, half_x, wall, rot=(90, 0, 90), paint=_gable)
    slope, length = np.degrees(np.arctan2(rise, half_y)), np.hypot(rise, half_y) / 2 + 3
    for heading in (0, 180):
        side = Model()
        at = (0, half_y / 2 + 2, height + rise / 2)
        side.box(at, (half_x + 3.5, length, 1.6), roof, rot=(-slope, 0, 0), paint=_courses)
        model.attach(side, rot=(0, 0, heading))
    model.rod(
        (-half_x - 3, 0, height + rise + 2), (half_x + 3, 0, height + rise + 2), 2, roof, paint=toned(0.8)
    )
    model.attach(chimney(22), (-half_x * 0.5, half_y * 0.25, height + rise * 0.6))
    return model


def _gable(x: Floats, y: Floats, z: Floats) -> Strokes:
    reach = np.hypot(x, y - 9)
    return [(everywhere(x), 0.3), (y < 2, "wood"), (reach < 4.6, "wood"), (reach < 3, "navy")]


def belfry() -> Model:
    def courses(x: Floats, y: Floats, z: Floats) -> Strokes:
        along = np.where(np.abs(x) > np.abs(y), y, x)
        dial = np.hypot(along, z - 9)
        hands = ((np.abs(along) < 0.8) & (z > 9)) | ((np.abs(z - 9) < 0.8) & (along > 0))
        joints = (z % 7 < 1) | ((along + z // 7 % 2 * 6) % 12 < 1)
        return [
            (joints & (dial > 8), -0.8),
            (dial < 8, "brass"),
            (dial < 6.4, "white"),
            (hands & (dial < 5), "*ink"),
        ]

    model = Model()
    model.box((0, 0, 24), (16, 16, 24), "lime", paint=courses)
    model.box((0, 0, 49), (18, 18, 2), "lime", paint=toned(0.5))
    for x in (-13, 13):
        for y in (-13, 13):
            model.box((x, y, 61), (2.8, 2.8, 11), "lime")
    model.cone((0, 0, 61), 8, 3.5, 13, "gold")
    model.box((0, 0, 73), (18, 18, 2), "lime")
    for step in range(7):
        half = 17 - step * 2.4
        model.box((0, 0, 76.5 + step * 3.6), (half, half, 2), "teal", 1.2, paint=toned(-0.3))
    model.rod((0, 0, 98), (0, 0, 110), 1, "gold")
    model.ball((0, 0, 104), 2.6, "gold")
    return model

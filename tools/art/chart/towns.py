"""Ports that fit one cell. Each side builds its towers in a shape of its own, as well as its own colour."""

import numpy as np

from tools.art.props.measures import everywhere, toned
from tools.art.sdf import Floats, Model
from tools.art.sdf.model import Strokes

ROOFS = ("straw", "blue", "orange", "violet", "turf")
"""By side."""
FREE, DOMES, SPIRES, ONIONS = range(4)
_WALLED = 20
"""From the middle of a town to its walls."""
_STREETS = (
    ((-3, 8, 5, 5.5, 14),),
    ((-9, 9, 5, 7, 18), (8, 10, 5.5, 6.5, -14)),
    ((-12, 4, 4.5, 12, 0), (12, 5, 4.5, 11, 0), (-6, 13, 5, 8, 10), (7, 14, 4.5, 6.5, -10)),
)
"""For each size of town, its nearer houses: x, y, half the width, the height, and how far it is turned."""


def courses(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(z % 3.5 < 0.8, -0.6), (everywhere(z), -0.15)]


def _windows(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(everywhere(z), 0.3), ((np.abs((x + 2) % 4 - 2) < 0.8) & (np.abs(z) < 1.3), "tar")]


def _house(roof: str, half_width: float, height: float) -> Model:
    model, half_depth = Model(), 4.2

    def gable(points: Floats) -> Floats:
        x, y, z = points
        slopes: Floats = (np.abs(y) * 0.9 + z - half_depth - 0.4) * 0.7
        nearest: Floats = np.maximum(np.maximum(slopes, -z), np.abs(x) - half_width - 0.8)
        return nearest

    model.box((0, 0, height / 2), (half_width, half_depth, height / 2), "sail", paint=_windows)
    bounds = (half_width + 1, half_depth + 2, half_depth + 1)
    model.add(
        gable, (0, 0, height), bounds, roof, paint=lambda x, y, z: [(z % 2.2 < 0.7, -0.7), (y < 0, -0.3)]
    )
    return model


def _tower(side: int, radius: float, height: float) -> Model:
    model, roof = Model(), ROOFS[side]

    def masonry(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [*courses(x, y, z), ((np.abs(x) < 0.9) & (np.abs(z - height * 0.22) < 1.9), "*ink")]

    if side == FREE:
        model.cone((0, 0, height / 2), radius, radius * 0.65, height, "white", paint=_hoops)
        model.cone((0, 0, height), radius, radius, 1.2, "white")
        model.ball((0, 0, height + 3.2), radius * 0.7, "*fire")
        model.cone((0, 0, height + 8), radius * 0.6, 0, 3, "rust")
    elif side in (DOMES, SPIRES, ONIONS):
        model.cone((0, 0, height / 2), radius + 0.5, radius, height, "white", paint=masonry)
        model.attach(_cap(side, radius), (0, 0, height))
    else:
        model.box((0, 0, height / 2), (radius, radius, height / 2), "white", paint=masonry)
        model.box((0, 0, height + 1), (radius + 1.2, radius + 1.2, 2.2), roof)
        for x in (-radius, radius):
            for y in (-radius, radius):
                model.box((x * 0.9, y * 0.9, height + 4), (1.5, 1.5, 1.4), roof, 0.2)
    return model


def _hoops(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(everywhere(z), 0.5), (z % 9 < 4, "rust")]


def _cap(side: int, radius: float) -> Model:
    model, roof = Model(), ROOFS[side]
    if side == DOMES:
        model.ball((0, 0, 0), (radius + 1.2, radius + 1.2, radius + 2), roof, cut=lambda x, y, z: -z)
        model.ball((0, 0, radius + 2.6), 1.2, "gold")
    elif side == SPIRES:
        model.cone((0, 0, radius * 1.4), radius + 1.8, 0, radius * 2.8, roof)
    else:
        model.cone((0, 0, radius * 0.5), radius * 0.7, radius + 2.2, radius, roof)
        model.cone((0, 0, radius * 1.8), radius + 2.2, 0, radius * 1.6, roof)
    return model


def _quay(half: float) -> Model:
    model = Model()
    model.box(
        (0, 0, -1), (half, half, 2), "lime", 1.5, paint=lambda x, y, z: [(z < 1.2, "rock"), (z > 0, -0.5)]
    )
    return model


def _village(side: int) -> Model:
    """Three huts and a little tower, with no quay."""
    model = Model()
    model.attach(_tower(side, 4.2, 12), (7, -7, 0), scale=0.9)
    for x, y, turned in ((-7, -6, 14), (-8, 9, -18), (7, 10, 22)):
        model.attach(_house(ROOFS[side], 5, 6.5), (x, y, 0), (0, 0, turned), 0.95)
    return model


def town(size: int, side: int, *, capital: bool) -> Model:
    """`size` is 0, 1 or 2."""
    if not size and not capital:
        return _village(side)
    model, roof = _quay(15 + 2 * size + 2 * capital), ROOFS[side]
    if capital:
        model.attach(_house(roof, 11, 9 + 2 * size), (0, -7, 0))
        height = 28 + 3 * size
        model.attach(_tower(side, 6, height), (0, -4, 0))
        model.ring((0, -4, height - 1), 7, 1.3, "gold")
        model.rod((0, -4, height), (0, -4, height + 22), 0.7, "gold")
        model.box((5, -4, height + 19), (4.6, 0.5, 3), "gold", 0.2, paint=toned(0.6))
        for x in (-14, 14):
            model.attach(_tower(side, 3.8, 17 + 3 * size), (x, -4, 0))
    else:
        model.attach(_tower(side, 4.2 + 0.4 * size, 14 + 6 * size), (8, -8, 0))
        model.attach(_house(roof, 5 + size, 6 + 4 * size), (-7, -8, 0))
    for across, along, half_width, ridge, turned in _STREETS[size]:
        model.attach(_house(roof, half_width, ridge), (across, along, 0), (0, 0, turned))
    return model


def far_walls(side: int) -> Model:
    """The half of a town's walls that is drawn before the town."""
    model = Model()
    model.box((0, -_WALLED, 4), (_WALLED, 1.6, 4), "white", paint=courses)
    for x in (-_WALLED, _WALLED):
        model.box((x, 0, 4), (1.6, _WALLED, 4), "white", paint=courses)
        model.attach(_turret(side), (x, -_WALLED, 0))
    return model


def near_walls(side: int) -> Model:
    model = Model()
    model.box((0, _WALLED, 4), (_WALLED, 1.6, 4), "white", paint=_gate)
    for x in range(-10, 11, 5):
        model.box((x, _WALLED, 9), (1.4, 1.6, 1.2), "white", 0.2)
    for x in (-_WALLED, _WALLED):
        model.attach(_turret(side), (x, _WALLED, 0))
    return model


def _turret(side: int) -> Model:
    return _bastion(4, 12, "white") if side == FREE else _tower(side, 3.4, 11)


def _bastion(radius: float, height: float, stone: str) -> Model:
    model = Model()
    model.cone((0, 0, height / 2), radius + 1, radius, height, stone, paint=courses)
    for angle in np.linspace(0, 2 * np.pi, int(radius * 1.3), endpoint=False):
        model.box(
            (np.sin(angle) * (radius - 1), np.cos(angle) * (radius - 1), height), (1.2, 1.2, 1.6), stone
        )
    return model


def battery(side: int) -> Model:
    """A coastal fortress: a drum of stone that bristles with guns."""
    model = _bastion(8, 11, "lime")
    for x, y in ((-1, 0.15), (0, 1), (1, 0.15)):
        model.rod((x * 5, y * 5, 6), (x * 13, y * 13, 7), 2, "black", 1.6, paint=toned(0.5))
    model.rod((0, 0, 10), (0, 0, 24), 0.6, "wood")
    model.box((3.6, 0, 21), (3.4, 0.5, 2.6), ROOFS[side], 0.2, paint=toned(0.5))
    return model


def _gate(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [*courses(x, y, z), ((np.hypot(x, np.maximum(z + 1, 0)) < 3.4) & (y > 0), "tar")]


def pier(way: int) -> Model:
    """From the middle of the town's cell, pointing up, right, down or left."""
    deck = Model()
    length = 36 if way % 2 else 48  # the view foreshortens what runs up and down

    def planks(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(z > 0.5, 0.7), (y % 3.5 < 1, -1)]

    deck.box((0, -length / 2, 0), (3.6, length / 2, 1.2), "wood", paint=planks)
    deck.box((0, 2 - length, 0), (9, 2.8, 1.2), "wood", paint=planks)
    for x in (-9, 9):
        deck.rod((x, 2 - length, -3), (x, 2 - length, 3.5), 1.1, "wood")
    model = Model()
    model.attach(deck, rot=(0, 0, 90 * way))
    return model

"""Ports that fit one cell. Each side builds its towers in a shape of its own, as well as its own colour."""

import numpy as np

from tools.art.props.measures import everywhere
from tools.art.sdf import Floats, Model
from tools.art.sdf.model import Strokes

ROOFS = ("straw", "blue", "orange", "violet", "turf")
"""By side."""
FREE, DOMES, SPIRES, ONIONS = range(4)


def _courses(x: Floats, y: Floats, z: Floats) -> Strokes:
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
        return [*_courses(x, y, z), ((np.abs(x) < 0.9) & (np.abs(z - height * 0.22) < 1.9), "*ink")]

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


def port(side: int) -> Model:
    model, roof = _quay(19), ROOFS[side]
    model.attach(_tower(side, 5, 21), (9, -9, 0))
    model.attach(_house(roof, 7, 10), (-8, -9, 0))
    model.attach(_house(roof, 5.5, 7), (-10, 9, 0), (0, 0, 18))
    model.attach(_house(roof, 6, 6.5), (8, 11, 0), (0, 0, -14))
    return model


def capital(side: int) -> Model:
    model, roof, half = _quay(22), ROOFS[side], 18
    for x, y, across, along in ((0, -half, half, 1.6), (-half, 0, 1.6, half), (half, 0, 1.6, half)):
        model.box((x, y, 4), (across, along, 4), "white", paint=_courses)
    model.box((0, half, 4), (half, 1.6, 4), "white", paint=_gate)
    for x in range(-10, 11, 5):
        model.box((x, half, 9), (1.4, 1.6, 1.2), "white", 0.2)
    for x in (-half, half):
        for y in (-half, half):
            model.attach(_tower(side, 3.6, 12), (x, y, 0))
    model.attach(_house(roof, 12, 12), (0, -6, 0))
    model.attach(_tower(side, 5.6, 29), (0, -3, 0))
    model.attach(_house(roof, 4, 6), (-8, 8, 0))
    model.attach(_house(roof, 4, 6), (8, 8, 0))
    return model


def _gate(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [*_courses(x, y, z), ((np.hypot(x, np.maximum(z + 1, 0)) < 3.4) & (y > 0), "tar")]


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

"""Starships, with their bows along y."""

import numpy as np

from tools.art.noise import speckle
from tools.art.sdf import Floats, Model
from tools.art.sdf.model import Strokes


def _plating(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(speckle(np.abs(x) / 4, y / 9) > 0.7, -0.45), (y % 9 < 0.5, -0.8)]


def _ribs(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [((y + x) % 7 > 1, 1.1)]


def _deck(
    model: Model, outline: list[tuple[float, float]], z: float, half_depth: float, material: str
) -> None:
    model.slab((0, 0, z), outline, half_depth, material, min(half_depth, 2), True, paint=_plating)


def _engine(model: Model, x: float, y: float, radius: float, exhaust: str) -> None:
    model.rod((x, y + 9, 0), (x, y, 0), radius, "iron")
    model.rod((x, y - radius, 0), (x, y - radius * 7, 0), radius * 0.8, exhaust, 0.2)


def flagship() -> Model:
    model = Model()
    _deck(model, [(0, 8), (12, 4), (27, -18), (29, -42), (20, -31), (0, -30)], -2, 1.4, "blue")
    _deck(model, [(0, 58), (6, 43), (13, 10), (14, -28), (10, -38), (0, -38)], 0, 4.4, "steel")
    _deck(model, [(0, 38), (4, 28), (7.5, 0), (7.5, -32), (0, -34)], 4.6, 2.4, "blue")
    model.rod((0, 46, 1), (0, 66, 0), 2, "gold", 0.3)
    keel = [(0, 40), (12, 14), (24, -12), (11, -8), (0, -26)]
    model.slab((0, 0, 0), keel, 1, "gold", rot=(0, 90, 0), paint=_ribs)
    for y, z, half in ((-20, 9, 5), (-23, 14, 3)):
        model.box(
            (0, y, z), (half, half * 1.4, 2.8), "white", 1, paint=lambda x, y, z: [(np.abs(z) < 0.6, "navy")]
        )
    model.rod((0, -25, 16), (0, -27, 25), 0.5, "gold")
    for y in (22, 9, -4):
        model.cone((0, y, 8.2), 3.6, 2.6, 2.6, "steel")
        for side in (-1, 1):
            model.rod((side * 1.4, y, 8.8), (side * 1.4, y + 9, 10), 0.55, "gold")
    for y in range(-24, 10, 4):
        for side in (-1, 1):
            model.ball((side * 13.4, y, 1), 0.9, "*cyan")
    for x in (-9, 0, 9):
        _engine(model, x, -38, 3.3, "*cyan")
    return model


def ember_cruiser() -> Model:
    model = Model()
    _deck(model, [(0, 22), (6, 20), (6, 0), (10, -10), (9, -27), (0, -29)], 0, 4.4, "rust")
    _deck(model, [(0, 20), (9, 22), (12, 48), (19, 20), (8, 8), (0, 8)], 0, 2.4, "orange")
    _deck(model, [(0, -8), (9, -11), (23, -2), (17, -26), (0, -23)], -1, 1.4, "rust")
    model.slab((0, 0, 0), [(0, 4), (-17, -24), (-6, -20), (0, -26)], 1.2, "iron", rot=(0, 90, 0))
    model.ball((0, 24, 1), 3.6, "*fire")
    for x in (-5, 5):
        _engine(model, x, -28, 3, "*fire")
    return model


def fighter() -> Model:
    model = Model()
    model.slab((0, 0, 0), [(0, 5), (2.5, 1), (8, -6), (0, -3)], 0.8, "blue", mirror=True)
    model.rod((0, -3, 1), (0, 8, 1), 1.8, "white", 0.6)
    model.rod((0, -5, 0), (0, -20, 0), 1, "*cyan", 0.2)
    return model

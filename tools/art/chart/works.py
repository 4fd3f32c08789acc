"""What engineers build on a cell, what the land yields, and what war leaves behind."""

import numpy as np

from tools.art.chart.towns import courses
from tools.art.noise import noise
from tools.art.props.measures import everywhere, toned
from tools.art.sdf import Floats, Model
from tools.art.sdf.model import Strokes
from tools.art.troops.horse import horse


def mine(seed: int) -> Model:
    model = Model()
    model.ball((0, -3, 0), (11, 8, 11), "rock", cut=lambda x, y, z: -z, paint=toned(0.3))
    model.box((0, 4, 3.6), (3.6, 1.6, 3.6), "*ink")
    model.chain([(-4.4, 6, 0), (-4, 6, 8), (4, 6, 8), (4.4, 6, 0)], 1.1, "straw", paint=toned(0.6))
    model.ball((9 if seed % 2 else -9, 6, 0), (4, 3.5, 3.5), "gold", cut=lambda x, y, z: -z)
    return model


def irrigation(seed: int) -> Model:
    """Four fields, parted by ditches."""

    def crops(x: Floats, y: Floats, z: Floats) -> Strokes:
        ripe = (x * y > 0) == bool(seed % 2)
        furrows = np.where(ripe, x % 3, y % 4) < 1.1
        ditches = (np.abs(x) < 1) | (np.abs(y) < 1.1)
        return [(ripe, "blond"), (furrows & ~ditches, -1), (ditches, "*cyan"), (ditches, -3)]

    model = Model()
    model.box((0, 0, 0), (17, 18, 0.8), "turf", 0.4, paint=crops)
    return model


def fortress(_: int) -> Model:
    """A low square of ramparts, open in the middle for its garrison."""
    model, half = Model(), 16
    model.box((0, 0, 0), (half, half, 0.6), "straw")
    for way in (-half, half):
        model.box((way, 0, 3), (1.8, half, 3), "lime", paint=courses)
        model.box((0, way, 3), (half, 1.8, 3), "lime", paint=courses)
        for y in (-half, half):
            model.box((way, y, 4.5), (3.8, 3.8, 4.5), "lime", rot=(0, 0, 45), paint=courses)
    return model


def barricade(_: int) -> Model:
    """A ring of stakes, wide enough to go round a fortress."""
    model = Model()
    for angle in np.linspace(0, 2 * np.pi, 26, endpoint=False):
        x, y = np.clip(np.array([np.cos(angle), np.sin(angle)]) * 1.25, -1, 1)
        model.rod((x * 20, y * 22, 0), (x * 24, y * 26, 7), 1.5, "wood", 0.4, paint=toned(0.7))
    return model


def pollution(seed: int) -> Model:
    model = Model()
    for number, (x, y, radius) in enumerate(((-6, -5, 10), (8, 4, 8), (-7, 11, 5))):
        across = x if seed % 2 else -x
        model.ball((across, y, 0), (radius, radius * 0.9, 1.2), "plum", paint=toned(-1))
        model.ball((across + 2, y - number, 1), radius * 0.24, "*acid")
        model.ball((across - 3, y + 2, 1), radius * 0.15, "*acid")
    return model


def crater(seed: int) -> Model:
    def scorched(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(everywhere(x), 0.3), (noise(x / 2 + 20, y / 2 + 20, seed) > 0.6, -1)]

    model = Model()
    for x, y, radius in ((-4, -3, 8.5), (10, 10, 4.5)):
        model.ring((x, y, 0), radius, radius * 0.3, "wood", paint=scorched)
        model.cone((x, y, 0), radius, radius, 0.6, "soot", paint=toned(-0.6))
    return model


def iron(_: int) -> Model:
    model = Model()
    for x, z in ((-3.4, 2), (3.4, 2), (0, 6)):
        model.box((x, 0, z), (2.8, 6, 1.9), "steel", 0.7, paint=toned(0.4))
    return model


def coal(_: int) -> Model:
    model = Model()
    for number, at in enumerate(((-4, 0, 2), (4, 1, 2), (0, 4, 1.5), (0, -1, 6))):
        model.box(at, (3, 3, 2.8), "iron", 0.8, rot=(20, 30 * number, 40))
    return model


def saltpetre(_: int) -> Model:
    model = Model()
    for x, y, height in ((-5, 1, 7), (0, -1, 13), (5, 1, 8), (1, 4, 5)):
        model.rod((x * 0.6, y, 1), (x * 1.3, y, height), 3, "white", 0.5, paint=toned(0.4))
    return model


def timber(_: int) -> Model:
    model = Model()
    for x, z in ((-3, 2.6), (3, 2.6), (0, 7.4)):
        model.cone((x, 0, z), 2.9, 2.9, 14, "wood", rot=(90, 0, 0), paint=_sawn)
    return model


def _sawn(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(np.abs(z) > 6.5, "sail"), (np.abs(z) > 6.5, 0.5)]


def horses(_: int) -> Model:
    return horse("sail")

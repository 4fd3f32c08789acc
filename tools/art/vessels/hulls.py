"""Hulls and what stands on deck. The bow points along y, and the origin is on the waterline."""

from dataclasses import dataclass

import numpy as np

from tools.art.props.measures import everywhere
from tools.art.sdf import Floats, Model
from tools.art.sdf.model import Strokes

PORT_SPACING = 6
DECK_HEIGHT = 4.3
"""From one row of gun ports to the next."""


@dataclass(frozen=True)
class Hull:
    length: float
    """From the middle to the bow."""
    beam: float
    rail: float
    timber: str = "wood"
    gun_decks: int = 1

    def sheer(self, y: Floats) -> Floats:
        """The height of the rail, which rises towards bow and stern."""
        return self.rail + (y / self.length) ** 2 * 4

    def skin(self, x: Floats, y: Floats, z: Floats) -> Floats:
        along = y / self.length
        fullness = 1 - np.where(along > 0, np.abs(along) ** 2.4, np.abs(along * 0.82) ** 4)
        beam = self.beam * fullness * np.clip((z + 9) / 13, 0.01, 1) ** 0.45
        rake = np.maximum(y - self.length * 0.72 - z, 0) * 0.3
        outside: Floats = np.maximum((np.abs(x) - beam + rake) * 0.55, -self.length * 0.85 - y)
        return outside

    def field(self, points: Floats) -> Floats:
        x, y, z = points
        outside = self.skin(x, y, z)
        well = np.maximum(outside + 0.6, self.sheer(y) - 1.6 - z)
        nearest: Floats = np.max([outside, z - self.sheer(y), -z, -well], axis=0)
        return nearest

    def planking(self, x: Floats, y: Floats, z: Floats) -> Strokes:
        down, side = self.sheer(y) - z, self.skin(x, y, z) > -0.3
        band = 0.9 + max(self.gun_decks, 0.6) * DECK_HEIGHT
        in_deck = (down - 0.9) % DECK_HEIGHT
        ports = (np.abs((y + 3) % PORT_SPACING - 3) < 1.1) & (np.abs(in_deck - 2) < 1)
        ports &= (np.abs(y) < self.length * 0.7) & (down < band) & (self.gun_decks > 0)
        seams = np.where(side, down, x) % 1.5 < 0.3
        return [
            (~side, "wood"),
            (~side, 0.6),
            (everywhere(x), 0.3),
            (side & (down < band), "side"),
            (side & (down > 0.9) & (down < band), -0.7),
            (seams & ((down > band) | ~side), -0.9),
            (side & ((down < 0.8) | ((in_deck > DECK_HEIGHT - 0.55) & (down < band))), "gold"),
            (side & (np.abs(down - band) < 0.3), "gold"),
            (side & ports, "*ink"),
        ]


def add_hull(model: Model, hull: Hull) -> None:
    half = (hull.beam + 1, hull.length + 1, hull.rail + 5)
    model.add(hull.field, (0, 0, 0), half, hull.timber, paint=hull.planking)
    reach = int(hull.length * 0.55 / PORT_SPACING) * PORT_SPACING
    for deck in range(hull.gun_decks):
        for y in range(-reach, reach + 1, PORT_SPACING):
            z = hull.rail + (y / hull.length) ** 2 * 4 - 2.9 - deck * DECK_HEIGHT
            out = hull.beam * (1 - max(y / hull.length, 0) ** 2.4) + 1.3
            model.rod((-out, y, z), (out, y, z), 0.6, "iron")


def add_castle(model: Model, hull: Hull, y: float, half_length: float, floor: float, width: float) -> None:
    """A cabin with lit windows, and a rail round its roof."""

    def paint(x: Floats, y: Floats, z: Floats) -> Strokes:
        windows = np.abs(np.where(np.abs(x) > width - 0.4, y, x) % 3.4 - 1.7) < 0.8
        return [
            ((z > -1) & (z < 3), "side"),
            ((z > -1) & (z < 3), -0.6),
            (np.abs(z - 3.2) < 0.5, "gold"),
            (z > 3.8, "wood"),
            (z > 3.8, 0.8),
            (windows & (np.abs(z - 1) < 1), "*fire"),
        ]

    model.box((0, y, floor + 4), (width, half_length, 4), hull.timber, 0.8, paint=paint)
    for x in (0.5 - width, width - 0.5):
        model.rod((x, y - half_length, floor + 9.6), (x, y + half_length, floor + 9.6), 0.3, "gold")
        for post in np.linspace(y - half_length + 0.5, y + half_length - 0.5, 5):
            model.rod((x, post, floor + 8), (x, post, floor + 9.6), 0.25, "wood")


def add_lantern(model: Model, x: float, y: float, z: float) -> None:
    model.rod((x, y + 1, z), (x, y, z + 3), 0.4, "brass")
    model.ball((x, y, z + 4), (1.2, 1.2, 1.5), "*fire")
    model.cone((x, y, z + 5.8), 1.4, 0.1, 1.4, "brass")


def add_oars(model: Model, hull: Hull, stations: range) -> None:
    for side in (-1, 1):
        for y in stations:
            blade = (side * (hull.beam + 10), y - 4, 0.8)
            model.rod((side * (hull.beam - 1), y, hull.rail - 1.5), blade, 0.4, "straw", 0.75)
            model.ball((side * hull.beam * 0.98, y + 2, hull.rail + 1), (0.6, 1.8, 1.8), "gold")

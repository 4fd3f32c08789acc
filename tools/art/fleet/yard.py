"""The parts that starships are built from. Bows point along y, and a part off the middle comes in a pair."""

from collections.abc import Sequence

import numpy as np

from tools.art.noise import speckle
from tools.art.sdf import UPRIGHT, Floats, Model, Point
from tools.art.sdf.model import Strokes

Outline = Sequence[tuple[float, float]]

_ON_EDGE = (0, 90, 0)


def _plating(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(speckle(np.abs(x) / 4, y / 9) > 0.72, -0.5), (y % 9 < 0.5, -0.8)]


def _ribs(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [((y - x * 0.6) % 5 > 0.9, 1.0)]


def _bands(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(y % 6 < 0.9, -1.1), (z > 0, 0.2)]


def pair(x: float) -> tuple[float, ...]:
    return (-x, x) if x else (0,)


class Hull(Model):
    def deck(self, outline: Outline, z: float, half_depth: float, material: str, x: float = 0) -> None:
        """`outline` is the right half."""
        for at in pair(x):
            self.slab((at, 0, z), outline, half_depth, material, min(half_depth, 2), True, paint=_plating)

    def wings(self, outline: Outline, material: str, z: float = 0, half_depth: float = 1) -> None:
        for side in (-1, 1):
            corners = [(side * x, y) for x, y in outline]
            self.slab((0, 0, z), corners, half_depth, material, min(half_depth, 1.6), paint=_plating)

    def sail(self, outline: Outline, material: str, x: float = 0) -> None:
        """An upright fin; `outline` gives y and height."""
        for at in pair(x):
            corners = [(-height, y) for y, height in outline]
            self.slab((at, 0, 0), corners, 0.7, material, 0.4, rot=_ON_EDGE, paint=_ribs)

    def spar(self, start: Point, end: Point, radius: float, material: str, tip: float | None = None) -> None:
        for side in (-1, 1) if start[0] or end[0] else (1,):
            ends = [(side * x, y, z) for x, y, z in (start, end)]
            self.rod(ends[0], ends[1], radius, material, tip)

    def pod(self, at: Point, radius: float | Point, material: str, *, banded: bool = False) -> None:
        for x in pair(at[0]):
            self.ball((x, at[1], at[2]), radius, material, paint=_bands if banded else lambda x, y, z: [])

    def block(self, at: Point, half: Point, material: str) -> None:
        for x in pair(at[0]):
            self.box((x, at[1], at[2]), half, material, 0.8, paint=_plating)

    def hoop(self, y: float, radius: float, thickness: float, material: str) -> None:
        """A ring round the long axis."""
        self.ring((0, y, 0), radius, thickness, material, rot=UPRIGHT)

    def engine(self, x: float, y: float, radius: float, z: float = 0) -> None:
        self.spar((x, y + radius * 2, z), (x, y, z), radius, "iron")
        self.spar((x, y - radius, z), (x, y - radius * 3.6, z), radius * 0.8, "*side", 0.25)

    def turret(self, x: float, y: float, z: float, radius: float, barrels: str = "gold") -> None:
        for at in pair(x):
            self.cone((at, y, z), radius, radius * 0.72, radius * 0.8, "steel")
            for offset in pair(radius * 0.38):
                self.rod((at + offset, y, z + 0.6), (at + offset, y + radius * 2.5, z + 1.4), 0.6, barrels)

    def bridge(self, y: float, z: float, half: float) -> None:
        def windows(x: Floats, y: Floats, z: Floats) -> Strokes:
            return [(np.abs(z - 0.4) < 0.6, "side_dark")]

        self.box((0, y, z), (half, half * 1.35, 2.6), "white", 1, paint=windows)

    def lights(self, x: float, rows: range, z: float) -> None:
        for y in rows:
            self.pod((x, y, z), 0.95, "*side")

    def rack(self, x: float, y: float, z: float, count: int, material: str = "white") -> None:
        """Missiles, side by side from `x` outwards."""
        for number in range(count):
            self.spar((x + number * 2.6, y - 4, z), (x + number * 2.6, y + 3, z), 1.1, material)
            self.pod((x + number * 2.6, y + 4, z), 1.1, "red")

    def furnace(self, y: float, z: float, radius: float, x: float = 0) -> None:
        """A glowing core in an iron collar."""
        for at in pair(x):
            self.ring((at, y, z), radius, radius * 0.3, "iron")
        self.pod((x, y, z), (radius * 0.85, radius * 0.85, radius * 0.6), "*side")

    def talon(self, points: Sequence[Point], radius: float, material: str) -> None:
        """A pair of claws that taper through these points."""
        for side in (-1, 1):
            self.chain([(side * x, y, z) for x, y, z in points], radius, material, 0.4)

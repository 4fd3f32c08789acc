"""Curved and tapering shapes, and the water that hides what lies below it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tools.art.sdf import Floats, Model, Point, vector
from tools.art.sdf.model import Part, Strokes


def smooth(*corners: Point) -> list[Floats]:
    """A path from the first point to the last, with its corners rounded off."""
    points = np.array(corners, float)
    for _ in range(2):
        starts, ends = points[:-1], points[1:]
        cuts = np.stack([starts * 0.75 + ends * 0.25, starts * 0.25 + ends * 0.75], 1).reshape(-1, 3)
        points = np.vstack([points[:1], cuts[1:-1], points[-1:]])
    return list(points)


def scales(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [((z + np.abs(y % 3 - 1.5)) % 2.6 < 0.55, -0.7)]


def add_tentacle(model: Model, path: Sequence[Floats], radius: float, skin: str, inner: Point) -> None:
    """Its suckers face `inner`."""
    model.chain(path, radius, skin, 0.6)
    for point, girth in list(zip(path, np.linspace(radius, 0.6, len(path)), strict=True))[1:-1]:
        model.ball(point + vector(inner) * girth * 0.75, girth * 0.42, "pale")


def above_water(model: Model) -> Model:
    def trimmed(part: Part) -> Part:
        def field(points: Floats) -> Floats:
            depth = -(part.rotation[2] @ points + part.centre[2] / part.scale)
            nearest: Floats = np.maximum(part.field(points), depth)
            return nearest

        return replace(part, field=field)

    afloat = Model()
    afloat.parts = [trimmed(part) for part in model.parts]
    return afloat

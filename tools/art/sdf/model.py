"""A model is a list of parts, each a shape with a place and a material."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypedDict, Unpack

import numpy as np

from tools.art.sdf import shapes
from tools.art.sdf.space import Floats, Mask, Point, turn, vector

Cut = Callable[[Floats, Floats, Floats], Floats]
"""Given x, y and z from the part's centre: the part is kept where this is negative."""

Strokes = Sequence[tuple[Mask, str | float]]
Paint = Callable[[Floats, Floats, Floats], Strokes]
"""Given x, y and z from the part's centre: areas, each with a new material or steps of shade to add."""

BOUNDS_MARGIN = 0.3


class Finish(TypedDict, total=False):
    """What any shape may be given. `rot` is degrees about x, then y, then z."""

    rot: Point
    cut: Cut
    paint: Paint


@dataclass(frozen=True)
class Part:
    field: shapes.Field
    centre: Floats
    half: Floats
    """Half the size of a box that holds the shape, in the part's own axes."""
    rotation: Floats
    material: str
    paint: Paint | None
    scale: float = 1


def _trimmed(field: shapes.Field, cut: Cut) -> shapes.Field:
    return lambda points: np.maximum(field(points), cut(points[0], points[1], points[2]))


class Model:
    def __init__(self) -> None:
        self.parts: list[Part] = []

    def add(
        self, field: shapes.Field, at: Point, half: Point, material: str, **finish: Unpack[Finish]
    ) -> None:
        """Any field that fits in a box of `half` either side of `at`."""
        if "cut" in finish:
            field = _trimmed(field, finish["cut"])
        rotation = turn(*finish["rot"]) if "rot" in finish else np.eye(3)
        bounds = vector(half) + BOUNDS_MARGIN
        self.parts.append(Part(field, vector(at), bounds, rotation, material, finish.get("paint")))

    def attach(self, other: "Model", at: Point = (0, 0, 0), rot: Point = (0, 0, 0), scale: float = 1) -> None:
        """Adds every part of another model, scaled and turned about its origin and then moved to `at`."""
        rotation, origin = turn(*rot), vector(at)
        self.parts += [
            replace(
                part,
                centre=origin + rotation @ part.centre * scale,
                rotation=rotation @ part.rotation,
                scale=part.scale * scale,
            )
            for part in other.parts
        ]

    def mirrored(self) -> "Model":
        """The model with left and right exchanged."""
        flip, twin = np.diag([-1.0, 1.0, 1.0]), Model()
        twin.parts = [
            replace(part, centre=flip @ part.centre, rotation=flip @ part.rotation) for part in self.parts
        ]
        return twin

    def ball(self, at: Point, radius: float | Point, material: str, **finish: Unpack[Finish]) -> None:
        """A sphere, or an ellipsoid if given three radii."""
        radii = np.ones(3) * radius
        self.add(shapes.ellipsoid(radii), at, radii, material, **finish)

    def box(
        self, at: Point, half: Point, material: str, bevel: float = 0.5, **finish: Unpack[Finish]
    ) -> None:
        self.add(shapes.box(vector(half), bevel), at, half, material, **finish)

    def rod(
        self,
        start: Point,
        end: Point,
        radius: float,
        material: str,
        end_radius: float | None = None,
        **finish: Unpack[Finish],
    ) -> None:
        end_radius = radius if end_radius is None else end_radius
        span = vector(end) - vector(start)
        half = np.abs(span) / 2 + max(radius, end_radius)
        self.add(shapes.rod(span, radius, end_radius), vector(start) + span / 2, half, material, **finish)

    def chain(
        self,
        points: Sequence[Point],
        radius: float,
        material: str,
        end_radius: float | None = None,
        **finish: Unpack[Finish],
    ) -> None:
        """Rods from point to point, tapering evenly."""
        radii = np.linspace(radius, radius if end_radius is None else end_radius, len(points))
        for link in range(len(points) - 1):
            self.rod(points[link], points[link + 1], radii[link], material, radii[link + 1], **finish)

    def cone(
        self,
        at: Point,
        lower_radius: float,
        upper_radius: float,
        height: float,
        material: str,
        **finish: Unpack[Finish],
    ) -> None:
        """Flat-ended and centred on `at`; a cylinder if the radii are equal."""
        widest = max(lower_radius, upper_radius)
        field = shapes.cone(lower_radius, upper_radius, height)
        self.add(field, at, (widest, widest, height / 2), material, **finish)

    def ring(
        self, at: Point, radius: float, thickness: float, material: str, **finish: Unpack[Finish]
    ) -> None:
        """A torus lying flat."""
        outer = radius + thickness
        self.add(shapes.ring(radius, thickness), at, (outer, outer, thickness), material, **finish)

    def slab(
        self,
        at: Point,
        outline: Sequence[tuple[float, float]],
        half_depth: float,
        material: str,
        bevel: float = 0.6,
        mirror: bool = False,
        **finish: Unpack[Finish],
    ) -> None:
        """A polygon lying flat. With `mirror`, the outline is only its right half."""
        left = [(-x, y) for x, y in reversed(outline) if x] if mirror else []
        corners = np.array([*outline, *left], np.float64)
        half = (*np.abs(corners).max(0), half_depth)
        self.add(shapes.slab(corners, half_depth, bevel), at, half, material, **finish)

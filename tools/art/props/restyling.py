"""Makes one land's prop from another's: in other materials, or under snow."""

from dataclasses import replace

from tools.art.sdf import Floats, Model, shapes, vector
from tools.art.sdf.model import Paint, Part, Strokes


def recoloured(model: Model, **swaps: str) -> Model:
    """Each material that is named gives way to another, in paint too."""

    def repainted(paint: Paint) -> Paint:
        def strokes(x: Floats, y: Floats, z: Floats) -> Strokes:
            return [(area, swaps.get(to, to) if isinstance(to, str) else to) for area, to in paint(x, y, z)]

        return strokes

    other = Model()
    other.parts = [
        replace(one, material=swaps.get(one.material, one.material), paint=one.paint and repainted(one.paint))
        for one in model.parts
    ]
    return other


def snowed(model: Model, depth: float = 2.6, inset: float = 0.8) -> Model:
    """A thinner, raised copy of each part shows only where that part faces the sky."""

    def thinner(field: shapes.Field) -> shapes.Field:
        return lambda points: field(points) + inset

    def cap(part: Part) -> Part:
        centre = part.centre + vector((0, 0, depth))
        return replace(part, field=thinner(part.field), centre=centre, material="snow", paint=None)

    other = Model()
    other.parts = [*model.parts, *map(cap, model.parts)]
    return other

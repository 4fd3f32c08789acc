"""An icon is modelled as it is seen: about 40 units across, x to the right, y down and z forward."""

from collections.abc import Sequence

import numpy as np

from tools.art.props.measures import toned
from tools.art.sdf import Floats, Model, vector
from tools.art.sdf.model import Paint

Outline = Sequence[tuple[float, float]]


def curve(*corners: tuple[float, float], closed: bool = True) -> Outline:
    """The corners, rounded off. One that is given twice running stays sharp."""
    points = np.array(corners, float)
    for _ in range(2):
        starts, ends = (points, np.roll(points, -1, 0)) if closed else (points[:-1], points[1:])
        cuts = np.stack([starts * 0.75 + ends * 0.25, starts * 0.25 + ends * 0.75], 1).reshape(-1, 2)
        points = cuts if closed else np.vstack([points[:1], cuts, points[-1:]])
    return [(x, y) for x, y in points]


def mirrored(*right_half: tuple[float, float]) -> Outline:
    return [*right_half, *((-x, y) for x, y in reversed(right_half))]


def star(outer: float, inner: float, points: int) -> Outline:
    """With one point straight up."""
    angles = np.arange(2 * points) * np.pi / points
    reaches = np.tile([outer, inner], points)
    return list(zip(reaches * np.sin(angles), -reaches * np.cos(angles), strict=True))


def spiral(x: float, y: float, radii: tuple[float, float], degrees: tuple[float, float]) -> Outline:
    """From the first radius and angle to the second; angles run clockwise from the right."""
    angles = np.radians(np.linspace(*degrees, 4 + int(abs(degrees[1] - degrees[0]) / 20)))
    reaches = np.linspace(*radii, len(angles))
    return list(zip(x + reaches * np.cos(angles), y + reaches * np.sin(angles), strict=True))


class Emblem(Model):
    def plate(
        self, outline: Outline, material: str, z: float = 0, bevel: float = 1.6, paint: Paint | None = None
    ) -> "Emblem":
        """A flat shape with a chamfered edge, whose face is at `z`."""
        self.slab((0, 0, z - bevel), outline, bevel, material, bevel, paint=paint or toned(0.3))
        return self

    def stroke(
        self, path: Outline, radius: float, material: str, end_radius: float | None = None, z: float = 0
    ) -> "Emblem":
        self.chain([(x, y, z) for x, y in path], radius, material, end_radius, paint=toned(0.4))
        return self

    def put(
        self, other: Model, x: float = 0, y: float = 0, z: float = 0, turn: float = 0, scale: float = 1
    ) -> "Emblem":
        """Adds another model, turned clockwise by so many degrees."""
        self.attach(other, (x, y, z), (0, 0, turn), scale)
        return self

    def turned(self, degrees: float) -> "Emblem":
        return Emblem().put(self, turn=degrees)

    def lathe(self, profile: Outline, material: str, paint: Paint | None = None) -> "Emblem":
        """Round about the upright axis. The profile gives radius and y, from the top down."""
        radii, heights = np.array(profile, float).T

        def field(points: Floats) -> Floats:
            x, y, z = points
            side = (np.hypot(x, z) - np.interp(y, heights, radii)) * 0.55
            nearest: Floats = np.max([side, heights[0] - y, y - heights[-1]], axis=0)
            return nearest

        half = vector((radii.max(), np.abs(heights).max(), radii.max()))
        self.add(field, (0, 0, 0), half, material, paint=paint or toned(0.3))
        return self

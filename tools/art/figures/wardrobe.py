"""Hair and clothes that several kinds share."""

from math import cos, radians, sin, tau

import numpy as np

from tools.art.figures.body import Body
from tools.art.figures.pose import Pose
from tools.art.sdf import Floats, Model, Point, vector
from tools.art.sdf.model import Paint, Strokes


def on_skull(bearing: float, elevation: float, radius: float = 6.6) -> Floats:
    """Bearing 0 is the nose, and elevation 90 the crown."""
    around, up = radians(bearing), radians(elevation)
    return vector((sin(around) * cos(up), cos(around) * cos(up), sin(up))) * radius


def pleats(count: int, depth: float = 0.7) -> Paint:
    return lambda x, y, z: [(np.sin(np.arctan2(x, y) * count) > 0.45, -depth)]


def hair(head: Model, material: str) -> None:
    """Covers the crown and the back of the head."""
    head.ball(
        (0, -0.6, 0.5),
        (7.1, 6.9, 6.9),
        material,
        cut=lambda x, y, z: np.minimum(y - 0.8 - z * 0.3, 3.2 - z) * 0.8,
        paint=pleats(15),
    )


def fringe(head: Model, material: str, parting: float, sweep: float = 16) -> None:
    """Locks that fall away to either side of the bearing of the parting."""
    for bearing in (-58, -30, -2, 26, 54):
        away = sweep if bearing > parting else -sweep
        root, middle = on_skull((bearing + parting) / 2, 66), on_skull(bearing, 44, 6.7)
        head.chain(
            [root, middle, on_skull(bearing + away, 27 - abs(bearing) * 0.25, 6.8)], 1.9, material, 0.45
        )


def tail(model: Model, pose: Pose, root: Point, length: float, radius: float, material: str) -> None:
    """A ponytail, plume or scarf that hangs behind its root and streams out at a run."""
    points = [vector(root)]
    for link, hang in enumerate((25, -40, -72, -60)):
        angle = radians(hang + pose.sway * 13 * link)
        flutter = 0.2 * link * pose.sway * sin(pose.beat * tau - link)
        points.append(points[-1] + vector((flutter, -cos(angle), sin(angle))) * length / 4)
    model.chain(points, radius, material, radius * 0.3)


def beard(head: Model, material: str, length: float, width: float = 3.4) -> None:
    """Leaves the mouth showing under a moustache."""
    for side in (-1, 0, 1):
        root = (side * width * 0.7, 4 - abs(side) * 0.5, -6.6 + abs(side))
        head.rod(root, (side * 0.9, 6, -6 - length + abs(side) * 1.6), width * 0.62, material, 0.7)
    for side in (-1, 1):
        head.rod((side * 5.8, 1.2, -1.5), (side * 3.7, 3, -5.6), 0.7, material, 1.6)
        head.chain(
            [(side * 0.6, 6.3, -3.3), (side * 2.2, 6, -3.8), (side * 3, 5.6, -5.4)], 0.8, material, 0.5
        )


def hood(head: Model, material: str) -> None:
    head.ball(
        (0, -0.5, 0.4),
        (7.9, 7.8, 7.8),
        material,
        cut=lambda x, y, z: np.minimum(y - 0.5, 5.7 - np.hypot(x, (z + 2.4) * 1.02)),
        paint=lambda x, y, z: [((np.hypot(x, z + 2.4) < 6.6) & (y > 0), 0.7)],
    )


def belt(body: Body, material: str = "tar") -> None:
    girth = 5 * body.build.girth
    body.hips.ball(
        (0, 0, 0.4),
        (girth + 0.5, girth - 0.2, 5),
        material,
        cut=lambda x, y, z: abs(z) - 1.1,
        paint=lambda x, y, z: [((abs(x) < 1.3) & (y > 0), "gold")],
    )


def skirt(body: Body, material: str, hem: str, length: float, flare: float, panel: str | None = None) -> None:
    """Hangs from the waist, and gathers up to clear the ground and to show a stride."""
    length = min(length, (body.waist[2] - (4 if body.pose.walking else 1.5)) / body.build.size)

    def paint(x: Floats, y: Floats, z: Floats) -> Strokes:
        front = (abs(x) < 1.9 - z * 0.12) & (y > 0)
        return [
            *pleats(8, 0.55)(x, y, z),
            (front, panel or material),
            (z < 1.4 - length / 2, hem),
            (z < 0.1 - length / 2, "soot"),
        ]

    cloth = Model()
    cloth.cone((0, 0, -length / 2), flare, 4.6 * body.build.girth, length, material, paint=paint)
    stride = body.pose.right_foot[1] - body.pose.left_foot[1]
    body.hips.attach(cloth, rot=(-5 * body.pose.sway, 0, stride * 1.5))


def cape(body: Body, material: str, length: float, hem: str | None = None) -> None:
    def paint(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [*pleats(10)(x, y, z), (z < 1.5 - length / 2, hem or material)]

    cloth, top = Model(), 5.2 * body.build.girth
    cloth.cone(
        (0, 0, -length / 2),
        top + length * 0.17,
        top,
        length,
        material,
        cut=lambda x, y, z: y + 1,
        paint=paint,
    )
    body.torso.attach(cloth, (0, -0.6, 10.3), (-5 - 19 * body.pose.sway + body.pose.lean * 0.5, 0, 0))


def mantle(body: Body, material: str, hem: str) -> None:
    girth = body.build.girth
    body.torso.ball(
        (0, 0, 6.2),
        (8.8 * girth, 5.9 * girth, 5.4),
        material,
        cut=lambda x, y, z: -z + 0.3 - np.maximum(0, 2 - abs(x) * 0.5),
        paint=lambda x, y, z: [(z < 1.2 - np.maximum(0, 2 - abs(x) * 0.5), hem)],
    )


def pauldrons(body: Body, material: str, trim: str, radius: float = 3.7) -> None:
    for side in (-1, 1):
        body.torso.ball(
            (side * 6.9 * body.build.girth, 0, 9),
            (radius, radius, radius * 0.8),
            material,
            rot=(0, side * 20, 0),
            cut=lambda x, y, z: -z - 1.3,
            paint=lambda x, y, z: [(z < -0.3, trim)],
        )


def baldric(body: Body, material: str, width: float = 1.1) -> None:
    girth = body.build.girth
    radii = (5.7 * girth + 0.5, 4.3 * girth + 0.5, 7.1)
    body.torso.ball((0, 0, 5), radii, material, cut=lambda x, y, z: abs(x + z) * 0.7 - width)


def quiver(body: Body, fletching: str) -> None:
    body.torso.rod((-2, -6.5, 1), (6, -6, 12), 2, "wood")
    for spread in (-1.3, 1.3):
        body.torso.rod(
            (6.5, -6 + spread / 2, 13), (9.5 - spread, -6 + spread, 17.5 + spread), 0.7, fletching, 1.2
        )

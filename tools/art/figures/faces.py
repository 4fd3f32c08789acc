"""Heads. On the field a face is two eyes; close up it has lids, brows, a nose and a mouth."""

from dataclasses import dataclass, replace

import numpy as np

from tools.art.figures.pose import Pose
from tools.art.sdf import Floats, Model, shapes, vector
from tools.art.sdf.model import Paint, Strokes

EYE_APART, EYE_HEIGHT, MOUTH_HEIGHT = 2.75, -0.6, -4.1
# Faces are lit more evenly than the rest, so that they read from either side.
FACE_LIGHT = 0.4
CHEEK_BLEND = 1.2
FIERCE = 0.3
"""A frown this steep shows even on the field."""


@dataclass(frozen=True)
class Face:
    skin: str
    iris: str
    brows: str
    frown: float = 0
    """The slope of the brows: above 0 is fierce, below is gentle."""
    brow_weight: float = 0.24
    eye_height: float = 1.1
    lashes: bool = False
    jaw: float = 3.6
    nose: float = 0.7
    smile: float = 0.1
    smirk: float = 0
    teeth: bool = False
    lips: bool = False
    agape: bool = False
    brow_lift: float = 0
    marks: Paint | None = None


def _in_mood(face: Face, mood: str) -> Face:
    eyes, plain = face.eye_height, replace(face, smirk=0, teeth=False)
    return {
        "glad": replace(plain, frown=-0.14, brow_lift=0.35, eye_height=eyes * 0.8, smile=0.24, teeth=True),
        "angry": replace(plain, frown=0.62, brow_lift=-0.55, eye_height=eyes * 0.8, smile=-0.2, teeth=True),
        "sad": replace(plain, frown=-0.55, brow_lift=-0.1, eye_height=eyes * 0.7, smile=-0.26),
        "surprised": replace(plain, frown=-0.2, brow_lift=0.3, eye_height=eyes * 0.5 + 1.05, agape=True),
    }.get(mood, face)


def add_head(head: Model, face: Face, pose: Pose) -> None:
    face = _in_mood(face, pose.mood)

    def paint(x: Floats, y: Floats, z: Floats) -> Strokes:
        marks = face.marks(x, y, z) if face.marks else []
        features = (
            [*_eyes(face, x, z), *_mouth(face, x, z)] if pose.close_up else _dots(face, pose.hurt, x, z)
        )
        return [(y > 0, FACE_LIGHT), *((area & (y > 1.5), stroke) for area, stroke in [*marks, *features])]

    head.add(_skull(face.jaw), (0, 0, 0), (7, 7, 7.4), face.skin, paint=paint)
    if pose.close_up or face.nose > 1:
        tip = (0, 6 + face.nose * 0.3, -2.3)
        head.rod(
            (0, 5.6, -0.9), tip, face.nose * 0.55, face.skin, face.nose, paint=lambda x, y, z: [(z > -1, 0.4)]
        )
    if pose.close_up:
        head.rod((0, -0.5, -4), (0, -0.5, -9), face.jaw * 0.7, face.skin)
        for side in (-1, 1):
            head.ball((side * 6.4, 0.2, -1.2), (0.9, 1.1, 1.6), face.skin)


def _skull(jaw_width: float) -> shapes.Field:
    cranium, jaw = shapes.ellipsoid(vector((6.4, 6.2, 6.3))), shapes.ellipsoid(vector((jaw_width, 3.7, 3.6)))
    chin = vector((0, 1.9, -3.2))[:, None]

    def distance(points: Floats) -> Floats:
        upper, lower = cranium(points), jaw(points - chin)
        overlap = np.maximum(CHEEK_BLEND - np.abs(upper - lower), 0)
        blended: Floats = np.minimum(upper, lower) - overlap**2 / (4 * CHEEK_BLEND)
        return blended

    return distance


def _dots(face: Face, shut: bool, x: Floats, z: Floats) -> Strokes:
    out, up = abs(x) - EYE_APART + 0.2, z - EYE_HEIGHT
    if shut:
        return [((abs(out) < 1.4) & (abs(up) < 0.55), "*ink"), (np.hypot(x, z - MOUTH_HEIGHT) < 1.1, "*lip")]
    return [
        ((abs(out - 0.9) < 0.7) & (abs(up + 0.1) < 0.95), "*white"),
        ((abs(out + 0.2) < 0.7) & (abs(up) < 1.2), "*ink"),
        ((abs(out - 0.3) < 1.5) & (abs(up - 1.3 - out * 0.45) < 0.5) & (face.frown >= FIERCE), "*ink"),
    ]


def _eyes(face: Face, x: Floats, z: Floats) -> Strokes:
    out, up = abs(x) - EYE_APART, z - EYE_HEIGHT
    almond = 1 - (out / 1.55) ** 2
    lid = face.eye_height * np.sqrt(np.maximum(almond, 0)) * 0.9 + out * (0.08 + face.frown * 0.45)
    eye = (almond > 0) & (up < lid) & (up > -face.eye_height * 0.8 * np.sqrt(np.maximum(almond, 0)))
    # The portrait is turned a little, so the eyes look back at the player.
    across = x - np.sign(x) * (EYE_APART - 0.12) + 0.25
    from_pupil = np.hypot(across, up * 0.85)
    lash = (
        (out > -1.55) & (out < 1.6 + 0.5 * face.lashes) & (up >= lid) & (up < lid + 0.3 + 0.16 * face.lashes)
    )
    brow = up - 1.15 - face.brow_lift - face.eye_height * 0.85 - face.frown * out + 0.1 * out**2
    return [
        (eye, "*white"),
        (eye & (from_pupil < 0.88), face.iris),
        (eye & (from_pupil < 0.88) & (up > 0), -1.3),
        (eye & (from_pupil < 0.42), "*ink"),
        (eye & (np.hypot(across + 0.38, up - 0.3) < 0.25), "*white"),
        (lash, "*ink"),
        ((abs(out) < 1.75) & (abs(brow) < face.brow_weight * (1 - 0.2 * out)), face.brows),
        ((abs(out) < 1.75) & (abs(brow) < face.brow_weight * (1 - 0.2 * out)), -1.0),
    ]


def _mouth(face: Face, x: Floats, z: Floats) -> Strokes:
    if face.agape:
        reach = np.hypot(x, (z - MOUTH_HEIGHT + 0.3) * 0.9)
        return [(reach < 1, "*lip"), (reach < 0.62, "*ink")]
    up = z - MOUTH_HEIGHT - face.smile * x**2 - face.smirk * x
    if face.teeth:
        gape = 1.15 * (1 - (x / 2.1) ** 2)
        mouth = (up < 0.2) & (up > 0.1 - gape)
        return [(mouth, "*lip"), (mouth & (up < 0.02) & (up > -0.5) & (abs(x) < 1.5), "*white")]
    lower_lip = (up < 0) & (up > -0.65 * (1 - (x / 1.3) ** 2))
    return [(lower_lip, "rust" if face.lips else -1.0), ((abs(x) < 1.5) & (abs(up) < 0.15), "*lip")]

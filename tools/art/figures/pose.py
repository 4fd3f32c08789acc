"""How a figure stands in one frame, and what a kind of figure consists of.

A figure faces +y with its right hand towards -x. Angles are in degrees.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from math import cos, radians
from typing import Any, Literal

import numpy as np

from game.render.figures import Animation
from tools.art.sdf import Model, Point

PITCH = 20
SCALE = 1.08
PIXEL = 1 / (SCALE * cos(radians(PITCH)))
"""The height that is one pixel on screen. Slow moves go in whole pixels, or the figure would shimmer."""

STILL = (0, 0, 0)


@dataclass(frozen=True)
class Pose:
    shift: Point = STILL
    tip: Point = STILL
    """Turns the whole figure about its feet."""
    crouch: float = 0
    lean: float = 0
    twist: float = 0
    """Draws the right shoulder back."""
    nod: float = 0
    right: Point = (-10, 2, 3)
    """Hands are placed from the waist. Their aim turns what they hold, which at rest points up."""
    right_aim: Point = STILL
    left: Point = (9, 2, 2)
    left_aim: Point = STILL
    grasp: float = 0
    """If not 0, the left hand holds the right hand's weapon this far along it."""
    droop: float = 0
    right_foot: Point = (0, 1, 0)
    left_foot: Point = (0, -1, 0)
    sway: float = 0
    """How far cloth and hair stream back: about 1 at a run."""
    beat: float = 0
    """The phase of wings, legs, tails and flames, in turns."""
    draw: float = 0
    """How far a bow is drawn, or jaws and claws are open, up to 1."""
    glow: float = 0
    trail: Literal["arc", "glint"] | None = None
    """The streak that a blow leaves in the air."""
    walking: bool = False
    hurt: bool = False
    close_up: bool = False
    mood: str = ""
    """It shows only close up."""

    def towards(self, other: "Pose", share: float) -> "Pose":
        """The pose that lies that share of the way to another. It leaves no trail."""
        between: dict[str, Any] = {"trail": None}
        for part in fields(self):
            start, end = getattr(self, part.name), getattr(other, part.name)
            if not isinstance(start, bool | str | None):
                between[part.name] = np.add(start, np.subtract(end, start) * share)
        return replace(self, **between)


Moves = Mapping[Animation, Sequence[Pose]]


@dataclass(frozen=True)
class Kind:
    model: Callable[[Pose], Model]
    moves: Moves
    face: Point
    """Where the portrait is centred, in the first idle pose."""
    zoom: float = 1
    turned: float = 0
    """Degrees further into profile than an upright figure is shown."""
    complexion: Mapping[str, str] = field(default_factory=dict)
    """Materials in place of the model's own skin and hair."""

"""What sets the levels of admiral apart."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Temper:
    caution: float
    """How much the fire that a square invites counts against it, beside the harm to be done from it."""
    weighs_threats: bool
    """Fires first at what hits hardest, moves engaged squares first, and holds fire against salvos."""


EASY = Temper(caution=0, weighs_threats=False)
NORMAL = Temper(caution=0.5, weighs_threats=True)

"""What sets the levels of admiral apart."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Temper:
    caution: float
    """How much the fire that a square invites counts against it, beside the harm to be done from it."""
    foresight: float
    """How much of that it fears from enemies that cannot fire until the next round."""
    eagerness: float
    """The share of its price that a unit gives to be a square nearer, times the round, so stand-offs end."""
    weighs_threats: bool
    """Fires first at what hits hardest, moves engaged squares first, and holds fire against salvos."""


EASY = Temper(caution=0.09, foresight=1, eagerness=0.015, weighs_threats=False)
NORMAL = Temper(caution=0.5, foresight=0.45, eagerness=0.014, weighs_threats=True)

"""What sets the levels of admiral apart."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LevelProfile:
    caution: float
    """How much the fire that a square invites counts against it, beside the harm to be done from it."""
    foresight: float
    """How much of that it fears from enemies that cannot fire until the next round."""
    eagerness: float
    """The share of its price that a unit gives to be a square nearer, times the round, so stand-offs end."""
    ambition: float
    """What a point scored from a goal is worth, in credits' worth of damage."""
    weighs_threats: bool = True
    """Fires first at what hits hardest, moves engaged units first, weighs each salvo, and holds fire."""
    looks_ahead: bool = False
    """Reckons with each enemy's best reply and its own next turn, plans its fire, and buys for the enemy."""
    follow_up: float = 0
    """How much the harm that it could do from a square in its next turn counts."""

    # What it may do. The benchmarks take these away one at a time, to see what each is worth.
    locks: bool = True
    intercepts: bool = True
    merges: bool = True
    splits_fire: bool = True


EASY = LevelProfile(caution=0.03, foresight=1, eagerness=0.015, ambition=0.3, weighs_threats=False)
NORMAL = LevelProfile(caution=0.5, foresight=0.55, eagerness=0.004, ambition=0.8)
HARD = LevelProfile(caution=0.8, foresight=0.6, eagerness=0.002, ambition=1, looks_ahead=True, follow_up=0.3)

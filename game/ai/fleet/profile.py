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
    """Acts first with engaged units, picks a target for each weapon, weighs each salvo, and holds fire."""
    looks_ahead: bool = False
    """Reckons with each enemy's best reply and its own next turn, plans its fire, and buys for the enemy."""
    follow_up: float = 0
    """How much the harm that it could do from a square in its next turn counts."""
    craft_worth: float = 1
    """What damage to small craft counts for, beside their price: it scatters them, and thins the screen."""
    faith_in_locks: float = 1.2
    """Makes up for its doubts about a lock, each of which alone it reckons on the safe side."""

    # What it may do. The benchmarks take these away one at a time, to see what each is worth.
    locks: bool = True
    intercepts: bool = True
    merges: bool = True
    splits_fire: bool = True


EASY = LevelProfile(caution=0.03, foresight=1, eagerness=0.015, ambition=0.3, weighs_threats=False)
NORMAL = LevelProfile(caution=0.5, foresight=0.55, eagerness=0.004, ambition=0.8)
HARD = LevelProfile(
    caution=0.55,
    foresight=0.45,
    eagerness=0.002,
    ambition=1.2,
    looks_ahead=True,
    follow_up=0.3,
    craft_worth=1.6,
    faith_in_locks=1.8,
)

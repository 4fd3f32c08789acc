"""What sets the levels of admiral apart."""

from dataclasses import dataclass, replace

_NERVES = (0.5, 0.75, 1, 1.25, 1.5)


@dataclass(frozen=True)
class LevelProfile:
    caution: float
    """How much the fire that a square invites counts against it, beside the harm to be done from it."""
    foresight: float
    """How much of that it fears from enemies that cannot fire until the next round."""
    eagerness: float
    """The share of its price that a unit gives to be a square nearer, times the round, so stand-offs end."""
    weighs_threats: bool
    """Fires first at what hits hardest, moves engaged squares first, and holds fire against salvos."""

    def on_the_day(self, lot: int) -> "LevelProfile":
        """Bolder or warier, so that fleets do not always meet in the same round, to one seat's profit."""
        return replace(self, foresight=self.foresight * _NERVES[lot % len(_NERVES)])


EASY = LevelProfile(caution=0.03, foresight=1, eagerness=0.015, weighs_threats=False)
NORMAL = LevelProfile(caution=0.5, foresight=0.52, eagerness=0.013, weighs_threats=True)

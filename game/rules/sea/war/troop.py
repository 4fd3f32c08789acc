"""Land units: soldiers, artillery and engineers."""

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.sea.land import Task

RANKS = ("conscript", "regular", "veteran", "elite")
_LEAST_HEALTH = 2


class Job(Struct, frozen=True, array_like=True):
    task: Task
    turns: int
    """Left until it is done."""


class Troop(Struct, kw_only=True):
    """A view leaves out another faction's passengers, and its troops' moves, attacks and orders."""

    id: int
    """No ship has the same."""
    side: int
    kind: str
    cell: Cell
    """A passenger's is its ship's."""
    rank: int
    """A place in `RANKS`."""
    health: int
    moves: int = 0
    attacked: bool = False
    supported: bool = False
    """It has fired in another's defence since its side's turn began."""
    fortified: bool = False
    aboard: int | None = None
    """The ship that carries it."""
    bound: Cell | None = None
    """Where it goes on marching at the start of each turn."""
    job: Job | None = None
    automatic: bool = False
    """An engineer that finds its own work."""

    @property
    def busy(self) -> bool:
        """Whether it has orders that it goes on with by itself."""
        return bool(self.bound or self.job or self.automatic)

    @property
    def full_health(self) -> int:
        return health_at(self.rank)


def health_at(rank: int) -> int:
    return _LEAST_HEALTH + rank

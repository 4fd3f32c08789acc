"""Land units: soldiers, artillery and engineers."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.land import Task
from game.rules.sea.unit import BaseUnit

RANKS = ("conscript", "regular", "veteran", "elite")
_LEAST_HEALTH = 2


class Job(Struct, frozen=True, array_like=True):
    task: Task
    turns: int
    """Left until it is done."""


class Troop(BaseUnit, kw_only=True):
    """A view leaves out another faction's passengers, and its troops' moves, attacks and orders."""

    noun = "troop"
    domain = "land"
    takes_cover = True

    rank: int
    """A place in `RANKS`."""
    health: int
    fortified: bool = False
    aboard: int | None = None
    bound: Cell | None = None
    """Where it goes on marching at the start of each turn."""
    job: Job | None = None
    automatic: bool = False
    """An engineer that finds its own work."""

    @property
    def full_health(self) -> int:
        return health_at(self.rank)

    @property
    def hit_points(self) -> int:
        return self.health

    def wound(self, damage: int) -> None:
        """Under fire it has no more rest than if it had attacked, and so does not heal."""
        self.health -= damage
        self.attacked = self.attacked or damage > 0

    @property
    def busy(self) -> bool:
        return bool(self.bound or self.job or self.automatic)

    def sight(self, catalogue: Catalogue) -> int:
        return catalogue.troops[self.kind].sight

    def as_seen_by(self, side: int) -> Self:
        if side == self.side:
            return replace(self)
        return replace(self, moves=0, attacked=False, bound=None, job=None, automatic=False)


def health_at(rank: int) -> int:
    return _LEAST_HEALTH + rank

"""A battle as its map sets it out, before any party has been chosen."""

from typing import Literal

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import Field

SIDES = (1, 2)
LARGEST_PARTY = 6

Objective = Literal["rout", "slay", "destroy", "reach", "survive", "hold"]
Role = Literal["attack", "guard", "patrol", "leader"]


class Placement(Struct, frozen=True):
    kind: str
    side: int
    cell: Cell
    level: int = 1
    role: Role = "attack"
    name: str = ""


class Scenario(Struct, frozen=True, kw_only=True):
    title: str
    briefing: str = ""
    field: Field
    placements: tuple[Placement, ...] = ()
    deploy: dict[int, tuple[Cell, ...]] = {}
    """The zone of each side that brings a party."""
    objective: Objective = "rout"
    goals: dict[int, tuple[Cell, ...]]
    """The sides that have the objective, each with its zone or its structures' cells, if any."""
    objective_rounds: int = 0
    """How long to `hold` or `survive`."""
    round_limit: int
    party_points: int
    own_points: dict[int, int] = {}
    """Of the sides that do not have the map's `party_points`."""
    fire_support: int = 0
    """Salvos that each side with a party may call."""

    def points_of(self, side: int) -> int:
        return self.own_points.get(side, self.party_points)

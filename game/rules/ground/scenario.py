"""A battle as its map sets it out, before any party has been chosen."""

from typing import Literal

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.ground.sky import CLEAR, TimeOfDay
from game.rules.ground.terrain.field import Field

SIDES = (1, 2)
LARGEST_PARTY = 6

Objective = Literal["rout", "slay", "destroy", "reach", "survive", "hold"]
Task = Literal["win", "use", "destroy", "protect", "slay", "topple", "reach"]
Role = Literal["attack", "guard", "patrol", "leader"]


class Placement(Struct, frozen=True):
    kind: str
    side: int
    cell: Cell
    level: int = 1
    role: Role = "attack"
    name: str = ""


class Link(Struct, frozen=True):
    """Using the device on one cell works the device on another."""

    lever: Cell
    device: Cell


class Reward(Struct, frozen=True):
    experience: int = 0
    """For each survivor."""
    gold: int = 0
    gear: tuple[str, ...] = ()


class SideGoal(Struct, frozen=True, kw_only=True):
    text: str
    task: Task
    side: int = SIDES[0]
    cells: tuple[Cell, ...] = ()
    """The devices to `use`, the obstacles to `destroy` or `protect`, or the zone to `reach`."""
    who: str = ""
    """The name or the kind of the enemies to `slay`."""
    count: int = 1
    """How many it takes."""
    by_round: int = 0
    """The last round in which it can be met, if there is one."""
    reward: Reward


class Scenario(Struct, frozen=True, kw_only=True):
    title: str
    briefing: str = ""
    land: str = ""
    """How it looks and sounds, if not like the green island. No rule asks."""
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
    links: tuple[Link, ...] = ()
    side_goals: tuple[SideGoal, ...] = ()
    time_of_day: TimeOfDay = "day"
    weather: str = CLEAR
    side_names: dict[int, str] = {}
    """Of the sides that the map names."""
    alarmed: bool = False
    """Nobody keeps to a post."""

    def points_of(self, side: int) -> int:
        return self.own_points.get(side, self.party_points)

"""What a map says about a game on the chart."""

from typing import Literal

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.sea.chart import Chart
from game.rules.sea.land import Land

FEWEST_FACTIONS, MOST_FACTIONS = 2, 4

Objective = Literal["capitals", "gold", "slay", "points"]


class TownSite(Struct, frozen=True, kw_only=True):
    name: str
    cell: Cell
    side: int | None = None
    """None for a free port."""
    capital: bool = False
    citizens: int
    buildings: tuple[str, ...] = ()
    exports: tuple[str, ...] = ()
    imports: tuple[str, ...] = ()
    garrison: tuple[str, ...] | None = None
    """Of a free town on a contested chart. None for the data's."""


class Placement(Struct, frozen=True, kw_only=True):
    """Of a ship or a troop. A troop placed on water is aboard the ship there."""

    kind: str
    side: int
    cell: Cell
    name: str = ""


class Spawn(Struct, frozen=True, kw_only=True):
    kind: str
    cell: Cell
    aggressive: bool = False
    every: int
    """Rounds from a death to the next appearance; 0 for never."""
    name: str = ""


class Scenario(Struct, frozen=True, kw_only=True):
    """In a faction's view the chart is as far as it has explored, and the last four are empty."""

    title: str
    briefing: str = ""
    chart: Chart
    factions: int
    objective: Objective
    capitals: int = 0
    """How many the chart has."""
    gold: int = 0
    """The sum to reach."""
    quarry: str = ""
    """The name of the monster to slay."""
    lair: Cell | None = None
    """Where the quarry appears. It is common knowledge."""
    round_limit: int
    safe: tuple[Cell, ...] = ()
    """Water in which nobody can be attacked. It is common knowledge."""
    at_war: bool = False
    contested: bool = False
    """Whether the rules of `contest` hold."""
    technologies: tuple[str, ...] = ()
    """Those that every faction begins with."""
    handicaps: dict[int, int] = {}
    """The percent of their gold and production that a side's towns go without."""
    war_costs: dict[int, int] = {}
    """The percent of a side's taxes that goes on a story's war."""
    land: Land | None = None
    """As the game begins; None if it is bare. `World.land` is how it is now."""
    towns: tuple[TownSite, ...] = ()
    placements: tuple[Placement, ...] = ()
    spawns: tuple[Spawn, ...] = ()

    @property
    def sides(self) -> tuple[int, ...]:
        """Those of the factions, without the wild side."""
        return tuple(range(1, self.factions + 1))

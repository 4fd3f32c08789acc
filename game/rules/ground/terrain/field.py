"""The ground that is fought over: a plot for each cell."""

from collections.abc import Iterator
from itertools import compress, count
from operator import is_not
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core.grid import Cell

TOP_LEVEL = 4
VOID = "void"
STOCK_TILE = 0
"""In place of a map's tile id: there is none, and the stock picture of the kind stands in."""

Scar = Literal["", "rubble", "scorch", "crater"]


class Obstacle(Struct, frozen=True):
    kind: str
    hp: int
    tile: int = STOCK_TILE
    lift: int = 0
    """How many levels a bridge's deck lies above the ground under it."""


class Plot(Struct, frozen=True):
    terrain: str
    height: int = 0
    obstacle: Obstacle | None = None
    tile: int = STOCK_TILE
    """The map's global id of the terrain tile, without flips."""
    fire: int = 0
    """Turns until the flames die."""
    frost: int = 0
    """Turns until the ice on this water thaws."""
    scar: Scar = ""
    debris: int = STOCK_TILE
    """The map's decoration tile that a broken obstacle has left here, if any."""

    @property
    def floor(self) -> int:
        """The level at which a unit stands here."""
        return self.height + self.obstacle.lift if self.obstacle else self.height


class Remains(Struct, frozen=True):
    """The tile that another tile's `becomes` names, and what that one means."""

    tile: int
    terrain: str = ""
    obstacle: Obstacle | None = None


NOWHERE = Plot(VOID)


class Field(Struct, frozen=True):
    """Never changed in place, so copies of a battle share it until something breaks."""

    width: int
    height: int
    plots: tuple[Plot, ...]
    remains: dict[int, Remains] = {}
    """What is left of each tile that says so, by the id of the whole tile."""

    def __getitem__(self, cell: Cell) -> Plot:
        x, y = cell
        return self.plots[y * self.width + x] if 0 <= x < self.width and 0 <= y < self.height else NOWHERE

    def __contains__(self, cell: Cell) -> bool:
        return self[cell].terrain != VOID

    def cells(self) -> Iterator[Cell]:
        """Every cell that is not void, row by row."""
        width = self.width
        return ((at % width, at // width) for at, plot in enumerate(self.plots) if plot.terrain != VOID)

    def changes_since(self, earlier: "Field") -> list[Cell]:
        """The cells whose plots have been replaced, in a field of the same size."""
        width, replaced = self.width, map(is_not, earlier.plots, self.plots)
        return [(at % width, at // width) for at in compress(count(), replaced)]

    def with_plot(self, cell: Cell, plot: Plot) -> "Field":
        at = cell[1] * self.width + cell[0]
        plots = list(self.plots)
        plots[at] = plot
        return replace(self, plots=tuple(plots))

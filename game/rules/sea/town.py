"""Towns. Each lies on a coast, and is a port."""

from msgspec import Struct

from game.rules.core.grid import Cell


class Stall(Struct, frozen=True, array_like=True):
    """A market's trade in one good. `market` turns it into prices."""

    usual: int
    """What the port asks when nobody has traded for a while."""
    bought: int = 0
    """Crates lately bought from the port."""
    sold: int = 0


class Blockade(Struct, frozen=True):
    side: int
    rounds: int


class Town(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    cell: Cell
    side: int | None
    """None for a free port, which is open to all."""
    capital: bool
    """It stays one, whoever holds it."""
    citizens: int
    buildings: tuple[str, ...]
    """A view shows those of the side's own towns only."""
    exports: tuple[str, ...]
    imports: tuple[str, ...]
    market: dict[str, Stall]
    cards: tuple[str, ...]
    """On sale, and never sold out."""
    equipment: tuple[str, ...]
    roadstead: tuple[Cell, ...] = ()
    """The water from which it can be blockaded. Empty if it cannot be."""
    blockade: Blockade | None = None

    def open_to(self, side: int) -> bool:
        return self.side in (None, side)

"""Towns. One that lies on a coast is a port."""

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.sea.contest.records import Cut


class Stall(Struct, frozen=True, array_like=True):
    """A market's trade in one good. `market` turns it into prices."""

    usual: int
    """What the port asks when nobody has traded for a while."""
    bought: int = 0
    """Crates lately bought from the port."""
    sold: int = 0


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
    """Of another's town a view shows only those that guard it: walls and the coastal fortress."""
    exports: tuple[str, ...]
    imports: tuple[str, ...]
    market: dict[str, Stall]
    cards: tuple[str, ...]
    """On sale, and never sold out."""
    equipment: tuple[str, ...]
    port: bool = True
    standing: dict[int, int] = {}
    """By side, in a free port or in one that has joined its owner. It is never changed in place."""
    lane: tuple[Cell, ...] = ()
    """The way by sea to its owner's home port, which is the last cell."""
    cut: Cut | None = None
    storm: bool = False
    food: int = 0
    """In store. This and all that follows is known to the owner alone."""
    stock: int = 0
    """Production put towards the first of the queue. It is kept when the queue changes."""
    queue: tuple[str, ...] = ()
    """Ids of troops, ships and buildings."""
    minting: bool = False
    """Its owner has chosen to leave the queue empty, and need not be asked."""
    resources: tuple[str, ...] = ()
    """Those that reach it: by road, between ports, or by a deal."""
    hurried: bool = False
    """Some of the stock was bought with gold, so it cannot go to a wonder."""

    @property
    def trading(self) -> bool:
        """Whether its market is open. A storm or a blockade shuts it."""
        return not self.storm and not (self.cut and self.cut.how == "blockade")

    def open_to(self, side: int) -> bool:
        """Whether the side's ships may put in."""
        return self.port and self.side in (None, side)

"""What a contested chart keeps in its state."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core.grid import Cell

ContractKind = Literal["delivery", "escort", "bounty", "wreck"]
CONTRACT_KINDS: tuple[ContractKind, ...] = get_args(ContractKind)
NewsKind = Literal["glut", "shortage", "storm"]

SOMEBODYS = -1
"""In a view, the ship of a rival that is escorting a convoy."""


class Contract(Struct, frozen=True, kw_only=True):
    """It is offered to all, and the first to fulfil it is paid."""

    kind: ContractKind
    town: int
    """The free port that offers it. A port offers one at a time."""
    until: int
    """The last round in which it can be fulfilled."""
    cell: Cell
    """Where to go: the port, where a convoy waits, where the outlaw was last seen, or the wreck's mark."""
    good: str = ""
    delivered: dict[int, int] = {}
    """Crates, by side. A view has only the side's own."""
    ship: int | None = None
    """The outlaw, or the ship that has the convoy in its care."""
    wreck: Cell | None = None
    """Where it lies. A view has it only once the side has seen it."""
    finders: tuple[int, ...] = ()

    def as_seen_by(self, side: int, escorting: bool) -> "Contract":
        if not self.delivered and self.ship is None and self.wreck is None and not self.finders:
            return self
        found, hidden = side in self.finders, self.kind == "escort" and not escorting
        return replace(
            self,
            delivered={side: self.delivered[side]} if side in self.delivered else {},
            ship=SOMEBODYS if hidden and self.ship is not None else self.ship,
            wreck=self.wreck if found else None,
            finders=(side,) if found else (),
        )


class News(Struct, frozen=True, kw_only=True):
    """It is known to the factions that know the port."""

    kind: NewsKind
    town: int
    until: int
    """Its last round."""
    good: str = ""
    usual: int = 0
    """The price to which the good goes back."""


class Cut(Struct, frozen=True):
    """Why a port sends nothing in this round."""

    how: Literal["raid", "blockade"]
    cell: Cell
    """Where the ship lay. Others than the port's owner are given the port's own cell."""


class Letter(Struct, frozen=True):
    """A faction's commission to a privateer. Nothing else in the state says whose a privateer is."""

    against: int
    ship: int | None = None
    """None until it has put to sea."""


class Cruise(Struct, frozen=True):
    """What all can tell of a privateer, or of an outlaw with a price on its head."""

    prey: int
    """The faction whose lanes it raids. An outlaw raids none, and has the wild side here."""
    until: int
    """The round at whose end it leaves."""

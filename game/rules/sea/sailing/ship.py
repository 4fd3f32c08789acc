"""Whatever sails or swims: factions' ships, neutral ships and monsters. `rigging` adds up their numbers."""

from copy import copy

from msgspec import Struct

from game.rules.core.grid import Cell


class Stowed(Struct, frozen=True, array_like=True):
    """A card aboard."""

    kind: str
    durability: int


class Captain(Struct, frozen=True):
    name: str
    bust: str
    experience: int = 0
    equipment: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()


class Orders(Struct, frozen=True):
    """What a ship goes on doing by itself at the start of each turn."""

    cell: Cell
    """Where it is bound."""
    route: tuple[int, ...] = ()
    """The ports of a trade route, beginning with the one that it is bound for."""
    halted: bool = False
    """It waits to be told to resume."""


class Lair(Struct, frozen=True):
    """Where a monster or neutral ship came from."""

    spawn: int
    every: int
    cell: Cell


class Ship(Struct, kw_only=True):
    """Of another faction's ship a view leaves out the cards, cargo, orders, moves and experience."""

    id: int
    side: int
    kind: str
    name: str
    cell: Cell
    durability: int
    captain: Captain | None = None
    """None for a monster."""
    flag: str = ""
    cards: tuple[Stowed, ...] = ()
    hand: tuple[int, ...] = ()
    """The places in `cards` of those that it fights with."""
    cargo: dict[str, int] = {}
    moves: int = 0
    attacked: bool = False
    supported: bool = False
    """It has fired in another's defence since its side's turn began."""
    protection: int = 0
    """Its side's turns that must begin before it can act or be attacked again."""
    orders: Orders | None = None
    aggressive: bool = False
    purse: int = 0
    """Only the wild side carries its gold aboard."""
    lair: Lair | None = None
    """Known to the wild side alone."""

    @property
    def laden(self) -> int:
        return sum(self.cargo.values())

    def stow(self, good: str, crates: int) -> None:
        """A negative number unloads."""
        cargo = self.cargo | {good: self.cargo.get(good, 0) + crates}
        self.cargo = {name: cargo[name] for name in sorted(cargo) if cargo[name]}

    def copy(self) -> "Ship":
        twin = copy(self)
        twin.cargo = dict(self.cargo)
        return twin

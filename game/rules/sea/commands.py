"""What a side can order. Ships and towns are named by id, cards aboard by their place in `Ship.cards`."""

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.duel.commands import DuelCommand


class _Command(Struct, frozen=True, tag=True):
    pass


class ShipCommand(_Command, frozen=True):
    ship: int


class Sail(ShipCommand, frozen=True):
    """Go to a cell, however far and even unexplored. The ship goes on by itself in later turns."""

    cell: Cell


class Ply(ShipCommand, frozen=True):
    """Trade round these ports, in this order, until told otherwise."""

    ports: tuple[int, ...]


class Resume(ShipCommand, frozen=True):
    """Carry on with orders that were halted."""


class Anchor(ShipCommand, frozen=True):
    """Give up any orders, and what is left of this turn's moves."""


class Attack(ShipCommand, frozen=True):
    target: int


class Arm(ShipCommand, frozen=True):
    """Choose the cards to fight with."""

    cards: tuple[int, ...]


class Buy(ShipCommand, frozen=True):
    good: str
    crates: int


class Sell(ShipCommand, frozen=True):
    good: str
    crates: int


class RepairHull(ShipCommand, frozen=True):
    points: int


class RepairCard(ShipCommand, frozen=True):
    card: int


class BuyCard(ShipCommand, frozen=True):
    kind: str


class SellCard(ShipCommand, frozen=True):
    card: int


class Equip(ShipCommand, frozen=True):
    """Buy equipment. It replaces what the captain has in that slot."""

    equipment: str


class Learn(ShipCommand, frozen=True):
    skill: str


class Hoist(ShipCommand, frozen=True):
    """Buy a flag. It replaces the ship's."""

    flag: str


class Build(_Command, frozen=True):
    town: int
    building: str


class BuyShip(_Command, frozen=True):
    town: int
    kind: str


class EndTurn(_Command, frozen=True):
    pass


class Concede(_Command, frozen=True):
    pass


SailingCommand = Sail | Ply | Resume
PortCommand = Buy | Sell | RepairHull | RepairCard | BuyCard | SellCard | Equip | Learn | Hoist
TownCommand = Build | BuyShip
Command = SailingCommand | Anchor | Attack | Arm | PortCommand | TownCommand | EndTurn | Concede | DuelCommand

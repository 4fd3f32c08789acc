"""What a side can order. Units are named by id."""

from msgspec import Struct

from game.rules.core.grid import Cell


class _Command(Struct, frozen=True, tag=True):
    pass


class Place(_Command, frozen=True):
    """Deployment: put a party member on a cell of the zone, changing places with one that is there."""

    unit: int
    cell: Cell


class Ready(_Command, frozen=True):
    """Deployment is done."""


class Move(_Command, frozen=True):
    unit: int
    cell: Cell


class Strike(_Command, frozen=True):
    """A weapon's attack on an enemy or a frail obstacle."""

    unit: int
    cell: Cell


class Use(_Command, frozen=True):
    """Cast a spell, throw a bomb or use an item."""

    unit: int
    power: str
    cell: Cell


class CallSalvo(_Command, frozen=True):
    unit: int
    cell: Cell


class Guard(_Command, frozen=True):
    unit: int


class Flee(_Command, frozen=True):
    unit: int


class EndTurn(_Command, frozen=True):
    pass


class Concede(_Command, frozen=True):
    pass


Action = Move | Strike | Use | CallSalvo | Guard | Flee
Command = Place | Ready | Action | EndTurn | Concede

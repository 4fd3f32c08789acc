"""What a side can order. Units are named by id."""

from msgspec import Struct

from game.rules.core.grid import Cell


class _Command(Struct, frozen=True, tag_field="type"):
    pass


class Place(_Command, frozen=True, tag="Place"):
    """Deployment: put a party member on a cell of the zone, changing places with one that is there."""

    unit: int
    cell: Cell


class Ready(_Command, frozen=True, tag="Ready"):
    """Deployment is done."""


class Move(_Command, frozen=True, tag="Move"):
    unit: int
    cell: Cell


class Strike(_Command, frozen=True, tag="Strike"):
    """A weapon's attack on an enemy or a frail obstacle."""

    unit: int
    cell: Cell


class Use(_Command, frozen=True, tag="Use"):
    """Cast a spell, throw a bomb or use an item."""

    unit: int
    power: str
    cell: Cell


class CallSalvo(_Command, frozen=True, tag="CallSalvo"):
    unit: int
    cell: Cell


class Guard(_Command, frozen=True, tag="Guard"):
    unit: int


class Flee(_Command, frozen=True, tag="Flee"):
    unit: int


class EndTurn(_Command, frozen=True, tag="EndTurn"):
    pass


class Concede(_Command, frozen=True, tag="Concede"):
    pass


Action = Move | Strike | Use | CallSalvo | Guard | Flee
Command = Place | Ready | Action | EndTurn | Concede

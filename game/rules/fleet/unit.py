"""A ship, or a group of small craft. Nothing in it is a sealed number."""

from typing import Literal

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.fleet.classes import Slot
from game.rules.fleet.combat.integrity import Condition

NOWHERE: Cell = (-1, -1)

Station = Literal["board", "hangar", "reserve", "destroyed", "withdrawn"]
Turn = Literal["waiting", "acting", "done"]
Preference = Literal["either", "craft", "salvos"]
"""What a ship spends its held fire on: whichever comes first, only small craft, or only salvos."""
PREFERENCES: tuple[Preference, ...] = ("either", "craft", "salvos")


class Lock(Struct, frozen=True):
    slot: Slot
    target: int
    turns: int
    """The salvo leaves at the start of the ship's turn, this many turns from now."""


class Unit(Struct, kw_only=True):
    id: int
    """Drawn by lot, so that it says nothing of how many others there are."""
    side: int
    model: str
    formed: int
    """The craft that it began with, or was formed anew with in a hangar: 100% of its life."""
    condition: Condition
    station: Station = "reserve"
    cell: Cell = NOWHERE
    """For docked craft, their carrier's."""
    carrier: int | None = None
    turn: Turn = "waiting"
    moved: bool = False
    attacked: bool = False
    last_moved: int | None = None
    """The round."""
    arrived: int | None = None
    """The round in which it came from the reserve."""
    fired: tuple[Slot, ...] = ()
    """Since its latest turn began."""
    shaken: bool = False
    """A ship's guns have hit it since its latest turn ended."""
    reacted: bool = False
    """It has spent its held fire."""
    preference: Preference = "either"
    """The enemy always sees "either"."""
    salvos_spent: tuple[Slot, ...] = ()
    """One entry for each salvo."""
    locks: tuple[Lock, ...] = ()
    intercepting: bool = False
    escorting: int | None = None

    @property
    def craft(self) -> int:
        return self.condition.craft

    @property
    def on_board(self) -> bool:
        return self.station == "board"

    @property
    def in_play(self) -> bool:
        return self.station in ("board", "hangar")

    def finish_turn(self) -> None:
        self.turn, self.shaken = "done", False

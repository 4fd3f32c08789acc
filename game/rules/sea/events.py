"""What happened on the chart, in order. Each side is told only of what it could see."""

from typing import Literal

from msgspec import Struct

from game.rules.core.contract import Outcome
from game.rules.core.grid import Cell
from game.rules.duel.events import DuelEvent
from game.rules.sea.ship import Ship
from game.rules.sea.town import Blockade
from game.rules.sea.world import Report

Hindrance = Literal["enemy", "ship_in_the_way", "no_way", "port_closed"]
Refit = Literal["hull", "card_repaired", "card_bought", "card_sold", "hand", "equipment", "skill", "flag"]


class _Event(Struct, frozen=True, tag=True):
    pass


class TurnBegan(_Event, frozen=True):
    side: int
    round: int


class Taxed(_Event, frozen=True):
    gold: int


class Sailed(_Event, frozen=True):
    """A stretch that was seen. It may begin or end at the edge of the fog."""

    ship: Ship
    """As the side may know it, to draw it by even if it is no longer in sight."""
    path: tuple[Cell, ...]
    """With the cell that it began on."""


class Halted(_Event, frozen=True):
    """A ship stopped short. Its orders wait to be resumed, unless there is no way."""

    ship: int
    why: Hindrance
    other: int | None = None
    """The enemy, or the ship in the way."""


class Arrived(_Event, frozen=True):
    ship: int
    cell: Cell


class TownFound(_Event, frozen=True):
    town: int


class Traded(_Event, frozen=True):
    ship: int
    town: int
    good: str
    crates: int
    """Taken aboard; negative for a sale."""
    gold: int
    """Earned; negative for a purchase."""


class Refitted(_Event, frozen=True):
    ship: int
    what: Refit
    name: str
    """The id of the card, equipment, skill or flag."""
    gold: int
    """Earned; negative for a purchase."""


class Built(_Event, frozen=True):
    town: int
    building: str


class Appeared(_Event, frozen=True):
    """A ship was launched, or a creature spawned."""

    ship: Ship


class Challenged(_Event, frozen=True):
    """A duel begins. Only its two sides are told of its cards."""

    attacker: int
    defender: int


class Reported(_Event, frozen=True):
    report: Report


class Beaten(_Event, frozen=True):
    ship: int
    protection: int


class RankGained(_Event, frozen=True):
    """The ship's captain may learn another skill."""

    ship: int


class ForcedToPort(_Event, frozen=True):
    ship: Ship
    """Where it was beaten."""
    town: int | None
    """Only its own side is told."""


class Sank(_Event, frozen=True):
    ship: Ship


class BlockadeChanged(_Event, frozen=True):
    town: int
    blockade: Blockade | None


class TownTaken(_Event, frozen=True):
    town: int
    side: int


class FactionOut(_Event, frozen=True):
    side: int


class GameEnded(_Event, frozen=True):
    outcome: Outcome


Event = (
    TurnBegan
    | Taxed
    | Sailed
    | Halted
    | Arrived
    | TownFound
    | Traded
    | Refitted
    | Built
    | Appeared
    | Challenged
    | Reported
    | Beaten
    | RankGained
    | ForcedToPort
    | Sank
    | BlockadeChanged
    | TownTaken
    | FactionOut
    | GameEnded
    | DuelEvent
)

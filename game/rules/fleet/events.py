"""What happened, in order, with enough detail to animate and log it without the state.

`FleetChanged`, `Merged` and `Preferred` go only to their own side. Nothing here is a sealed number.
"""

from typing import Literal

from msgspec import Struct

from game.rules.core.contract import Outcome
from game.rules.core.grid import Cell
from game.rules.fleet.battle import Salvo
from game.rules.fleet.classes import Slot
from game.rules.fleet.combat.integrity import Condition
from game.rules.fleet.register import Range
from game.rules.fleet.scenario import Goal
from game.rules.fleet.unit import Preference, Unit

Occasion = Literal["attack", "held", "escort"]


class Contact(Struct, frozen=True, array_like=True):
    """A unit as it was at that moment."""

    id: int
    side: int
    model: str
    cell: Cell
    craft: int


def contact(unit: Unit) -> Contact:
    return Contact(unit.id, unit.side, unit.model, unit.cell, unit.craft)


class Rolls(Struct, frozen=True):
    hits: int
    out_of: int
    chance: Range
    """As the forecast had it: from the ratings, unless the catalogue is open."""
    rolled: tuple[int, ...] = ()
    """Only if the catalogue is open. Rolls run from 1 to 100, and hit on the chance or less."""


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class FleetChanged(_Event, frozen=True, tag="FleetChanged"):
    """By purchase or deployment. The view shows how."""

    side: int


class Deployed(_Event, frozen=True, tag="Deployed"):
    side: int


class RoundBegan(_Event, frozen=True, tag="RoundBegan"):
    round: int
    lead: int


class TurnBegan(_Event, frozen=True, tag="TurnBegan"):
    side: int
    round: int


class Moved(_Event, frozen=True, tag="Moved"):
    unit: Contact
    to: Cell


class Fired(_Event, frozen=True, tag="Fired"):
    """A gun. `Damaged` follows if it did any harm."""

    unit: Contact
    target: Contact
    slot: Slot
    occasion: Occasion
    rolls: Rolls


class Damaged(_Event, frozen=True, tag="Damaged"):
    unit: Contact
    before: Condition
    after: Condition
    percent: int
    """Of its life bar. A graze may be 0."""
    life: int
    """The percentage that is left."""
    points: int | None = None
    """Only if the catalogue is open."""


class Destroyed(_Event, frozen=True, tag="Destroyed"):
    unit: Contact
    docked: bool = False


class Blasted(_Event, frozen=True, tag="Blasted"):
    unit: Contact
    cell: Cell
    slot: Slot
    rolls: Rolls
    cleared: bool


class LockBegan(_Event, frozen=True, tag="LockBegan"):
    unit: Contact
    target: Contact
    slot: Slot
    turns: int


class LockBroken(_Event, frozen=True, tag="LockBroken"):
    """The ship moved, its target left the board, or an order broke it. The salvo is not spent."""

    unit: Contact
    slot: Slot


class SalvoFired(_Event, frozen=True, tag="SalvoFired"):
    salvo: Salvo
    target: Contact


class SalvoChallenged(_Event, frozen=True, tag="SalvoChallenged"):
    """An interceptor, or a ship with held fire, tried to shoot it down."""

    salvo: Salvo
    unit: Contact
    by: Literal["interceptor", "held"]
    chance: int
    downed: bool
    rolled: int | None = None
    """Only if the catalogue is open."""


class SalvoLanded(_Event, frozen=True, tag="SalvoLanded"):
    """`Damaged` follows if it did any harm."""

    salvo: Salvo
    target: Contact
    rolls: Rolls


class Splashed(_Event, frozen=True, tag="Splashed"):
    """The salvo hit another unit in this ship's square. `Damaged` follows if it did any harm."""

    salvo: Salvo
    unit: Contact


class StormStruck(_Event, frozen=True, tag="StormStruck"):
    """`Damaged` follows."""

    unit: Contact


class Scattered(_Event, frozen=True, tag="Scattered"):
    unit: Contact


class Shaken(_Event, frozen=True, tag="Shaken"):
    unit: Contact


class SalvoLost(_Event, frozen=True, tag="SalvoLost"):
    """Its target is no longer on the board."""

    salvo: Salvo


class Intercepting(_Event, frozen=True, tag="Intercepting"):
    unit: Contact


class Escorting(_Event, frozen=True, tag="Escorting"):
    unit: Contact
    ship: Contact


class Docked(_Event, frozen=True, tag="Docked"):
    unit: Contact
    carrier: Contact


class Launched(_Event, frozen=True, tag="Launched"):
    unit: Contact
    carrier: Contact


class Merged(_Event, frozen=True, tag="Merged"):
    unit: Contact
    """As it is afterwards."""
    absorbed: tuple[int, ...]
    scrapped: int
    points_freed: int


class Called(_Event, frozen=True, tag="Called"):
    """Only its own side's view says which unit it is."""

    side: int
    cell: Cell


class CallLapsed(_Event, frozen=True, tag="CallLapsed"):
    """There was no longer room, and the unit stays in reserve."""

    side: int
    cell: Cell


class Entered(_Event, frozen=True, tag="Entered"):
    unit: Contact


class Withdrew(_Event, frozen=True, tag="Withdrew"):
    unit: Contact
    docked: bool = False


class Preferred(_Event, frozen=True, tag="Preferred"):
    units: tuple[int, ...]
    preference: Preference


class CentreHeld(_Event, frozen=True, tag="CentreHeld"):
    side: int
    points: int


class GoalScored(_Event, frozen=True, tag="GoalScored"):
    side: int
    points: int
    before: Goal
    after: Goal
    """It differs if a relay or station has changed hands, or a convoy has moved."""


class OrderGiven(_Event, frozen=True, tag="OrderGiven"):
    side: int
    commander: str
    order: int


class Ended(_Event, frozen=True, tag="Ended"):
    outcome: Outcome
    """Its reason is "destroyed", "conceded", "score" or "round_limit"."""


Event = (
    FleetChanged | Deployed | RoundBegan | TurnBegan | Moved | Fired | Damaged | Destroyed | Blasted
    | LockBegan | LockBroken | SalvoFired | SalvoChallenged | SalvoLanded | SalvoLost | Intercepting
    | Escorting | Docked | Launched | Merged | Entered | Withdrew | Preferred | CentreHeld | Ended
    | Splashed | StormStruck | Scattered | Called | CallLapsed | GoalScored | OrderGiven | Shaken
)  # fmt: skip

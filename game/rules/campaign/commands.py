"""What a side can order. Members and vessels are named by their place in the company's lists."""

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.fleet import commands as fleet
from game.rules.ground import commands as ground
from game.rules.sea import commands as sea


class _Command(Struct, frozen=True, tag=True):
    pass


class OnChart(_Command, frozen=True):
    command: sea.Command


class OnField(_Command, frozen=True):
    command: ground.Command


class InOrbit(_Command, frozen=True):
    command: fleet.Command


class Continue(_Command, frozen=True):
    """Turn the page, or break camp."""


class SkipLesson(_Command, frozen=True):
    every: bool = False
    """And teach nothing more in this game."""


class Delegate(_Command, frozen=True):
    """Let the AI fight the rest of this battle."""


class GiveUp(_Command, frozen=True):
    """In camp. Elsewhere a side concedes as it does in that theatre."""


class Land(_Command, frozen=True):
    battle: str


class ShiftFlag(_Command, frozen=True):
    """Move the captain and the party to a ship alongside."""

    ship: int


class Lift(_Command, frozen=True):
    """Send the fleet up a sky lift, to contest orbit."""


class Scan(_Command, frozen=True):
    cell: Cell


class OrbitalStrike(_Command, frozen=True):
    cell: Cell


class Hire(_Command, frozen=True):
    kind: str


class Equip(_Command, frozen=True):
    member: int
    gear: str
    """A weapon or an armour."""


class LevelUp(_Command, frozen=True):
    member: int
    perk: str


class Heal(_Command, frozen=True):
    member: int


class Bench(_Command, frozen=True):
    member: int
    benched: bool


class Commission(_Command, frozen=True):
    """Buy a ship, or a whole squadron."""

    model: str


class Repair(_Command, frozen=True):
    """Mend its hull, and replace its lost craft."""

    vessel: int


class Rearm(_Command, frozen=True):
    vessel: int


PartyCommand = Hire | Equip | LevelUp | Heal
YardCommand = Commission | Repair | Rearm
Purchase = PartyCommand | YardCommand
Sortie = Land | ShiftFlag | Lift | Scan | OrbitalStrike
Command = OnChart | OnField | InOrbit | Continue | SkipLesson | Delegate | GiveUp | Sortie | Purchase | Bench

"""What a side can order. Members and vessels are named by their place in the company's lists."""

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.duel import commands as duel
from game.rules.fleet import commands as fleet
from game.rules.ground import commands as ground
from game.rules.sea import commands as sea


class _Command(Struct, frozen=True, tag_field="type"):
    pass


class OnChart(_Command, frozen=True, tag="OnChart"):
    command: sea.Command


class OnField(_Command, frozen=True, tag="OnField"):
    command: ground.Command


class InOrbit(_Command, frozen=True, tag="InOrbit"):
    command: fleet.Command


class InDuel(_Command, frozen=True, tag="InDuel"):
    command: duel.Command


class Choose(_Command, frozen=True, tag="Choose"):
    """One of the answers on the page, by its place."""

    answer: int


class SailTo(_Command, frozen=True, tag="SailTo"):
    """A stop of a generated sea, by its number."""

    stop: int


class Continue(_Command, frozen=True, tag="Continue"):
    """Turn the page, or break camp."""


class SkipLesson(_Command, frozen=True, tag="SkipLesson"):
    every: bool = False
    """And teach nothing more in this game."""


class Delegate(_Command, frozen=True, tag="Delegate"):
    """Let the AI fight the rest of this battle."""


class GiveUp(_Command, frozen=True, tag="GiveUp"):
    """In camp, or between stops. Elsewhere a side concedes as it does in that theatre."""


class Land(_Command, frozen=True, tag="Land"):
    battle: str


class ShiftFlag(_Command, frozen=True, tag="ShiftFlag"):
    """Move the captain and the party to a ship alongside."""

    ship: int


class Lift(_Command, frozen=True, tag="Lift"):
    """Send the fleet up a sky lift, to contest orbit."""


class Scan(_Command, frozen=True, tag="Scan"):
    cell: Cell


class OrbitalStrike(_Command, frozen=True, tag="OrbitalStrike"):
    cell: Cell


class Hire(_Command, frozen=True, tag="Hire"):
    kind: str


class Equip(_Command, frozen=True, tag="Equip"):
    member: int
    gear: str
    """A weapon, an armour or a trinket. Empty, it takes the trinket off."""


class LevelUp(_Command, frozen=True, tag="LevelUp"):
    member: int
    perk: str


class Heal(_Command, frozen=True, tag="Heal"):
    member: int


class Bench(_Command, frozen=True, tag="Bench"):
    member: int
    benched: bool


class Rename(_Command, frozen=True, tag="Rename"):
    member: int
    name: str


class Dismiss(_Command, frozen=True, tag="Dismiss"):
    member: int


class Commission(_Command, frozen=True, tag="Commission"):
    """Buy a ship, or a whole squadron."""

    model: str


class Repair(_Command, frozen=True, tag="Repair"):
    """Mend its hull, and replace its lost craft."""

    vessel: int


class Rearm(_Command, frozen=True, tag="Rearm"):
    vessel: int


PartyCommand = Hire | Equip | LevelUp | Heal
YardCommand = Commission | Repair | Rearm
Purchase = PartyCommand | YardCommand
Sortie = Land | ShiftFlag | Lift | Scan | OrbitalStrike
Roster = Bench | Rename | Dismiss
Command = (
    OnChart
    | OnField
    | InOrbit
    | InDuel
    | Continue
    | Choose
    | SailTo
    | SkipLesson
    | Delegate
    | GiveUp
    | Sortie
    | Purchase
    | Roster
)

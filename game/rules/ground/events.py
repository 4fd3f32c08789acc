"""What happened, in order, with enough detail to animate and log it without the state."""

from typing import Literal

from msgspec import Struct

from game.rules.core.contract import Outcome
from game.rules.core.grid import Cell
from game.rules.ground.battle import MarkedAttack
from game.rules.ground.character import Character
from game.rules.ground.effects import Reserve
from game.rules.ground.terrain.field import Plot
from game.rules.ground.tuning import Drain

Occasion = Literal["action", "guard", "counter"]
Cause = Literal["blow", "blast", "fall", "slam", "condition", "drowning", "engulfed"]
SINKINGS: tuple[Cause, ...] = ("drowning", "engulfed")
"""In deep water, and in whatever else is deep."""


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class Placed(_Event, frozen=True, tag="Placed"):
    unit: int
    cell: Cell


class TurnBegan(_Event, frozen=True, tag="TurnBegan"):
    side: int
    round: int


class Stepped(_Event, frozen=True, tag="Stepped"):
    unit: int
    cell: Cell


class Attacked(_Event, frozen=True, kw_only=True, tag="Attacked"):
    """A roll to hit. Rolls run from 1 to 100, and succeed on their chance or less."""

    unit: int
    target: int
    power: str
    """The aimed spell; empty for the weapon."""
    occasion: Occasion
    chance: int
    roll: int
    critical_chance: int
    critical_roll: int | None

    @property
    def hit(self) -> bool:
        return self.roll <= self.chance

    @property
    def critical(self) -> bool:
        return self.critical_roll is not None and self.critical_roll <= self.critical_chance


class Used(_Event, frozen=True, tag="Used"):
    """Something that cannot miss was aimed at a cell. An empty `power` is the weapon."""

    unit: int
    power: str
    cell: Cell


class SalvoCalled(_Event, frozen=True, tag="SalvoCalled"):
    unit: int
    cell: Cell


class ShellFired(_Event, frozen=True, tag="ShellFired"):
    cell: Cell
    threshold: int
    roll: int

    @property
    def hit(self) -> bool:
        return self.roll >= self.threshold


class Burst(_Event, frozen=True, tag="Burst"):
    centre: Cell
    cells: tuple[Cell, ...]
    picture: str


class Hurt(_Event, frozen=True, tag="Hurt"):
    unit: int
    amount: int
    hp: int
    cause: Cause
    critical: bool = False


class Died(_Event, frozen=True, tag="Died"):
    unit: int
    cause: Cause


class Restored(_Event, frozen=True, tag="Restored"):
    unit: int
    what: Reserve
    amount: int


class Tired(_Event, frozen=True, tag="Tired"):
    unit: int
    drain: Drain
    amount: int
    stamina: int


class Afflicted(_Event, frozen=True, tag="Afflicted"):
    unit: int
    condition: str


class Recovered(_Event, frozen=True, tag="Recovered"):
    unit: int
    condition: str


class Shoved(_Event, frozen=True, tag="Shoved"):
    unit: int
    cell: Cell


class Fell(_Event, frozen=True, tag="Fell"):
    unit: int
    levels: int


class StoodGuard(_Event, frozen=True, tag="StoodGuard"):
    unit: int


class Fled(_Event, frozen=True, tag="Fled"):
    unit: int


class Captured(_Event, frozen=True, tag="Captured"):
    unit: int


class Wavered(_Event, frozen=True, tag="Wavered"):
    """The side will break as its next turn begins, unless something changes."""

    side: int


class Broke(_Event, frozen=True, tag="Broke"):
    side: int


class ObstacleHit(_Event, frozen=True, tag="ObstacleHit"):
    cell: Cell
    kind: str
    amount: int
    broke: bool


class PlotChanged(_Event, frozen=True, tag="PlotChanged"):
    cell: Cell
    plot: Plot


class HouseFell(_Event, frozen=True, tag="HouseFell"):
    """The changes to its plots follow."""

    cell: Cell
    terrain: str
    cells: tuple[Cell, ...]


class GaveWay(_Event, frozen=True, tag="GaveWay"):
    """Thin ground has broken by a stage. The change to its plot follows."""

    cell: Cell
    terrain: str
    into: str


class Triggered(_Event, frozen=True, tag="Triggered"):
    """A trait acts. What it does follows."""

    unit: int
    name: str
    in_roll: bool = False
    """It only changed the attack that was just rolled."""


class Leapt(_Event, frozen=True, tag="Leapt"):
    unit: int
    cell: Cell


class Summoned(_Event, frozen=True, tag="Summoned"):
    unit: int
    summoner: int
    character: Character
    cell: Cell


class ActionRegained(_Event, frozen=True, tag="ActionRegained"):
    unit: int


class ZoneHeld(_Event, frozen=True, tag="ZoneHeld"):
    side: int
    rounds: int


class AttackMarked(_Event, frozen=True, tag="AttackMarked"):
    attack: MarkedAttack


class MarkStruck(_Event, frozen=True, tag="MarkStruck"):
    """Its burst follows."""

    attack: MarkedAttack


class Worked(_Event, frozen=True, tag="Worked"):
    """A device was used, by hand or through a link."""

    unit: int
    device: str
    cell: Cell


class GoalSettled(_Event, frozen=True, tag="GoalSettled"):
    goal: int
    met: bool


class Ended(_Event, frozen=True, tag="Ended"):
    outcome: Outcome


Event = (
    Placed
    | TurnBegan
    | Stepped
    | Attacked
    | Used
    | SalvoCalled
    | ShellFired
    | Burst
    | Hurt
    | Died
    | Restored
    | Tired
    | Afflicted
    | Recovered
    | Shoved
    | Fell
    | StoodGuard
    | Fled
    | Captured
    | Wavered
    | Broke
    | ObstacleHit
    | PlotChanged
    | GaveWay
    | HouseFell
    | Triggered
    | Leapt
    | Summoned
    | ActionRegained
    | ZoneHeld
    | AttackMarked
    | MarkStruck
    | Worked
    | GoalSettled
    | Ended
)

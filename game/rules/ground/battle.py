"""The state of a ground battle."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.ground.catalogue import Armour, Catalogue, ConditionKind, Kind, Weapon
from game.rules.ground.scenario import Scenario
from game.rules.ground.sky import FAIR, Weather
from game.rules.ground.terrain.field import Field
from game.rules.ground.traits import lookup, vocabulary
from game.rules.ground.unit import Unit, flies, spells_of

_FASTEST = 16


def other(side: int) -> int:
    return 3 - side


class MarkedAttack(Struct, frozen=True):
    unit: int | None
    """None for an eruption, whose `power` is its terrain."""
    power: str
    centre: Cell
    cells: tuple[Cell, ...]
    turn: int = 0
    """For an eruption: the side in whose turn it was marked."""


class GoalStanding(Struct, frozen=True):
    """How a side goal stands."""

    done: int = 0
    verdict: Literal["open", "met", "lost"] = "open"


class Battle(Struct, kw_only=True):
    """Everything but the dice. There is no fog on the ground: both sides know all of this."""

    catalogue: Catalogue
    scenario: Scenario
    field: Field
    units: list[Unit]
    """By id. The dead and the fled stay in the list."""
    deploying: tuple[int, ...] = ()
    """The sides that have yet to place their party, in order."""
    round: int = 1
    turn: int = 1
    """The side whose turn it is."""
    held: dict[int, int] = {}
    salvos: dict[int, int] = {}
    written_off: tuple[int, ...] = ()
    """The units whose loss no longer counts against their side's morale."""
    marked: tuple[MarkedAttack, ...] = ()
    worked: tuple[Cell, ...] = ()
    """The devices that have been used in this turn."""
    standings: tuple[GoalStanding, ...] = ()
    """One for each of the scenario's side goals."""
    outcome: Outcome | None = None

    def copy(self) -> "Battle":
        units = [replace(unit) for unit in self.units]
        return replace(self, units=units, held=dict(self.held), salvos=dict(self.salvos))

    @property
    def weather(self) -> Weather:
        return self.catalogue.weathers.get(self.scenario.weather, FAIR)

    def fighters(self, side: int | None = None) -> list[Unit]:
        return [
            unit for unit in self.units if (side is None or unit.side == side) and unit.fate == "fighting"
        ]

    def enemies_of(self, unit: Unit) -> list[Unit]:
        return self.fighters(other(unit.side))

    def unit_at(self, cell: Cell) -> Unit | None:
        for unit in self.units:
            if unit.cell == cell and unit.fate == "fighting":
                return unit
        return None

    def kind(self, unit: Unit) -> Kind:
        return self.catalogue.kind(unit.character.kind)

    def weapon(self, unit: Unit) -> Weapon:
        return self.catalogue.weapons[unit.character.weapon]

    def armour(self, unit: Unit) -> Armour:
        return self.catalogue.armours[unit.character.armour]

    def conditions(self, unit: Unit) -> list[ConditionKind]:
        return [self.catalogue.conditions[condition.name] for condition in unit.conditions]

    def armour_value(self, unit: Unit) -> int:
        return max(0, self.armour(unit).value + lookup.change(self, unit, "armour"))

    def rooted(self, unit: Unit) -> bool:
        return lookup.is_(self, unit, "rooted")

    def is_(self, unit: Unit, state: vocabulary.State) -> bool:
        return lookup.is_(self, unit, state)

    def flies(self, unit: Unit) -> bool:
        return flies(self.catalogue, unit.character)

    def speed(self, unit: Unit) -> int:
        """For a move that begins where it stands."""
        speed, more = self.kind(unit).speed, lookup.change(self, unit, "speed")
        return max(1, min(_FASTEST, speed + more)) if more else speed

    def spells(self, unit: Unit) -> tuple[str, ...]:
        spells = spells_of(self.catalogue, unit.character)
        if not unit.conditions:
            return spells
        conditions = self.conditions(unit)
        spells += tuple(name for condition in conditions for name in condition.spells)
        return tuple(name for name in spells if not any(name in one.withholds for one in conditions))

    def actions_a_turn(self, unit: Unit) -> int:
        return 1 if unit.exhausted else self.kind(unit).actions

    def actions_left(self, unit: Unit) -> int:
        return max(0, self.actions_a_turn(unit) - unit.actions_spent)


class State(Struct):
    battle: Battle
    dice: Dice


class View(Struct, frozen=True):
    side: int
    battle: Battle
    """A copy: nothing done to it reaches the game."""

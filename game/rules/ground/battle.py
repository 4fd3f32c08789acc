"""The state of a ground battle."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.ground.catalogue import Armour, Catalogue, ConditionKind, Kind, Weapon
from game.rules.ground.scenario import Scenario
from game.rules.ground.terrain.field import Field
from game.rules.ground.unit import Unit


def other(side: int) -> int:
    return 3 - side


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
    outcome: Outcome | None = None

    def copy(self) -> "Battle":
        units = [replace(unit) for unit in self.units]
        return replace(self, units=units, held=dict(self.held), salvos=dict(self.salvos))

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
        return self.armour(unit).value + sum(condition.armour for condition in self.conditions(unit))

    def rooted(self, unit: Unit) -> bool:
        return bool(unit.conditions) and any(condition.roots for condition in self.conditions(unit))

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

"""The state of a fleet battle, and a side's view of it."""

from copy import copy
from typing import Literal

from msgspec import Struct, structs

from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.fleet.catalogue import Catalogue
from game.rules.fleet.classes import Slot
from game.rules.fleet.combat.integrity import Integrity, life_percent
from game.rules.fleet.register import Listing, Register
from game.rules.fleet.scenario import SIDES, Goal, Scenario, Terrain
from game.rules.fleet.unit import Unit

Stage = Literal["purchase", "deployment", "turn"]


class Situation(Struct, frozen=True, kw_only=True, cache_hash=True):
    """What the board adds to the chance of a shot, or takes off it."""

    crossfire: int = 0
    crowding: int = 0
    shaken: int = 0
    order: int = 0
    nebula: int = 0
    gravity_well: int = 0
    scattered: int = 0
    evasion: int = 0
    salvo_percent: int = 100
    """How much of its damage a salvo keeps: less in debris, and where it only splashes."""

    @property
    def modifiers(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in self.__struct_fields__ if name != "salvo_percent"}


class Call(Struct, frozen=True):
    """A unit of the reserve that arrives as the next round begins."""

    side: int
    cell: Cell
    unit: int | None
    """The enemy sees None."""


class GivenOrder(Struct, frozen=True):
    side: int
    order: int
    """Its place in the commander's list."""
    round: int


class Salvo(Struct, frozen=True, kw_only=True):
    """In flight until the end of the round."""

    id: int
    side: int
    unit: int
    model: str
    craft: int
    slot: Slot
    origin: Cell
    target: int
    distance: int
    """When it was fired."""
    locked: bool
    situation: Situation = Situation()
    """When it was fired."""


class Battle(Struct, kw_only=True):
    """Everything but the sealed numbers and the dice."""

    scenario: Scenario
    sealed: bool
    factions: dict[int, str]
    stage: Stage = "purchase"
    turn: int = SIDES[0]
    """The side that must decide. Side 1 buys and deploys, and then side 2."""
    round: int = 1
    square: Cell | None = None
    """Where the units stood that are now taking their turns. The first order to a unit settles it."""
    ship: int | None = None
    """The one ship that takes its turn with them, once it has been given an order."""
    commanders: dict[int, str] = {}
    orders: tuple[GivenOrder, ...] = ()
    calls: tuple[Call, ...] = ()
    goals: tuple[Goal, ...] = ()
    """As they now stand."""
    goal_points: dict[int, int] = {}
    basket: dict[str, int] = {}
    """The craft of each model that the side now buying or deploying has bought."""
    units: list[Unit] = []
    """Destroyed and withdrawn ones too."""
    salvos: list[Salvo] = []
    salvos_fired: int = 0
    asteroid_hits: tuple[Cell, ...] = ()
    """One entry for each hit on asteroids that are still there."""
    cleared: tuple[Cell, ...] = ()
    discovered: tuple[str, ...] = ()
    """The models that have given away an unlisted weapon."""
    losses: dict[int, dict[str, int]] = {}
    """Each side's craft destroyed or withdrawn, by model."""
    centre_rounds: dict[int, int] = {}
    outcome: Outcome | None = None

    def copy(self) -> "Battle":
        return self.with_only(self.units)

    def with_only(self, units: list[Unit]) -> "Battle":
        """A copy that shares nothing changeable with this one."""
        return structs.replace(
            self,
            factions=dict(self.factions),
            commanders=dict(self.commanders),
            goal_points=dict(self.goal_points),
            basket=dict(self.basket),
            units=list(map(copy, units)),
            salvos=list(self.salvos),
            losses={side: dict(lost) for side, lost in self.losses.items()},
            centre_rounds=dict(self.centre_rounds),
        )

    def find(self, unit: int | None) -> Unit | None:
        for one in self.units:
            if one.id == unit:
                return one
        return None

    def unit(self, unit: int) -> Unit:
        if found := self.find(unit):
            return found
        raise KeyError(unit)

    def on_board(self, side: int) -> list[Unit]:
        return [unit for unit in self.units if unit.station == "board" and unit.side == side]

    def at(self, cell: Cell) -> list[Unit]:
        """Of both sides, without those that are docked."""
        return [unit for unit in self.units if unit.cell == cell and unit.station == "board"]

    def docked_in(self, carrier: int) -> list[Unit]:
        return [unit for unit in self.units if unit.carrier == carrier]

    def reserve(self, side: int) -> list[Unit]:
        return [unit for unit in self.units if unit.station == "reserve" and unit.side == side]

    def calls_of(self, side: int) -> list[Call]:
        return [call for call in self.calls if call.side == side]

    def is_called(self, unit: Unit) -> bool:
        return any(call.unit == unit.id for call in self.calls)

    def terrain(self, cell: Cell) -> Terrain:
        return "space" if cell in self.cleared else self.scenario.terrain[cell[1]][cell[0]]


class State(Struct):
    catalogue: Catalogue
    battle: Battle
    dice: Dice
    integrity: dict[int, Integrity] = {}
    """Of the units that have been damaged."""


class View(Struct, frozen=True):
    """Its battle lacks the enemy's basket, hangars and reserve, and their whole fleet until the fighting."""

    side: int
    register: Register
    battle: Battle
    integrity: dict[int, Integrity] = {}
    """Empty while the catalogue is sealed."""
    public: bool = False
    """It lacks the side's own secrets too: see `public.py`."""

    def listing(self, unit: Unit) -> Listing:
        return self.register.models[unit.model]

    def life(self, unit: Unit) -> int:
        """The percentage for its bar."""
        return life_percent(self.listing(unit), unit.formed, unit.condition)

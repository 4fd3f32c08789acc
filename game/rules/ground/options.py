"""What can be done, as actions with their legal targets."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal
from game.rules.ground.battle import View
from game.rules.ground.combat.reach import cells_in_reach
from game.rules.ground.commands import (
    Action,
    CallSalvo,
    Command,
    EndTurn,
    Flee,
    Guard,
    Move,
    Place,
    Ready,
    Strike,
    Use,
)
from game.rules.ground.legality import check, check_means, check_moment, check_victim, reach_for
from game.rules.ground.movement import routes
from game.rules.ground.terrain.devices import aimed_from, at_hand
from game.rules.ground.unit import Unit, full_pack


class Option(NamedTuple):
    command: Command
    """If it takes a cell, a pattern: `aimed_at` fills the cell in."""
    targets: tuple[Cell, ...] = ()
    refusal: Refusal | None = None
    """Why the action cannot be taken at all, for a menu to show."""

    @property
    def takes_target(self) -> bool:
        return isinstance(self.command, Place | Move | Strike | Use | CallSalvo)

    def aimed_at(self, cell: Cell) -> Command:
        return replace(self.command, cell=cell) if self.takes_target else self.command

    def commands(self) -> list[Command]:
        """Every legal command that this option stands for."""
        if self.takes_target:
            return [self.aimed_at(cell) for cell in self.targets]
        return [] if self.refusal else [self.command]


def options(view: View) -> list[Option]:
    """Everything but conceding, which is always open."""
    battle = view.battle
    done = Ready() if battle.deploying else EndTurn()
    if check(view, done):
        return []
    return [
        *(option for unit in battle.fighters(view.side) for option in options_of(view, unit)),
        Option(done),
    ]


def options_of(view: View, unit: Unit) -> list[Option]:
    battle = view.battle
    if not battle.deploying:
        return [option_for(view, action) for action in repertoire(view, unit)]
    zone = battle.scenario.deploy.get(unit.side, ())
    targets = tuple(cell for cell in zone if not check(view, Place(unit.id, cell)))
    return [Option(Place(unit.id, unit.cell), targets)] if unit.in_party else []


def menu_of(view: View, unit: Unit) -> list[Option]:
    """A unit's options in battle without their targets, which for a salvo are all that it can see."""
    return [Option(action, refusal=_why_not(view, action)) for action in repertoire(view, unit)]


def _why_not(view: View, action: Action) -> Refusal | None:
    return check_moment(view, action) or check_means(view.battle, view.battle.units[action.unit], action)


def repertoire(view: View, unit: Unit) -> list[Action]:
    """A pattern of each action that the unit has in this battle, whether or not it can take it now."""
    battle, me, here = view.battle, unit.id, unit.cell
    names = (*battle.spells(unit), *full_pack(battle.catalogue, unit.character))
    powers = [Use(me, power, here) for power in dict.fromkeys((*names, *at_hand(battle, unit).values()))]
    salvo = [CallSalvo(me, here)] if unit.side in battle.salvos else []
    return [Move(me, here), Strike(me, here), *powers, *salvo, Guard(me), Flee(me)]


def option_for(view: View, action: Action) -> Option:
    battle, unit = view.battle, view.battle.units[action.unit]
    if why := _why_not(view, action):
        return Option(action, refusal=why)
    if isinstance(action, Guard | Flee):
        return Option(action)
    if isinstance(action, Move):
        return Option(action, tuple(routes(battle, unit)))
    cells = cells_in_reach(battle, reach_for(battle, unit, action), aimed_from(battle, unit, action))
    return Option(action, tuple(c for c in cells if not check_victim(battle, unit, replace(action, cell=c))))

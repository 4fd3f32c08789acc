"""Orders for a ship and its small craft at once, and whose turn it is within a side."""

from collections.abc import Iterable

from game.rules.core.grid import Cell
from game.rules.fleet.battle import View
from game.rules.fleet.commands import Move
from game.rules.fleet.legality import check, moves_of, waiting_ship, why_not_act, why_not_move
from game.rules.fleet.room import why_no_space
from game.rules.fleet.unit import Unit


def waiting_squares(view: View, side: int) -> list[Cell]:
    """Where a side has units that have yet to take their turn this round."""
    return list(dict.fromkeys(unit.cell for unit in view.battle.on_board(side) if unit.turn == "waiting"))


def ready_units(view: View, square: Cell | None = None) -> list[Unit]:
    """The side's units that can take an order now, docked ones too: all of them, or those in one square."""
    if view.battle.stage != "turn" or view.battle.turn != view.side or view.battle.outcome:
        return []
    own = (unit for unit in view.battle.units if unit.side == view.side and square in (None, unit.cell))
    return [unit for unit in own if not why_not_act(view, unit)]


def one_turn(view: View, units: Iterable[Unit]) -> list[Unit]:
    """As many of one square's ready units as can act together: all but the later ships and their hangars."""
    ships = [(unit, waiting_ship(view, unit)) for unit in units]
    first = next((ship for _, ship in ships if ship), None)
    return [unit for unit, ship in ships if ship is None or ship is first]


def turn_is_spent(view: View) -> bool:
    """Every unit of the open square is done, so that a scene may give `EndTurn` unasked."""
    return view.battle.square is not None and view.battle.turn == view.side and not ready_units(view)


def destinations(view: View, unit: Unit) -> list[Cell]:
    """Where one of the side's units can move now."""
    if not unit.on_board or why_not_act(view, unit) or why_not_move(view, unit):
        return []
    rules = view.listing(unit).rules
    cells = view.battle.scenario.within(unit.cell, moves_of(view, unit))
    return [cell for cell in cells if cell != unit.cell and not why_no_space(view, rules.slots, cell)]


def move_together(view: View, units: Iterable[Unit], cell: Cell) -> Move:
    """As many of the units as can go there; it names none if none can."""
    going: tuple[int, ...] = ()
    for unit in units:
        if not check(view, Move((*going, unit.id), cell)):
            going += (unit.id,)
    return Move(going, cell)

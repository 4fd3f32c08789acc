"""Small craft fly into an enemy's square and fire at it, for one press."""

from typing import NamedTuple

from game.rules.fleet.battle import View
from game.rules.fleet.combat.situation import is_scattered
from game.rules.fleet.combat.volleys import StandingOrders, volley
from game.rules.fleet.commands import Fire, Move
from game.rules.fleet.squares import move_together
from game.rules.fleet.unit import Unit
from game.scenes.fleet.outlook import after_move


class Strike(NamedTuple):
    move: Move
    there: View
    """After the move, which is where the fire is forecast from."""
    fire: Fire


def strike(view: View, units: list[Unit], orders: StandingOrders, target: Unit) -> Strike | None:
    """Scattered squadrons go only if no other craft are in hand. A ship has squares to choose between."""
    craft = [unit for unit in units if view.listing(unit).rules.bay]
    move = move_together(view, [unit for unit in craft if not is_scattered(view, unit)] or craft, target.cell)
    if not move.units:
        return None
    there = after_move(view, move)
    fire = volley(there, [there.battle.unit(unit) for unit in move.units], orders, target)
    return Strike(move, there, fire) if fire.shots else None

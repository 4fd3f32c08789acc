"""Buying, deploying and calling the reserve, as the lower levels do it."""

from collections.abc import Callable

from game.rules.core.dice import Dice
from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.commands import BuyFleet, Command, Enter, Ready
from game.rules.fleet.deployment import automatic_deployment
from game.rules.fleet.purchase import why_not_a_fleet
from game.rules.fleet.register import Listing
from game.rules.fleet.room import command_points, entry_squares
from game.rules.fleet.scenario import opponent
from game.rules.fleet.suggestion import suggested_fleet


def prepare(view: View, dice: Dice) -> Command:
    if view.battle.stage == "purchase":
        if not why_not_a_fleet(view):
            return Ready()
        return BuyFleet(suggested_fleet(view, dice).fleet, dice.pick(list(view.register.commanders) or [""]))
    return Ready() if view.battle.on_board(view.side) else automatic_deployment(view)


def reinforce(view: View, worth: Callable[[Listing], float] | None = None) -> Enter | None:
    """The unit that makes most of its command points, by price or by `worth`, to where it is wanted."""
    battle, free = view.battle, command_points(view).free
    waiting = [one for one in battle.reserve(view.side) if view.listing(one).command_points <= free]
    waiting.sort(
        key=lambda one: (
            -(worth(view.listing(one)) if worth else view.listing(one).price)
            * one.craft
            / view.listing(one).command_points
        )
    )
    enemies = [one.cell for one in battle.on_board(opponent(view.side))]
    wanted = [goal.cell for goal in battle.goals if goal.side != view.side and not goal.delivered] or enemies

    def unfitness(cell: Cell) -> tuple[int, int]:
        taken = sum(call.cell == cell for call in battle.calls) + len(battle.at(cell))
        exposed = sum(king_moves(cell, at) <= 1 for at in enemies)
        return exposed + taken + min((king_moves(cell, at) for at in wanted), default=0), taken

    for unit in waiting:
        if squares := entry_squares(view, unit):
            return Enter(unit.id, min(squares, key=unfitness))
    return None

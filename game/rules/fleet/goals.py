"""Relays, stations and convoys: who has them, and what they bring at the end of a round."""

from msgspec import Struct, structs

from game.rules.core.grid import Cell
from game.rules.fleet.battle import View
from game.rules.fleet.scenario import Goal


class Prospect(Struct, frozen=True):
    """What would come of a goal if the round ended now."""

    goal: Goal
    """As it would be afterwards."""
    side: int | None
    """That would score."""
    points: int


def sole_side(view: View, cells: list[Cell]) -> int | None:
    """The side that alone has ships there. Small craft hold nothing."""
    units = (unit for unit in view.battle.units if unit.on_board and unit.cell in cells)
    sides = {unit.side for unit in units if not view.listing(unit).rules.bay}
    return sides.pop() if len(sides) == 1 else None


def prospect(view: View, goal: Goal) -> Prospect:
    present, points = sole_side(view, [goal.cell]), goal_points(view, goal)
    if goal.kind == "convoy":
        if present != goal.side or goal.delivered:
            return Prospect(goal, None, 0)
        return Prospect(structs.replace(goal, cell=goal.route[0], route=goal.route[1:]), present, points)
    holder = present or (goal.side if goal.kind == "relay" else None)
    return Prospect(structs.replace(goal, side=holder), holder, points if holder else 0)


def goal_points(view: View, goal: Goal) -> int:
    """For a round of holding it, or for a convoy's next step."""
    points = view.battle.scenario.credits * goal.percent // 100
    return points * view.register.tuning.goals.delivery_factor if len(goal.route) == 1 else points


def relay_points(view: View, side: int) -> int:
    """The command points that a side has from its relays."""
    held = sum(goal.kind == "relay" and goal.side == side for goal in view.battle.goals)
    return held * view.register.tuning.goals.relay_command_points

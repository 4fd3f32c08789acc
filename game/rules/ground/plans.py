"""Several actions for one click: a long walk, or a walk and then an attack."""

from game.rules.core.dice import LOWEST
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refused
from game.rules.ground.battle import Battle, View
from game.rules.ground.commands import Action, Move, Strike, Use
from game.rules.ground.forecast import forecast_plan, walk_unharmed
from game.rules.ground.legality import reach_for
from game.rules.ground.movement import journeys
from game.rules.ground.play import Play
from game.rules.ground.reach import reaches
from game.rules.ground.unit import Unit

Walks = dict[Cell, tuple[Move, ...]]


def walks(battle: Battle, unit: Unit) -> Walks:
    """The moves to every cell that the unit can get to in this turn, easiest first."""
    found: Walks = {}
    has_breath: dict[tuple[Move, ...], bool] = {}
    routes = journeys(battle, unit, battle.actions_left(unit))
    for cell, route in sorted(routes.items(), key=lambda item: (len(item[1].stops), item[1].effort)):
        first_legs = tuple(Move(unit.id, stop) for stop in route.stops)
        if first_legs not in has_breath:
            there = after_walking(battle, first_legs)
            has_breath[first_legs] = there.actions_left(there.units[unit.id]) > 0
        if has_breath[first_legs]:
            found[cell] = (*first_legs, Move(unit.id, cell))
    return found


def after_walking(battle: Battle, moves: tuple[Move, ...]) -> Battle:
    """A copy of the battle, with the moves made and every guard missing."""
    play = Play(battle.copy(), LOWEST)
    for move in moves:
        walk_unharmed(play, play.battle.units[move.unit], move.cell)
    return play.battle


def approach(view: View, action: Strike | Use, ways: Walks, rather: Cell | None = None) -> tuple[Action, ...]:
    """Moves that bring the target into reach, and then the action; nothing if there are none.

    The cell `rather` is taken if it will do. Otherwise: the fewest moves, no guards, the best chance.
    """
    battle, unit = view.battle, view.battle.units[action.unit]
    reach, most = reach_for(battle, unit, action), battle.actions_left(unit) - 1
    stands = [c for c, moves in ways.items() if len(moves) <= most and reaches(battle, reach, c, action.cell)]
    ranked = []
    for cell in stands:
        plan = (*ways[cell], action)
        try:
            known = forecast_plan(view, plan)
        except Refused:  # the walk would exhaust it
            continue
        chance = known.attack.odds.hit if known.attack else 0
        ranked.append(((cell != rather, len(plan), len(known.guards), -chance, known.stamina), plan))
    return min(ranked, key=lambda entry: entry[0])[1] if ranked else ()

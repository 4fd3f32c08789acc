"""Several actions for one click: a long walk, or a walk and then an attack."""

from collections.abc import Container, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.rules.core.dice import LOWEST
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refused
from game.rules.ground.battle import Battle, View
from game.rules.ground.combat.marked_attacks import marks_on
from game.rules.ground.combat.reach import reach_of, reaches
from game.rules.ground.commands import Action, Move, Strike, Use
from game.rules.ground.forecast import Forecast, forecast_plan
from game.rules.ground.legality import reach_for
from game.rules.ground.movement import journeys, ways_to
from game.rules.ground.play import Play
from game.rules.ground.rehearsal import walk_unharmed
from game.rules.ground.terrain.footing import CLIMB, beside
from game.rules.ground.traits.lookup import placed_anywhere
from game.rules.ground.unit import Unit

Walks = dict[Cell, tuple[Move, ...]]


class Risks(NamedTuple):
    """Of whatever the game has chosen for the player: the path, and the place to attack from."""

    gives_way: bool = False
    no_way_back: bool = False
    fire: bool = False
    guards: tuple[int, ...] = ()
    """Those who will strike on the way."""
    passed: tuple[int, ...] = ()
    """The enemies beside whom one move ends and the next begins."""


def walks(battle: Battle, unit: Unit) -> Walks:
    """The moves to every cell that the unit can get to in this turn, easiest first."""
    found: Walks = {}
    onward: dict[tuple[Move, ...], Container[Cell]] = {}
    routes = journeys(battle, unit, battle.actions_left(unit))
    for cell, route in sorted(routes.items(), key=lambda item: (len(item[1].stops), item[1].effort)):
        first_legs = tuple(Move(unit.id, stop) for stop in route.stops)
        if first_legs not in onward:
            # The shorter walks come first, so a first part that cannot be walked is known by now.
            sound = not first_legs or first_legs[-1].cell in found
            onward[first_legs] = _onward(battle, unit, first_legs, routes) if sound else ()
        if cell in onward[first_legs]:
            found[cell] = (*first_legs, Move(unit.id, cell))
    return found


def _onward(battle: Battle, unit: Unit, moves: tuple[Move, ...], usual: Container[Cell]) -> Container[Cell]:
    """Where one more move may end. Exhaustion may leave it none, and traits a shorter one."""
    play = _walk(battle, moves)
    there, walker = play.battle, play.battle.units[unit.id]
    if not walker.fighting or not there.actions_left(walker):
        return ()
    changed = play.tangled or placed_anywhere(battle, unit)
    return journeys(there, walker, 1) if changed else usual


def _walk(battle: Battle, moves: tuple[Move, ...]) -> Play:
    """On a copy of the battle, with every guard missing."""
    play = Play(battle.copy(), LOWEST)
    for move in moves:
        walk_unharmed(play, play.battle.units[move.unit], move.cell)
    return play


def approach(view: View, action: Strike | Use, ways: Walks, rather: Cell | None = None) -> tuple[Action, ...]:
    """Moves that bring the target into reach, and then the action; nothing if there are none.

    The cell `rather` is taken if it will do, and no attack is marked on it. Otherwise: no risk, the fewest
    moves, the best chance. What cannot miss is used from the nearest safe cell outside its own blast.
    """
    battle, unit = view.battle, view.battle.units[action.unit]
    reach, most = reach_for(battle, unit, action), battle.actions_left(unit) - 1
    stands = (c for c, moves in ways.items() if len(moves) <= most and reaches(battle, reach, c, action.cell))
    ranked: list[tuple[tuple[object, ...], tuple[Action, ...]]] = []
    for cell in sorted(stands, key=lambda cell: cell != rather) if rather else stands:
        plan = (*ways[cell], action)
        try:
            known = forecast_plan(view, plan, quick=True)
        except Refused:  # the walk would exhaust it
            continue
        chance = known.attack.odds.hit if known.attack else 0
        caught = any(one.unit == unit.id and one.causes for one in known.results)
        marked = bool(marks_on(battle, cell))
        dangers = (caught, known.gives_way, marked, *map(bool, risks(battle, plan, known)))
        if (cell == rather and not marked) or not (known.attack or known.guards or any(dangers)):
            return plan
        ranked.append(((dangers, len(plan), len(known.guards), -chance, known.stamina), plan))
    return min(ranked, key=lambda entry: entry[0])[1] if ranked else ()


def risks(battle: Battle, plan: Sequence[Action], known: Forecast) -> Risks:
    """What comes with the cell or the enemy that was pointed at, by whatever way, is not among them."""
    if not known.path:
        return Risks()
    unit, last, field, end = battle.units[plan[0].unit], plan[-1], battle.field, known.path[-1]
    flies, stops = battle.flies(unit), [move.cell for move in plan if isinstance(move, Move)][:-1]
    guards = [battle.units[blow.attacker] for blow in known.guards]
    passed = tuple(
        one.id for one in battle.enemies_of(unit) if any(beside(field, at, one.cell) for at in stops)
    )
    if isinstance(last, Move):
        return Risks(
            fire=not flies and any(field[cell].fire for cell in known.path[1:-1]),
            guards=tuple(
                one.id for one in guards if not reaches(battle, reach_of(battle, one), one.cell, end)
            ),
            passed=passed,
        )
    drops = any(field[top].floor - field[foot].floor > CLIMB for top, foot in pairwise(known.path))
    return Risks(
        gives_way=known.gives_way,
        no_way_back=drops and end not in ways_to(battle, unit.cell, flies),
        fire=known.through_fire,
        guards=tuple(one.id for one in guards if not known.attack or one.id != known.attack.target),
        passed=passed,
    )

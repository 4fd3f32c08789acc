"""Where a unit can walk, and by which path."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from game.rules.core.grid import Cell, around, king_moves
from game.rules.ground.battle import Battle
from game.rules.ground.combat import stamina
from game.rules.ground.terrain.footing import beside, can_stand
from game.rules.ground.terrain.survey import Step, survey
from game.rules.ground.unit import Unit

# Of two paths, the better avoids fire; then it saves stamina; then steps; then it runs straight.
_FIRE, _STAMINA, _STEP, _DIAGONAL = 1_000_000, 1_000, 20, 1
_NO_WAY = 1_000 * _FIRE


class Route(NamedTuple):
    effort: int
    """Only for comparing routes."""
    steps: tuple[Step, ...]
    stops: tuple[Cell, ...] = ()
    """Where each earlier move of a longer journey ends."""


def routes(battle: Battle, unit: Unit) -> dict[Cell, Route]:
    """The best path to every cell that one move reaches."""
    return journeys(battle, unit, 1)


def route_to(battle: Battle, unit: Unit, goal: Cell) -> Route | None:
    """As `routes` has it, without looking where no such move could pass."""
    if battle.rooted(unit) or goal == unit.cell:
        return None
    return _one_move(battle, unit, {unit.cell: Route(0, ())}, goal).get(goal)


def journeys(battle: Battle, unit: Unit, moves: int) -> dict[Cell, Route]:
    """The best path to every cell that so many moves reach, each in as few moves as it can be."""
    return next(islice(farther_and_farther(battle, unit), max(0, moves), None))


def farther_and_farther(battle: Battle, unit: Unit) -> Iterator[dict[Cell, Route]]:
    """The `journeys` of no move, of one, and so on without end. Each goes on from the one before."""
    found: dict[Cell, Route] = {}
    yield found
    starts = {} if battle.rooted(unit) else {unit.cell: Route(0, ())}
    while True:
        ends = {cell: route for cell, route in _one_move(battle, unit, starts).items() if cell not in found}
        ends.pop(unit.cell, None)
        yield (found := found | ends)
        starts = {cell: Route(effort, steps, (*stops, cell)) for cell, (effort, steps, stops) in ends.items()}


def ways_to(battle: Battle, goal: Cell, flies: bool) -> Iterator[Cell]:
    """The cells from which the ground lets one get to the goal, in however many turns, the nearest first."""
    ground, found, frontier = survey(battle.catalogue, battle.field), {goal}, deque([goal])
    while frontier:
        yield (cell := frontier.popleft())
        for origin in around(cell):
            stands = origin not in found and can_stand(battle.catalogue, battle.field[origin], flies)
            if stands and any(step.cell == cell for step in ground.steps(origin, flies)):
                found.add(origin)
                frontier.append(origin)


def screened(battle: Battle, enemies: Iterable[Unit]) -> set[Cell]:
    """The cells beside these enemies, where a move ends."""
    return {
        cell for enemy in enemies for cell in around(enemy.cell) if beside(battle.field, cell, enemy.cell)
    }


def _one_move(
    battle: Battle, unit: Unit, starts: dict[Cell, Route], goal: Cell | None = None
) -> dict[Cell, Route]:
    """Friends can be passed but not stood on. Enemies can be neither. Only a `goal`'s route is sure."""
    speed, ground = battle.speed(unit), survey(battle.catalogue, battle.field)
    radius = speed + 1 + max((king_moves(unit.cell, start) for start in starts), default=0)
    enemies = [enemy for enemy in battle.enemies_of(unit) if king_moves(unit.cell, enemy.cell) <= radius]
    barred = {enemy.cell for enemy in enemies}
    halts = screened(battle, () if battle.is_(unit, "slippery") else enemies)
    climb, wade = (stamina.cost(battle, unit, drain) * _STAMINA for drain in ("climb", "wade"))
    best, frontier = dict(starts), starts
    efforts = {cell: route.effort for cell, route in starts.items()} | dict.fromkeys(barred, -1)
    steps_from, flies = ground.steps, battle.flies(unit)
    # Step by step rather than cheapest first: a cheap detour must not crowd out a path that is short enough.
    for left in reversed(range(speed)):
        reached: dict[Cell, tuple[Route, Step]] = {}
        for cell, route in frontier.items():
            least = route.effort + _STEP
            for step in steps_from(cell, flies):
                known = efforts.get(step[0], _NO_WAY)
                if least < known:
                    to, levels, wet, fire, diagonal = step
                    total = least + levels * climb + wet * wade + fire * _FIRE + diagonal * _DIAGONAL
                    if total < known:
                        efforts[to], reached[to] = total, (route, step)
        frontier = {}
        for cell, ((_, steps, stops), step) in reached.items():
            if goal and king_moves(cell, goal) > left:
                continue
            best[cell] = route = Route(efforts[cell], (*steps, step), stops)
            if cell not in halts:
                frontier[cell] = route
    for friend in battle.fighters(unit.side):
        best.pop(friend.cell, None)
    return best

"""Drawing up a party: fighters in front, shooters behind and above them, and nobody shoulder to shoulder."""

from game.ai.ground.errands import zone_of
from game.ai.ground.means import level_edge, shoots
from game.ai.ground.ways import STEP, way_to
from game.ai.policy import Thinking
from game.rules.core.grid import Cell, distance, king_moves
from game.rules.ground.battle import Battle, other
from game.rules.ground.commands import Place, Ready
from game.rules.ground.terrain.footing import wades
from game.rules.ground.unit import Unit

_SECOND_RANK = STEP
_LEVEL, _WET, _CROWDED, _APART = 6, 10, 8, 3


def deploy(battle: Battle, side: int) -> Thinking[Place | Ready]:
    """The formation does not depend on where the party now stands, so each is placed at most once."""
    fighters = battle.fighters(side)
    party = sorted((u for u in fighters if u.in_party), key=lambda u: (shoots(battle, u), -u.build.hp, u.id))
    taken = {unit.cell for unit in battle.fighters() if not (unit.in_party and unit.side == side)}
    free = [cell for cell in battle.scenario.deploy[side] if cell not in taken]
    goals = zone_of(battle, side) or tuple(enemy.cell for enemy in battle.fighters(other(side)))
    way = yield from way_to(battle, party[0], goals)
    lengths = way.lengths if any(cell in way.lengths for cell in free) else _as_the_crow_flies(free, goals)
    free.sort(key=lambda cell: cell not in lengths)
    front = min(lengths[cell] for cell in free if cell in lengths)
    placed: list[Cell] = []
    for unit in party:
        yield
        depths = {cell: lengths[cell] - front for cell in free if cell in lengths} or {free[0]: 0}
        cell = max(depths, key=lambda cell: _merit(battle, unit, cell, depths[cell], placed))
        if unit.cell != cell:
            return Place(unit.id, cell)
        placed.append(cell)
        free.remove(cell)
    return Ready()


def _as_the_crow_flies(cells: list[Cell], goals: tuple[Cell, ...]) -> dict[Cell, int]:
    return {cell: STEP * min((distance(cell, goal) for goal in goals), default=0) for cell in cells}


def _merit(battle: Battle, unit: Unit, cell: Cell, depth: int, placed: list[Cell]) -> int:
    plot, shooter = battle.field[cell], shoots(battle, unit)
    height = _LEVEL * plot.floor * (1 + shooter) * bool(level_edge(battle))
    merit = height - abs(depth - _SECOND_RANK * shooter)
    merit -= _WET * wades(battle.catalogue, plot)
    gaps = [king_moves(cell, friend) for friend in placed]
    return merit - _CROWDED * gaps.count(1) - _APART * min(gaps, default=0)

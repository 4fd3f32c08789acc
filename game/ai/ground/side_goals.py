"""What side goals are worth, and who can be spared for one."""

from game.ai.ground.profile import HIT_POINT
from game.rules.core.grid import Cell, around, distance
from game.rules.ground.battle import Battle
from game.rules.ground.scenario import SIDES, SideGoal
from game.rules.ground.side_goals import open_goals, places
from game.rules.ground.terrain.footing import beside, can_stand
from game.rules.ground.unit import Unit

_EXPERIENCE, _GOLD, _GEAR, _MOST = 20, 8, 4 * HIT_POINT, 16 * HIT_POINT
"""What a point, a coin and a piece are worth. However rich the reward, the battle comes first."""
_IN_THE_FRAY, _STRIDES = 3, 2


def worth_of(goal: SideGoal) -> int:
    """Of each thing that it takes."""
    reward = goal.reward
    whole = reward.experience * _EXPERIENCE + reward.gold * _GOLD + len(reward.gear) * _GEAR
    return min(whole, _MOST) * 2 // (1 + goal.count)


def worth_of_breaking(battle: Battle, side: int, cell: Cell) -> int:
    """It meets one side's goal, or spoils it. Spoiling the enemy's wins no battle, and counts for half."""
    total = 0
    for goal in open_goals(battle):
        if goal.task != "reach" and cell in goal.cells:
            gain = worth_of(goal) if goal.task == "destroy" else -worth_of(goal)
            total += gain if goal.side == side else -gain // 2 * (goal.task == "protect")
    return total


def worth_of_using(battle: Battle, side: int, cell: Cell) -> int:
    if len(battle.scenario.deploy) == len(SIDES):
        return 0  # against another party, nobody can be spared
    ours = (goal for goal in open_goals(battle) if goal.side == side and goal.task == "use")
    return sum(worth_of(goal) for goal in ours if cell in places(battle, goal))


def to_break(battle: Battle, side: int) -> list[Cell]:
    cells = (cell for goal in open_goals(battle) if goal.task != "slay" for cell in places(battle, goal))
    return [cell for cell in cells if worth_of_breaking(battle, side, cell) > 0]


def detour(battle: Battle, unit: Unit) -> tuple[Cell, ...]:
    """Where to stand for a goal, if this unit is the nearest, is well, and has no fight at hand."""
    goals = [goal for goal in open_goals(battle) if goal.side == unit.side and goal.task in ("use", "reach")]
    if not goals or 2 * unit.hp < unit.build.hp or 2 * battle.round > battle.scenario.round_limit:
        return ()
    friends, enemies = battle.fighters(unit.side), battle.enemies_of(unit)
    for goal in goals:
        for cell in places(battle, goal):
            near = distance(unit.cell, cell) <= _STRIDES * battle.speed(unit)
            if not near or min(friends, key=lambda friend: distance(friend.cell, cell)).id != unit.id:
                continue
            if all(distance(enemy.cell, at) > _IN_THE_FRAY for enemy in enemies for at in (cell, unit.cell)):
                return goal.cells if goal.task == "reach" else _beside(battle, cell)
    return ()


def _beside(battle: Battle, cell: Cell) -> tuple[Cell, ...]:
    field = battle.field
    return tuple(
        at for at in around(cell) if can_stand(battle.catalogue, field[at]) and beside(field, at, cell)
    )

"""Reads a map's side goals."""

from typing import get_args

from game.content.form import Form
from game.content.ground.pieces import PARTY_SIDE, Pieces
from game.content.ground.reading import Reading
from game.reading.values import fold, quoted, suggestion
from game.rules.core.grid import Cell
from game.rules.ground.rewards import gear_names
from game.rules.ground.scenario import SIDES, Reward, SideGoal, Task
from game.rules.ground.side_goals import is_called
from game.rules.ground.terrain.field import Field
from game.rules.ground.terrain.footing import can_stand
from game.tiled.footprints import cells_covered
from game.tiled.model import MapObject

MOST_GOALS = 3
"""For a side: the screens have room for no more."""
_LARGEST = 9999
_TASKS: tuple[Task, ...] = get_args(Task)
_WANTED = {
    "use": "device that works only once",
    "destroy": "obstacle that can be broken",
    "protect": "obstacle that can be broken",
    "reach": "cell that can be stood on",
}


def read_side_goals(reading: Reading, pieces: Pieces, field: Field) -> tuple[SideGoal, ...]:
    goals = tuple(filter(None, (_goal(reading, pieces, field, *entry) for entry in pieces.side_goals)))
    for side in SIDES:
        if (count := sum(goal.side == side for goal in goals)) > MOST_GOALS:
            reading.error(f"side {side} has {count} side goals, over the limit of {MOST_GOALS}; remove some")
    return goals


def _goal(reading: Reading, pieces: Pieces, field: Field, thing: MapObject, form: Form) -> SideGoal | None:
    if not thing.name.strip():
        form.error('the side goal has no name; give it the words that players read, such as "Open the chest"')
    if "task" not in form:
        form.error(f"the side goal has no task; set the property task to one of {', '.join(_TASKS)}")
    side, reward = form.whole("side", SIDES[0], SIDES[-1]) or PARTY_SIDE, _reward(reading, form)
    by_round = form.whole("by_round", 1, _LARGEST) or 0
    if not (task := form.choice("task", _TASKS)):
        return None
    cells = tuple(cell for cell in cells_covered(reading.tiled, thing) if _suits(reading, task, field, cell))
    most = len(cells)
    if task in _WANTED and not cells:
        form.error(f"the side goal covers no {_WANTED[task]}; move it over one")
    elif task == "slay":
        most = _quarry(pieces, form, side)
    elif task == "win" and not by_round:
        form.error('the task "win" needs the property by_round')
    count = form.whole("count", 1, most or _LARGEST) or (1 if task == "reach" else max(1, most))
    who = form.text("who") if task == "slay" else ""
    return SideGoal(
        text=thing.name.strip(),
        task=task,
        side=side,
        cells=cells,
        who=who,
        count=count,
        by_round=by_round,
        reward=reward,
    )


def _suits(reading: Reading, task: Task, field: Field, cell: Cell) -> bool:
    catalogue, obstacle = reading.catalogue, field[cell].obstacle
    if task == "reach":
        return can_stand(catalogue, field[cell])
    if not obstacle or task not in _WANTED:
        return False
    kind = catalogue.obstacles[obstacle.kind]
    if task != "use":
        return not kind.unbreakable
    return bool(
        kind.use and (kind.use.vanishes or (kind.use.leaves and not catalogue.handling(kind.use.leaves)))
    )


def _quarry(pieces: Pieces, form: Form, side: int) -> int:
    who, enemies = form.text("who"), [unit.placement for unit in pieces.units if unit.placement.side != side]
    if not (count := sum(is_called(who, one.kind, one.name) for one in enemies)):
        known = {name for one in enemies for name in (one.kind, one.name) if name}
        form.error(f"who is {quoted(who)}, which is no enemy's name or kind here; {suggestion(who, known)}")
    return count


def _reward(reading: Reading, form: Form) -> Reward:
    known = gear_names(reading.catalogue)
    gear = tuple(filter(None, (fold(name.strip()) for name in form.text("gear").split(","))))
    for name in gear:
        if name not in known:
            form.error(f"the gear {quoted(name)} is unknown; {suggestion(name, known)}")
    reward = Reward(form.whole("experience", 0, _LARGEST) or 0, form.whole("gold", 0, _LARGEST) or 0, gear)
    if reward == Reward():
        form.warn("the side goal has no reward; give it experience, gold or gear")
    return reward

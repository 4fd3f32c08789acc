"""Side goals: how each stands, and when it is met or lost."""

from collections.abc import Sequence

from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle, GoalStanding
from game.rules.ground.events import Died, Event, GoalSettled, Worked
from game.rules.ground.objectives import still_stands
from game.rules.ground.play import Play
from game.rules.ground.scenario import SideGoal
from game.rules.ground.unit import Unit

_JUDGED_AT_THE_END = ("win", "protect")
_TOPPLINGS = ("fall", "drowning", "engulfed", "slam")


def standing(battle: Battle, number: int) -> GoalStanding:
    """The end of the battle is not recorded in it, since a story may take an outcome back."""
    goal, so_far = battle.scenario.side_goals[number], battle.standings[number]
    if so_far.verdict != "open" or not battle.outcome:
        return so_far
    met = goal.task in _JUDGED_AT_THE_END and battle.outcome.winner == goal.side
    return GoalStanding(so_far.done, "met" if met else "lost")


def goals_of(battle: Battle, side: int) -> list[tuple[SideGoal, GoalStanding]]:
    numbered = enumerate(battle.scenario.side_goals)
    return [(goal, standing(battle, number)) for number, goal in numbered if goal.side == side]


def open_goals(battle: Battle) -> list[SideGoal]:
    """Of both sides."""
    goals = zip(battle.scenario.side_goals, battle.standings, strict=True)
    return [goal for goal, so_far in goals if so_far.verdict == "open"]


def is_called(who: str, kind: str, name: str) -> bool:
    return bool(who) and who.casefold() in (kind, name.casefold())


def is_quarry(goal: SideGoal, unit: Unit) -> bool:
    return unit.side != goal.side and is_called(goal.who, unit.character.kind, unit.character.name)


def places(battle: Battle, goal: SideGoal) -> list[Cell]:
    """Where there is still something to do or to keep."""
    if goal.task == "slay":
        return [unit.cell for unit in battle.fighters() if is_quarry(goal, unit)]
    return [cell for cell in goal.cells if goal.task == "reach" or _intact(battle, cell)]


def reckon(play: Play) -> None:
    """After a command, from its events."""
    battle = play.battle
    if not battle.standings:
        return
    standings = list(battle.standings)
    for number, goal in enumerate(battle.scenario.side_goals):
        if standings[number].verdict == "open":
            now = standings[number] = _judged(
                battle, goal, _done(battle, goal, standings[number].done, play.events)
            )
            if now.verdict != "open":
                play.tell(GoalSettled(number, now.verdict == "met"))
    battle.standings = tuple(standings)


def opening_standing(goal: SideGoal) -> GoalStanding:
    return GoalStanding(len(goal.cells) if goal.task == "protect" else 0)


def _done(battle: Battle, goal: SideGoal, before: int, events: Sequence[Event]) -> int:
    def ours(unit: int) -> bool:
        return battle.units[unit].side == goal.side

    match goal.task:
        case "use":
            return before + sum(
                e.cell in goal.cells and ours(e.unit) for e in events if isinstance(e, Worked)
            )
        case "destroy":
            return len(goal.cells) - len(places(battle, goal))
        case "protect":
            return len(places(battle, goal))
        case "slay":
            return sum(unit.fate in ("dead", "captured") and is_quarry(goal, unit) for unit in battle.units)
        case "topple":
            return before + sum(
                isinstance(e, Died) and e.cause in _TOPPLINGS and not ours(e.unit) for e in events
            )
        case "reach":
            return sum(unit.cell in goal.cells for unit in battle.fighters(goal.side))
    return 0


def _judged(battle: Battle, goal: SideGoal, done: int) -> GoalStanding:
    now = battle.outcome.rounds if battle.outcome else battle.round
    if done >= goal.count and goal.task not in _JUDGED_AT_THE_END:
        return GoalStanding(goal.count, "met")
    within_reach = {"use": done + len(places(battle, goal)), "protect": done}.get(goal.task, goal.count)
    return GoalStanding(done, "lost" if within_reach < goal.count or 0 < goal.by_round < now else "open")


def _intact(battle: Battle, cell: Cell) -> bool:
    was, now = battle.scenario.field[cell].obstacle, battle.field[cell].obstacle
    return was is not None and now is not None and still_stands(was, now)

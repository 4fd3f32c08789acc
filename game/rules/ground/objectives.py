"""How far each side has got, and who has won."""

from typing import NamedTuple, assert_never

from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle, other
from game.rules.ground.events import Ended, ZoneHeld
from game.rules.ground.field import Obstacle
from game.rules.ground.play import Play
from game.rules.ground.scenario import SIDES


class Progress(NamedTuple):
    done: int
    needed: int


def rout_progress(battle: Battle, side: int) -> Progress:
    enemies = [unit for unit in battle.units if unit.side != side]
    return Progress(sum(not unit.fighting for unit in enemies), len(enemies))


def progress(battle: Battle, side: int) -> Progress:
    """Towards the map's objective, for a side that has it."""
    scenario = battle.scenario
    cells = scenario.goals[side]
    match scenario.objective:
        case "rout":
            return rout_progress(battle, side)
        case "slay":
            leaders = [unit for unit in battle.units if unit.side != side and unit.role == "leader"]
            return Progress(sum(not leader.fighting for leader in leaders), len(leaders))
        case "destroy":
            return Progress(len(cells) - len(standing_structures(battle, side)), len(cells))
        case "reach":
            party = battle.fighters(side)
            return Progress(sum(unit.cell in cells for unit in party), min(len(party), len(cells)))
        case "survive":
            return Progress(battle.round - 1, scenario.objective_rounds)
        case "hold":
            return Progress(battle.held.get(side, 0), scenario.objective_rounds)
        case _:
            assert_never(scenario.objective)


def standing_structures(battle: Battle, side: int) -> list[Cell]:
    standing = []
    for cell in battle.scenario.goals.get(side, ()):
        was, now = battle.scenario.field[cell].obstacle, battle.field[cell].obstacle
        if was and now and still_stands(was, now):
            standing.append(cell)
    return standing


def still_stands(was: Obstacle, now: Obstacle) -> bool:
    """A wall that has been broken down to a parapet is destroyed."""
    return (was.kind, was.tile) == (now.kind, now.tile)


def holds_zone(battle: Battle, side: int) -> bool:
    zone = battle.scenario.goals.get(side, ())
    return {unit.side for unit in battle.fighters() if unit.cell in zone} == {side}


def count_held_round(play: Play, side: int) -> None:
    """Counted as the side's turn begins, when the enemy has had its turn to contest the zone."""
    battle = play.battle
    if battle.scenario.objective == "hold" and holds_zone(battle, side):
        battle.held[side] = battle.held.get(side, 0) + 1
        play.tell(ZoneHeld(side, battle.held[side]))


def judge(play: Play) -> None:
    """End the battle if it has been decided."""
    battle, scenario = play.battle, play.battle.scenario
    if battle.outcome:
        return
    if routed := [side for side in SIDES if not battle.fighters(side)]:
        finish(play, [other(side) for side in routed], "rout")
    elif met := [side for side in scenario.goals if _met(progress(battle, side))]:
        finish(play, met, scenario.objective)
    elif battle.round > scenario.round_limit:
        finish(play, [side for side in SIDES if side not in scenario.goals], ROUND_LIMIT)


def finish(play: Play, winners: list[int], reason: str) -> None:
    """With two winners, or none, it is a draw."""
    battle = play.battle
    battle.outcome = Outcome(
        winners[0] if len(winners) == 1 else None, reason, _rounds_fought(battle, reason)
    )
    play.tell(Ended(battle.outcome))


def _met(so_far: Progress) -> bool:
    return so_far.done >= so_far.needed > 0


def _rounds_fought(battle: Battle, reason: str) -> int:
    # These two are found out as the next round is about to begin.
    return battle.round - 1 if reason in (ROUND_LIMIT, "survive") else battle.round

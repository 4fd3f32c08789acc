"""How far each side has got, and who has won."""

from typing import NamedTuple, assert_never

from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle, other
from game.rules.ground.events import Ended, ZoneHeld
from game.rules.ground.play import Play
from game.rules.ground.scenario import SIDES
from game.rules.ground.terrain.field import Obstacle
from game.rules.ground.unit import Unit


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
            # A zone that cannot hold everyone must be full, and keeps a place for each leader.
            party = battle.fighters(side)
            needed, inside = min(len(party), len(cells)), [unit for unit in party if unit.cell in cells]
            kept = _leaders_among(party) - _leaders_among(inside)
            return Progress(min(len(inside), max(needed - kept, _leaders_among(inside))), needed)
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


def verdict(battle: Battle) -> tuple[list[int], str] | None:
    """Who has won, and how. A side that wins and loses at one stroke has not won."""
    scenario = battle.scenario
    routed = [side for side in SIDES if not battle.fighters(side)]
    met = [side for side in scenario.goals if _met(progress(battle, side))]
    if routed or met:
        return sorted({*map(other, routed), *met}), "rout" if routed else scenario.objective
    if battle.round > scenario.round_limit:
        return [side for side in SIDES if side not in scenario.goals], ROUND_LIMIT
    return None


def judge(play: Play) -> None:
    """End the battle if it has been decided."""
    if not play.battle.outcome and (found := verdict(play.battle)):
        finish(play, *found)


def finish(play: Play, winners: list[int], reason: str, rounds: int | None = None) -> None:
    """With two winners, or none, it is a draw."""
    battle, winner = play.battle, winners[0] if len(winners) == 1 else None
    battle.outcome = Outcome(winner, reason, rounds or _rounds_fought(battle, reason))
    play.tell(Ended(battle.outcome))


def _leaders_among(units: list[Unit]) -> int:
    return sum(unit.role == "leader" for unit in units)


def _met(so_far: Progress) -> bool:
    return so_far.done >= so_far.needed > 0


def _rounds_fought(battle: Battle, reason: str) -> int:
    # These two are found out as the next round is about to begin.
    fought = battle.round - 1 if reason in (ROUND_LIMIT, "survive") else battle.round
    return min(fought, battle.scenario.round_limit)

"""What the map's objective asks of a unit: to pursue it if its side has it, to deny it if not."""

from typing import NamedTuple

from game.ai.ground.hazards import under_fire
from game.ai.ground.means import area_effects, does
from game.ai.ground.profile import HIT_POINT
from game.ai.ground.side_goals import detour
from game.rules.core.grid import Cell, distance
from game.rules.ground.battle import Battle, other
from game.rules.ground.effects import Damage, Shatter
from game.rules.ground.objectives import progress, standing_structures
from game.rules.ground.scenario import SIDES
from game.rules.ground.side_goals import is_quarry, open_goals
from game.rules.ground.unit import Unit

_PULL = 160
_RACING_PULL = 240
_LAST_ROUNDS = 6
_APPROACH = 7
"""An enemy this near to what it wants has to be met."""
_ZONE_PRIZE = 12 * HIT_POINT


class Errand(NamedTuple):
    quarry: tuple[Cell, ...] = ()
    """What to get within reach of."""
    zone: tuple[Cell, ...] = ()
    """Where to go and stand, if there is no quarry."""
    pull: int = _PULL
    """What each step nearer is worth."""
    prize: int = 0
    """What it is worth to end the turn in the objective's zone."""


def errand_of(battle: Battle, unit: Unit) -> Errand:
    mine = unit.side in battle.scenario.goals
    # Against another party, nobody can be spared.
    if len(battle.scenario.deploy) < len(SIDES) and (stands := detour(battle, unit)):
        return Errand(zone=stands, pull=_RACING_PULL)
    match battle.scenario.objective:
        case "slay" if mine:
            leaders = tuple(enemy.cell for enemy in battle.enemies_of(unit) if enemy.role == "leader")
            return Errand(leaders) if leaders else hunt(battle, unit)
        case "destroy" if mine:
            structures = tuple(c for c in standing_structures(battle, unit.side) if _breaks(battle, unit, c))
            return Errand(structures) if structures else hunt(battle, unit)
        case "reach" if mine:
            return _race(battle, unit)
        case "survive" if mine and not (
            _near(battle.enemies_of(unit), (unit.cell,)) or under_fire(battle, unit)
        ):
            return Errand(zone=(unit.cell,), pull=_PULL // 4)
        case "hold":
            return _contest(battle, unit)
    return hunt(battle, unit)


def hunt(battle: Battle, unit: Unit) -> Errand:
    return Errand(tuple(enemy.cell for enemy in battle.enemies_of(unit)))


def zone_of(battle: Battle, side: int) -> tuple[Cell, ...]:
    """The zone that this side wants, or else the one it must keep the enemy from."""
    scenario = battle.scenario
    if scenario.objective not in ("reach", "hold"):
        return ()
    return scenario.goals.get(side) or scenario.goals.get(other(side), ())


def stake_in(battle: Battle, unit: Unit) -> int:
    """How much its life matters to the outcome, in percent of an ordinary one."""
    scenario = battle.scenario
    if scenario.objective == "slay" and unit.role == "leader" and other(unit.side) in scenario.goals:
        return 180
    if battle.standings and any(is_quarry(goal, unit) for goal in open_goals(battle)):
        return 125
    return 130 if scenario.objective == "hold" and unit.cell in zone_of(battle, unit.side) else 100


def calls_to_arms(battle: Battle, side: int) -> bool:
    """The alarm has been raised, or the side would lose by keeping to its posts."""
    scenario, enemy = battle.scenario, other(side)
    if scenario.alarmed:
        return True
    if side in scenario.goals and scenario.objective != "survive":
        waiting_is_free = scenario.objective in ("rout", "slay") and 3 * battle.round <= scenario.round_limit
        return not waiting_is_free
    if enemy not in scenario.goals:
        return False
    if scenario.objective == "survive":
        return True
    wanted = standing_structures(battle, enemy) if scenario.objective == "destroy" else zone_of(battle, enemy)
    return _near(battle.fighters(enemy), tuple(wanted), _APPROACH // 2)


def _race(battle: Battle, unit: Unit) -> Errand:
    zone = zone_of(battle, unit.side)
    taken = {fighter.cell for fighter in battle.fighters() if fighter.id != unit.id}
    free = tuple(cell for cell in zone if cell not in taken)
    awaited = sum(one.role == "leader" and one.cell not in zone for one in battle.fighters(unit.side))
    if len(free) <= (0 if unit.role == "leader" else awaited):
        return hunt(battle, unit)
    late = battle.scenario.round_limit - battle.round < _LAST_ROUNDS
    done, needed = progress(battle, unit.side)
    last_one_out = needed - done == 1 and unit.cell not in zone
    return Errand(zone=free, pull=_RACING_PULL * (1 + late), prize=_ZONE_PRIZE * (10 if last_one_out else 1))


def _contest(battle: Battle, unit: Unit) -> Errand:
    """One unit in the zone is enough. The rest fight whoever comes for it."""
    zone, enemies = zone_of(battle, unit.side), battle.enemies_of(unit)
    manned = any(friend.cell in zone for friend in battle.fighters(unit.side) if friend.id != unit.id)
    intruders = tuple(enemy.cell for enemy in enemies if enemy.cell in zone)
    prize = 0 if manned else _ZONE_PRIZE * (1 + 2 * max(battle.held.values(), default=0))
    if intruders and (manned or unit.cell in zone):
        return Errand(intruders, prize=prize)
    if manned and (_near(enemies, zone) or under_fire(battle, unit)):
        return hunt(battle, unit)
    return Errand(zone=zone, pull=_PULL if manned else _RACING_PULL, prize=prize)


def _breaks(battle: Battle, unit: Unit, cell: Cell) -> bool:
    obstacle = battle.field[cell].obstacle
    frail = obstacle is not None and battle.catalogue.obstacles[obstacle.kind].frail
    return frail or does(area_effects(battle, unit), Damage | Shatter)


def _near(units: list[Unit], cells: tuple[Cell, ...], within: int = _APPROACH) -> bool:
    return any(distance(unit.cell, cell) <= within for unit in units for cell in cells)

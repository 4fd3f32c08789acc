"""Knowing when to run. Whoever flees lives, and gives the enemy no experience."""

from game.ai.ground.means import menace
from game.ai.ground.profile import HIT_POINT
from game.rules.ground.battle import Battle, other
from game.rules.ground.commands import Action, Flee, Move
from game.rules.ground.morale import morale
from game.rules.ground.objectives import progress
from game.rules.ground.retreat import can_flee, way_out
from game.rules.ground.unit import Unit

_HOPELESS_ODDS = 10
"""Strength is hit points times blows, so this is about one against three."""
_BADLY_HURT_PERCENT = 25
_ROUNDS_TO_HOLD_OUT = 2


def escape(battle: Battle, unit: Unit) -> Action | None:
    """The way off the field in a lost fight, if the edge is no more than two turns away."""
    if not (_would_run(battle, unit) and _lost(battle, unit.side)):
        return None
    if can_flee(battle, unit):
        return Flee(unit.id)
    left = battle.actions_left(unit)
    stops = way_out(battle, unit, left) or way_out(battle, unit, left and left + battle.actions_a_turn(unit))
    return Move(unit.id, stops[0]) if stops else None


def slips_away(battle: Battle, side: int) -> Flee | None:
    """Fleeing takes no action, so it is still open to one who spent them all on getting to the edge."""
    ready = (unit for unit in battle.fighters(side) if can_flee(battle, unit) and escape(battle, unit))
    return next((Flee(unit.id) for unit in ready), None)


def _would_run(battle: Battle, unit: Unit) -> bool:
    """Heroes are needed for the next battle. A garrison keeps together until it breaks."""
    if unit.role == "leader" or battle.kind(unit).fearless:
        return False
    badly_hurt = 100 * unit.hp <= _BADLY_HURT_PERCENT * unit.build.hp
    return unit.in_party or (badly_hurt and not morale(battle, unit.side))


def _lost(battle: Battle, side: int) -> bool:
    outmatched = _strength(battle, other(side)) >= _HOPELESS_ODDS * _strength(battle, side)
    return outmatched and _no_other_hope(battle, side)


def _strength(battle: Battle, side: int) -> int:
    fighters = battle.fighters(side)
    return sum(unit.hp for unit in fighters) * sum(menace(battle, unit) for unit in fighters) // HIT_POINT


def _no_other_hope(battle: Battle, side: int) -> bool:
    """It has paid for the attempt, and is not about to win without winning the fight."""
    scenario = battle.scenario
    ours = [unit for unit in battle.units if unit.side == side]
    if 2 * sum(unit.hp for unit in ours if unit.fighting) > sum(unit.build.hp for unit in ours):
        return False
    if side not in scenario.goals:
        return scenario.round_limit - battle.round >= _ROUNDS_TO_HOLD_OUT
    done, needed = progress(battle, side)
    match scenario.objective:
        case "survive":
            return needed - done > _ROUNDS_TO_HOLD_OUT
        case "hold" | "destroy":
            return needed - done > 1
        case "slay":
            leaders = [enemy for enemy in battle.fighters(other(side)) if enemy.role == "leader"]
            return any(2 * leader.hp > leader.build.hp for leader in leaders)
    return scenario.objective == "rout"

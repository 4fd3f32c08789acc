"""Knowing when to run."""

from game.rules.core.grid import distance
from game.rules.ground.battle import Battle, View
from game.rules.ground.combat import stamina
from game.rules.ground.commands import Action, Flee, Move
from game.rules.ground.forecast import forecast
from game.rules.ground.legality import check_means
from game.rules.ground.movement import routes
from game.rules.ground.terrain.footing import on_edge
from game.rules.ground.unit import Unit

_BADLY_HURT_PERCENT = 25
_HOPELESS_ODDS = 4
_HUNTED = 6


def escape(battle: Battle, unit: Unit) -> Action | None:
    """The way off the field for a unit that is badly hurt in a lost fight, if the edge is a move away."""
    if not _hopeless(battle, unit):
        return None
    if not check_means(battle, unit, Flee(unit.id)):
        return Flee(unit.id)
    if battle.actions_left(unit) < 2:
        return None
    to_spare = unit.stamina - stamina.cost(battle, unit, "flee")
    exits = [(r.effort, cell) for cell, r in routes(battle, unit).items() if on_edge(battle.field, cell)]
    if not exits:
        return None
    dash = Move(unit.id, min(exits)[1])
    return dash if forecast(View(unit.side, battle), dash).stamina <= to_spare else None


def _hopeless(battle: Battle, unit: Unit) -> bool:
    if unit.role == "leader" or 100 * unit.hp > _BADLY_HURT_PERCENT * unit.build.hp:
        return False
    if unit.side in battle.scenario.goals and battle.scenario.objective != "rout":
        return False  # it may yet win without winning the fight
    enemies = battle.enemies_of(unit)
    ours, theirs = (sum(fighter.hp for fighter in side) for side in (battle.fighters(unit.side), enemies))
    return theirs >= _HOPELESS_ODDS * ours and any(distance(e.cell, unit.cell) <= _HUNTED for e in enemies)

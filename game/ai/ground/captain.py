"""The `easy` and `normal` levels: pick whose go it is, and plan for that unit alone."""

from game.ai.ground.deployment import deploy
from game.ai.ground.flight import escape
from game.ai.ground.means import shoots
from game.ai.ground.plans import best_plan
from game.ai.ground.posts import at_ease, keep_post
from game.ai.ground.temper import Temper
from game.ai.mind import Thinking
from game.rules.core.dice import Dice
from game.rules.core.grid import distance
from game.rules.ground.battle import Battle, View
from game.rules.ground.commands import Command, EndTurn, Ready
from game.rules.ground.reach import reach_of
from game.rules.ground.unit import Unit


def decide(temper: Temper, view: View, dice: Dice) -> Thinking[Command]:
    """A unit's go ends when it has no action left or stands guard, so nothing needs remembering."""
    battle = view.battle
    if battle.deploying:
        return (yield from deploy(battle, view.side)) if temper.tactical else Ready()
    waiting = [unit for unit in battle.fighters(view.side) if battle.actions_left(unit) and not unit.guarding]
    if not waiting:
        return EndTurn()
    begun = [unit for unit in waiting if unit.actions_spent]
    unit = begun[0] if begun else min(waiting, key=lambda unit: _precedence(battle, unit))
    if at_ease(battle, unit):
        return keep_post(battle, unit, dice)
    if temper.tactical and (way_out := escape(battle, unit)):
        return way_out
    yield
    return (yield from best_plan(battle, unit, temper)).first


def _precedence(battle: Battle, unit: Unit) -> tuple[bool, int]:
    """Shooters with a mark go before their friends run into the line. Then the front rank makes room."""
    gap = min((distance(unit.cell, enemy.cell) for enemy in battle.enemies_of(unit)), default=0)
    return not (shoots(battle, unit) and gap <= reach_of(battle, unit).cells + 2), gap

"""Every level but `random`: pick whose go it is, and plan for that unit, alone or with its squad."""

from itertools import islice

from game.ai.ground.deployment import deploy
from game.ai.ground.flight import escape, slips_away
from game.ai.ground.foresight.search import best_action
from game.ai.ground.marks import marking_range
from game.ai.ground.means import shoots
from game.ai.ground.plans import best_plan
from game.ai.ground.posts import at_ease, keep_post
from game.ai.ground.profile import LevelProfile
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.core.grid import distance
from game.rules.ground.battle import Battle, View
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.commands import Command, EndTurn, Ready
from game.rules.ground.scenario import LARGEST_PARTY
from game.rules.ground.theatre import imagine
from game.rules.ground.unit import Unit


def decide(profile: LevelProfile, view: View, dice: Dice) -> Thinking[Command]:
    """A unit's go ends when it has no action left or stands guard, so nothing needs remembering."""
    battle = view.battle
    if battle.deploying:
        return (yield from deploy(battle, view.side)) if profile.tactical else Ready()
    unit = next_to_act(battle, view.side)
    if unit is None:
        return (slips_away(battle, view.side) if profile.tactical else None) or EndTurn()
    if at_ease(battle, unit):
        return keep_post(battle, unit, dice)
    if profile.tactical and (way_out := escape(battle, unit)):
        return way_out
    yield
    if profile.squad:
        action = yield from best_action(imagine(view, dice).battle, _squad(battle, unit, profile))
        if action:
            return action
    return (yield from best_plan(battle, unit, profile)).first


def next_to_act(battle: Battle, side: int) -> Unit | None:
    waiting = _waiting(battle, side)
    begun = [unit for unit in waiting if unit.actions_spent]
    return begun[0] if begun else min(waiting, key=lambda unit: _precedence(battle, unit), default=None)


def _waiting(battle: Battle, side: int) -> list[Unit]:
    return [unit for unit in battle.fighters(side) if battle.actions_left(unit) and not unit.guarding]


def _squad(battle: Battle, unit: Unit, profile: LevelProfile) -> list[Unit]:
    """The unit and its nearest friends. A host plans in pairs or singly, to keep its turn short."""
    strength = len(battle.fighters(unit.side))
    size = profile.squad if strength <= LARGEST_PARTY else 2 if strength <= 2 * LARGEST_PARTY else 1
    nearest = sorted(_waiting(battle, unit.side), key=lambda friend: distance(friend.cell, unit.cell))
    return list(islice((friend for friend in nearest if not at_ease(battle, friend)), size))


def _precedence(battle: Battle, unit: Unit) -> tuple[bool, bool, int]:
    """Marks are laid, and shots taken, before friends run into them. Then the front rank makes room."""
    gap = min((distance(unit.cell, enemy.cell) for enemy in battle.enemies_of(unit)), default=0)
    return (
        not marking_range(battle, unit),
        not (shoots(battle, unit) and gap <= reach_of(battle, unit).cells + 2),
        gap,
    )

"""The `random` level: any legal action, by lot."""

from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.ground.battle import View
from game.rules.ground.commands import Command, EndTurn, Flee, Ready
from game.rules.ground.options import options_of


def decide(view: View, dice: Dice) -> Thinking[Command]:
    """It spends every action it has, and never runs away."""
    battle = view.battle
    if battle.deploying:
        return Ready()
    for unit in battle.fighters(view.side):
        if battle.actions_left(unit):
            yield
            choices = [o.commands() for o in options_of(view, unit) if not isinstance(o.command, Flee)]
            if any(choices):
                return dice.pick(dice.pick([commands for commands in choices if commands]))
    return EndTurn()

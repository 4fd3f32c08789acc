"""The `random` level: any legal action, by lot."""

from game.ai.fleet.logistics import prepare, reinforce
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.fleet.battle import View
from game.rules.fleet.commands import Command, EndRound, EndTurn
from game.rules.fleet.options import actions
from game.rules.fleet.squares import ready_units

_IDLE = ("withdraw", "prefer")


def decide(view: View, dice: Dice) -> Thinking[Command]:
    """It brings a proper fleet, spends every turn that it has, and never withdraws."""
    if view.battle.stage != "turn":
        return prepare(view, dice)
    if entry := reinforce(view):
        return entry
    for unit in ready_units(view):
        yield
        found = [one for one in actions(view, unit).values() if one.choices and one.action not in _IDLE]
        if found:
            return dice.pick(dice.pick(found).choices)
    return EndRound() if view.battle.square is None else EndTurn()

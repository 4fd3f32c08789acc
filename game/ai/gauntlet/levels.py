"""The gauntlet's AIs by the names of their levels. In a duel, each is that level of the quick duel."""

from functools import partial

from game.ai.duel.levels import POLICIES as DUELLISTS
from game.ai.gauntlet import rewards
from game.ai.policy import LEVELS, Policy, Thinking
from game.rules.core.dice import Dice
from game.rules.gauntlet.commands import Command, SailOn
from game.rules.gauntlet.rewards import legal_rewards
from game.rules.gauntlet.run import View


def _decide(level: str, view: View, dice: Dice) -> Thinking[Command]:
    if view.run.phase == "duel":
        return (yield from DUELLISTS[level](view, dice))
    if view.run.phase == "sail":
        return SailOn()
    if level == "random":
        return rewards.by_lot(view, dice)
    if level == "easy":
        return rewards.first_to_hand(view)
    return (yield from rewards.best_of(view, legal_rewards(view.run)))


def as_the_foe(view: View, dice: Dice) -> Thinking[Command]:
    return DUELLISTS[view.gauntlet.stages[view.run.ahead.stage].ai](view, dice)


POLICIES: dict[str, Policy[View, Command]] = {level: partial(_decide, level) for level in LEVELS}

"""Gives a plan's orders one by one, for as long as things go as they were forecast."""

from collections.abc import Sequence
from itertools import zip_longest

from game.rules.ground import theatre
from game.rules.ground.battle import View
from game.rules.ground.commands import Action, Command
from game.rules.ground.events import Event
from game.scenes.game_scene import GameScene
from game.scenes.ground import prompts, wording


def carry_out(scene: GameScene[View, Command, Event], plan: Sequence[Action]) -> prompts.Halt | None:
    """A guard's hit, a trait or a newcomer changes things: the player is told, and chooses again."""
    cast = len(scene.view.battle.units)
    for action, following in zip_longest(plan, plan[1:]):
        if theatre.check(scene.view, action):
            return None
        scene.give(action)
        seen, battle = scene.match.events(scene.side, len(scene.match.steps) - 1), scene.view.battle
        if following and not battle.outcome:
            why = prompts.interruption(battle, seen, newcomers=len(battle.units) > cast)
            if why := why or wording.refused(theatre.check(scene.view, following)):
                return prompts.Halt(plan[-1], why)
    return None

"""`hard` in orbit, denied one kind of command."""

from collections.abc import Callable

from msgspec.structs import replace

from game.ai.fleet.levels import POLICIES
from game.ai.policy import Policy, Thinking
from game.rules.core.dice import Dice
from game.rules.fleet import theatre
from game.rules.fleet.battle import View
from game.rules.fleet.commands import Command, Dock, Fire, Merge
from game.rules.fleet.legality import check
from tools.benchmarks.ablations.blindness import Ablation, blind

_HARD = POLICIES["hard"]


def _amended(amend: Callable[[View, Command], Command]) -> Policy[View, Command]:
    def decide(view: View, dice: Dice) -> Thinking[Command]:
        command = yield from _HARD(view, dice)
        return command if check(view, other := amend(view, command)) else other

    return decide


def _at_once(view: View, command: Command) -> Command:
    if not isinstance(command, Fire):
        return command
    return Fire(tuple(replace(shot, lock=False) for shot in command.shots))


def _at_one_target(view: View, command: Command) -> Command:
    """That of the unit's first weapon."""
    if not isinstance(command, Fire):
        return command
    return Fire(tuple(replace(shot, target=command.shots[0].target) for shot in command.shots))


def _no_interceptors(view: View) -> View:
    tuning = replace(view.register.tuning, intercept_chance_per_fighter=0)
    return replace(view, register=replace(view.register, tuning=tuning))


def _no_docking(view: View, dice: Dice) -> Thinking[Command]:
    """It docks only to make room for its reserve, so it is asked again without one."""
    command = yield from _HARD(view, dice)
    if isinstance(command, Dock | Merge):
        units = [unit for unit in view.battle.units if unit.station != "reserve"]
        return (yield from _HARD(replace(view, battle=replace(view.battle, units=units)), dice))
    return command


ABLATIONS = {
    "locking": Ablation(_amended(_at_once), "LockBegan"),
    "intercepting": Ablation(blind(theatre, _HARD, _no_interceptors), "Intercept"),
    "merging": Ablation(_no_docking, "Merge"),
    "splitting": Ablation(_amended(_at_one_target), "Fire"),
}

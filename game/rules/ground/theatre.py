"""Ground battles under the contract that every theatre keeps."""

from collections.abc import Hashable, Set
from copy import copy

from game.rules.core.contract import Decision, Outcome
from game.rules.core.dice import Dice
from game.rules.core.refusal import Refused
from game.rules.ground.battle import State, View
from game.rules.ground.commands import Command
from game.rules.ground.events import Event
from game.rules.ground.flaws import flaws
from game.rules.ground.forecast import forecast
from game.rules.ground.legality import check, deciding_side
from game.rules.ground.options import options
from game.rules.ground.orders import carry_out
from game.rules.ground.play import Play
from game.rules.ground.scenario import SIDES

__all__ = [
    "apply",
    "check",
    "flaws",
    "forecast",
    "imagine",
    "options",
    "pending",
    "revealed",
    "sides",
    "view",
]


def sides(state: State) -> tuple[int, ...]:
    return SIDES


def pending(state: State) -> Decision | Outcome:
    battle = state.battle
    about = "deployment" if battle.deploying else "turn"
    return battle.outcome or Decision(deciding_side(battle), about, battle.round)


def view(state: State, side: int) -> View:
    return View(side, state.battle.copy())


def apply(state: State, command: Command) -> dict[int, list[Event]]:
    if why := check(View(deciding_side(state.battle), state.battle), command):
        raise Refused(why)
    play = Play(state.battle, state.dice)
    carry_out(play, command)
    return {side: list(play.events) for side in SIDES}


def imagine(view: View, dice: Dice) -> State:
    return State(view.battle.copy(), copy(dice))


def revealed(view: View) -> Set[Hashable]:
    """Nothing is ever hidden on the ground."""
    return frozenset()

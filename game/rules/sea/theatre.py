"""The chart under the contract that every theatre keeps. `opening.open_game` makes the first state."""

from collections.abc import Hashable, Set

from game.rules.core.contract import WILD, Decision, Outcome
from game.rules.core.refusal import Refused
from game.rules.duel.secrecy import revealed_in
from game.rules.sea.commands import Command
from game.rules.sea.duels.fight import duel_view
from game.rules.sea.events import Event
from game.rules.sea.flaws import flaws
from game.rules.sea.fog import view_for, visible_cells
from game.rules.sea.forecast import forecast
from game.rules.sea.imagining import imagine
from game.rules.sea.legality import check, deciding_side
from game.rules.sea.options import options
from game.rules.sea.orders import carry_out
from game.rules.sea.play import Play
from game.rules.sea.world import State, View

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
    return (*state.world.scenario.sides, WILD)


def pending(state: State) -> Decision | Outcome:
    """A decision is about a "turn" or an "offer", or in a duel about a "lead" or an "answer"."""
    world = state.world
    about = ("lead" if world.fight.duel.led is None else "answer") if world.fight else "turn"
    about = "offer" if world.offer else about
    return world.outcome or Decision(deciding_side(world), about, world.round)


def view(state: State, side: int) -> View:
    return view_for(state.world, side)


def apply(state: State, command: Command) -> dict[int, list[Event]]:
    known = view(state, deciding_side(state.world))
    if why := check(known, command):
        raise Refused(why)
    play = Play(state.world, state.dice)
    carry_out(play, known, command)
    return play.events


def revealed(view: View) -> Set[Hashable]:
    """The cells in sight, the explored chart and land as wholes, and the cards that have been turned."""
    duel = duel_view(view)
    turned = [("card", *slot) for slot in revealed_in(duel)] if duel else []
    return {*visible_cells(view), view.world.chart.rows, view.world.land, *turned}

"""Campaigns under the contract that every theatre keeps. `chapters.open_campaign` makes the first state."""

from game.rules.campaign.commands import Command
from game.rules.campaign.events import Event
from game.rules.campaign.flaws import flaws
from game.rules.campaign.legality import check
from game.rules.campaign.nesting import battle_pending, chart_state, commander
from game.rules.campaign.options import forecast, options
from game.rules.campaign.orders import carry_out
from game.rules.campaign.play import Play
from game.rules.campaign.play import sides_of as sides
from game.rules.campaign.script import PLAYER
from game.rules.campaign.secrecy import imagine, revealed, view
from game.rules.campaign.war import State
from game.rules.core.contract import Decision, Outcome
from game.rules.core.refusal import Refused, refusal
from game.rules.sea import theatre as sea_rules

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


def pending(state: State) -> Decision | Outcome:
    """A decision is about a "page", a "camp" or a "route", or whatever the chart or the battle asks."""
    progress, chart_round = (
        state.progress,
        state.world.round if state.world else state.progress.passage.stops + 1,
    )
    if progress.pages:
        return Decision(progress.pages[0].side, "page", chart_round)
    if progress.outcome:
        return progress.outcome
    if state.fight:
        due = battle_pending(state)
        assert isinstance(due, Decision)
        return Decision(commander(state.fight, due.side), due.about, due.round)
    if progress.camp or progress.stage == "route":
        return Decision(PLAYER, "camp" if progress.camp else "route", chart_round)
    return sea_rules.pending(chart_state(state))


def apply(state: State, command: Command) -> dict[int, list[Event]]:
    if isinstance(due := pending(state), Outcome):
        raise Refused(refusal("game_over"))
    known = view(state, due.side)
    if why := check(known, command):
        raise Refused(why)
    play = Play(state)
    carry_out(play, known, command)
    return play.events

"""The odds of a landing, from trial battles on what the side knows, with dice of their own."""

from collections.abc import Iterator

from game.ai.campaign.levels import AUTO_RESOLVE, POLICIES
from game.rules.campaign import theatre
from game.rules.campaign.battles import open_landing
from game.rules.campaign.play import Play
from game.rules.campaign.story import Site
from game.rules.campaign.war import Result, View
from game.rules.core.contract import Decision
from game.rules.core.dice import Dice

TRIALS = 10


def rehearse(view: View, site: Site, first: int = 0) -> Iterator[Result | None]:
    """The result of each trial, with None after each small step of thinking."""
    for trial in range(first, TRIALS):
        dice = Dice.seeded(trial)
        state = theatre.imagine(view, dice)
        fought = len(state.progress.results)
        open_landing(Play(state), view, site)
        while len(state.progress.results) == fought and isinstance(due := theatre.pending(state), Decision):
            command = yield from POLICIES[AUTO_RESOLVE](theatre.view(state, due.side), dice)
            theatre.apply(state, command)
            yield None
        yield from state.progress.results[fought : fought + 1]

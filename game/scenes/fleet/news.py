"""What a player who gives orders is told of the battle since their last turn began."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.fleet.battle import View
from game.rules.fleet.events import Event, TurnBegan
from game.scenes.fleet.log import Reporter
from game.scenes.log import Line


class News(NamedTuple):
    summary: Sequence[Line] = ()
    """For the panel, the gravest first."""
    losses: Sequence[Line] = ()
    """One line or none, for under the board, since a full panel has no room for the summary."""


def news_of(view: View, events: Sequence[Event]) -> News:
    """From all the events that the side has seen."""
    turns = [at for at, one in enumerate(events) if isinstance(one, TurnBegan) and one.side == view.side]
    recent, reporter = events[turns[-2] if len(turns) > 1 else 0 :], Reporter(view.register)
    losses = reporter.losses(recent, view.side)
    return News(reporter.summary(recent), [losses] if losses and view.battle.square is None else [])

"""Turning events into things that happen on the board, each at its time."""

from collections.abc import Callable, Sequence

from game.rules.ground import events as ev
from game.rules.ground.battle import Battle
from game.scenes.ground.action_animator import show_action
from game.scenes.ground.animation_schedule import AnimationSchedule
from game.scenes.ground.animation_steps import BANNER, AnimationSteps
from game.scenes.ground.blast_animator import show_blast
from game.scenes.ground.board import Board
from game.scenes.ground.fate_animator import show_fate
from game.scenes.ground.sign_animator import show_sign
from game.scenes.parts.spots import raised

_LEAD_IN, _LINGER = 0.22, 1.1


class Animator:
    def __init__(self, board: Board, announce: Callable[[ev.Event], object]) -> None:
        """`announce` hears of each event at the moment when it shows."""
        self._board, self._announce = board, announce
        self._order = AnimationSchedule(board.timeline)

    def play(self, before: Battle, events: Sequence[ev.Event]) -> None:
        """Schedule the events of one command."""
        board, order = self._board, self._order
        steps = AnimationSteps(board, order, before)
        order.after_everything()
        if walk := [event for event in events if isinstance(event, ev.Stepped)]:
            order.set_out(walk[0].unit)
            board.timeline.at(max(order.cue, order.free_at), board.follow, steps.spot(walk[-1].cell))
        last = _last_blow(events)
        for event in events:
            if last and event is last:
                _dwell_on(last, steps)
            _show(event, steps)
            board.timeline.at(order.cue, self._announce, event)


def _last_blow(events: Sequence[ev.Event]) -> ev.Died | ev.ObstacleHit | None:
    """Of those that end a battle: the last death, or failing that the last thing broken."""
    if not any(isinstance(event, ev.Ended) for event in events):
        return None
    deaths = (event for event in reversed(events) if isinstance(event, ev.Died))
    wrecks = (event for event in reversed(events) if isinstance(event, ev.ObstacleHit) and event.broke)
    return next(deaths, None) or next(wrecks, None)


def _dwell_on(blow: ev.Died | ev.ObstacleHit, steps: AnimationSteps) -> None:
    if isinstance(blow, ev.Died):
        time, spot = steps.order.time_for(blow.unit), steps.spots[blow.unit]
    else:
        time, spot = steps.order.cue, steps.spot(blow.cell)
    steps.board.close_up.push(raised(spot, 1), time - _LEAD_IN, time + 0.03, time + _LINGER)
    steps.board.close_up.pause(time)


def _show(event: ev.Event, steps: AnimationSteps) -> None:
    """What none of them knows shows only in the log."""
    for show in (show_action, show_fate, show_blast):
        show(event, steps)
    show_sign(steps.board, steps.order, steps.battle, event)
    if isinstance(event, ev.Worked):
        steps.muzzle = steps.spot(event.cell)
    elif isinstance(event, ev.TurnBegan):
        steps.order.after_everything()
        steps.sound("turn")
        steps.order.hold(BANNER)

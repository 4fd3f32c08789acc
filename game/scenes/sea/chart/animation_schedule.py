"""When a command's events may show. Those in full play one at a time, and the rest all at once."""

from collections.abc import Callable

from game.render.timeline import Timeline
from game.rules.core.grid import Cell

_NEXT_GUN = 0.3


class AnimationSchedule:
    """Times are the timeline's. A command starts `after_everything`, `aside` or as the `next_gun`."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._held_until = 0.0
        self._moving_until: dict[int, float] = {}
        self._salvo: tuple[Cell, float] | None = None
        """At what and when the last command began to fire, if it did."""

    def after_everything(self) -> float:
        self._salvo = None
        return self._timeline.free_at

    def aside(self) -> float:
        """Together with whatever else is not shown in full."""
        self._salvo = None
        return max(self._timeline.now, self._held_until)

    def next_gun(self, cell: Cell) -> float:
        """A rival's guns fire on one cell in quick succession."""
        salvo, self._salvo = self._salvo, None
        if salvo and salvo[0] == cell:
            return max(self._timeline.now, salvo[1] + _NEXT_GUN)
        return self._timeline.free_at

    def fires(self, cell: Cell, time: float) -> None:
        self._salvo = cell, time

    def hold(self, until: float) -> None:
        """Something is shown in full until then."""
        self._held_until = max(self._held_until, until)

    def move(self, unit: int, earliest: float, animate: Callable[[float], float]) -> None:
        """After the unit's last move. `animate` is given the start, and returns the end."""
        self._moving_until[unit] = animate(max(earliest, self._moving_until.get(unit, earliest)))

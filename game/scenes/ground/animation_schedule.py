"""When things may show. Attacks play one at a time; walks that nothing bears on overlap them."""

from collections import defaultdict

from game.render.timeline import Timeline

HEAD_START, STAGGER = 0.45, 0.12
"""A unit sets out this long before the action ahead of it ends, and this long after the last one set out."""


class AnimationSchedule:
    """All of its times are the timeline's."""

    def __init__(self, timeline: Timeline) -> None:
        self.cue = 0.0
        """When the consequences of what is being played show."""
        self.free_at = 0.0
        """When the next attack may start."""
        self.settled = 0.0
        """When the field has stopped changing, so that it may be walked on."""
        self.free: defaultdict[int, float] = defaultdict(float)
        """When each unit has nothing more to show."""
        self._timeline = timeline
        self._landed: defaultdict[int, float] = defaultdict(float)
        self._last_set_out = 0.0

    def after_everything(self) -> None:
        self.cue = self._timeline.free_at

    def set_out(self, unit: int) -> None:
        waits = (self._timeline.now, self.free[unit], self.settled, self.free_at - HEAD_START)
        self.cue = self._last_set_out = max(*waits, self._last_set_out + STAGGER)

    def in_the_wings(self, *units: int) -> None:
        """For what these units do while others may attack."""
        self.cue = max(self._timeline.now, self.settled, *(self.free[unit] for unit in units))

    def play_alone(self, *units: int) -> float:
        self.in_the_wings(*units)
        self.cue = max(self.cue, self.free_at)
        return self.cue

    def hold(self, seconds: float) -> None:
        """Nothing else starts for so long after the cue."""
        self.free_at = self.settled = max(self.free_at, self.cue + seconds)
        self._timeline.at(self.settled, lambda: None)

    def unsettle(self, until: float) -> None:
        self.settled = max(self.settled, until)

    def busy(self, unit: int, until: float) -> None:
        self.free[unit] = max(self.free[unit], until)
        self._timeline.at(until, lambda: None)

    def lands(self, unit: int, time: float) -> None:
        self._landed[unit] = time
        self.unsettle(time)
        self.busy(unit, time)

    def time_for(self, unit: int) -> float:
        """What befalls a unit in mid air shows when it lands."""
        return max(self.cue, self._landed[unit])

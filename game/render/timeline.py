"""Things that happen on the screen at set times."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import TypeVarTuple

from game.render import sound

LATE = 0.5
"""A sound that is overdue by more seconds than this has missed its picture."""

_Arguments = TypeVarTuple("_Arguments")


@dataclass(frozen=True)
class _Beat:
    start: float
    end: float
    order: int
    step: Callable[[float], object]


class Timeline:
    def __init__(self) -> None:
        self.now = 0.0
        self.end = 0.0
        """When the last thing that has been scheduled is over."""
        self._beats: list[_Beat] = []
        self._order = count()

    @property
    def busy(self) -> bool:
        return bool(self._beats)

    @property
    def free_at(self) -> float:
        """When something can begin that is to come after all the rest."""
        return max(self.now, self.end)

    def during(self, start: float, seconds: float, step: Callable[[float], object]) -> float:
        """Call `step` each frame with the share that is done, and last with exactly 1. Returns the end."""
        self._beats.append(_Beat(start, start + seconds, next(self._order), step))
        self.end = max(self.end, start + seconds)
        return start + seconds

    def at(self, time: float, cue: Callable[[*_Arguments], object], *arguments: *_Arguments) -> None:
        self.during(time, 0, lambda _: cue(*arguments))

    def sound(self, time: float, name: str) -> None:
        """Play an effect then, unless that moment is skipped or rushed past."""
        if name:
            sound.expect(name)
            self.at(time, lambda: sound.play(name) if self.now - time <= LATE else None)

    def advance(self, seconds: float) -> None:
        """However long the step, whatever ends in it ends in order, before what is still running."""
        self.now += seconds
        due = sorted((beat for beat in self._beats if beat.start <= self.now), key=lambda b: (b.end, b.order))
        self._beats = [beat for beat in self._beats if beat.end > self.now]
        for beat in due:
            beat.step(1.0 if beat.end <= self.now else (self.now - beat.start) / (beat.end - beat.start))

    def skip(self) -> None:
        self.now = self.free_at
        with sound.muted():
            self.advance(0)

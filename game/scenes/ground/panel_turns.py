"""When a battle changes with no input, its panels follow one a frame: together they would drop frames."""

from math import inf

_LONG_FRAME = 1 / 30
"""In seconds. With frames that are longer, a panel that waited would be seen to."""


class PanelTurns:
    def __init__(self) -> None:
        self._reasons: dict[str, tuple[object, object]] = {}
        self._editions: dict[str, int] = {}
        self._waiting: list[str] = []
        self._served = inf
        """How many from the head of the queue this frame serves."""

    @property
    def any_waiting(self) -> bool:
        return bool(self._waiting)

    def next_frame(self, seconds: float) -> None:
        self._served = inf if seconds > _LONG_FRAME else min(1, len(self._waiting))

    def edition(self, name: str, inputs: object, depends_on: object) -> int:
        """A number that goes up when the panel is to be laid out again. After an input that is at once."""
        before = self._reasons.get(name)
        self._reasons[name] = inputs, depends_on
        if before != (inputs, depends_on) and name not in self._waiting:
            self._waiting.append(name)
        urgent = not before or before[0] != inputs
        if name in self._waiting and (urgent or self._waiting.index(name) < self._served):
            self._waiting.remove(name)
            self._served -= 1
            self._editions[name] = self._editions.get(name, 0) + 1
        return self._editions[name]

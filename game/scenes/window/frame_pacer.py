"""How often frames are drawn: steadily while anything happens, and seldom while the window only waits."""

FRAMES_A_SECOND = 60
_WAITING, _UNFOCUSED = 1 / 12, 1 / 2
"""Seconds from frame to frame. Sprites that only idle have fewer pictures a second than the first."""
_LINGER = 2.0  # a camera glides, and numbers float, for a while after the last input


class FramePacer:
    def __init__(self) -> None:
        self.focused = True
        self._idle = self._owed = 0.0

    @property
    def is_idle(self) -> bool:
        return self._idle > _LINGER

    def due(self, seconds: float, *, stirring: bool) -> float:
        """The time that the next frame covers, or 0 if there should be none yet."""
        self._idle = 0.0 if stirring else self._idle + seconds
        self._owed += seconds
        if self.is_idle and self._owed < (_WAITING if self.focused else _UNFOCUSED):
            return 0
        owed, self._owed = self._owed, 0.0
        return owed

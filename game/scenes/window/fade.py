"""A new screen comes up out of the dark, so that nothing of the last one shows through."""

from collections.abc import Callable

from game.ui.canvas import Canvas
from game.ui.theme import OUTLINE

_SECONDS = 0.3


class Fade:
    def __init__(self) -> None:
        self._screen_kind: type | None = None
        self._left = 0.0

    @property
    def running(self) -> bool:
        return self._left > 0

    def advance(self, seconds: float, screen_kind: type, *, wanted: bool) -> None:
        if wanted and self._screen_kind not in (None, screen_kind):
            self._left = _SECONDS
        self._screen_kind, self._left = screen_kind, max(0.0, self._left - seconds)

    def flip(self, canvas: Canvas, show: Callable[[], object]) -> None:
        """What is left on the surface is undimmed, for thumbnails."""
        if not self._left:
            show()
            return
        screen = canvas.screen
        clear = screen.copy()
        clear.set_alpha(round(255 * (1 - (self._left / _SECONDS) ** 2)))
        screen.fill(OUTLINE)
        screen.blit(clear)
        show()
        clear.set_alpha(None)
        screen.blit(clear)

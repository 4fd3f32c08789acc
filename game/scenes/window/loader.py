"""Slow work on another thread, so that the window goes on drawing and the system finds it alive."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from time import perf_counter
from typing import TypeVar

import pygame

from game.scenes.window.frame_pacer import FRAMES_A_SECOND

_Result = TypeVar("_Result")
_SWITCH_SECONDS = 0.0005
"""The longest that a frame waits for Python's lock, each time, while this thread or the saver's has it."""
_PRESSES = (
    *(pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL),
    *(pygame.KEYDOWN, pygame.TEXTINPUT, pygame.CONTROLLERBUTTONDOWN),
)


class Loader:
    """The job has the whole game to itself: its caller waits, and no input is handed out meanwhile."""

    def __init__(self) -> None:
        self.busy = False
        self._shown = 0.0
        self._thread = ThreadPoolExecutor(max_workers=1)
        sys.setswitchinterval(_SWITCH_SECONDS)

    def run(self, job: Callable[[], _Result], show: Callable[[float], object]) -> _Result:
        """Returns or raises what the job does. Until then `show` gets each frame's seconds."""
        self.busy = True
        began, work = perf_counter(), self._thread.submit(job)
        try:
            while not wait([work], max(0, self._shown + 1 / FRAMES_A_SECOND - perf_counter())).done:
                last, self._shown = max(began, self._shown), perf_counter()
                gc.freeze()  # or the collector would search all that is loaded, and both threads wait for it
                pygame.event.pump()
                show(self._shown - last)
        finally:
            work.exception()  # after Ctrl+C too, the game must not be saved from under the job
            self.busy = False
        return work.result()


def drop_presses() -> None:
    """Those that are waiting. A closed window, a dropped file and the pointer's place are still heard of."""
    pygame.event.clear(_PRESSES)

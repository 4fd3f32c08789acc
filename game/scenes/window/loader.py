"""Slow work on another thread, so that the window goes on drawing and the system finds it alive."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from time import perf_counter
from typing import TypeVar

import pygame

from game.render.compositor import Compositor
from game.scenes.window.display import Window
from game.scenes.window.fade import Fade
from game.scenes.window.frame_pacer import FRAMES_A_SECOND
from game.ui.debounce import Debouncer

_Result = TypeVar("_Result")
_SWITCH_SECONDS = 0.0005
"""The longest that a frame waits for Python's lock, each time, while this thread or the saver's has it."""
_PRESSES = (
    *(pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL),
    *(pygame.KEYDOWN, pygame.TEXTINPUT, pygame.CONTROLLERBUTTONDOWN),
)
"""A closed window, a dropped file and the pointer's place are heard of after any load."""


class Loader:
    """The job has the whole game to itself: its caller waits, and no input is handed out meanwhile."""

    def __init__(self, window: Window, fade: Fade, debouncer: Debouncer) -> None:
        self.has_picture = False
        """Before the first frame there is nothing to show, and jobs run on the caller's thread."""
        self._window, self._fade, self._debouncer = window, fade, debouncer
        self._busy = False
        self._shown = 0.0
        self._thread = ThreadPoolExecutor(max_workers=1)
        sys.setswitchinterval(_SWITCH_SECONDS)

    def run(self, job: Callable[[], _Result], canvas: Compositor, *, motion: bool) -> _Result:
        """Returns or raises what the job does. The picture darkens meanwhile."""

        def darken(seconds: float) -> None:
            self._fade.draw_waiting(seconds, wanted=motion)
            if self._fade.shows_sign:
                pygame.event.clear(_PRESSES)
                self._debouncer.hold_off()

        return self._run(job, canvas, darken)

    def run_in_place(self, job: Callable[[], _Result], canvas: Compositor) -> _Result:
        return self._run(job, canvas, self._fade.draw_working)

    def _run(self, job: Callable[[], _Result], canvas: Compositor, draw: Callable[[float], None]) -> _Result:
        if self._busy or not self.has_picture:
            return job()
        self._fade.take_over(canvas)
        self._busy = True
        began, work = perf_counter(), self._thread.submit(job)
        try:
            while not wait([work], max(0, self._shown + 1 / FRAMES_A_SECOND - perf_counter())).done:
                last, self._shown = max(began, self._shown), perf_counter()
                gc.freeze()  # or the collector would search all that is loaded, and both threads wait for it
                pygame.event.pump()
                draw(self._shown - last)
                self._window.flip()
        finally:
            work.exception()  # after Ctrl+C too, the game must not be saved from under the job
            self._busy = False
        return work.result()

"""Whole frames of each theatre: in full-screen blits, and while `hard` thinks."""

from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter
from unittest.mock import patch

from tools.benchmarks.speed.fields import BUSIEST
from tools.benchmarks.speed.games import AnyMatch, between_ais, duel_taken_over, taken_over
from tools.benchmarks.speed.timing import Figures, compared, percentile_99
from tools.benchmarks.speed.window import FRAME_SECONDS, SIZE_4K, opened, restless

_ROUNDS = {"ground": 1, "fleet": 2, "sea": 15}
"""By then the fleets are in reach, and much of the chart is known."""
_THINKING_FRAMES, _MOST_FRAMES = 500, 1500
_IDLE_SECONDS = 0.2
"""While the AI waits for the animations, frames are this long, to get on."""


def frame_4k_in_blits() -> Figures:
    figures: Figures = {}
    for theatre in (*BUSIEST, "duel"):
        app = opened(in_progress(theatre), SIZE_4K)
        blit = partial(app.canvas.screen.blit, app.canvas.screen.copy())
        own = compared({theatre: restless(app), f"{theatre}_blit": blit}, 400)
        figures |= {theatre: own.pop("ratio")} | own
        app.window.native.destroy()
    return figures | {"ratio": max(figures[theatre] or 0 for theatre in (*BUSIEST, "duel"))}


def in_progress(theatre: str) -> AnyMatch:
    """With a person to play."""
    return duel_taken_over() if theatre == "duel" else taken_over(BUSIEST[theatre], _ROUNDS[theatre])


def frame_while_hard_thinks() -> Figures:
    """By the clock, which is what bounds an AI's share. Only the frames with thought in them count."""
    figures: Figures = {}
    for theatre, path in BUSIEST.items():
        match = between_ais(path, "hard")
        app, times = opened(match), list[float]()
        app.frame(FRAME_SECONDS)
        with patch.object(match, "think", _Counted(match.think)) as think:
            thought = True
            for _ in range(_MOST_FRAMES):
                steps, start = think.calls, perf_counter()
                app.frame(FRAME_SECONDS if thought else _IDLE_SECONDS)
                if thought := think.calls > steps:
                    times.append(1000 * (perf_counter() - start))
                elif report := app.scene.controls.listed.get("Continue"):  # a duel's waits to be read
                    assert report.press
                    report.press()
                if len(times) == _THINKING_FRAMES or not match.waits_for_ai:
                    break
        figures |= {f"{theatre}_median_ms": median(times), f"{theatre}_p99_ms": percentile_99(times)}
    return figures


class _Counted:
    def __init__(self, think: Callable[[], bool]) -> None:
        self._think, self.calls = think, 0

    def __call__(self) -> bool:
        self.calls += 1
        return self._think()

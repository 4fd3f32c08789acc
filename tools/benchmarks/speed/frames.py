"""Whole frames of each theatre, in full-screen blits."""

from functools import partial

from tools.benchmarks.speed.fields import BUSIEST
from tools.benchmarks.speed.games import AnyMatch, duel_taken_over, taken_over
from tools.benchmarks.speed.timing import Figures, compared
from tools.benchmarks.speed.window import SIZE_4K, opened, restless

_ROUNDS = {"ground": 1, "fleet": 2, "sea": 15}
"""By then the fleets are in reach, and much of the chart is known."""


def frame_4k_in_blits() -> Figures:
    figures: Figures = {}
    for theatre in (*BUSIEST, "duel"):
        app = opened(in_progress(theatre), SIZE_4K)
        blit = partial(app.canvas.screen.blit, app.canvas.screen.copy())
        own = compared({theatre: restless(app), f"{theatre}_blit": blit}, 400)
        figures |= {theatre: own.pop("ratio")} | own
        app.window.native.destroy()
    return figures | {"ratio": max(figures[theatre] or 0 for theatre in (*BUSIEST, "duel"))}


def in_progress(theatre: str, seed: int = 1) -> AnyMatch:
    """With a person to play."""
    return (
        duel_taken_over(seed) if theatre == "duel" else taken_over(BUSIEST[theatre], _ROUNDS[theatre], seed)
    )

"""The worst frame as a screen opens or closes, against its game's median frame."""

import os
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from typing import NamedTuple

from tools.benchmarks.speed.outings import OUTINGS
from tools.benchmarks.speed.timing import Figures
from tools.benchmarks.speed.viewer import Viewer

_RUNS = 3
"""Of each game. A change counts by its median, so that another program's turn is not taken for a stutter."""


class Run(NamedTuple):
    usual: float
    worst: dict[str, float]
    """By change, like `waits`."""
    waits: dict[str, float]


def change_vs_frame() -> Figures:
    figures: Figures = {}
    ratios = []
    for game in OUTINGS:
        runs = [_afresh(game) for _ in range(_RUNS)]
        usual = median(run.usual for run in runs)
        worst, change = _worst_of([run.worst for run in runs])
        wait, slowest = _worst_of([run.waits for run in runs])
        ratios.append(worst / usual)
        figures |= {game: worst / usual, f"{game}_median_ms": usual, f"{game}_worst_ms: {change}": worst}
        figures[f"{game}_longest_wait_ms: {slowest}"] = wait
    return {"ratio": max(ratios)} | figures


def play(game: str) -> Run:
    viewer = Viewer()
    try:
        OUTINGS[game](viewer)
    finally:
        viewer.app.saver.finish()
        viewer.app.worker.stop()
    worst: defaultdict[str, float] = defaultdict(float)
    for time, change in viewer.shown:
        if change:
            worst[change] = max(worst[change], time)
    return Run(median(time for time, change in viewer.shown if not change), dict(worst), viewer.waits)


def _afresh(game: str) -> Run:
    """In a process and a home of its own, where every screen is met for the first time."""
    with tempfile.TemporaryDirectory() as home, ProcessPoolExecutor(1, get_context("spawn")) as pool:
        os.environ["STARKEEL_HOME"] = home
        return pool.submit(play, game).result()


def _worst_of(runs: list[dict[str, float]]) -> tuple[float, str]:
    changes = {change for run in runs for change in run}
    return max((median(run[change] for run in runs if change in run), change) for change in changes)

"""The most memory that the game takes, through fifty battles and then the other theatres."""

import re
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import active_children, get_context
from pathlib import Path
from time import sleep

from game.content.theatres import shipped_maps
from game.scenes.app import App
from game.scenes.session import begin
from tools.benchmarks.speed.fields import BUSIEST
from tools.benchmarks.speed.games import AnyMatch, between_ais, sea_duel_taken_over, taken_over
from tools.benchmarks.speed.timing import Figures
from tools.benchmarks.speed.window import SIZE, SIZE_4K, opened, restless

_BATTLES = 50
_MILESTONES = (10, 25, 50)
_LONG_FRAME = 1.9
"""In seconds: it hurries the animations along, and still comes upon every frame of the water."""
_WAIT_SECONDS = 0.02


def memory() -> Figures:
    figures: Figures = {}
    for name, size in (("1080p", SIZE), ("4k", SIZE_4K)):
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:  # a process has only one peak
            figures |= {f"{key}_{name}": value for key, value in pool.submit(peaks, size).result().items()}
    return figures


def peaks(size: tuple[int, int], battles: int = _BATTLES) -> Figures:
    """Of the window's process, and beside it of the one in which the AIs think."""
    app = opened(size=size)
    app.worker.start()
    figures: Figures = {}
    for number, path in enumerate(islice(cycle(shipped_maps("ground")), battles), 1):
        _watch(app, between_ais(path, "easy", number))
        if number in _MILESTONES:
            figures[f"window_mb_after_{number}_battles"] = _peak_megabytes()
    for theatre in ("fleet", "sea", "duel"):
        begin(
            app, sea_duel_taken_over(BUSIEST["sea"]) if theatre == "duel" else taken_over(BUSIEST[theatre], 2)
        )
        frame = restless(app)
        for _ in range(300):
            frame()
    app.saver.finish()
    figures |= {"window_mb": _peak_megabytes(), "worker_mb": _peak_megabytes_of_worker()}
    app.worker.stop()
    return figures


def _watch(app: App, match: AnyMatch) -> None:
    begin(app, match)
    while match.waits_for_ai:
        app.frame(_LONG_FRAME)
        if app.worker.waiting:
            sleep(_WAIT_SECONDS)
    for _ in range(5):  # on to the debrief
        app.frame(_LONG_FRAME)


def _peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def _peak_megabytes_of_worker() -> float | None:
    """Only on Linux. What `getrusage` tells of a child includes all that its parent had when it began."""
    for worker in active_children() if sys.platform == "linux" else ():
        if found := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{worker.pid}/status").read_text()):
            return int(found[1]) * 1024 / 1e6
    return None

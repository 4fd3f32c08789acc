"""The most memory that one process takes, through fifty battles and then the other theatres."""

import resource
import sys
from itertools import cycle, islice

from game.content.theatres import shipped_maps
from game.scenes.app import App
from game.scenes.session import begin
from tools.benchmarks.speed.fields import BUSIEST
from tools.benchmarks.speed.games import AnyMatch, between_ais, taken_over
from tools.benchmarks.speed.timing import Figures
from tools.benchmarks.speed.window import opened, restless

_BATTLES = 50
_MILESTONES = (10, 25, 50)
_LONG_FRAME = 1.9
"""In seconds: it hurries the animations along, and still comes upon every frame of the water."""


def memory() -> Figures:
    app = opened()
    figures: Figures = {}
    for number, path in enumerate(islice(cycle(shipped_maps("ground")), _BATTLES), 1):
        _watch(app, between_ais(path, "easy", number))
        if number in _MILESTONES:
            figures[f"peak_mb_after_{number}_battles"] = _peak_megabytes()
    for theatre in ("fleet", "sea"):
        begin(app, taken_over(BUSIEST[theatre], 2))
        frame = restless(app)
        for _ in range(300):
            frame()
    app.saver.finish()
    return figures | {"peak_mb": _peak_megabytes()}


def _watch(app: App, match: AnyMatch) -> None:
    begin(app, match)
    while match.waits_for_ai:
        app.frame(_LONG_FRAME)
    for _ in range(5):  # on to the debrief
        app.frame(_LONG_FRAME)


def _peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6

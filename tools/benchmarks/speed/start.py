"""From a new process to its first frame."""

import os
import subprocess
import sys
from statistics import median
from time import perf_counter

from tools.benchmarks.speed.timing import Figures

_RUNS = 11
_SHOWN = 77
_UNTIL_SHOWN = (
    f"import os, pygame; pygame.display.flip = shown = lambda *_: os._exit({_SHOWN}); "
    "pygame.Window = type('Window', (pygame.Window,), {'flip': shown})"
)
_GAME = "import runpy; runpy.run_module('game', run_name='__main__')"
_BARE = "pygame.display.init(); pygame.display.set_mode((1280, 720)); pygame.display.flip()"


def start_vs_bare() -> Figures:
    """The baseline imports numpy and the title does not, so the details also have a baseline without it."""
    programs = _GAME, f"import numpy; {_BARE}", _BARE
    laps = [[_milliseconds(program) for program in programs] for _ in range(_RUNS + 1)]
    ours, bare, barest = map(median, zip(*laps[1:], strict=True))  # the first lap compiles
    return {"ratio": ours / bare, "ours_ms": ours, "bare_ms": bare, "ratio_without_numpy": ours / barest}


def _milliseconds(program: str) -> float:
    # Compiled code is kept, as it is for an installed copy and for the peer's libraries.
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    start = perf_counter()
    if subprocess.run([sys.executable, "-c", f"{_UNTIL_SHOWN}; {program}"], env=usual).returncode != _SHOWN:
        raise RuntimeError(f"this ended before its first frame: {program}")
    return 1000 * (perf_counter() - start)

"""Battle for Wesnoth's AI playing itself, offline and without a window."""

import os
import re
import shutil
import subprocess
import tempfile
from datetime import datetime
from time import perf_counter

_ARGUMENTS = (
    "--nogui --nosound --nomusic --multiplayer --scenario multiplayer_The_Freelands --controller 1:ai "
    "--controller 2:ai --turns 20 --exit-at-end --log-precise --log-debug=ai/testing"
)
_TURN = re.compile(
    r"^(\d+ \S+) debug ai/testing: TURN_START_UNITS \d+: (\d+)$.*?^(\d+ \S+) debug ai/testing: TURN_END\d",
    re.MULTILINE | re.DOTALL,
)


def turns(seed: int) -> list[tuple[float, int]]:
    """The seconds of each turn of one game, and the units that it began with. None if it is not installed."""
    folders = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    program = shutil.which("wesnoth-1.16", path=folders) or shutil.which("wesnoth", path=folders)
    if not program:
        return []
    with tempfile.TemporaryDirectory() as home:
        own_folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), home)
        start, used = perf_counter(), _children_seconds()
        log = subprocess.run(
            [program, *_ARGUMENTS.split(), "--rng-seed", str(seed)],
            env=os.environ | own_folders,
            capture_output=True,
            text=True,
            timeout=600,
        ).stderr
        # Its log goes by the clock, and ours is the processor's time: take off what it spent waiting.
        running = min(1, (_children_seconds() - used) / (perf_counter() - start))
    if not (timed := turns_in(log)):
        raise RuntimeError(f"{program} logged no turns:\n{log[-2000:]}")
    return [(seconds * running, units) for seconds, units in timed]


def turns_in(log: str) -> list[tuple[float, int]]:
    return [
        ((_moment(end) - _moment(start)).total_seconds(), int(units))
        for start, units, end in _TURN.findall(log)
    ]


def _moment(stamp: str) -> datetime:
    return datetime.strptime(stamp, "%Y%m%d %H:%M:%S.%f")


def _children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system

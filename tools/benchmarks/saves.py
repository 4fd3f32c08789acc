"""The size of saves and replays, and the time to write and read them, for a whole game of each theatre."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter

from game.content.theatres import MAP_READERS, load_map, shipped_maps
from game.match import files
from game.match.match import Match
from game.match.theatres import spec_of


def milliseconds(job: Callable[[], object], times: int = 7) -> float:
    taken = []
    for _ in range(times):
        start = perf_counter()
        job()
        taken.append(1000 * (perf_counter() - start))
    return median(taken)


def measure(theatre: str, path: Path) -> str:
    spec = spec_of(theatre)
    mirror = next(map for map in shipped_maps(theatre) if map.stem == "mirror")
    state = spec.open(load_map(mirror).scenario, 1)
    match = Match(spec, state, dict.fromkeys(spec.rules.sides(state), "normal"), 1)
    match.play_on()
    handing = milliseconds(lambda: files.document("save", match.record()))
    writing = milliseconds(lambda: files.write(path, files.document("save", match.record())))
    reading = milliseconds(lambda: files.match_in(files.read(path)))
    size = path.stat().st_size / 1000
    return f"{theatre:<8}{len(match.steps):>6}{size:>8.0f}{handing:>12.2f}{writing:>10.0f}{reading:>10.0f}"


def main() -> None:
    print("A finished game on mirror.tmx, without a thumbnail. Only the hand-off holds up a frame.")
    print(f"{'theatre':<8}{'steps':>6}{'kB':>8}{'hand-off ms':>12}{'write ms':>10}{'read ms':>10}")
    with tempfile.TemporaryDirectory() as folder:
        for theatre in MAP_READERS:
            print(measure(theatre, Path(folder) / "game.starsave"))


if __name__ == "__main__":
    main()

"""Kills a process at random moments while it saves, and checks that what it leaves always opens."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.content.folders import MAPS
from game.content.theatres import load_map
from game.content.writing import UNFINISHED
from game.match import files
from game.match.ground import SPEC
from game.match.match import Match
from game.match.save_store import SaveStore


class Verdict(NamedTuple):
    kills: int
    failures: int
    """Kills after which a save did not open, or there was none."""
    interrupted_writes: int


def save_for_ever(home: Path) -> None:
    scenario = load_map(MAPS / "ground" / "mirror.tmx").scenario
    match = Match(SPEC, SPEC.open(scenario, 1), {1: "random", 2: "random"}, 1)
    while len(match.steps) < 20:
        match.think()
    store = SaveStore(home)
    store.put_save("quick", files.document("save", match.record()))
    print("saving", flush=True)
    while True:
        store.put_save("quick", files.document("save", match.record()))
        store.put_save("auto", files.document("save", match.record()))


def kill_while_saving(home: Path, kills: int, seed: int = 1) -> Verdict:
    chance, failures = Random(seed), 0
    for _ in range(kills):
        command = [sys.executable, "-m", "tools.benchmarks.kills", "--victim", str(home)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as victim:
            assert victim.stdout and victim.stdout.readline(), "it never began to save"
            time.sleep(chance.uniform(0, 0.05))
            victim.kill()
        entries = SaveStore(home).entries("save")
        failures += not entries or not all(entry.opens() for entry in entries)
    return Verdict(kills, failures, len(list(home.glob(f"saves/.*{UNFINISHED}"))))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.victim:
        save_for_ever(args.victim)
    with tempfile.TemporaryDirectory() as home:
        verdict = kill_while_saving(Path(home), args.kills)
    print(f"{verdict.kills} kills, {verdict.interrupted_writes} of them with a file half written")
    print(f"{verdict.failures} left a save that does not open")
    return int(verdict.failures > 0)


if __name__ == "__main__":
    sys.exit(main())

"""What a long conquest on four-winds costs to save and to read, and what a file that lies costs to refuse."""

import argparse
import dataclasses
import gzip
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from msgspec.structs import replace

from game.content.folders import MAPS
from game.content.games import load_game
from game.match import files
from game.match.campaign import SPEC, CampaignMatch
from game.match.game_info import info_of
from game.match.match import Match
from game.match.packing import BlockCache
from game.match.save_store import SaveStore
from game.rules.core.dice import Dice

_READ = """
import sys, time
from pathlib import Path
from game.faults import BadFile
from game.match import campaign, files
from game.match.replay import Replay
path, began = Path(sys.argv[1]), time.perf_counter()
try:
    {}
except BadFile as error:
    print(f"refused ({{error.faults[0].message}}):", end=" ")
peak = next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1]
print(f"{{time.perf_counter() - began:.3f}} s, peak {{int(peak) / 1024:.0f}} MB")
"""
_READERS = {
    "preview": "files.read_preview(path)",
    "load": "files.match_in(files.read(path))",
    "replay": "replay = Replay(path); replay.view(len(replay.steps) // 2, 1)",
}


def conquest(rounds: int, seed: int) -> CampaignMatch:
    loaded = load_game(MAPS / "sea" / "four-winds.tmx", conquest=True)
    charts = {name: replace(chart, round_limit=rounds + 1) for name, chart in loaded.scenario.charts.items()}
    state = SPEC.open(replace(loaded.scenario, charts=charts), seed)
    return Match(SPEC, state, dict.fromkeys(SPEC.rules.sides(state), "normal"), seed, info_of(loaded))


def round_of(match: CampaignMatch) -> int:
    chart = match.view(1).chart
    return chart.world.round if chart else 0


def autosave_costs(records: dict[int, list[Any]], store: SaveStore) -> dict[int, float]:
    """For each round, the median of writing its save just after that of the round before, taken in turns."""
    dice = Dice.seeded(0)
    picture = bytes(dice.roll(0, 15) for _ in range(files.THUMBNAIL[0] * files.THUMBNAIL[1] * 3))
    taken: dict[int, list[float]] = {number: [] for number in records}
    for _ in range(15):
        for number, (earlier, record) in records.items():
            store.put_save("auto", files.document("save", earlier, thumbnail=picture))
            began = perf_counter()
            store.put_save("auto", files.document("save", record, thumbnail=picture))
            taken[number].append(perf_counter() - began)
    return {number: median(seconds) for number, seconds in taken.items()}


def in_a_new_process(reader: str, path: Path) -> str:
    command = [sys.executable, "-c", _READ.format(_READERS[reader]), str(path)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=130)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    match, records = conquest(args.rounds, args.seed), {}
    for number in range(1, args.rounds + 1):
        earlier = match.record()
        while match.waits_for_ai and not (match.think() and round_of(match) >= number):
            pass
        if number in (10, 100):
            # A cache of its own, so that each timed save packs all that its round has added.
            blocks = BlockCache()
            records[number] = [dataclasses.replace(one, blocks=blocks) for one in (earlier, match.record())]
    with tempfile.TemporaryDirectory() as folder:
        store = SaveStore(Path(folder))
        path = store.put_save("manual", files.document("save", match.record()))
        print(f"round {round_of(match)}: {len(match.steps)} steps, {path.stat().st_size / 1e6:.1f} MB")
        for reader in _READERS:
            print(f"{reader}: {in_a_new_process(reader, path)}")
        costs = autosave_costs(records, store)
        for number, seconds in costs.items():
            print(f"autosave in round {number}: {seconds * 1000:.1f} ms, {seconds / costs[10]:.2f}×")
        path.write_bytes(gzip.compress(b'{"starkeel":"save","version":1,"game":[' + b"[]," * (21 << 20)))
        print(f"{path.stat().st_size // 1000} kB of empty lists: {in_a_new_process('load', path)}")


if __name__ == "__main__":
    main()

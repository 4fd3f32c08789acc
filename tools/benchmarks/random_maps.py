"""Generates a map for each seed, checks it, and has two AIs play it to its end."""

import argparse
import sys
import tempfile
from pathlib import Path
from time import process_time

from game.ai.policy import LEVELS
from game.content.generators import GENERATORS, write_random_map
from game.content.theatres import load_map
from game.faults import BadFile
from game.match.game_info import info_of
from game.match.series import Fixture, Game, SeriesRunner, summarise


def try_map(theatre: str, folder: Path, seed: int, level: str) -> Game:
    """Raises BadFile for a warning as for an error."""
    loaded = load_map(write_random_map(theatre, folder, seed), theatre)
    if loaded.warnings:
        raise BadFile(*loaded.warnings)
    runner = SeriesRunner(theatre, loaded.scenario, info_of(loaded))
    return runner.play(Fixture(seed, (level, level), swapped=False))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("theatre", choices=GENERATORS)
    parser.add_argument("--seeds", type=int, default=200, help="how many; default: 200")
    parser.add_argument("--first", type=int, default=1, help="the first seed; default: 1")
    parser.add_argument("--level", choices=LEVELS, default="easy", help="of every seat; default: easy")
    args = parser.parse_args()
    games = []
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(args.first, args.first + args.seeds):
            try:
                games.append(try_map(args.theatre, Path(folder), seed, args.level))
            except BadFile as bad:
                print(f"seed {seed}: {bad}", flush=True)
            else:
                print(f"seed {seed}: {games[-1].outcome}", file=sys.stderr)
    print(f"{len(games)} of {args.seeds} maps had no warning and were played out, in {process_time():.0f} s")
    if games:
        summary = summarise(games)
        print(f"the first seat won {summary.first_mover_wins}, and {summary.draws} were drawn")
        print(f"median rounds {summary.median_rounds:g}; {summary.round_limit_games} reached the round limit")
    return int(len(games) < args.seeds)


if __name__ == "__main__":
    sys.exit(main())

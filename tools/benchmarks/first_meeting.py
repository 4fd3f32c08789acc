"""How soon do rivals meet on a chart? Run `python -m tools.benchmarks.first_meeting [MAP...]`.

`normal` plays every faction, until each has seen a unit or a town of another. It gives that round.
"""

import argparse
from pathlib import Path
from statistics import median

from game.api import Game
from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS


def round_of_meeting(path: Path, seed: int, *, conquest: bool) -> int:
    """The game's last round if some faction never meets another."""
    game, met, now = Game.new(path, seed=seed, conquest=conquest), set[int](), 1
    while not game.outcome:
        view = game.view()
        if chart := view["chart"] if conquest else view:
            world = chart["world"]
            owners = {one["side"] for one in (*world["ships"], *world["troops"], *world["towns"])}
            met |= {game.side} if owners - {None, 0, game.side} else set()
            now = world["round"]
            if len(met) == world["scenario"]["factions"]:
                break
        game.play(game.advise("normal"))
    return now


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", type=Path, default=sorted((MAPS / "sea").glob("*.tmx")))
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=4)
    parser.add_argument("--seed", type=SEED, default=1)
    parser.add_argument("--conquest", action="store_true")
    asked = parser.parse_args()
    for path in asked.maps:
        seeds = range(asked.seed, asked.seed + asked.games)
        rounds = sorted(round_of_meeting(path, seed, conquest=asked.conquest) for seed in seeds)
        print(f"{path}: median {median(rounds):g}, of {', '.join(map(str, rounds))}", flush=True)


if __name__ == "__main__":
    main()

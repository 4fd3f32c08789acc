"""Do fleets spread out, lock and merge? Run `python -m tools.benchmarks.fleet_manoeuvre`.

It plays each level against itself. `ablation` shows that all this pays, and `ladder` that no trick does.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median

from game.ai.policy import LEVELS
from game.cli.arguments import SEED, whole_number
from game.content.fleet.catalogue import load_catalogue
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.rules.fleet.scenario import SIDES
from tools.benchmarks.fleet_balance import Played, Trial

MOST_IN_ONE_SQUARE = 0.35
FEWEST_MERGES = 1
LOCKED = (0.2, 0.6)
_MET = 3
"""The round from which the fleets have left their deployment behind."""


def report(games: Sequence[Played]) -> bool:
    """True if the figures are within their bounds."""
    fullest = mean([share for game in games for share in game.fullest[_MET - 1 :]] or [0])
    merges = mean(game.counts["merges"] for game in games)
    salvos, locked = (sum(game.counts[name] for game in games) for name in ("salvos", "locked_salvos"))
    share = locked / max(1, salvos)
    rows = [
        ("units in the fullest square", f"{fullest:.1%}", fullest <= MOST_IN_ONE_SQUARE),
        ("merges a game", f"{merges:.2f}", merges >= FEWEST_MERGES),
        ("salvos that are locked first", f"{share:.1%}", LOCKED[0] <= share <= LOCKED[1]),
        ("median rounds", f"{median(game.outcome.rounds for game in games):.1f}", True),
    ]
    for name in ("turns", "commands"):
        rows.append((f"{name} a side", f"{mean(game.counts[name] for game in games) / len(SIDES):.0f}", True))
    for name, figure, holds in rows:
        print(f"  {name:<32}{figure:>7}{'' if holds else '  MISSED'}", flush=True)
    return all(holds for _, _, holds in rows)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="default: normal and hard")
    parser.add_argument("--map", type=Path, default=MAPS / "fleet" / "mirror.tmx")
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=100)
    parser.add_argument("--seed", type=SEED, default=1)
    args = parser.parse_intermixed_args()
    if unknown := [level for level in args.levels if level not in LEVELS]:
        parser.error(f"there is no level '{unknown[0]}'; choose from {', '.join(LEVELS)}")
    loaded, holds = load_map(args.map), True
    if loaded.theatre != "fleet":
        parser.error(f"{args.map} is a {loaded.theatre} map")
    for level in args.levels or ("normal", "hard"):
        print(f"{args.games} games between two `{level}` AIs")
        holds &= report(
            Trial(load_catalogue(), loaded.scenario, level).mixed(range(args.seed, args.seed + args.games))
        )
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())

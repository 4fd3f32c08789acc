"""Does every rule matter? Run `python -m tools.benchmarks.ablation THEATRE`.

A `hard` that does without one rule plays a whole one, each seed from both seats. A draw is half a win, so
that a rule which changes nothing gives 50%.
"""

import argparse
import json
import sys
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from importlib import import_module
from pathlib import Path
from statistics import mean
from typing import Any

from tqdm import tqdm

from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match.game_info import info_of
from game.match.series import FIRST_SEAT, SeriesRunner, fixtures, interval, play_series, summarise
from game.match.spec import TheatreSpec
from tools.benchmarks.ablations.blindness import Ablation

GAMES = {"ground": 200, "fleet": 200, "sea": 60}
MOST_WINS = 0.4


def ablations_of(theatre: str) -> Mapping[str, Ablation]:
    ablations: Mapping[str, Ablation] = import_module(f"tools.benchmarks.ablations.{theatre}").ABLATIONS
    return ablations


class AblatedRunner(SeriesRunner):
    def spec(self) -> TheatreSpec[Any, Any, Any, Any]:
        spec = super().spec()
        ablated = {rule: ablation.policy for rule, ablation in ablations_of(self.theatre).items()}
        return replace(spec, policies={**spec.policies, **ablated})


@dataclass(frozen=True)
class Result:
    rule: str
    games: int
    draws: int
    win_rate: float
    interval: tuple[float, float]
    counted: str
    count_without: float
    count_with: float

    @property
    def matters(self) -> bool:
        return self.win_rate <= MOST_WINS

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"without {self.rule:<14}{self.win_rate:>6.1%} ({low:.1%} to {high:.1%}) of {self.games}, "
            f"{self.draws} drawn; {self.counted} {self.count_without:.1f} a game against "
            f"{self.count_with:.1f}{'' if self.matters else '  MISSED'}"
        )


def contest(runner: AblatedRunner, rule: str, games: int, seed: int, jobs: int = 1) -> Result:
    playing = play_series(runner.play, fixtures(games, seed, (rule, "hard"), swap=True), jobs)
    played = list(tqdm(playing, total=games, unit="game", leave=False, disable=None))
    summary, counted = summarise(played), ablations_of(runner.theatre)[rule].counted
    wins = summary.wins[0] + summary.draws / 2
    without, whole = (
        mean(game.activity[FIRST_SEAT + (game.fixture.swapped != other)][counted] for game in played)
        for other in (False, True)
    )
    return Result(rule, games, summary.draws, wins / games, interval(wins, games), counted, without, whole)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("theatre", choices=GAMES)
    parser.add_argument("rules", nargs="*", metavar="RULE", help="default: all of the theatre's")
    parser.add_argument("--map", type=Path, help="default: the theatre's mirror.tmx")
    parser.add_argument("--games", type=whole_number(1, 1_000_000), help="a rule; default: 200, or 60 at sea")
    parser.add_argument("--seed", type=SEED, default=1)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=1)
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each rule")
    args = parser.parse_intermixed_args()
    known = ablations_of(args.theatre)
    if unknown := [rule for rule in args.rules if rule not in known]:
        parser.error(f"there is no rule '{unknown[0]}'; choose from {', '.join(known)}")
    loaded = load_map(args.map or MAPS / args.theatre / "mirror.tmx")
    if loaded.theatre != args.theatre:
        parser.error(f"{args.map} is a {loaded.theatre} map")
    runner, matter = AblatedRunner(loaded.theatre, loaded.scenario, info_of(loaded)), True
    for rule in args.rules or known:
        result = contest(runner, rule, args.games or GAMES[args.theatre], args.seed, args.jobs)
        print(json.dumps(asdict(result) | {"matters": result.matters}) if args.json else result, flush=True)
        matter &= result.matters
    return 0 if matter else 1


if __name__ == "__main__":
    sys.exit(main())

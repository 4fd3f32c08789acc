"""Is any hero class always or never worth taking? Run `python -m tools.benchmarks.ground_balance`.

Each side draws its own party by lot, for the same points. A class is judged by the games in which only
one side has it.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.ai.policy import LEVELS
from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS
from game.content.ground.catalogue import load_catalogue
from game.content.theatres import load_map
from game.match.game_info import info_of
from game.match.series import SeriesRunner, fixtures, play_series, share
from game.match.spec import TheatreSpec
from game.rules.core.dice import Dice
from game.rules.ground.battle import State, other
from game.rules.ground.events import Event
from game.rules.ground.muster import open_battle, parties_of
from game.rules.ground.scenario import SIDES, Scenario

FAIR = (0.4, 0.6)


class UnlikeParties(SeriesRunner):
    def spec(self) -> TheatreSpec[Any, Any, Any, Any]:
        return replace(super().spec(), open=_open, count=_count)


def _open(scenario: Scenario, seed: int) -> State:
    catalogue = load_catalogue()
    parties = {
        side: parties_of(catalogue, scenario, Dice.seeded(seed, side))[side] for side in scenario.deploy
    }
    return open_battle(catalogue, scenario, parties, seed)


def _count(state: State, events: Sequence[Event]) -> Counter[str]:
    battle, counts = state.battle, Counter[str]()
    kinds = {side: {unit.character.kind for unit in battle.units if unit.side == side} for side in SIDES}
    for side in SIDES:
        for kind in kinds[side] - kinds[other(side)]:
            won = battle.outcome is not None and battle.outcome.winner == side
            counts.update({f"{kind} games": 1, f"{kind} wins": int(won)})
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--map", type=Path, default=MAPS / "ground" / "mirror.tmx")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=600)
    parser.add_argument("--seed", type=SEED, default=1)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=1)
    args = parser.parse_args()
    loaded = load_map(args.map)
    runner = UnlikeParties(loaded.theatre, loaded.scenario, info_of(loaded))
    schedule = fixtures(args.games, args.seed, (args.level, args.level), swap=False)
    counts = sum((game.counts for game in play_series(runner.play, schedule, args.jobs)), Counter[str]())
    balanced = True
    for kind in load_catalogue().heroes:
        wins, games = counts[f"{kind} wins"], counts[f"{kind} games"]
        print(f"{kind:<12}{share(wins, games)} of {games}")
        balanced &= FAIR[0] * games <= wins <= FAIR[1] * games
    print("Balanced." if balanced else "Not balanced.")
    return 0 if balanced else 1


if __name__ == "__main__":
    sys.exit(main())

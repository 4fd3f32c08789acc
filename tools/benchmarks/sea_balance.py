"""What is worth building at sea? Run `python -m tools.benchmarks.sea_balance [A,B ...]`.

It names the jobs for which each gun and ship is the best buy. Pairs play the ladder's own games, and then it
also counts what was built and how many towns changed hands.
"""

import argparse
import gc
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import Any

from game.ai.sea.unit_worth import JOBS, Mission, gun_worth, ship_worths
from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS
from game.content.sea.catalogue import load_catalogue
from game.content.theatres import load_map
from game.match.game_info import info_of
from game.match.match import Match
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.commands import BuyShip
from game.rules.sea.events import Produced, TownTaken
from tools.benchmarks.ladder import GAMES, TimedRunner, contest

MARCHES = (1, 2, 3, 6)
CAPTURES = "towns taken"


@dataclass(frozen=True)
class CountingRunner(TimedRunner):
    deeds: Counter[str] = field(default_factory=Counter)

    def play_out(self, match: Match[Any, Any, Any, Any]) -> Counter[str]:
        times = super().play_out(match)
        for step in match.steps:
            if isinstance(step.command, BuyShip):
                self.deeds[step.command.kind] += 1
            for side, events in step.events.items():
                self.deeds.update(event.item for event in events if isinstance(event, Produced))
                self.deeds[CAPTURES] += sum(isinstance(one, TownTaken) and one.side == side for one in events)
        return times


def stocks(catalogue: Catalogue) -> Iterator[set[str]]:
    """What can be built, for every set of technologies that can be known, with all resources or none."""
    tree, kinds = catalogue.technologies, {**catalogue.troops, **catalogue.ships}
    sets = (set(some) for size in range(len(tree) + 1) for some in combinations(tree, size))
    for known, supplied in product(sets, (False, True)):
        if all(known.issuperset(tree[name].requires) for name in known):
            yield {
                name
                for name, kind in kinds.items()
                if kind.needs.technology in (None, *known) and (supplied or not kind.needs.resources)
            }


def best_buys(catalogue: Catalogue) -> dict[str, Counter[str]]:
    """For each gun and ship, the jobs in which it comes first, and with how many stocks."""
    war = catalogue.tuning.war
    guns = {name: kind for name, kind in catalogue.troops.items() if kind.guns.bombards}
    worths: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for (name, gun), job, march in product(guns.items(), JOBS, MARCHES):
        worths[f"{job}@{march}"][name] = gun_worth(war, gun, Mission(job, march))
    for name, ship in catalogue.ships.items():
        for duty, worth in ship_worths(war, ship).items():
            worths[duty][name] = worth
    firsts = {name: Counter[str]() for name in (*guns, *catalogue.ships)}
    for stock, (task, table) in product(stocks(catalogue), worths.items()):
        if able := [name for name in table if name in stock and table[name]]:
            firsts[max(able, key=table.__getitem__)][task] += 1
    return firsts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", metavar="A,B", help="levels or tricks")
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=GAMES["sea"])
    parser.add_argument("--seed", type=SEED, default=1)
    args = parser.parse_args()
    loaded = load_map(MAPS / "sea" / "mirror.tmx")
    runner = CountingRunner(loaded.theatre, loaded.scenario, info_of(loaded))
    pairs, known = [pair.split(",") for pair in args.pairs], runner.spec().policies
    if any(len(pair) != 2 or not set(pair) <= set(known) for pair in pairs):
        parser.error(f"a pair is two of {', '.join(known)}, as in hard,normal")
    firsts = best_buys(load_catalogue())
    for name, jobs in firsts.items():
        print(f"{name:<15}{', '.join(f'{job} {count}' for job, count in jobs.items()) or 'NEVER'}")
    gc.freeze()  # as the ladder does
    for first, second in pairs:
        runner.deeds.clear()
        print(contest(runner, (first, second), args.games, args.seed))
        counts = (f"{name} {runner.deeds[name] / args.games:.2f}" for name in (CAPTURES, *firsts))
        print(f"    in a game: {', '.join(counts)}", flush=True)
    return 0 if all(firsts.values()) else 1


if __name__ == "__main__":
    sys.exit(main())

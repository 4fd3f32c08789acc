"""How often each enemy's traits and powers act: `python -m tools.benchmarks.ground_enemies`.

Every figure is a total over all the games. A trait that holds always has no moment to count.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match.game_info import info_of
from game.match.series import SeriesRunner, fixtures, play_series
from game.match.spec import TheatreSpec
from game.rules.ground import events as ev
from game.rules.ground.battle import State


class Deeds(SeriesRunner):
    def spec(self) -> TheatreSpec[Any, Any, Any, Any]:
        return replace(super().spec(), count=count)


def count(state: State, events: Sequence[ev.Event]) -> Counter[str]:
    """The keys are `kind: what`. An aura is counted for the kind that gives it."""
    battle, enemies = state.battle, state.battle.catalogue.enemies
    givers = {trait.name: name for name, kind in enemies.items() for trait in kind.traits if trait.aura}
    counts = Counter(f"{unit.character.kind}: fielded" for unit in battle.units)
    inborn = {trait.name for kind in enemies.values() for trait in kind.traits}
    for event in events:
        if isinstance(event, ev.Triggered) and event.name in inborn:
            counts[f"{givers.get(event.name, battle.units[event.unit].character.kind)}: {event.name}"] += 1
        elif isinstance(event, ev.Used | ev.Attacked):
            counts[f"{battle.units[event.unit].character.kind}: {event.power or 'blows'}"] += 1
    return Counter({key: total for key, total in counts.items() if key.partition(":")[0] in enemies})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", type=Path, default=sorted((MAPS / "ground").glob("*.tmx")))
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=10)
    parser.add_argument("--seed", type=SEED, default=1)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=1)
    args = parser.parse_args()
    counts = Counter[str]()
    for path in args.maps:
        loaded = load_map(path)
        runner = Deeds(loaded.theatre, loaded.scenario, info_of(loaded))
        games = fixtures(args.games, args.seed, ("normal", "normal"), swap=False)
        wins = 0
        for game in play_series(runner.play, games, args.jobs):
            counts.update(game.counts)
            wins += game.outcome.winner == 1
        print(f"{path.stem}: the party won {wins} of {args.games}", flush=True)
    deeds = defaultdict(list)
    for key, total in sorted(counts.items()):
        kind, _, deed = key.partition(": ")
        deeds[kind].append(f"{deed} {total}")
    for kind, row in deeds.items():
        print(f"{kind}: {', '.join(row)}")


if __name__ == "__main__":
    main()

"""Devices, side goals and marked attacks in play: `python -m tools.benchmarks.ground_features`.

Every figure is a total over the games of one map.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.ai.policy import LEVELS
from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match.game_info import info_of
from game.match.series import SeriesRunner, fixtures, play_series
from game.match.spec import TheatreSpec
from game.rules.ground import events as ev
from game.rules.ground.battle import Battle, State
from game.rules.ground.side_goals import standing
from game.rules.ground.terrain.footing import slick


class Features(SeriesRunner):
    def spec(self) -> TheatreSpec[Any, Any, Any, Any]:
        return replace(super().spec(), count=count)


def count(state: State, events: Sequence[ev.Event]) -> Counter[str]:
    battle, counts = state.battle, Counter[str]()
    assert battle.outcome
    counts.update({"won by side 1": int(battle.outcome.winner == 1), "rounds": battle.outcome.rounds})
    for number, goal in enumerate(battle.scenario.side_goals):
        counts[f"goal: {goal.text}"] += standing(battle, number).verdict == "met"
    for event in events:
        if isinstance(event, ev.Worked):
            counts[f"{event.device} by side {battle.units[event.unit].side}"] += 1
        elif isinstance(event, ev.Used) and event.power and battle.catalogue.power(event.power).marked:
            counts[f"marked {event.power}"] += 1
    return counts + _struck(battle, events) + _by_the_ground(battle, events)


def _by_the_ground(battle: Battle, events: Sequence[ev.Event]) -> Counter[str]:
    counts, erupting = Counter[str](), False
    for event in events:
        if isinstance(event, ev.MarkStruck | ev.TurnBegan):
            erupting = isinstance(event, ev.MarkStruck) and event.attack.unit is None
            counts["eruptions"] += erupting
        elif isinstance(event, ev.Hurt):
            counts["hurt by an eruption"] += erupting and event.cause == "blast"
        elif isinstance(event, ev.Shoved):
            counts["cells pushed over ice"] += slick(battle.catalogue, battle.scenario.field[event.cell])
        elif isinstance(event, ev.GaveWay):
            counts[f"{event.terrain} broken"] += 1
        elif isinstance(event, ev.Died) and event.cause in ev.SINKINGS:
            counts[f"deaths: {event.cause}"] += 1
    return counts


def _struck(battle: Battle, events: Sequence[ev.Event]) -> Counter[str]:
    """Those who were hurt as marks landed, from there to the next turn."""
    counts, marker = Counter[str](), None
    for event in events:
        if isinstance(event, ev.MarkStruck | ev.TurnBegan):
            by = event.attack.unit if isinstance(event, ev.MarkStruck) else None
            marker = None if by is None else battle.units[by]
        elif marker and isinstance(event, ev.Hurt) and event.cause == "blast":
            counts[
                "friends struck" if battle.units[event.unit].side == marker.side else "enemies struck"
            ] += 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", type=Path, default=sorted((MAPS / "ground").glob("*.tmx")))
    parser.add_argument("--levels", nargs=2, choices=LEVELS, default=["normal", "normal"])
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=20)
    parser.add_argument("--seed", type=SEED, default=1)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=1)
    args = parser.parse_args()
    for path in args.maps:
        loaded = load_map(path)
        runner = Features(loaded.theatre, loaded.scenario, info_of(loaded))
        counts = Counter[str]()
        for game in play_series(
            runner.play, fixtures(args.games, args.seed, tuple(args.levels), swap=False), args.jobs
        ):
            counts.update(game.counts)
        print(
            f"{path.stem}: {', '.join(f'{name} {total}' for name, total in sorted(counts.items()))}",
            flush=True,
        )


if __name__ == "__main__":
    main()

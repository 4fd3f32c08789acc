"""Is a game on the chart a contest? Run `python -m tools.benchmarks.sea_contest [A,B]`.

One series gives what each player gained, spent, built and agreed, where its points came from, and how often
the lead changed hands. A player is a level, a trick, or `hard` without a rule, as in `no-trade`.
"""

import argparse
import gc
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from statistics import mean
from typing import Any

from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS
from game.content.sea.catalogue import load_catalogue
from game.content.theatres import load_map
from game.match.game_info import info_of
from game.match.match import Match
from game.match.sea import SeaMatch
from game.match.series import Game, fixtures, play_series, share, summarise
from game.match.spec import TheatreSpec
from game.rules.sea import events as ev
from game.rules.sea.commands import BuyShip
from game.rules.sea.goals import Points, points
from tools.benchmarks.ablation import ablations_of
from tools.benchmarks.ladder import TimedRunner, tricks_of

_HOLDINGS = ("towns gained", "unspent gold", "technologies", *Points._fields)
_DOINGS = (
    "towns stormed",
    "trade",
    "duels",
    "salvos",
    "troops lost",
    "upgrades",
    "wars declared",
    "truces",
    "treaties broken",
    "peaces in the turn of a declaration",
)


class ContestRunner(TimedRunner):
    def spec(self) -> TheatreSpec[Any, Any, Any, Any]:
        spec = super().spec()
        denied = {f"no-{rule}": ablation.policy for rule, ablation in ablations_of("sea").items()}
        return replace(spec, policies={**spec.policies, **denied})

    def play_out(self, match: Match[Any, Any, Any, Any]) -> Counter[str]:
        """Each count's name begins with its side."""
        sides = match.view(1).world.scenario.sides
        counts = Counter(
            {f"{side} first towns": len(match.view(side).world.towns_of(side)) for side in sides}
        )
        counts += super().play_out(match)
        for side in sides:
            counts.update({f"{side} {name}": count for name, count in _holdings(match, side).items()})
            for name, count in _doings(match, side):
                counts[f"{side} {name}"] += count
        leaders = _leaders(match)
        counts["lead changed"] = len([*groupby(leaders)]) > 1
        counts["lead overturned"] = bool(leaders) and leaders[0] != leaders[-1]
        return counts


def _holdings(match: SeaMatch, side: int) -> dict[str, int]:
    view = match.view(side)
    return points(view.world, side)._asdict() | {
        "last towns": len(view.world.towns_of(side)),
        "unspent gold": view.faction.gold,
        "technologies": len(view.faction.technologies),
    }


def _doings(match: SeaMatch, side: int) -> Iterator[tuple[str, int]]:
    declared = set[tuple[int, frozenset[int]]]()
    for step in match.steps:
        if isinstance(step.command, BuyShip) and step.side == side:
            yield step.command.kind, 1
        for event in step.events.get(side, ()):
            match event:
                case ev.Produced():
                    yield event.item, 1
                case ev.Upgraded():
                    yield from ((event.troop.kind, 1), ("upgrades", 1))
                case ev.Traded():
                    yield "earned" if event.gold > 0 else "laid out", abs(event.gold)
                case ev.TownTaken() if event.side == side:
                    yield "towns stormed", 1
                case ev.Challenged() if step.side == side:
                    yield "duels", 1
                case ev.Bombarded() if step.side == side and not event.support:
                    yield "salvos", 1
                case ev.Fell() if event.troop.side == side:
                    yield "troops lost", 1
                case ev.TreatyBroken() if event.side == side:
                    yield "treaties broken", 1
                case ev.WarDeclared() if event.side == side:
                    declared.add((step.round, frozenset((side, event.on))))
                    yield "wars declared", 1
                case ev.Answered(treaty=treaty, accepted=True) if side in treaty.sides:
                    yield "truces", treaty.kind in ("peace", "tribute")
                    yield _DOINGS[-1], (step.round, frozenset(treaty.sides)) in declared


def _leaders(match: SeaMatch) -> list[int]:
    """Who was alone in the lead in each round after the first third of the game, and then who won."""
    world = match.view(1).world
    histories = {side: match.view(side).faction.history for side in world.scenario.sides}
    leaders = []
    for place in range(world.round // 3, min(map(len, histories.values()))):
        (best, side), (second, _), *_ = sorted(
            ((history[place].standing, side) for side, history in histories.items()), reverse=True
        )
        leaders += [side] * (best > second)
    winner = world.outcome.winner if world.outcome else None
    return [*leaders, winner] if winner else leaders


def _figure(games: Sequence[Game], sides: Sequence[int], player: int, name: str) -> float:
    more, less = {"towns gained": ("last towns", "first towns"), "trade": ("earned", "laid out")}.get(
        name, (name, "")
    )
    return mean(
        game.counts[f"{side} {more}"] - game.counts[f"{side} {less}"]
        for game in games
        for side in sides
        if game.fixture.player(side) == player
    )


def report(games: Sequence[Game], sides: Sequence[int]) -> Iterator[str]:
    players, summary, total = games[0].fixture.levels, summarise(games), len(games)
    yield f"{' beats '.join(players):<40}{share(summary.wins[0], total)} of {total}"
    winners = Counter(game.outcome.winner for game in games)
    yield f"wins by side {[winners[side] for side in sides]}, median round {summary.median_rounds:g}"
    for name, words in (
        ("changed", "changed hands after the first third"),
        ("overturned", "was lost for good"),
    ):
        yield f"the lead {words:<36}{share(sum(game.counts[f'lead {name}'] for game in games), total)}"
    yield f"{'for each faction':<38}{players[0]:>15}{players[1]:>15}"
    for name in (*_HOLDINGS, *_DOINGS):
        label = f"points: {name}" if name in Points._fields else name
        yield f"  {label:<36}" + "".join(f"{_figure(games, sides, one, name):>15.1f}" for one in (0, 1))
    catalogue = load_catalogue()
    guns = [name for name, kind in catalogue.troops.items() if kind.guns.bombards]
    for title, kinds in (("guns", guns), ("ships", list(catalogue.ships))):
        built = {
            kind: sum(game.counts[f"{side} {kind}"] for game in games for side in sides) for kind in kinds
        }
        yield f"{title} built in all: {', '.join(f'{kind} {count}' for kind, count in built.items())}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", metavar="A,B", default=["normal,normal"])
    parser.add_argument("--map", type=Path, default=MAPS / "sea" / "mirror.tmx")
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=24)
    parser.add_argument("--seed", type=SEED, default=1)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=1)
    args = parser.parse_intermixed_args()
    loaded = load_map(args.map)
    if loaded.theatre != "sea":
        parser.error(f"{args.map} is a {loaded.theatre} map")
    runner = ContestRunner(loaded.theatre, loaded.scenario, info_of(loaded))
    pairs, known = [pair.split(",") for pair in args.pairs], [*runner.spec().policies, *tricks_of("sea")]
    if any(len(pair) != 2 or not set(pair) <= set(known) for pair in pairs):
        parser.error(f"a pair is two of {', '.join(known)}, as in hard,normal")
    gc.freeze()  # as the ladder does
    for first, second in pairs:
        # Between equals, the other seat would only repeat the game.
        schedule = fixtures(args.games, args.seed, (first, second), swap=first != second)
        games = list(play_series(runner.play, schedule, args.jobs))
        print(*report(games, loaded.scenario.sides), sep="\n", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())

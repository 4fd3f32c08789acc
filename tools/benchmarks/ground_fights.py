"""Do stamina, flight, counterattacks and falls decide ground battles, and at what pace?

Run `python -m tools.benchmarks.ground_fights`. It plays each map between like AIs with parties drawn by lot,
and then the same seeds with every stamina cost at 0. It exits with 1 if a figure misses its aim.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple, get_args

from msgspec import structs

from game.ai.policy import LEVELS
from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.faults import BadFile
from game.match.game_info import info_of
from game.match.series import Game, SeriesRunner, fixtures, play_series
from game.match.spec import TheatreSpec
from game.rules.core.contract import ROUND_LIMIT
from game.rules.ground.battle import State
from game.rules.ground.catalogue import Power
from game.rules.ground.events import Attacked, Died, Event, Fled, Hurt
from game.rules.ground.tuning import Drain, StaminaTuning
from tools.benchmarks.ablations.blindness import rewritten


@dataclass(frozen=True)
class Fights(SeriesRunner):
    tireless: bool = False

    def spec(self) -> TheatreSpec[Any, Any, Any, Any]:
        stock = super().spec()
        return replace(
            stock,
            open=(lambda *args: _tireless(stock.open(*args))) if self.tireless else stock.open,
            count=lambda state, events: stock.count(state, events) + count(state, events),
        )


def _tireless(state: State) -> State:
    state.battle.catalogue = rewritten(state.battle.catalogue, _free)
    return state


def _free(entry: Any) -> Any:
    if isinstance(entry, StaminaTuning):
        return structs.replace(entry, **dict.fromkeys(get_args(Drain), 0))
    return structs.replace(entry, stamina=0) if isinstance(entry, Power) else entry


def count(state: State, events: Sequence[Event]) -> Counter[str]:
    """Everyone who took the field counts, as they were when they died, fled or saw the end."""
    battle, counts = state.battle, Counter[str]()
    if battle.outcome and battle.outcome.winner:
        for unit in battle.units:
            camp = "winners" if unit.side == battle.outcome.winner else "losers"
            counts.update({camp: 1, f"exhausted {camp}": int(unit.exhausted)})
    counts["counters"] = sum(isinstance(event, Attacked) and event.occasion == "counter" for event in events)
    counts["flights"] = int(any(isinstance(event, Fled) for event in events))
    counts["falls"] = int(any(map(_hurt_by_a_fall, events)))
    return counts


def _hurt_by_a_fall(event: Event) -> bool:
    return isinstance(event, Hurt | Died) and event.cause in ("fall", "drowning")


class Aim(NamedTuple):
    label: str
    form: str
    bound: str = ""
    holds: Callable[[float], bool] = lambda _: True


AIMS = {
    "length_vs_tireless": Aim("length, against no stamina costs", ".2f", "0.9 or less", lambda x: x <= 0.9),
    "exhausted_losers": Aim("losers exhausted", ".1%"),
    "exhausted_winners": Aim("winners exhausted", ".1%"),
    "exhausted_ratio": Aim("losers exhausted, against winners", ".2f", "2 or more", lambda x: x >= 2),
    "flight_rate": Aim("battles with a flight", ".1%", "15% to 40%", lambda x: 0.15 <= x <= 0.4),
    "counter_rate": Aim("attacks that draw a counter", ".1%", "3% to 8%", lambda x: 0.03 <= x <= 0.08),
    "fall_rate": Aim("battles with a fall that hurts", ".1%", "50% or more", lambda x: x >= 0.5),
    "median_rounds": Aim("median rounds", ".1f", "4 to 8", lambda x: 4 <= x <= 8),
    "hit_rate": Aim("attacks that hit", ".1%", "65% or more", lambda x: x >= 0.65),
    "feeble_hit_rate": Aim("hits for 0 or 1", ".1%", "under 5%", lambda x: x < 0.05),
    "round_limit_rate": Aim("battles at the round limit", ".1%", "under 2%", lambda x: x < 0.02),
    "first_side_wins": Aim("the first side wins", ".1%"),
}

Figures = dict[str, float | None]


def figures(games: Sequence[Game], tireless: Sequence[Game]) -> Figures:
    """None where there is nothing to divide by."""
    counts = sum((game.counts for game in games), Counter[str]())
    rounds = [game.outcome.rounds for game in games]
    losers, winners = (_ratio(counts[f"exhausted {camp}"], counts[camp]) for camp in ("losers", "winners"))
    return {
        "length_vs_tireless": _ratio(sum(rounds), sum(game.outcome.rounds for game in tireless)),
        "exhausted_losers": losers,
        "exhausted_winners": winners,
        "exhausted_ratio": _ratio(losers or 0, winners or 0),
        "flight_rate": counts["flights"] / len(games),
        "counter_rate": _ratio(counts["counters"], counts["attacks"] - counts["counters"]),
        "fall_rate": counts["falls"] / len(games),
        "median_rounds": median(rounds),
        "hit_rate": _ratio(counts["hits"], counts["attacks"]),
        "feeble_hit_rate": _ratio(counts["feeble_hits"], counts["hits"]),
        "round_limit_rate": sum(game.outcome.reason == ROUND_LIMIT for game in games) / len(games),
        "first_side_wins": sum(game.outcome.winner == 1 for game in games) / len(games),
    }


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def missed(measured: Figures) -> list[str]:
    return [key for key, figure in measured.items() if figure is not None and not AIMS[key].holds(figure)]


def _table(total: Figures, by_map: dict[str, Figures]) -> str:
    lines = [f"{'':<34}" + "".join(f"{name[:7]:>8}" for name in (*by_map, "all")) + "  aim"]
    for key, aim in AIMS.items():
        row = (column[key] for column in (*by_map.values(), total))
        cells = "".join(f"{'-' if figure is None else format(figure, aim.form):>8}" for figure in row)
        lines.append(f"{aim.label:<34}{cells}  {aim.bound}{', MISSED' * (key in missed(total))}".rstrip())
    return "\n".join(lines)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", type=Path, nargs="*", help="by default, those in maps/ground")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=20, help="on each map")
    parser.add_argument("--seed", type=SEED, default=1)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=1)
    parser.add_argument("--no-length", action="store_true", help="skip the games without stamina costs")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    try:
        maps = {path.stem: load_map(path) for path in args.maps or sorted((MAPS / "ground").glob("*.tmx"))}
    except BadFile as fault:
        parser.error(str(fault))
    if others := [name for name, loaded in maps.items() if loaded.theatre != "ground"]:
        parser.error(f"not a ground map: {', '.join(others)}")
    schedule = fixtures(args.games, args.seed, (args.level, args.level), swap=False)
    games: list[Game] = []
    tireless: list[Game] = []
    by_map = {}
    for name, loaded in maps.items():
        runner = Fights(loaded.theatre, loaded.scenario, info_of(loaded))
        games += play_series(runner.play, schedule, args.jobs)
        if not args.no_length:
            tireless += play_series(replace(runner, tireless=True).play, schedule, args.jobs)
        by_map[name] = figures(games[-args.games :], tireless[-args.games :])
    total = figures(games, tireless)
    report = {"games": len(games), "seed": args.seed, **total, "missed": missed(total), "maps": by_map}
    print(json.dumps(report, indent=2) if args.json else _table(total, by_map))
    return 1 if missed(total) else 0


if __name__ == "__main__":
    sys.exit(main())

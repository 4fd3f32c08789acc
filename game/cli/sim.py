"""Play AI against AI without a window."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from game.ai.policy import LEVELS
from game.cli.arguments import SEED, add_campaign, add_match_options, add_mods, use_mods, whole_number
from game.reading.paths import as_stored

if TYPE_CHECKING:
    from game.match.series import Summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", type=as_stored, metavar="MAP")
    parser.add_argument(
        "--games", type=whole_number(1, 1_000_000), default=20, metavar="N", help="default: 20"
    )
    parser.add_argument("--seed", type=SEED, metavar="S", help="of the first game; default: 1")
    parser.add_argument(
        "--ai",
        type=_levels,
        metavar="A,B",
        help=f"each one of {', '.join(LEVELS)}; A moves first; default: normal,normal",
    )
    parser.add_argument("--swap", action="store_true", help="play every seed from both seats")
    parser.add_argument("--jobs", type=whole_number(1, 256), default=1, metavar="N", help="processes to use")
    parser.add_argument("--record", type=Path, metavar="DIR", help="write a replay of each game there")
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_match_options(parser)
    add_campaign(parser)
    add_mods(parser)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from game.match.agreement import agree_on
    from game.match.game_info import info_of
    from game.match.match_options import seed_among
    from game.match.series import SeriesRunner, fixtures, play_series, share, summarise, winners_and_losers
    from game.match.theatres import spec_of

    use_mods(args, args.map)
    levels, seed = _contestants(args), seed_among(args.set, args.seed, "--seed")
    loaded, choices = agree_on(args.map, args.set, args.conquest, args.difficulty, levels[1])
    choices = {key: value for key, value in choices.items() if key not in ("player_1", "player_2")}
    if args.swap and loaded.theatre == "campaign" and not args.conquest:
        args.parser.error("in a story A always has the player's seat: leave out --swap")
    runner = SeriesRunner(loaded.theatre, loaded.scenario, info_of(loaded), args.record, choices=choices)
    schedule = fixtures(args.games, 1 if seed is None else seed, levels, args.swap)
    playing = play_series(runner.play, schedule, args.jobs)
    games = list(tqdm(playing, total=len(schedule), unit="game", leave=False, disable=None))
    if renamed := [game.renamed for game in games if game.renamed]:
        print(f"Earlier replays were kept, so new ones are numbered, as in {renamed[0]}", file=sys.stderr)
    summary, counts = summarise(games), sum((game.counts for game in games), Counter[str]())
    rates = spec_of(loaded.theatre).rates
    battles = _battles(loaded.scenario.story.script.battles, counts) if loaded.theatre == "campaign" else []
    if args.json:
        figures = asdict(summary) | {r.key: counts[r.part] / max(1, counts[r.whole]) for r in rates}
        figures["counts"] = winners_and_losers(games)
        if loaded.theatre == "campaign":
            figures["difficulty"] = loaded.scenario.difficulty
            figures["battles"] = {name: _battle(name, counts) for name in battles}
        print(json.dumps(figures))
    else:
        shares = {rate.label: share(counts[rate.part], counts[rate.whole]) for rate in rates}
        print(_report(runner.info.title, levels, summary, shares))
        if battles:
            print(_battle_table(loaded.scenario.difficulty, battles, counts))
    return 0


def _contestants(args: argparse.Namespace) -> tuple[str, str]:
    """A and B, whom the players of the first two seats name as well as --ai does."""
    from game.match.match_options import PLAYER, early
    from game.match.spec import PERSON

    players = [early(args.set, PLAYER, side) for side in range(1, 5)]
    if PERSON in players:
        args.parser.error(f"no person plays in sim; make each player one of {', '.join(LEVELS)}")
    for side, (player, level) in enumerate(zip(players, args.ai or (), strict=False), 1):
        if player not in (None, level):
            args.parser.error(
                f"--ai gives seat {side} to {level}, but player_{side} is {player}; leave one out"
            )
    return args.ai or (players[0] or "normal", players[1] or "normal")


def _battles(written: Iterable[str], counts: Counter[str]) -> list[str]:
    """The script's, and then the kinds of those that were generated."""
    fought = sorted(key.removeprefix("fought ") for key in counts if key.startswith("fought "))
    return list(dict.fromkeys([*written, *fought]))


def _battle(name: str, counts: Counter[str]) -> dict[str, float]:
    fought = counts[f"fought {name}"]
    return {
        "fought": fought,
        "won": counts[f"won {name}"],
        "mean_rounds": counts[f"rounds {name}"] / max(1, fought),
    }


def _battle_table(difficulty: str, battles: list[str], counts: Counter[str]) -> str:
    from game.match.series import share

    lines = [f"the first seat's battles, on {difficulty}: fought, mean rounds, won"]
    for name in battles:
        fought, won, rounds = _battle(name, counts).values()
        lines.append(f"  {name:<22}{fought:>6}{rounds:>7.1f}{share(int(won), int(fought))}")
    return "\n".join(lines)


def _levels(text: str) -> tuple[str, str]:
    names = [name.strip().lower() for name in text.split(",")]
    if len(names) != 2:
        raise argparse.ArgumentTypeError(f"'{text}' must name two levels, as in normal,easy")
    for name in names:
        if name not in LEVELS:
            raise argparse.ArgumentTypeError(f"there is no level '{name}'; choose from {', '.join(LEVELS)}")
    return names[0], names[1]


def _report(title: str, levels: tuple[str, str], summary: "Summary", shares: dict[str, str]) -> str:
    from game.match.series import share

    rows = {
        f"A ({levels[0]}) wins": share(summary.wins[0], summary.games),
        f"B ({levels[1]}) wins": share(summary.wins[1], summary.games),
        "draws": share(summary.draws, summary.games),
        "first mover wins": share(summary.first_mover_wins, summary.games),
        "reach the round limit": share(summary.round_limit_games, summary.games),
        **shares,
        "median rounds": f"{summary.median_rounds:>6g}",
    }
    heading = f"{title}: {summary.games} games, with 95% confidence intervals"
    return "\n".join(
        [heading, *(f"  {name:<22}{row}" for name, row in rows.items()), f"digest {summary.digest}"]
    )

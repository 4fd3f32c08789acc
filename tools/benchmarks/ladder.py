"""Does each level beat the one below, and `hard` every trick? Run `python -m tools.benchmarks.ladder`.

Every seed is played from both seats, by the code behind `starkeel sim --swap`. A draw is not a win.
Times are of the processor. A turn is all that one side thinks in one round.
"""

import argparse
import gc
import json
import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from time import process_time_ns
from typing import Any

from tqdm import tqdm

from game.ai.policy import LEVELS
from game.api import Game
from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match.game_info import info_of
from game.match.match import Match
from game.match.series import SeriesRunner, fixtures, play_series, share, summarise
from game.match.spec import PERSON
from game.rules.core.contract import Decision
from tools.benchmarks.tricks import Trick, fleet, ground, sea

GAMES = {"ground": 200, "fleet": 200, "sea": 60}
RUNGS = {("easy", "random"): 0.9, ("normal", "easy"): 0.7, ("hard", "normal"): 0.7}
"""The least share of its games that the upper level must win."""
MOST_FOR_A_TRICK = 0.35
_MILLISECOND = 1_000_000
_MOST_COMMANDS = 500


@cache
def tricks_of(theatre: str) -> Mapping[str, Trick]:
    if theatre == "fleet":
        return fleet.TRICKS | fleet.one_model_tricks(Game.new(MAPS / "fleet" / "mirror.tmx", mods=()))
    return {"ground": ground.TRICKS, "sea": sea.TRICKS}.get(theatre, {})


class TimedRunner(SeriesRunner):
    """Seats tricks as well as levels, and times the levels."""

    def play_out(self, match: Match[Any, Any, Any, Any]) -> Counter[str]:
        turns, times = Counter[tuple[int, int]](), Counter[str]()

        def play_on() -> None:
            while isinstance(pending := match.pending(), Decision) and match.waits_for_ai:
                longest, decided = f"{match.seats[pending.side]} step", False
                while not decided:
                    began = process_time_ns()
                    decided = match.think()
                    step = process_time_ns() - began
                    turns[pending.side, pending.round] += step
                    times[longest] = max(times[longest], step)

        known = tricks_of(self.theatre)
        tricks = {side: known[player] for side, player in match.seats.items() if player in known}
        match.seats |= dict.fromkeys(tricks, PERSON)
        game = Game(match, play_on)
        given = Counter[int]()
        while isinstance(pending := match.pending(), Decision):
            game.play(command := tricks[game.side](game))
            given[pending.round] += 1
            if given[pending.round] > _MOST_COMMANDS:
                raise RuntimeError(f"a trick never ends round {pending.round}; it last gave {command}")
        for (side, _), turn in turns.items():
            player = match.seats[side]
            times.update({f"{player} turns": 1, f"{player} time": turn})
            times[f"{player} turn"] = max(times[f"{player} turn"], turn)
        return times


@dataclass(frozen=True)
class Result:
    players: tuple[str, str]
    games: int
    wins: tuple[int, int]
    draws: int
    first_mover_wins: int
    timed: str
    """The higher level of the two."""
    mean_turn_ms: float
    slowest_turn_ms: float
    longest_step_ms: float

    @property
    def holds(self) -> bool:
        won = self.wins[0] / self.games
        if self.players[0] not in LEVELS and self.players[1] == LEVELS[-1]:
            return won <= MOST_FOR_A_TRICK
        return won >= RUNGS.get(self.players, 0)

    def __str__(self) -> str:
        return (
            f"{' beats '.join(self.players):<26}{share(self.wins[0], self.games)} of {self.games}, "
            f"{self.draws} drawn, {self.first_mover_wins} to the first mover"
            f"{'' if self.holds else '  MISSED'}\n"
            f"    {self.timed}: {self.mean_turn_ms:.0f} ms a turn, slowest {self.slowest_turn_ms:.0f} ms, "
            f"longest step {self.longest_step_ms:.0f} ms"
        )


def contest(runner: TimedRunner, players: tuple[str, str], games: int, seed: int, jobs: int = 1) -> Result:
    playing = play_series(runner.play, fixtures(games, seed, players, swap=True), jobs)
    played = list(tqdm(playing, total=games, unit="game", leave=False, disable=None))
    summary = summarise(played)
    timed = max(players, key=lambda player: LEVELS.index(player) if player in LEVELS else -1)
    turns, time, turn, step = (
        [game.counts[f"{timed} {what}"] for game in played] for what in ("turns", "time", "turn", "step")
    )
    times = (sum(time) / max(1, sum(turns)), max(turn), max(step))
    return Result(
        players,
        games,
        summary.wins,
        summary.draws,
        summary.first_mover_wins,
        timed,
        *(t / _MILLISECOND for t in times),
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("theatre", choices=GAMES)
    parser.add_argument("pairs", nargs="*", metavar="A,B", help="levels or tricks; default: all that count")
    parser.add_argument("--only", choices=("rungs", "tricks"))
    parser.add_argument("--map", type=Path, help="default: the theatre's mirror.tmx")
    parser.add_argument("--games", type=whole_number(1, 1_000_000), help="a pair; default: 200, or 60 at sea")
    parser.add_argument("--seed", type=SEED, default=1)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=1)
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each pair")
    args = parser.parse_args()
    loaded = load_map(args.map or MAPS / args.theatre / "mirror.tmx")
    runner = TimedRunner(loaded.theatre, loaded.scenario, info_of(loaded))
    usual = {"rungs": list(RUNGS), "tricks": [(trick, LEVELS[-1]) for trick in tricks_of(loaded.theatre)]}
    pairs = [tuple(pair.split(",")) for pair in args.pairs]
    known = [*LEVELS, *tricks_of(loaded.theatre)]
    if any(len(pair) != 2 or not set(pair) <= set(known) for pair in pairs):
        parser.error(f"a pair is two of {', '.join(known)}, as in hard,normal")
    gc.freeze()  # as the window does, or a search of all that is loaded would pass for a step
    holds = True
    for first, second in pairs or usual.get(args.only, [*usual["rungs"], *usual["tricks"]]):
        result = contest(runner, (first, second), args.games or GAMES[args.theatre], args.seed, args.jobs)
        print(json.dumps(asdict(result) | {"holds": result.holds}) if args.json else result, flush=True)
        holds &= result.holds
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())

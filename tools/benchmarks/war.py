"""Do the captains wage war, and how long do they think? Run `python -m tools.benchmarks.war`.

It counts the games in which an AI builds artillery, bombards, and takes a town with troops that came by sea.
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from time import process_time

from game.ai.policy import LEVELS
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match.match import Match
from game.match.sea import SPEC, SeaMatch
from game.rules.core.contract import ROUND_LIMIT, WILD, Decision, Outcome
from game.rules.sea.commands import Assault, Bombard, March
from game.rules.sea.events import Embarked, Produced, TownTaken
from game.rules.sea.scenario import Scenario

DEEDS = ("builds artillery", "bombards", "takes a town over the sea", "takes any town")
ROUNDS_TIMED = 5


@dataclass
class Log:
    deeds: Counter[str] = field(default_factory=Counter)
    ferried: set[int] = field(default_factory=set)
    turns: dict[tuple[int, int], float] = field(default_factory=dict)
    """CPU seconds by round and side, the rules' work included."""
    longest_step: float = 0

    def note(self, match: SeaMatch, artillery: set[str]) -> None:
        step = match.steps[-1]
        self.deeds["bombards"] += isinstance(step.command, Bombard)
        by_sea = isinstance(step.command, March | Assault) and step.command.troop in self.ferried
        for side, events in step.events.items():
            for event in events:
                match event:
                    case Embarked(troop=troop):
                        self.ferried.add(troop)
                    case Produced(item=item):
                        self.deeds["builds artillery"] += item in artillery
                    case TownTaken() if event.side == side:
                        self.deeds["takes any town"] += 1
                        self.deeds["takes a town over the sea"] += by_sea


def play(scenario: Scenario, level: str, seed: int) -> tuple[Outcome, Log]:
    state, log = SPEC.open(scenario, seed), Log()
    artillery = {name for name, kind in state.world.catalogue.troops.items() if kind.guns.bombards}
    match = Match(SPEC, state, dict.fromkeys(scenario.sides, level), seed, recorded=False)
    while isinstance(pending := match.pending(), Decision):
        began = process_time()
        decided = match.think()
        spent = process_time() - began
        log.longest_step = max(log.longest_step, spent)
        if pending.side != WILD:
            turn = pending.round, pending.side
            log.turns[turn] = log.turns.get(turn, 0) + spent
        if decided:
            log.note(match, artillery)
    return pending, log


def report(games: list[tuple[Outcome, Log]]) -> None:
    print(f"{len(games)} games: the share with any, and how many in a game")
    for deed in DEEDS:
        counts = [log.deeds[deed] for _, log in games]
        print(f"  {deed:<28}{mean(map(bool, counts)):6.0%}{mean(counts):7.1f}")
    print(f"  {'ends before the round limit':<28}{mean(end.reason != ROUND_LIMIT for end, _ in games):6.0%}")
    print(f"  {'rounds':<34}{mean(end.rounds for end, _ in games):7.1f}")
    print("CPU time of an AI turn in milliseconds: the mean, and the longest")
    turns = [(turn[0], end.rounds, time) for end, log in games for turn, time in log.turns.items()]
    early = [time for number, _, time in turns if number <= ROUNDS_TIMED]
    late = [time for number, last, time in turns if number > last - ROUNDS_TIMED]
    for name, times in (("first", early), ("last", late)):
        print(f"  {f'{name} {ROUNDS_TIMED} rounds':<28}{1000 * mean(times):6.0f}{1000 * max(times):7.0f}")
    print(f"  {'one step between frames':<34}{1000 * max(log.longest_step for _, log in games):7.0f}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--map", type=Path, default=MAPS / "sea" / "mirror.tmx")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=20)
    arguments = parser.parse_args()
    scenario = load_map(arguments.map).scenario
    if not isinstance(scenario, Scenario):
        parser.error(f"{arguments.map} is not a sea chart")
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    report([play(scenario, arguments.level, arguments.seed + game) for game in range(arguments.games)])
    return 0


if __name__ == "__main__":
    sys.exit(main())

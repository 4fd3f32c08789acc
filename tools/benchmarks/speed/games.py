"""Games to measure, played by AIs as far as is needed."""

from collections.abc import Iterator
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

from game.content.theatres import load_map
from game.match.duel import quick_duel
from game.match.game_info import info_of
from game.match.match import Match
from game.match.spec import PERSON
from game.match.theatres import spec_of
from game.rules.core.contract import Decision

AnyMatch = Match[Any, Any, Any, Any]


class Turn(NamedTuple):
    side: int
    round: int
    view: Any
    """As it began."""
    seconds: float


def between_ais(path: Path, level: str, seed: int = 1, *, recorded: bool = True) -> AnyMatch:
    loaded = load_map(path)
    spec = spec_of(loaded.theatre)
    state = spec.open(loaded.scenario, seed)
    levels = dict.fromkeys(spec.rules.sides(state), level)
    return Match(spec, state, levels, seed, info_of(loaded), recorded=recorded)


def taken_over(path: Path, round: int, seed: int = 1) -> AnyMatch:
    """AIs play until the first side's turn in this round, when a person takes its seat."""
    match = between_ais(path, "easy", seed)
    while isinstance(due := match.pending(), Decision):
        if (due.side, due.about) == (1, "turn") and due.round >= round:
            match.seats[1] = PERSON
            return match
        match.think()
    raise RuntimeError(f"the game on {path.name} was over before round {round}")


def duel_taken_over(seed: int = 1) -> AnyMatch:
    """AIs play the first round, and a person takes the first side's seat for the second."""
    match = quick_duel("isolde", "brannoch", {1: "easy", 2: "easy"}, seed)
    while isinstance(due := match.pending(), Decision) and (due.side, due.round) != (1, 2):
        match.think()
    match.seats[1] = PERSON
    return match


def sea_duel_taken_over(path: Path, seed: int = 1) -> AnyMatch:
    """AIs play a chart until the first side is in a duel, when a person takes its seat."""
    match = between_ais(path, "easy", seed)
    while isinstance(due := match.pending(), Decision):
        if due.side == 1 and due.about in ("lead", "answer"):
            match.seats[1] = PERSON
            return match
        match.think()
    raise RuntimeError(f"the first side fought no duel on {path.name}")


def turns(match: AnyMatch, last_round: int) -> Iterator[Turn]:
    """Play on, giving the processor's time for all that a side decides and does before another's say."""
    while isinstance(due := match.pending(), Decision) and due.round <= last_round:
        view, start = match.view(due.side), process_time()
        while not match.think() or _is_still(match, due):
            pass
        yield Turn(due.side, due.round, view, process_time() - start)


def _is_still(match: AnyMatch, due: Decision) -> bool:
    now = match.pending()
    return isinstance(now, Decision) and (now.side, now.round) == (due.side, due.round)

"""Many games between two AIs, without a window."""

import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from math import sqrt
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any

from game.content.match_options.table import Choices
from game.content.mods.stack import Stack, in_use, use
from game.content.writing import unused_name
from game.match import files
from game.match.activity import Activity, activity_of, means
from game.match.match import Match
from game.match.match_options import moved
from game.match.record import GameInfo
from game.match.spec import TheatreSpec
from game.match.theatres import spec_of
from game.rules.core.contract import ROUND_LIMIT, WILD, Outcome

FIRST_SEAT = 1
_SWAP = {1: 2, 2: 1}
_Z = 1.96  # 95% confidence


@dataclass(frozen=True)
class Fixture:
    seed: int
    levels: tuple[str, str]
    """Of A and B."""
    swapped: bool
    """B takes the first seat."""

    def level(self, side: int) -> str:
        return self.levels[self.player(side)]

    def player(self, side: int) -> int:
        """0 for A, 1 for B. Seats after the second are B's."""
        return int(side != FIRST_SEAT + self.swapped)


@dataclass(frozen=True)
class Game:
    fixture: Fixture
    outcome: Outcome
    digest: str
    counts: Counter[str]
    """Whatever else the theatre counts."""
    activity: Activity
    renamed: Path | None = None
    """Its replay, if the usual name was taken."""


@dataclass(frozen=True)
class Summary:
    games: int
    wins: tuple[int, int]
    draws: int
    first_mover_wins: int
    median_rounds: float
    round_limit_games: int
    digest: str


def fixtures(games: int, seed: int, levels: tuple[str, str], swap: bool) -> list[Fixture]:
    """With `swap`, each seed is played twice running, once from each seat."""
    if swap:
        return [Fixture(seed + game // 2, levels, swapped=game % 2 == 1) for game in range(games)]
    return [Fixture(seed + game, levels, swapped=False) for game in range(games)]


@dataclass(frozen=True)
class SeriesRunner:
    """Where a series is played. It is sent to other processes, so it names its theatre."""

    theatre: str
    scenario: object
    info: GameInfo
    replays: Path | None = None
    choices: Choices = field(default_factory=dict, kw_only=True)
    """The match options from which the `scenario` was made."""

    def play(self, fixture: Fixture) -> Game:
        spec = self.spec()
        state = spec.open(self.scenario, fixture.seed)
        levels = {side: fixture.level(side) for side in spec.rules.sides(state)}
        match = Match(spec, state, levels, fixture.seed, self.info, recorded=self.replays is not None)
        match.agree(moved(spec.match_options, self.choices, _SWAP if fixture.swapped else {}))
        measured = self.play_out(match)
        outcome = match.pending()
        assert isinstance(outcome, Outcome)
        renamed = None
        if self.replays:
            name = "-".join((Path(self.info.map).stem, *fixture.levels, str(fixture.seed)))
            name += "-swapped" * fixture.swapped
            with unused_name(self.replays / f"{name}{files.SUFFIXES['replay']}") as path:
                files.write(path, files.document("replay", match.record()))
            renamed = path if path.stem != name else None
        counts = spec.count(state, match.events(FIRST_SEAT)) + measured
        return Game(fixture, outcome, match.digest(), counts, activity_of(spec, state, match.steps), renamed)

    def spec(self) -> TheatreSpec[Any, Any, Any, Any]:
        return spec_of(self.theatre)

    def play_out(self, match: Match[Any, Any, Any, Any]) -> Counter[str]:
        """A benchmark overrides this, to add what it measures on the way to the game's counts."""
        match.play_on()
        return Counter()


def play_series(play: Callable[[Fixture], Game], schedule: Sequence[Fixture], jobs: int) -> Iterator[Game]:
    """In the schedule's order, however many processes share the work."""
    if min(jobs, len(schedule)) <= 1:
        yield from map(play, schedule)
        return
    with get_context("spawn").Pool(min(jobs, len(schedule)), _start_worker, (in_use(),)) as pool:
        yield from pool.imap(play, schedule)


def _start_worker(mods: Stack) -> None:
    # Ctrl+C is the parent's to handle; a worker would answer it with a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    use(mods)


def summarise(games: Sequence[Game]) -> Summary:
    winners = Counter(game.fixture.player(game.outcome.winner) for game in games if game.outcome.winner)
    return Summary(
        games=len(games),
        wins=(winners[0], winners[1]),
        draws=len(games) - winners.total(),
        first_mover_wins=sum(game.outcome.winner == FIRST_SEAT for game in games),
        median_rounds=median(game.outcome.rounds for game in games),
        round_limit_games=sum(game.outcome.reason == ROUND_LIMIT for game in games),
        digest=sha256("".join(game.digest for game in games).encode()).hexdigest(),
    )


def winners_and_losers(games: Sequence[Game]) -> dict[str, dict[str, float]]:
    """What a side did and had happen to it, on average. A drawn game has neither."""
    sides = [
        (side == game.outcome.winner, counts)
        for game in games
        for side, counts in game.activity.items()
        if game.outcome.winner and side != WILD
    ]
    names = {name for _, counts in sides for name in counts}
    return {
        "winners": means([counts for won, counts in sides if won], names),
        "losers": means([counts for won, counts in sides if not won], names),
    }


def interval(count: float, total: int) -> tuple[float, float]:
    """Wilson's, which stays sensible near 0% and 100%."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    spread = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return max(0, middle - spread), min(1, middle + spread)


def share(count: int, total: int) -> str:
    if not total:
        return f"{count:>6}"
    low, high = interval(count, total)
    return f"{count:>6}  {count / total:>6.1%}  ({low:.1%} to {high:.1%})"

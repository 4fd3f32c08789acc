"""A game written down: where it stands, and every step that led there. Saves and replays both hold one."""

import secrets
from dataclasses import dataclass, field
from typing import Annotated, Generic, Literal

from msgspec import Meta, Raw, Struct

from game.content.match_options.kinds import Value
from game.match.changes import Json, changed
from game.match.packing import BlockCache
from game.rules.core.contract import Command, Decision, Event, Outcome

Lock = Literal["", "dice", "revealed", "passed"]
"""Why a step cannot be undone: dice were rolled, the side saw something new, or another had to decide."""
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Token = Annotated[str, Meta(pattern="^[0-9a-f]{12}$", max_length=12)]

_MOST_FORKS = 64
"""Keeps a header small. A branch that is forgotten only keeps its autosaves."""


class Step(Struct, Generic[Command, Event], frozen=True):
    side: int
    round: int
    command: Command
    events: dict[int, list[Event]]
    """What each side saw."""
    lock: Lock
    back: Raw
    """The changes that turn the state after the step into the state before it."""


class GameInfo(Struct, frozen=True):
    """What a game is called, and where its picture comes from."""

    title: str = ""
    map: str = ""
    """The map's file, relative to the stock maps if it is one. The game does not need it."""
    mods: tuple[str, ...] = ()
    """Those that were in use as it began. It does not need them either."""


class Series(Struct, frozen=True):
    """The score of the games that a rematch follows."""

    wins: dict[int, Count] = {}
    """By the seat that each player has now."""
    draws: Count = 0

    @property
    def games(self) -> int:
        return sum(self.wins.values()) + self.draws


class Lineage(Struct, frozen=True):
    """Which game this is, and which branch of it. Every load begins a branch."""

    game: Token
    branch: Token
    forks: dict[Token, int]
    """The branches that led to this one, each with the number of its steps that this one began from."""

    @classmethod
    def new(cls) -> "Lineage":
        return cls(_token(), _token(), {})

    def forked(self, steps: int) -> "Lineage":
        forks = {branch: min(shared, steps) for branch, shared in self.forks.items()} | {self.branch: steps}
        return Lineage(self.game, _token(), dict(list(forks.items())[-_MOST_FORKS:]))

    def comes_from(self, other: "Lineage") -> bool:
        return other.branch == self.branch or other.branch in self.forks

    def has_passed(self, earlier: "Lineage", steps: int) -> bool:
        """Whether play on this branch came through a save that has so many steps."""
        return earlier.branch == self.branch or steps <= self.forks.get(earlier.branch, -1)


@dataclass(frozen=True, kw_only=True)
class Record(Generic[Command, Event]):
    theatre: str
    info: GameInfo
    seed: int
    seats: dict[int, str]
    choices: dict[str, Value]
    """The match options that were set."""
    series: Series
    rules: int
    """The version of the rules under which the game began."""
    lineage: Lineage
    pending: Decision | Outcome
    place: str
    state: Json
    """After the last step, with the dice, and the data and scenario that the game began with."""
    steps: tuple[Step[Command, Event], ...]
    blocks: BlockCache = field(compare=False)

    def state_at(self, position: int) -> Json:
        """After so many steps. No rule is run to find it."""
        state = self.state
        for step in reversed(self.steps[position:]):
            state = changed(state, step.back)
        return state


def _token() -> str:
    return secrets.token_hex(6)

"""A game written down: where it stands, and every step that led there. Saves and replays both hold one."""

from typing import Generic, Literal

from msgspec import Struct

from game.match.changes import Change, Json, changed
from game.rules.core.contract import Command, Event

Lock = Literal["", "dice", "revealed", "passed"]
"""Why a step cannot be undone: dice were rolled, the side saw something new, or another had to decide."""


class Step(Struct, Generic[Command, Event], frozen=True):
    side: int
    round: int
    command: Command
    events: dict[int, list[Event]]
    """What each side saw."""
    lock: Lock = ""
    back: tuple[Change, ...] = ()
    """Turns the state after the step into the state before it."""


class Billing(Struct, frozen=True):
    """What a game is called, and where its picture comes from."""

    title: str = ""
    map: str = ""
    """The map's file, relative to the stock maps if it is one. The game does not need it."""


class Record(Struct, Generic[Command, Event], frozen=True, kw_only=True):
    theatre: str
    billing: Billing
    seed: int
    seats: dict[int, str]
    state: Json
    """After the last step, with the dice, and the data and scenario that the game began with."""
    steps: tuple[Step[Command, Event], ...]

    def states(self) -> list[Json]:
        """Before each step, and after the last. No rule is run to find them."""
        states = [self.state]
        for step in reversed(self.steps):
            states.append(changed(states[-1], step.back))
        return states[::-1]

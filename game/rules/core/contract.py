"""What every theatre offers, so that matches, AIs and scenes are written once."""

from collections.abc import Hashable, Iterator, Sequence, Set
from typing import Protocol, TypeVar

from msgspec import Struct

from game.rules.core.dice import Dice
from game.rules.core.refusal import Refusal


class HoldsDice(Protocol):
    @property
    def dice(self) -> Dice: ...


# All but the view are plain typed data that msgspec can turn into JSON and back; unions are tagged.
State = TypeVar("State", bound=HoldsDice)
View = TypeVar("View")
Command = TypeVar("Command")
Event = TypeVar("Event")

RULES_VERSION = 2
"""Raised once in each release in which the same commands and dice may give another result."""
ROUND_LIMIT = "round_limit"
WILD = 0
"""The side of monsters and neutrals, which no person plays. The other sides count from 1."""


class Decision(Struct, frozen=True):
    """The game waits for this side. It need not be that side's turn."""

    side: int
    about: str
    round: int


class Outcome(Struct, frozen=True):
    winner: int | None
    reason: str
    rounds: int


class Option(Protocol[Command]):
    """An action with its legal targets."""

    def commands(self) -> list[Command]:
        """Every legal command that it stands for."""


class Theatre(Protocol[State, View, Command, Event]):
    """A theatre's `theatre` module is one of these."""

    def sides(self, state: State) -> tuple[int, ...]:
        """Every side that may have to decide something. They stay the same for a whole game."""

    def pending(self, state: State) -> Decision | Outcome:
        """Who must decide what, or how the game ended."""

    def view(self, state: State, side: int) -> View:
        """What the side may know, and all that scenes and AIs ever get. Never the dice."""

    def check(self, view: View, command: Command) -> Refusal | None:
        """Why the command would be refused, if it would."""

    def options(self, view: View) -> Sequence[Option[Command]]:
        """What can be done, for menus and AIs."""

    def forecast(self, view: View, command: Command) -> object:
        """Odds and effects with their parts, from the functions that resolve the command."""

    def apply(self, state: State, command: Command) -> dict[int, list[Event]]:
        """Carry out the command, or raise `Refused`. Returns what each side saw happen."""

    def imagine(self, view: View, dice: Dice) -> State:
        """A whole state that fits the view, to look ahead in."""

    def revealed(self, view: View) -> Set[Hashable]:
        """Which of the things that can be hidden the side now sees, such as cells, empty ones too.

        A command that adds to them cannot be undone.
        """

    def flaws(self, state: State) -> Iterator[str]:
        """Each way in which a state read from a file is one that play could not have reached."""

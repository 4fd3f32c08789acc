"""What every theatre offers, so that matches, AIs and scenes are written once."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from game.rules.core.dice import Dice
from game.rules.core.refusal import Refusal

State = TypeVar("State")
View = TypeVar("View")
Command = TypeVar("Command")
Event = TypeVar("Event")

ROUND_LIMIT = "round_limit"


class Decision(Struct, frozen=True):
    """The game waits for this side. It need not be that side's turn."""

    side: int
    about: str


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

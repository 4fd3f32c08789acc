"""A running game of any theatre, written against the rules contract alone."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Generic

import msgspec

from game.ai.mind import Mind, Thinking
from game.rules.core.contract import Command, Decision, Event, Outcome, State, Theatre, View
from game.rules.core.dice import Dice


class Match(Generic[State, View, Command, Event]):
    """Holds the state, and hands out only views and each side's own events."""

    def __init__(
        self,
        theatre: Theatre[State, View, Command, Event],
        state: State,
        seats: Mapping[int, Mind[View, Command] | None],
        seed: int,
    ) -> None:
        """A seat without a mind is a person's."""
        self._theatre, self._state, self._seats, self._seed = theatre, state, seats, seed
        self._thinking: Thinking[Command] | None = None
        self.commands: list[Command] = []
        self.events: dict[int, list[Event]] = {side: [] for side in seats}

    @property
    def people(self) -> list[int]:
        return [side for side, mind in self._seats.items() if mind is None]

    @property
    def waits_for_ai(self) -> bool:
        pending = self.pending()
        return isinstance(pending, Decision) and self._seats[pending.side] is not None

    def pending(self) -> Decision | Outcome:
        return self._theatre.pending(self._state)

    def view(self, side: int) -> View:
        return self._theatre.view(self._state, side)

    def digest(self) -> str:
        """Equal for equal states, dice and all."""
        return sha256(msgspec.json.encode(self._state, order="deterministic")).hexdigest()

    def give(self, command: Command) -> None:
        """Carry out a command for the side that must decide, or raise `Refused`."""
        seen = self._theatre.apply(self._state, command)
        self._thinking = None
        self.commands.append(command)
        for side, events in seen.items():
            self.events[side] += events

    def think(self) -> bool:
        """Let the AI that must decide think for one step. True if that step gave a command."""
        pending = self.pending()
        if not isinstance(pending, Decision) or not (mind := self._seats[pending.side]):
            return False
        if self._thinking is None:
            # Dice of its own for each decision: thinking never touches the game's, and needs no saving.
            self._thinking = mind(self.view(pending.side), Dice.seeded(self._seed, len(self.commands)))
        try:
            next(self._thinking)
        except StopIteration as decided:
            self.give(decided.value)
            return True
        return False

    def play_on(self) -> Decision | Outcome:
        """Let the AIs play until the end, or until a person must decide."""
        while self.waits_for_ai:
            self.think()
        return self.pending()

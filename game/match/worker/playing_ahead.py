"""The job of playing the AIs' turns on a copy of the state, so that no decision waits for a frame."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Generic

from game.ai.policy import Policy
from game.rules.core.contract import Command, Decision, Outcome, State, View
from game.rules.core.dice import Dice


def dice_for(seed: int, step: int) -> Dice:
    """Dice of its own for each decision: thinking never touches the game's, and needs no saving."""
    return Dice.seeded(seed, step)


@dataclass(frozen=True)
class Players(Generic[State, View, Command]):
    """The AIs of a match, and its rules. A theatre's spec would bring in its map readers, and pygame too."""

    policies: Mapping[int, Policy[View, Command]]
    """By side."""
    pending: Callable[[State], Decision | Outcome]
    view: Callable[[State, int], View]
    apply: Callable[[State, Command], object]

    def play(self, state: State, seed: int, first_step: int) -> Iterator[Command | None]:
        """Their commands, until the end or until a person must decide."""
        for step in count(first_step):
            due = self.pending(state)
            if not isinstance(due, Decision) or due.side not in self.policies:
                return
            command = yield from self.policies[due.side](self.view(state, due.side), dice_for(seed, step))
            yield command
            self.apply(state, command)

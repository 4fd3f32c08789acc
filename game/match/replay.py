"""A recorded game, to be watched or verified."""

from pathlib import Path
from typing import Any

from game.match import files
from game.match.changes import as_json
from game.match.theatres import staging_of
from game.rules.core.contract import WILD, Decision, Outcome
from game.rules.core.refusal import Refused


class Replay:
    """Position 0 is the start, and position n follows the nth step. Watching runs no command."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.record = files.read(path).game
        self.steps = self.record.steps
        self.sides = [side for side in self.record.seats if side != WILD]
        self._staging = staging_of(self.record.theatre)
        self._states = self.record.states()
        turns = [(step.round, step.side) for step in self.steps]
        self.turns = [at for at, turn in enumerate(turns) if at == 0 or turn != turns[at - 1]]
        """The position at which each turn begins."""

    def view(self, position: int, side: int) -> Any:
        return self._staging.rules.view(self._state(position), side)

    def pending(self, position: int) -> Decision | Outcome:
        return self._staging.rules.pending(self._state(position))

    def first_difference(self) -> str | None:
        """Play the commands again by today's rules, and say where that departs from the record."""
        rules, state = self._staging.rules, self._state(0)
        for number, step in enumerate(self.steps, 1):
            place = f"step {number} (round {step.round}, side {step.side}, {type(step.command).__name__})"
            try:
                events = rules.apply(state, step.command)
            except Refused as refused:
                return f"{place} is refused: {refused.refusal.code}"
            if as_json(events) != as_json(step.events):
                return f"{place} gives other events than the recorded ones"
            if as_json(state) != self._states[number]:
                return f"{place} gives another state than the recorded one"
        return None

    def _state(self, position: int) -> Any:
        return files.checked_state(self._staging, self._states[position], self.path)

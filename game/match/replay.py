"""A recorded game, to be watched or verified."""

from pathlib import Path
from typing import Any

import msgspec

from game.match import files
from game.match.changes import Json, as_json, changed
from game.match.decoding import NONSENSE, possible_state
from game.match.packing import Unreadable
from game.match.snapshots import Snapshots
from game.match.spec import PERSON
from game.match.theatres import spec_of
from game.rules.core.contract import WILD, Decision, Outcome
from game.rules.core.refusal import Refused

_SPAN = 512
"""Steps from one kept state to the next. All the states of a long game would not fit in the memory."""


class Replay:
    """Position 0 is the start, and position n follows the nth step. Watching runs no command."""

    def __init__(self, path: Path, contents: files.Document | None = None) -> None:
        """With the file's `contents`, if it has been read already. Raises BadFile."""
        self.path = path
        self.record = (contents or files.read(path)).game
        self.steps = self.record.steps
        self._spec = spec_of(self.record.theatre)
        self._span: dict[int, Json] = {}
        self._kept = {len(self.steps): self.record.state}
        for start in reversed(range(0, len(self.steps), _SPAN)):
            self._kept[start] = self._span_from(start)[start]
        turns = [(step.round, step.side) for step in self.steps]
        self.turns = [at for at, turn in enumerate(turns) if at == 0 or turn != turns[at - 1]]
        """The position at which each turn begins."""

    @property
    def people(self) -> list[int]:
        return [side for side, seat in self.record.seats.items() if seat == PERSON]

    def sides_to_watch(self, *, secret: bool) -> list[int]:
        """A game that is not over shows no more than loading it would: the view of the person who is due."""
        pending, people = self.record.pending, self.people
        if secret and people and isinstance(pending, Decision):
            movers = (pending.side, *(step.side for step in reversed(self.steps)), *people)
            return [next(side for side in movers if side in people)]
        return [side for side in self.record.seats if side != WILD]

    def view(self, position: int, side: int) -> Any:
        return self._spec.rules.view(self._state(position), side)

    def pending(self, position: int) -> Decision | Outcome:
        return self._spec.rules.pending(self._state(position))

    def state_at(self, position: int) -> Json:
        if position not in self._span and position not in self._kept:
            self._span = self._span_from(position - position % _SPAN)
        return self._kept.get(position) or self._span[position]

    def first_difference(self) -> str | None:
        """Play the commands again by today's rules, and say where that departs from the record."""
        rules, state, snapshots = self._spec.rules, self._state(0), Snapshots(self._spec.constants)
        for number, step in enumerate(self.steps, 1):
            place = f"step {number} (round {step.round}, side {step.side}, {as_json(step.command)['type']})"
            try:
                events = rules.apply(state, step.command)
            except Refused as refused:
                return f"{place} is refused: {refused.refusal.code}"
            if as_json(events) != as_json(step.events):
                return f"{place} gives other events than the recorded ones"
            if snapshots.take(state) != self.state_at(number):
                return f"{place} gives another state than the recorded one"
        return None

    def _span_from(self, start: int) -> dict[int, Json]:
        end = min(start + _SPAN, len(self.steps))
        states = {end: self._kept[end]}
        with files.blaming(self.path):
            try:
                for position in reversed(range(start, end)):
                    states[position] = changed(states[position + 1], self.steps[position].back)
            except NONSENSE:
                raise Unreadable("it is damaged: its history does not fit its state") from None
        return states

    def _state(self, position: int) -> Any:
        with files.blaming(self.path):
            return possible_state(self._spec, msgspec.json.encode(self.state_at(position)))

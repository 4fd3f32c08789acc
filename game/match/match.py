"""A running game of any theatre, written against the rules contract alone."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import Generic

import msgspec

from game.ai.policy import Policy, Thinking
from game.content.match_options.kinds import Value
from game.content.match_options.table import NAME, Choices
from game.faults import BadFile, Fault
from game.match.changes import Json, as_json, difference
from game.match.decoding import NONSENSE, possible_state
from game.match.match_options import PLAYER, worth_keeping
from game.match.packing import BlockCache, Unreadable
from game.match.record import GameInfo, Lineage, Lock, Record, Series, Step
from game.match.snapshots import Snapshots
from game.match.spec import PERSON, WILD_LEVEL, TheatreSpec
from game.match.worker.playing_ahead import Players, dice_for
from game.match.worker.worker import Worker
from game.rules.core.contract import RULES_VERSION, WILD, Command, Decision, Event, Outcome, State, View
from game.rules.core.dice import Dice
from game.rules.core.refusal import Refusal, Refused, refusal

_GUESSES = 3
"""In how many imagined states a command must turn out the same to have taught its giver nothing."""


class Match(Generic[State, View, Command, Event]):
    """Holds the state, and hands out only views and each side's own events."""

    def __init__(
        self,
        spec: TheatreSpec[State, View, Command, Event],
        state: State,
        levels: Mapping[int, str],
        seed: int,
        info: GameInfo | None = None,
        *,
        recorded: bool = True,
    ) -> None:
        """`levels` names the AI of each side that no person plays. Undo and saves need it `recorded`."""
        self.spec, self.seed, self.info = spec, seed, info or GameInfo()
        self.seats = {
            side: WILD_LEVEL if side == WILD else levels.get(side, PERSON) for side in spec.rules.sides(state)
        }
        self.choices: dict[str, Value] = {}
        """The match options that were set."""
        self.series = Series()
        self.one_save = spec.one_save(state)
        self.steps: list[Step[Command, Event]] = []
        self.lineage = Lineage.new()
        self._rules, self._state = spec.rules, state
        self._first_rules, self._blocks = RULES_VERSION, BlockCache()
        self._snapshots = Snapshots(spec.constants)
        self._written: Json = self._snapshots.take(state) if recorded else None
        """The state after the last whole step: still good if the rules fail halfway through the next."""
        self._written_standing = self._standing()
        self._decisions: Iterator[Command | None] | None = None
        """The AIs' commands to come. Any other command ends them."""

    @classmethod
    def resumed(
        cls, spec: TheatreSpec[State, View, Command, Event], record: Record[Command, Event]
    ) -> "Match[State, View, Command, Event]":
        match = cls(spec, state_from(spec, record.state), record.seats, record.seed, record.info)
        match.steps, match.lineage = list(record.steps), record.lineage.forked(len(record.steps))
        match._first_rules, match._blocks = record.rules, record.blocks
        match.choices, match.series = record.choices, record.series
        return match

    def agree(self, choices: Choices) -> None:
        """Before the first command: the match options from which the scenario was made."""
        assert not self.steps
        table = self.spec.match_options
        self.seats |= PLAYER.by_side(choices)
        if (kept := worth_keeping(table, choices)) or self.choices:
            table.adjust(self._state, choices)
            self._written = None if self._written is None else self._snapshots.take(self._state)
        self.choices = kept

    def record(self) -> Record[Command, Event]:
        """It never changes, so another thread may write it out while play goes on."""
        assert self._written is not None, "this match is not recorded"
        pending, place = self._written_standing
        return Record(
            theatre=self.spec.name,
            info=self.info,
            seed=self.seed,
            seats=dict(self.seats),
            choices=self.choices,
            series=self.series,
            rules=self._first_rules,
            lineage=self.lineage,
            pending=pending,
            place=place,
            state=self._written,
            steps=tuple(self.steps),
            blocks=self._blocks,
        )

    def _standing(self) -> tuple[Decision | Outcome, str]:
        return self.pending(), self.spec.place(self._state)

    def again(self, seed: int) -> "Match[State, View, Command, Event]":
        """The same game from its start, with other luck. Raises BadFile."""
        start = as_json(self._earlier_state(0)) | {"dice": as_json(Dice.seeded(seed))}
        match = Match(self.spec, state_from(self.spec, start), self.seats, seed, self.info)
        match.choices, match.one_save = self.choices, self.one_save
        return match

    def carry_over(self, before: "Match[State, View, Command, Event]") -> None:
        """Before the first command of a rematch: what the theatre keeps from the game before."""
        assert not self.steps
        if self.spec.carry_over:
            self.spec.carry_over(self._state, before._state, self.seats)
            self._written = None if self._written is None else self._snapshots.take(self._state)

    @property
    def names(self) -> dict[int, str]:
        """Of the seats that were given one."""
        return NAME.by_side(self.choices)

    def back_to(self, position: int) -> "Match[State, View, Command, Event]":
        """A branch of this game from after so many steps, with the dice as they were. Raises BadFile."""
        state, steps = as_json(self._earlier_state(position)), tuple(self.steps[:position])
        record = replace(self.record(), state=state, steps=steps, blocks=BlockCache())
        match = Match.resumed(self.spec, record)
        match.one_save = self.one_save
        return match

    @property
    def people(self) -> list[int]:
        return [side for side, seat in self.seats.items() if seat == PERSON]

    @property
    def commands(self) -> list[Command]:
        return [step.command for step in self.steps]

    @property
    def waits_for_ai(self) -> bool:
        pending = self.pending()
        return isinstance(pending, Decision) and self.seats[pending.side] != PERSON

    def pending(self) -> Decision | Outcome:
        return self._rules.pending(self._state)

    def view(self, side: int) -> View:
        return self._rules.view(self._state, side)

    def events(self, side: int, since: int = 0) -> list[Event]:
        """What the side has seen, from the step of that number on."""
        return [event for step in self.steps[since:] for event in step.events.get(side, ())]

    def digest(self) -> str:
        """Equal for equal states, dice and all."""
        return sha256(msgspec.json.encode(self._state)).hexdigest()

    def give(self, command: Command) -> None:
        """Carry out a command for the side that must decide, or raise `Refused`."""
        pending = self.pending()
        if isinstance(pending, Outcome):
            raise Refused(refusal("game_over"))
        side, dice = pending.side, copy(self._state.dice)
        before = self.view(side) if self._written is not None and self.seats[side] == PERSON else None
        events = self._rules.apply(self._state, command)
        self._decisions = None
        lock = "passed" if before is None else self._lock(side, dice, before, command)
        written = None if self._written is None else self._snapshots.take(self._state)
        step = Step(side, pending.round, command, events, lock, difference(written, self._written))
        self._written, self._written_standing = written, self._standing()
        self.steps.append(step)

    def check_undo(self) -> Refusal | None:
        if isinstance(self.pending(), Outcome):
            return refusal("game_over")
        if not self.steps:
            return refusal("nothing_to_undo")
        return refusal(f"undo_{lock}") if (lock := self.steps[-1].lock) else None

    def undo(self) -> None:
        """Take back the last command, or raise `Refused`; or BadFile, for a save with a false history."""
        if why := self.check_undo():
            raise Refused(why)
        self._state = self._earlier_state(len(self.steps) - 1)
        self._written, self._written_standing = self._snapshots.take(self._state), self._standing()
        self.steps.pop()

    def advice(self, view: View, level: str, worker: Worker | None = None) -> Thinking[Command]:
        """What that level would do with a view of the side that must decide. It changes nothing."""
        return self._ask(self.spec.policies[level], view, worker)

    def think(self, worker: Worker | None = None) -> bool:
        """Let the AI that must decide think for one step, or ask the worker. True if that gave a command."""
        if not self.waits_for_ai:
            return False
        decisions = self._decisions = self._decisions or self._decide(worker)
        if (command := next(decisions)) is None:
            return False
        self.give(command)
        self._decisions = decisions if self.waits_for_ai else None
        return True

    def prepare(self, worker: Worker) -> None:
        worker.prepare(self._players())

    def play_on(self) -> Decision | Outcome:
        """Let the AIs play until the end, or until a person must decide."""
        while self.waits_for_ai:
            self.think()
        return self.pending()

    def _ask(self, policy: Policy[View, Command], view: View, worker: Worker | None) -> Thinking[Command]:
        question = partial(policy, view, dice_for(self.seed, len(self.steps)))
        return worker.decision(question, self.spec.constants) if worker else question()

    def _decide(self, worker: Worker | None) -> Iterator[Command | None]:
        """Each command must be given before the next is asked for."""
        while True:
            if worker and worker.running:
                job = partial(self._players().play, self._state, self.seed, len(self.steps))
                yield from worker.results(job, self.spec.constants)
            due = self.pending()
            assert isinstance(due, Decision)
            yield (yield from self.advice(self.view(due.side), self.seats[due.side]))

    def _players(self) -> Players[State, View, Command]:
        rules, by_level = self._rules, self.spec.policies
        policies = {side: by_level[level] for side, level in self.seats.items() if level in by_level}
        return Players(policies, rules.pending, rules.view, rules.apply)

    def _earlier_state(self, position: int) -> State:
        """A save's history is checked only when it is used: a long one would take seconds to open."""
        try:
            text = msgspec.json.encode(self.record().state_at(position))
            state: State = possible_state(self.spec, text)
        except (Unreadable, *NONSENSE) as why:
            raise BadFile(Fault(self.info.title, f"the history in its save is damaged ({why})")) from None
        return state

    def _lock(self, side: int, dice: Dice, before: View, command: Command) -> Lock:
        pending, after = self.pending(), self.view(side)
        if not isinstance(pending, Decision) or pending.side != side:
            return "passed"
        if self._state.dice != dice:
            return "dice"
        if not self._rules.revealed(after) <= self._rules.revealed(before):
            return "revealed"
        for guess in range(_GUESSES):
            imagined = self._rules.imagine(before, Dice.seeded(guess))
            self._rules.apply(imagined, command)
            if self._rules.view(imagined, side) != after:
                return "revealed"
        return ""


def state_from(spec: TheatreSpec[State, View, Command, Event], data: Json) -> State:
    return msgspec.json.decode(msgspec.json.encode(data), type=spec.state)

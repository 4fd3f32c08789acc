"""What a match needs to know of a theatre."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from game.ai.policy import Policy
from game.content.match_options.table import OptionTable
from game.rules.core.contract import Command, Event, State, Theatre, View

PERSON = "person"
"""In a seat, in place of an AI's level."""
WILD_LEVEL = "wild"
"""The policy of a theatre's monsters and neutrals, if it has any."""


class Rate(NamedTuple):
    """A share that `sim` reports: one of a theatre's counts over another."""

    key: str
    label: str
    part: str
    whole: str


@dataclass(frozen=True, kw_only=True)
class TheatreSpec(Generic[State, View, Command, Event]):
    name: str
    rules: Theatre[State, View, Command, Event]
    state: type[State]
    command: Any
    """With `event`, a union of tagged structs."""
    event: Any
    policies: Mapping[str, Policy[View, Command]]
    open: Callable[[Any, int], State]
    """A game of a map's scenario for a seed, which also draws whatever players would choose beforehand."""
    match_options: OptionTable[Any]
    count: Callable[[State, Sequence[Event]], Counter[str]] = field(default=lambda state, events: Counter())
    """Of a finished game, with the events that its first side saw."""
    subject: Callable[[State, int, Event], int | None] = field(default=lambda state, giver, event: None)
    """For `sim`'s counts: the side that an event is about, given the last state and who gave the command."""
    place: Callable[[State], str] = field(default=lambda state: "")
    """For the load screen, in a game of many parts: which one it is in. It must be no secret."""
    one_save: Callable[[State], bool] = field(default=lambda state: False)
    """Whether the game is a voyage, which saves itself and cannot be taken back."""
    carry_over: Callable[[State, State, Mapping[int, str]], None] | None = None
    """Changes a rematch's first state, given the last state of the game before and the new seats."""
    rates: tuple[Rate, ...] = ()
    constants: tuple[type, ...] = ()
    """Large parts of a state that never change: a step is recorded, and the worker asked, without them."""

"""Caches for pure functions of what never changes but cannot be hashed, such as a catalogue."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

Data = TypeVar("Data")
Rest = ParamSpec("Rest")
Answer = TypeVar("Answer")

_MOST, _FEW = 512, 16


def per_catalogue(
    function: Callable[Concatenate[Data, Rest], Answer],
) -> Callable[Concatenate[Data, Rest], Answer]:
    """The first argument is known by its identity, and the others, all positional, by their values."""
    answers: dict[Hashable, tuple[Answer, Data]] = {}

    @wraps(function)
    def remembering(data: Data, /, *rest: Rest.args, **named: Rest.kwargs) -> Answer:
        key = id(data), rest
        if (known := answers.get(key)) is None:
            if len(answers) >= _MOST:
                answers.clear()
            # The catalogue is kept with the answer, so that no other can be given its id.
            known = answers[key] = function(data, *rest, **named), data
        return known[0]

    return remembering


def per_object(function: Callable[[Data], Answer]) -> Callable[[Data], Answer]:
    """The one argument is known by its identity. It is for what is soon replaced, so few are kept."""
    answers: dict[int, tuple[Answer, Data]] = {}

    @wraps(function)
    def remembering(data: Data) -> Answer:
        if (known := answers.get(id(data))) is None:
            if len(answers) >= _FEW:
                answers.clear()
            known = answers[id(data)] = function(data), data
        return known[0]

    return remembering

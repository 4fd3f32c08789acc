"""The plainest kind of option: a list of whole commands."""

from collections.abc import Iterable
from typing import Generic, NamedTuple

from game.rules.core.contract import Command


class Choices(NamedTuple, Generic[Command]):
    """Commands of one kind."""

    choices: tuple[Command, ...]

    def commands(self) -> list[Command]:
        return list(self.choices)


def by_kind(commands: Iterable[Command]) -> list[Choices[Command]]:
    kinds: dict[type, list[Command]] = {}
    for command in commands:
        kinds.setdefault(type(command), []).append(command)
    return [Choices(tuple(choices)) for choices in kinds.values()]

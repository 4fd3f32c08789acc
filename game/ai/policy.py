"""What a computer player is, in any theatre."""

from collections.abc import Callable, Generator
from typing import TypeVar

from game.rules.core.contract import Command, View
from game.rules.core.dice import Dice
from game.words import tr_later

T = TypeVar("T")

LEVELS = ("random", "easy", "normal", "hard")
LEVEL_NAMES = {
    "random": tr_later("Random"),
    "easy": tr_later("Easy"),
    "normal": tr_later("Normal"),
    "hard": tr_later("Hard"),
}

Thinking = Generator[None, None, T]
"""Yields between small steps, where it may be paused or dropped, and returns what it decided."""

Policy = Callable[[View, Dice], Thinking[Command]]
"""Decides one command. It remembers nothing: the same view and dice give the same command."""


def decided(thinking: Thinking[T]) -> T:
    """Thinks to the end at once, where no frame is waiting."""
    try:
        while True:
            next(thinking)
    except StopIteration as decision:
        result: T = decision.value
        return result

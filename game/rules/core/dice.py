"""The only source of chance. The stream is the same on every platform and Python version."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

T = TypeVar("T")

_WORD = 1 << 64


class Roller(Protocol):
    def roll(self, least: int, most: int) -> int:
        """A whole number from `least` to `most`, both included."""


class Dice(Struct):
    """SplitMix64: its whole state is one number, so it is copied and saved with the game."""

    state: int

    @classmethod
    def seeded(cls, *seeds: int) -> "Dice":
        """Dice whose stream is unrelated to that of any other list of seeds."""
        dice = cls(0)
        for seed in seeds:
            dice.state = cls((dice.state + seed) % _WORD)._draw()
        return dice

    def roll(self, least: int, most: int) -> int:
        return least + self._draw() * (most - least + 1) // _WORD

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.roll(0, len(choices) - 1)]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.roll(0, 2**32))

    def _draw(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) % _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        return mixed ^ mixed >> 31


class LoadedDice(Struct, frozen=True):
    """Always land so many percent of the way up the range. Forecasts rehearse with these."""

    percent: int

    def roll(self, least: int, most: int) -> int:
        return least + (most - least) * self.percent // 100


LOWEST, MIDDLING, HIGHEST = LoadedDice(0), LoadedDice(50), LoadedDice(100)

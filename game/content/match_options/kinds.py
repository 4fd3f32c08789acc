"""The types of match options. Each reads a value as people type it, or raises Malformed with its range."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

from game.reading.findings import Malformed
from game.reading.values import fold, quoted, suggestion, truth, whole_in_range
from game.words import tr, tr_later

Value = bool | int | str | tuple[str, ...]
Labels = Callable[[], Mapping[str, str]]
"""Each value with its name on the screen. It is asked each time, since mods add to the data."""

_DIGITS = re.compile(r"[+-]?\d{1,30}|\d{1,3}(,\d{3}){1,9}")


def plain(word: object) -> str:
    """The form in which keys and values are compared: "Round limit" and "round-limit" are `round_limit`."""
    return re.sub(r"[\s_-]+", "_", fold(str(word)))


@dataclass(frozen=True)
class Whole:
    least: int
    most: int
    step: int = 1
    """Of a button on the screen. Any number in the range may be typed."""
    unit: str = ""

    @property
    def range(self) -> str:
        return f"{self.least} to {self.most}"

    def read(self, typed: object, what: str) -> int:
        if isinstance(typed, str) and _DIGITS.fullmatch(
            digits := typed.strip().removesuffix(self.unit).strip()
        ):
            typed = int(digits.replace(",", ""))  # by way of a float, a seed would lose its last digits
        return whole_in_range(typed, what, self.least, self.most)

    def holds(self, value: object) -> bool:
        return type(value) is int and self.least <= value <= self.most

    def shown(self, value: Value) -> str:
        return f"{value}{self.unit}"

    def from_least(self, least: int) -> "Whole":
        return replace(self, least=least)


@dataclass(frozen=True)
class OneOf:
    labels: Labels

    @property
    def range(self) -> str:
        return ", ".join(self.labels())

    def read(self, typed: object, what: str) -> str:
        if (value := _named(typed, self.labels())) is None:
            raise Malformed(f"the {what} {quoted(typed)} is unknown; {cure(typed, self.labels())}")
        return value

    def holds(self, value: object) -> bool:
        return isinstance(value, str)

    def shown(self, value: Value) -> str:
        return tr(self.labels().get(str(value), str(value)))

    def only(self, values: Collection[str]) -> "OneOf":
        return OneOf(lambda: {value: label for value, label in self.labels().items() if value in values})


@dataclass(frozen=True)
class SomeOf:
    labels: Labels

    @property
    def range(self) -> str:
        return f"none, all, or some of {', '.join(self.labels())}"

    def read(self, typed: object, what: str) -> tuple[str, ...]:
        """From a list, or a text with commas."""
        labels = self.labels()
        if plain(typed) in ("none", "all"):
            return tuple(labels) if plain(typed) == "all" else ()
        words = typed if isinstance(typed, list | tuple | set | frozenset) else str(typed).split(",")
        chosen = {_named(word, labels): str(word).strip() for word in words if str(word).strip()}
        if None in chosen:
            known = ["none", "all", *labels]
            raise Malformed(f"{quoted(chosen[None])} in {what} is unknown; {cure(chosen[None], known)}")
        return tuple(value for value in labels if value in chosen)

    def holds(self, value: object) -> bool:
        return isinstance(value, tuple)

    def shown(self, value: Value) -> str:
        assert isinstance(value, tuple)
        labels = self.labels()
        if not value or set(value) == set(labels):
            return tr("All") if value else tr("None")
        if len(value) > 1:
            return tr("{number} of {count}", number=len(value), count=len(labels))
        return tr(labels.get(value[0], value[0]))


@dataclass(frozen=True)
class Switch:
    off: str = tr_later("No")
    on: str = tr_later("Yes")
    range = "yes, no"

    def read(self, typed: object, what: str) -> bool:
        by_name = {"off": False, "on": True, plain(self.off): False, plain(self.on): True}
        if (answer := by_name.get(plain(typed), truth(typed))) is None:
            raise Malformed(f"{what} is {quoted(typed)}; make it true or false")
        return answer

    def holds(self, value: object) -> bool:
        return isinstance(value, bool)

    def shown(self, value: Value) -> str:
        return tr(self.on if value else self.off)


@dataclass(frozen=True)
class Name:
    """In any script. A blank one is none."""

    longest: int

    @property
    def range(self) -> str:
        return f"up to {self.longest} letters"

    def read(self, typed: object, what: str) -> str:
        if not isinstance(typed, str) or not self.holds(name := " ".join(typed.split())):
            raise Malformed(f"{what} is {quoted(typed)}; make it a text of {self.range} that can be printed")
        return name

    def holds(self, value: object) -> bool:
        return isinstance(value, str) and len(value) <= self.longest and value.isprintable()

    def shown(self, value: Value) -> str:
        return str(value)


Kind = Whole | OneOf | SomeOf | Switch | Name
"""`holds` is for a value in a save, whose mods may be gone: it asks only what does not depend on the data."""


def cure(typed: object, known: Collection[str]) -> str:
    """All that is known, after the one that was probably meant."""
    guess, whole = suggestion(plain(typed), known), f"one of {', '.join(known)}"
    return f"{guess} Use {whole}" if guess.endswith("?") else f"use {whole}"


def _named(typed: object, labels: Mapping[str, str]) -> str | None:
    names = {plain(label): value for value, label in labels.items()} | {
        plain(value): value for value in labels
    }
    return names.get(plain(typed))

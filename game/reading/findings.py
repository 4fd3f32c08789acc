"""Collects the faults of a reading, so that one broken part does not hide the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.faults import BadFile, Fault


class Malformed(Exception):
    """Says what is wrong and how to cure it. Whoever catches it knows the file and the place."""


class Findings:
    def __init__(self) -> None:
        # Dictionaries, to keep the order and drop repeats.
        self._errors: dict[Fault, None] = {}
        self._warnings: dict[Fault, None] = {}

    @property
    def errors(self) -> tuple[Fault, ...]:
        return tuple(self._errors)

    @property
    def warnings(self) -> tuple[Fault, ...]:
        return tuple(self._warnings)

    def error(self, file: Path, place: str, message: str) -> None:
        self._errors[_fault(file, place, message)] = None

    def warn(self, file: Path, place: str, message: str) -> None:
        self._warnings[_fault(file, place, message)] = None

    @contextmanager
    def part(self, file: Path, place: str = "") -> Iterator[None]:
        """Records a fault in the block as an error, and carries on after the block."""
        try:
            yield
        except Malformed as malformed:
            self.error(file, place, str(malformed))
        except BadFile as bad:
            self._errors.update(dict.fromkeys(bad.faults))

    def raise_errors(self) -> None:
        if self._errors:
            raise BadFile(*self._errors)


@contextmanager
def blaming(file: Path, place: str = "") -> Iterator[None]:
    """Turns what is malformed in the block into a fault of this file."""
    try:
        yield
    except Malformed as malformed:
        raise BadFile(_fault(file, place, str(malformed))) from None


def _fault(file: Path, place: str, message: str) -> Fault:
    return Fault(str(file), f"{place}: {message}" if place else message)

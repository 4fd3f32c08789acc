"""What is wrong with a file, in words for the person who edits it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    file: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}: {self.message}"


class BadFile(Exception):
    """A map, data file or picture cannot be used. Carries every fault that was found."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class BadOption(ValueError):
    """A match option that is unknown, out of range, or at odds with another. Its text says what to change."""

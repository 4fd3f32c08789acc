"""The properties of one part of a map, read like a form that somebody has filled in."""

from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from game.reading.findings import Findings
from game.reading.values import fold, quoted, suggestion, whole_in_range
from game.tiled.model import Properties

NameT = TypeVar("NameT", bound=str)

_NEAR_MISS = 0.75


def near_miss(name: str, known: Collection[str]) -> str | None:
    """The known name of which this one looks like a misspelling."""
    close = [] if name in known else get_close_matches(name, known, n=1, cutoff=_NEAR_MISS)
    return close[0] if close else None


@dataclass(frozen=True)
class Form:
    """A wrong value is recorded as an error and read as blank, so that checking can go on."""

    properties: Properties
    file: Path
    place: str
    findings: Findings

    def __contains__(self, name: str) -> bool:
        """Tiled's classes give every member a value, so an empty text counts as none."""
        return str(self.properties.get(name, "")).strip() != ""

    def error(self, message: str) -> None:
        self.findings.error(self.file, self.place, message)

    def warn(self, message: str) -> None:
        self.findings.warn(self.file, self.place, message)

    def text(self, name: str) -> str:
        value = self.properties.get(name, "")
        if isinstance(value, list | dict):
            self.error(f"{name} is {quoted(value)}; set it once, to a single text")
            return ""
        return str(value).strip()

    def whole(self, name: str, least: int | None = None, most: int | None = None) -> int | None:
        if name in self:
            with self.findings.part(self.file, self.place):
                return whole_in_range(self.properties[name], name, least, most)
        return None

    def choice_or_warning(self, name: str, known: Collection[NameT]) -> NameT | None:
        """For a property whose name a map may be using for something of its own."""
        if not (value := fold(str(self.properties.get(name, "")))):
            return None
        chosen = next((choice for choice in known if choice == value), None)
        if chosen is None:
            cure = suggestion(value, known)
            self.warn(f"the {name} {quoted(self.properties[name])} is unknown and ignored; {cure}")
        return chosen

    def choice(self, name: str, known: Collection[NameT]) -> NameT | None:
        value = fold(self.text(name))
        if not value:
            return None
        chosen = next((choice for choice in known if choice == value), None)
        if chosen is None:
            self.error(f"the {name} {quoted(self.properties[name])} is unknown; {suggestion(value, known)}")
        return chosen

    def warn_of_near_misses(self, known: Collection[str]) -> None:
        """Other properties are the map maker's own business."""
        for name, value in self.properties.items():
            if isinstance(value, dict) and (inner := [key for key in known if value.get(key)]):
                self.warn(f'{", ".join(inner)} inside the property "{name}" is ignored; set it outside')
            if meant := near_miss(name, known):
                self.warn(f'the property "{name}" is ignored; did you mean "{meant}"?')

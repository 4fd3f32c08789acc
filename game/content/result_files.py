"""How finished games are kept: a JSON file each, in a folder of the player's home.

A file is written once and never changed, so neither a bad read nor a second window can lose a result.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec
from msgspec import Meta

from game.content.folders import home
from game.content.writing import keep_copy, write_whole
from game.faults import BadFile, Fault
from game.reading.files import read_text
from game.reading.findings import Findings, Malformed
from game.reading.paths import matching
from game.reading.values import whole_in_range

Count = Annotated[int, Meta(ge=0, le=9999)]
Words = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]*\Z")]
Seed = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]

_Result = TypeVar("_Result")


@dataclass(frozen=True, kw_only=True)
class ResultFiles(Generic[_Result]):
    folder: str
    format: str
    version: int
    shape: type[_Result]
    what: str
    """For a file of another kind: "it is not ..."."""

    def path(self, name: str) -> Path:
        return home() / self.folder / f"{name}.json"

    def keep(self, name: str, result: _Result) -> None:
        """Nothing happens if it is kept already. Raises BadFile."""
        path = self.path(name)
        if path.is_file():
            with suppress(BadFile, Malformed):
                self._read(path)
                return
            keep_copy(path, f"{name}.damaged")
        document = {"format": self.format, "version": self.version} | msgspec.to_builtins(result)
        write_whole(path, json.dumps(document, indent=2).encode() + b"\n")

    def read_all(self) -> tuple[list[_Result], tuple[Fault, ...]]:
        """And the faults of the files that cannot be read, which are left as they are."""
        findings, found = Findings(), []
        for path in matching(home() / self.folder, "*.json"):
            with findings.part(path):
                found.append(self._read(path))
        return found, findings.errors

    def _read(self, path: Path) -> _Result:
        try:
            document = json.loads(read_text(path))
        except (ValueError, RecursionError):
            raise Malformed("it is damaged, and is no longer JSON") from None
        if not isinstance(document, dict) or document.get("format") != self.format:
            raise Malformed(f"it is not {self.what}")
        if (version := whole_in_range(document.get("version"), "its version", 1, None)) > self.version:
            raise Malformed(f"it is of version {version}, from a newer Starkeel")
        try:
            return msgspec.convert(document, self.shape)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise Malformed(f"it is damaged: {error}") from None

"""The results of a player's gauntlets, a JSON file each in the `gauntlets` folder of their home.

A file is written once and never changed, so neither a bad read nor a second window can lose a result.
"""

import json
from contextlib import suppress
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.content.folders import home
from game.content.writing import keep_copy, write_whole
from game.faults import BadFile, Fault
from game.reading.files import read_text
from game.reading.findings import Findings, Malformed
from game.reading.paths import matching
from game.reading.values import whole_in_range
from game.rules.gauntlet.voyage import Ending

VERSION = 1
_FORMAT = "starkeel gauntlet"

Count = Annotated[int, Meta(ge=0, le=9999)]
Words = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]*\Z")]


class RunResult(Struct, frozen=True, kw_only=True):
    game: str
    """The same for every ending that was reached from saves of one gauntlet."""
    captain: Words
    ending: Ending
    beaten: Count
    foes: Count
    defeats: Count
    durability: Count
    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
    modded: bool
    day: date

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.beaten, -self.defeats, self.durability


class Results(NamedTuple):
    best: list[RunResult]
    """One for each gauntlet: the best first, and between equals the earlier."""
    faults: tuple[Fault, ...]
    """Of the files that cannot be read. They are left as they are."""


def keep_result(result: RunResult) -> None:
    """Nothing happens if it is kept already. Raises BadFile."""
    identity = sha256(json.dumps([result.game, result.merit]).encode()).hexdigest()[:16]
    path = _folder() / f"{identity}.json"
    if path.is_file():
        with suppress(BadFile, Malformed):
            _read(path)
            return
        keep_copy(path, f"{identity}.damaged")
    document = {"format": _FORMAT, "version": VERSION} | msgspec.to_builtins(result)
    write_whole(path, json.dumps(document, indent=2).encode() + b"\n")


def read_results() -> Results:
    findings, found = Findings(), []
    for path in matching(_folder(), "*.json"):
        with findings.part(path):
            found.append(_read(path))
    best: dict[str, RunResult] = {}
    for result in sorted(found, key=lambda one: (one.merit, -one.day.toordinal()), reverse=True):
        best.setdefault(result.game, result)
    return Results(list(best.values()), findings.errors)


def _read(path: Path) -> RunResult:
    try:
        document = json.loads(read_text(path))
    except (ValueError, RecursionError):
        raise Malformed("it is damaged, and is no longer JSON") from None
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise Malformed("it is not the result of a Starkeel gauntlet")
    if (version := whole_in_range(document.get("version"), "its version", 1, None)) > VERSION:
        raise Malformed(f"it is of version {version}, from a newer Starkeel")
    try:
        return msgspec.convert(document, RunResult)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Malformed(f"it is damaged: {error}") from None


def _folder() -> Path:
    return home() / "gauntlets"

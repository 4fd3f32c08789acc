"""The player's saves and replays. Files are named by the game, never by the player."""

import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from game.content.writing import UNFINISHED
from game.faults import BadFile, Fault
from game.match import files
from game.match.files import SUFFIXES, Document, Kind

Slot = Literal["manual", "quick", "auto", "rescue"]

AUTOSAVES_A_SITTING = 3
SITTINGS_KEPT = 20
"""In each theatre, so that an evening of short games does not push a long one off the shelf."""
_ABANDONED_SECONDS = 24 * 3600


def new_sitting(theatre: str) -> str:
    """Names one spell of play of one game, so that no other copy of Starkeel writes the same files."""
    return f"{theatre}_{secrets.token_hex(5)}"


@dataclass(frozen=True)
class Entry:
    """A file on the shelf. It is read when first asked about."""

    path: Path
    modified: int

    @property
    def slot(self) -> str:
        return self.path.stem.partition("-")[0]

    @cached_property
    def contents(self) -> Document[Any, Any] | Fault:
        try:
            return files.read(self.path)
        except BadFile as error:
            return error.faults[0]

    @property
    def opens(self) -> bool:
        return not isinstance(self.contents, Fault)


class Shelf:
    def __init__(self, home: Path) -> None:
        self._folders: dict[Kind, Path] = {"save": home / "saves", "replay": home / "replays"}

    def entries(self, kind: Kind) -> list[Entry]:
        """Newest first."""
        found = list(self._look(kind, f"*{SUFFIXES[kind]}"))
        return sorted(found, key=lambda entry: (entry.modified, entry.path.name), reverse=True)

    def latest(self, slot: Slot | None = None) -> Entry | None:
        """The newest save that opens."""
        return next((e for e in self.entries("save") if slot in (None, e.slot) and e.opens), None)

    def put_save(self, slot: Slot, sitting: str, contents: Document[Any, Any]) -> Path:
        """A quick save replaces its sitting's last. Old autosaves go only once the new one is safe."""
        name = f"{slot}-{sitting}" if slot == "quick" else f"{slot}-{sitting}-{_stamp(contents)}"
        path = self._folders["save"] / f"{name}{SUFFIXES['save']}"
        files.write(path, contents)
        if slot == "auto":
            self._rotate(sitting, path)
        return path

    def put_replay(self, sitting: str, contents: Document[Any, Any]) -> Path:
        path = (
            self._folders["replay"]
            / f"{contents.game.theatre}-{_stamp(contents)}-{sitting}{SUFFIXES['replay']}"
        )
        files.write(path, contents)
        return path

    def delete(self, entry: Entry) -> None:
        try:
            entry.path.unlink(missing_ok=True)
        except OSError as error:
            raise BadFile(Fault(str(entry.path), f"cannot be deleted: {error.strerror}")) from error

    def _look(self, kind: Kind, pattern: str) -> Iterator[Entry]:
        with suppress(OSError):
            for path in self._folders[kind].glob(pattern):
                with suppress(OSError):  # another copy of the game has just removed it
                    yield Entry(path, path.stat().st_mtime_ns)

    def _rotate(self, sitting: str, newest: Path) -> None:
        """An old sitting's file that does not open is left alone: it may be a newer Starkeel's."""
        sittings: dict[str, list[Entry]] = {}
        for entry in self.entries("save"):
            its_sitting = entry.path.stem.removeprefix("auto-").partition("-")[0]
            if entry.slot == "auto" and entry.path != newest and _theatre(its_sitting) == _theatre(sitting):
                sittings.setdefault(its_sitting, []).append(entry)
        surplus = sittings.pop(sitting, [])[AUTOSAVES_A_SITTING - 1 :]
        surplus += [e for old in list(sittings.values())[SITTINGS_KEPT - 1 :] for e in old if e.opens]
        long_ago = (time.time() - _ABANDONED_SECONDS) * 1e9
        surplus += [entry for entry in self._look("save", f".*{UNFINISHED}") if entry.modified < long_ago]
        for entry in surplus:
            with suppress(BadFile):
                self.delete(entry)


def _theatre(sitting: str) -> str:
    return sitting.rpartition("_")[0]


def _stamp(contents: Document[Any, Any]) -> str:
    return contents.written.strftime("%Y%m%d-%H%M%S-%f")

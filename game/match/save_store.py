"""The player's saves and replays. Files are named by the game, never by the player."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from game.content.writing import remove_abandoned
from game.faults import BadFile, Fault
from game.match import files
from game.match.files import SUFFIXES, Document, Header, Kind, Preview
from game.match.record import Lineage
from game.reading import held_files
from game.reading.paths import matching

Slot = Literal["manual", "quick", "auto", "rescue"]

KEPT: dict[Slot, int] = {"auto": 3, "quick": 1}
"""Of the saves that play has come through. Those of other branches and other games all stay."""
_STAMP = "%Y%m%d-%H%M%S-%f"


@dataclass(frozen=True)
class Entry:
    path: Path
    game: str
    written: datetime
    """Never the file's own time, which copying changes."""

    @classmethod
    def at(cls, path: Path) -> "Entry":
        """A damaged file is known by its name."""
        with suppress(BadFile):
            return cls(path, *files.read_label(path))
        with suppress(IndexError, ValueError):
            game, stamp = re.findall(r"_([0-9a-f]+)-(\d+-\d+-\d+)", path.name)[0]
            return cls(path, game, datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC))
        return cls(path, path.name, datetime.min.replace(tzinfo=UTC))

    @property
    def slot(self) -> str:
        return self.path.stem.partition("-")[0]

    def opens(self) -> bool:
        with suppress(BadFile):
            return bool(files.read(self.path))
        return False

    def preview(self) -> Preview | Fault:
        try:
            return files.read_preview(self.path)
        except BadFile as error:
            return error.faults[0]


class SaveStore:
    def __init__(self, home: Path) -> None:
        self._folders: dict[Kind, Path] = {"save": home / "saves", "replay": home / "replays"}

    def entries(self, kind: Kind) -> list[Entry]:
        """Newest first."""
        return self._entries(kind, f"*{SUFFIXES[kind]}")

    def quick_save_for(self, lineage: Lineage) -> Entry | None:
        """The newest of this branch or of one that led to it, and otherwise the game's newest."""

        def is_elsewhere(entry: Entry) -> bool:
            seen = entry.preview()
            return isinstance(seen, Preview) and not lineage.comes_from(seen.header.lineage)

        quick_saves = self._entries("save", f"quick-*{SUFFIXES['save']}")
        return min(
            (entry for entry in quick_saves if entry.game == lineage.game), key=is_elsewhere, default=None
        )

    def newest_good_save(self, game: str) -> Entry | None:
        """Of that game if it has one, and otherwise of any."""
        return next(filter(Entry.opens, sorted(self.entries("save"), key=lambda one: one.game != game)), None)

    def put_save(self, slot: Slot, contents: Document) -> Path:
        """The saves that it supersedes go only once it is safe. Raises BadFile."""
        header = contents.header
        path = self._folders["save"] / file_name(slot, header)
        files.write(path, contents)
        if slot in KEPT:
            self._remove(self._superseded(slot, header))
            remove_abandoned(path.parent)
        return path

    def put_replay(self, contents: Document) -> Path:
        path = self._folders["replay"] / file_name("replay", contents.header)
        files.write(path, contents)
        return path

    def delete(self, path: Path) -> None:
        try:
            held_files.delete(path)
        except OSError as error:
            raise BadFile(Fault(str(path), f"cannot be deleted: {error.strerror}")) from error

    def _superseded(self, slot: Slot, newest: Header) -> Iterator[Path]:
        """A file that does not open, or that somebody has copied or renamed, is left alone."""
        kept = {newest.steps}
        for entry in self._entries("save", f"{slot}-{newest.theatre}_{newest.lineage.game}-*"):
            if isinstance(preview := entry.preview(), Fault):
                continue
            older = preview.header
            ours = entry.path.name == file_name(slot, older) != file_name(slot, newest)
            if not ours or not newest.lineage.has_passed(older.lineage, older.steps):
                continue
            if older.steps in kept or len(kept) == KEPT[slot]:
                yield entry.path
            else:
                kept.add(older.steps)

    def _entries(self, kind: Kind, pattern: str) -> list[Entry]:
        found = map(Entry.at, self._paths(kind, pattern))
        return sorted(found, key=lambda entry: (entry.written, entry.path.name), reverse=True)

    def _paths(self, kind: Kind, pattern: str) -> list[Path]:
        return matching(self._folders[kind], pattern)

    def _remove(self, paths: Iterable[Path]) -> None:
        for path in paths:
            with suppress(BadFile):
                self.delete(path)


def file_name(slot: str, header: Header) -> str:
    """With its branch, so that two windows never write the same file."""
    game, stamp = f"{header.theatre}_{header.lineage.game}", header.written.strftime(_STAMP)
    return f"{slot}-{game}-{stamp}-{header.lineage.branch[:6]}{SUFFIXES[header.starkeel]}"

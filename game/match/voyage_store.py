"""The one save of each voyage that is under way.

It is written twice. Both files hold the same moment, so the spare mends damage and is no way back.
"""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.folders import home
from game.content.voyage.logbook import is_logged
from game.content.writing import keep_copy, remove_abandoned, write_whole
from game.faults import BadFile, Fault
from game.match import files
from game.match.files import SUFFIXES, Document
from game.match.save_store import Entry
from game.reading import held_files
from game.reading.paths import matching

_ENDINGS = (SUFFIXES["save"], ".spare")
_ANY_GAME = "[0-9a-f]" * 12


class Opened(NamedTuple):
    contents: Document
    damage: Fault | None
    """Of the first file, if the spare had to be read."""


class Claim:
    """While it is held, no other window can have the voyage. The system ends it if this one is killed."""

    def __init__(self, game: str) -> None:
        """Raises BadFile."""
        import filelock  # late, since the title screen does without

        path = _lock_of(game)
        self._lock = filelock.FileLock(path, blocking=False, thread_local=False)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except filelock.Timeout:
            raise BadFile(Fault(str(_files_of(game)[0]), "it is open in another window")) from None
        except OSError as error:
            raise BadFile(Fault(str(path.parent), f"cannot be written: {error.strerror}")) from error

    def release(self) -> None:
        self._lock.release()

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self.release()


def under_way() -> list[Entry]:
    """Newest first. One that is in the logbook is over, even if a crash has left its save behind."""
    games = {path.stem.lower() for ending in _ENDINGS for path in matching(_folder(), _ANY_GAME + ending)}
    entries = (
        Entry(_files_of(game)[0], game, max(Entry.at(path).written for path in _files_of(game)))
        for game in games
        if not is_logged(game)
    )
    return sorted(entries, key=lambda entry: (entry.written, entry.game), reverse=True)


def holds(entry: Entry) -> bool:
    return entry.path.parent == _folder()


def read(game: str) -> Opened:
    """Raises BadFile if neither file opens."""
    first, spare = _files_of(game)
    try:
        return Opened(files.read(first), None)
    except BadFile as error:
        with suppress(BadFile):
            return Opened(files.read(spare), error.faults[0])
        raise


def write(contents: Document) -> Path:
    """At every moment, at least one of the files is whole. Raises BadFile."""
    paths, data = _files_of(contents.game.lineage.game), files.encoded(contents)
    for path in paths:
        write_whole(path, data)
    return paths[0]


def set_aside(game: str) -> None:
    """Copy the files that do not open, before they are written over. Raises BadFile."""
    for path in _files_of(game):
        if path.is_file() and not Entry.at(path).opens():
            keep_copy(path, f"{game}.damaged")


def remove(game: str) -> None:
    for path in (*_files_of(game), _lock_of(game)):
        with suppress(OSError):
            held_files.delete(path)
    remove_abandoned(_folder())


def _files_of(game: str) -> list[Path]:
    return [_folder() / f"{game}{ending}" for ending in _ENDINGS]


def _lock_of(game: str) -> Path:
    return _folder() / f".{game}.lock"


def _folder() -> Path:
    return home() / "voyages"

"""Finding files in the same way on every system, whether or not its disks heed letter case."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

from game.reading.findings import Malformed

_NETWORK_PATH = re.compile(r"//|[a-z][a-z0-9+.-]+://", re.IGNORECASE)


def caseless(name: str) -> str:
    """The form in which the names of files and folders are compared."""
    # macOS stores accents as separate characters, and other systems do not.
    return unicodedata.normalize("NFC", name).casefold()


def in_order(paths: Iterable[Path]) -> list[Path]:
    """By name, whatever its case. Paths sort themselves so on Windows alone."""
    return sorted(paths, key=lambda path: ([*map(caseless, path.parts)], path.parts))


def matching(folder: Path, pattern: str) -> list[Path]:
    """Like `glob` within one folder, but in any letter case and in order."""
    wanted = caseless(pattern)
    return in_order(folder / name for name in _names_in(folder) if fnmatchcase(caseless(name), wanted))


def case_clashes(paths: Iterable[Path]) -> list[list[Path]]:
    """Each group of them in one folder that Windows and macOS would take for one file."""
    groups = defaultdict(list)
    for path in in_order(paths):
        groups[path.parent, caseless(path.name)].append(path)
    return [group for group in groups.values() if len(group) > 1]


def file_name(reference: str) -> str:
    """The last part of a path written with either kind of slash."""
    return _with_slashes(reference).rpartition("/")[2]


def find(reference: str, folder: Path) -> Path | None:
    """The file that a path in a document means, forgiving backslashes and letter case.

    It is spelled as the disk has it, so that two references to one file are equal.
    """
    written = _with_slashes(reference)
    if _NETWORK_PATH.match(written):
        raise Malformed(f'"{reference}" is a network path; copy the file beside the map and use the copy')
    folder = folder.absolute()
    with suppress(OSError, ValueError):
        # Like Tiled, let ".." cancel the folder before it even if that is a link.
        return _in_any_case(Path(os.path.normpath(folder / written)), folder)
    return None


def as_stored(typed: str | os.PathLike[str]) -> Path:
    """The same for a path that a person typed. It stays relative, and as it was if there is no such file."""
    for path in (Path(typed), Path(os.fspath(typed).replace("\\", "/"))):
        with suppress(OSError, ValueError):
            if found := _in_any_case(path, Path(path.anchor)):
                return found
    return Path(typed)


def _with_slashes(reference: str) -> str:
    return reference.strip().replace("\\", "/")


def _in_any_case(path: Path, spelled_right: Path) -> Path | None:
    if path.parent == path:
        return path
    if spelled_right.is_relative_to(path) and path.exists():
        return path
    if (folder := _in_any_case(path.parent, spelled_right)) is None:
        return None
    # A disk that ignores case says that any spelling exists, so only its listing gives the true one.
    names, wanted = _names_in(folder), caseless(path.name)
    if path.name in names:
        return folder / path.name
    if name := min((name for name in names if caseless(name) == wanted), default=None):
        return folder / name
    unlisted = folder / path.name  # "..", a short name on Windows, or in a folder that may not be listed
    return unlisted if unlisted.exists() else None


def _names_in(folder: Path) -> list[str]:
    with suppress(OSError):
        return os.listdir(folder)  # noqa: PTH208
    return []

"""Finds the maps in a folder, and notices when files change."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.faults import BadFile
from game.reading.files import read_text
from game.reading.paths import in_order

Stamps = tuple[tuple[Path, int, int], ...]
"""Files, each with the time at which it was saved and its size."""

_CHAPTERS = re.compile(r"""^[ \t\[]*["']?chapters["']?[ \t]*[.\]=]""", re.IGNORECASE | re.MULTILINE)
_ONE_SAVE = re.compile(r"""^[ \t]*["']?one_save["']?[ \t]*=[ \t]*true""", re.IGNORECASE | re.MULTILINE)


def stamps(files: Iterable[Path]) -> Stamps:
    """Of those that exist."""
    found = []
    for file in files:
        with suppress(OSError, ValueError):
            status = file.stat()
            found.append((file, status.st_mtime_ns, status.st_size))
    return tuple(found)


def files_in(folder: Path) -> list[Path]:
    """At any depth and in order, without hidden files and folders: those are other programs' own."""
    found: list[Path] = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += (Path(parent, name) for name in files if not name.startswith("."))
    return in_order(found)


def maps_in(folder: Path) -> list[Path]:
    return list(filter(_is_map, files_in(folder)))


def is_campaign(path: Path) -> bool:
    """By its name or at a glance, so that a broken one is still found and reported."""
    if path.suffix.lower() != ".toml":
        return False
    with suppress(BadFile):
        return path.stem.lower() == "campaign" or bool(_CHAPTERS.search(read_text(path)))
    return False


def is_voyage(path: Path) -> bool:
    """A campaign with one save, at a glance."""
    with suppress(BadFile):
        return is_campaign(path) and bool(_ONE_SAVE.search(read_text(path)))
    return False


def _is_map(path: Path) -> bool:
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in (".tmx", ".tmj")
    try:
        text = read_text(path)
    except BadFile:
        return False
    # Not parsed, so that a broken map is still found and reported.
    return '"layers"' in text and '"orientation"' in text

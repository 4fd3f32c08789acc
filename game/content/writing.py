"""Writing a file so that a crash, a full disk or another copy of the game never leaves half of one."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.faults import BadFile, Fault
from game.reading import held_files
from game.reading.paths import matching

UNFINISHED = ".unfinished"
_ABANDONED_SECONDS = 24 * 3600


def unfinished_in(folder: Path) -> Path:
    """A fresh name for something that is renamed once it is whole."""
    return folder / f".{os.urandom(8).hex()}{UNFINISHED}"


def remove_abandoned(folder: Path) -> None:
    """The unfinished files that a crash has left."""
    for path in matching(folder, f".*{UNFINISHED}"):
        with suppress(OSError):  # another window has just finished it
            if path.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                held_files.delete(path)


@contextmanager
def unused_name(path: Path) -> Iterator[Path]:
    """`path`, or else the first of NAME_2, NAME_3... that is free, for the block to write. Raises BadFile.

    An empty file holds the name meanwhile, so that no other process takes it.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            free = path.with_stem(f"{path.stem}_{number}") if number > 1 else path
            with suppress(FileExistsError):
                free.touch(exist_ok=False)
                break
    except OSError as error:
        raise _unwritable(path, error) from error
    try:
        yield free
    except BaseException:
        with suppress(OSError):
            held_files.delete(free)
        raise


def keep_copy(path: Path, name: str) -> Path:
    """Copy a file that is about to be replaced to an unused name beside it. Raises BadFile."""
    with unused_name(path.with_name(name)) as copy:
        try:
            # No waiting to read it: a file that its caller waited for in vain is not damaged, and must stay.
            with _replacing(copy) as temporary:
                shutil.copyfile(path, temporary)
        except OSError as error:
            raise BadFile(Fault(str(path), f"cannot be copied aside: {error.strerror or error}")) from error
    return copy


def write_whole(path: Path, data: bytes) -> None:
    """Afterwards the file is either what it was or all of `data`. Raises BadFile."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _replacing(path) as temporary, temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise _unwritable(path, error) from error
    # So that the new name survives a power cut. Windows cannot open a folder, and does not need to.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """A file for the block to write, which then takes the place of `path`."""
    temporary = unfinished_in(path.parent)
    try:
        yield temporary
        held_files.rename(temporary, path)
    except OSError:
        with suppress(OSError):
            held_files.delete(temporary)
        raise


def _unwritable(path: Path, error: OSError) -> BadFile:
    cause = "its folder is a file" if isinstance(error, FileExistsError) else error.strerror
    return BadFile(Fault(str(path), f"cannot be written: {cause}"))

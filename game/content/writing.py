"""Writing a file so that a crash, a full disk or another copy of the game never leaves half of one."""

import os
from contextlib import suppress
from pathlib import Path

from game.faults import BadFile, Fault

UNFINISHED = ".unfinished"


def unfinished_in(folder: Path) -> Path:
    """A fresh name for something that is renamed once it is whole."""
    return folder / f".{os.urandom(8).hex()}{UNFINISHED}"


def write_whole(path: Path, data: bytes) -> None:
    """Afterwards the file is either what it was or all of `data`. Raises BadFile."""
    temporary = unfinished_in(path.parent)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        cause = "its folder is a file" if isinstance(error, FileExistsError) else error.strerror
        raise BadFile(Fault(str(path), f"cannot be written: {cause}")) from error
    # So that the new name survives a power cut. Windows cannot open a folder, and does not need to.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

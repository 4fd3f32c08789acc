"""Makes a folder in which a new map can be opened in Tiled, and played."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.content.drafts.draft import Draft
from game.content.drafts.picture_copies import supply
from game.content.drafts.starters import STARTERS
from game.content.generators import GENERATORS
from game.content.generators.fields import random_field
from game.content.tiled_project import write_project
from game.faults import BadFile, Fault


def write_new_map(theatre: str, folder: Path, seed: int | None = None, land: str = "") -> tuple[Path, Path]:
    """The map, which is named after the folder, and its Tiled project. Raises BadFile."""
    draft = first_draft(theatre, seed, land)
    with fresh_folder(folder):
        path = folder / f"{folder.resolve().name.lstrip('.') or 'map'}.tmx"
        draft.write(path, supply(draft, folder))
        for starter in STARTERS.values():  # the project's templates, and the next map, may be of any theatre
            supply(starter(), folder)
        return path, write_project(folder)


def first_draft(theatre: str, seed: int | None, land: str = "") -> Draft:
    """A land has no fixed map to begin from, so it gets a generated one."""
    if land:
        return random_field(1 if seed is None else seed, land)
    return STARTERS[theatre]() if seed is None else GENERATORS[theatre](seed)


@contextmanager
def fresh_folder(folder: Path) -> Iterator[None]:
    """Makes it, or takes one that has only hidden files. If filling it fails, it is left as it was found."""
    try:
        existed = folder.exists()
        folder.mkdir(parents=True, exist_ok=True)
        taken = _contents(folder)
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        cause = "a file is in the way" if in_the_way else error.strerror
        raise BadFile(Fault(str(folder), f"cannot be used as a folder: {cause}; choose another")) from error
    if taken:
        raise BadFile(Fault(str(folder), f"it already holds {taken[0].name}; choose a new or empty folder"))
    try:
        yield
    except BaseException:
        with suppress(OSError):
            for entry in _contents(folder):
                shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
            if not existed:
                folder.rmdir()
        raise


def _contents(folder: Path) -> list[Path]:
    return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))

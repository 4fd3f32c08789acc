"""What makes a folder a mod, and where mods are kept."""

import glob
import shutil
from collections.abc import Collection
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec import Struct

from game.content.folders import MODS, home
from game.content.layers import read_toml
from game.content.map_files import Stamps, files_in, stamps
from game.content.mods.archives import MANIFEST as MANIFEST
from game.content.mods.archives import is_archive, unpacked
from game.content.mods.stack import Stack
from game.content.tables import read_struct
from game.content.writing import unfinished_in
from game.faults import BadFile, Fault
from game.reading import held_files
from game.reading.findings import blaming
from game.reading.paths import case_clashes, caseless, find, in_order, matching

COVER = "cover.png"


class Manifest(Struct, frozen=True, kw_only=True):
    name: str = ""
    """As the menu shows it. By default, that of its folder."""
    about: str = ""
    author: str = ""
    version: str = ""
    game: str = ""
    """The least version of the game that it works with."""
    requires: tuple[str, ...] = ()


def read_manifest(folder: Path) -> Manifest:
    """Raises BadFile."""
    if is_archive(folder):
        unpacked(folder)  # which says why it is still a zip
    if not (file := find(MANIFEST, folder)):
        raise BadFile(Fault(str(folder), f"this is not a mod; name a folder that has a {MANIFEST} in it"))
    with blaming(file):
        table = read_toml(file, parse_float=str)  # `version = 1.10` is not 1.1
    texts = {key: str(value) if type(value) is int else value for key, value in table.items()}
    return read_struct(Manifest, texts, file)


def mod_around(path: Path) -> Path | None:
    """The folder of the mod that this file or folder is part of."""
    with suppress(OSError, ValueError, RuntimeError):
        whole = path.resolve()
        return next((folder for folder in (whole, *whole.parents) if find(MANIFEST, folder)), None)
    return None


def stamps_of(mods: Stack) -> Stamps:
    """Changes whenever anything in them but a map does."""
    parts = [
        part
        for mod in mods
        for name in ("data", "sprites", "tilesets", "sounds")
        if (part := find(name, mod))
    ]
    loose = [file for mod in mods for file in matching(mod, "*.toml")]
    return stamps([*loose, *(file for part in parts for file in files_in(part))])


def mods_folder() -> Path:
    return home() / "mods"


def installed() -> dict[str, Path]:
    """By the names of their folders. One of the player's own hides a shipped one of the same name."""
    own = {folder.name: _unwrapped(folder) for folder in _folders_in(mods_folder())}
    for archive in filter(is_archive, matching(mods_folder(), "[!.]*.zip")):
        folder = archive  # a broken one is listed with its fault
        with suppress(BadFile):
            folder = unpacked(archive)
        if not name_among(folder.name, own):
            own[folder.name] = folder
    shipped = (folder for folder in _folders_in(MODS) if not name_among(folder.name, own))
    return {folder.name: _unwrapped(folder) for folder in shipped} | own


def labels_of(mods: Stack) -> tuple[str, ...]:
    """As a save names them: as `requires` would, by folder and version."""
    versions = {mod.name: read_manifest(mod).version for mod in mods}
    return tuple(f"{name} >= {version}" if version else name for name, version in versions.items())


def name_among(name: str, names: Collection[str]) -> str | None:
    """As they spell it, since a mod's name is the same in any letter case."""
    alike = (other for other in names if caseless(other) == caseless(name))
    return name if name in names else next(alike, None)


def namesakes(mod: Path) -> list[Path]:
    """The folder that it is installed in and those that differ from that only in case, if there are any."""
    groups = case_clashes(_folders_in(mods_folder()))
    return next((group for group in groups if mod.resolve() in map(_unwrapped, group)), [])


def install(folder: Path) -> str:
    """Copies a mod or its zip to the player's mods, unless it is there. Returns its name. Raises BadFile."""
    folder = unpacked(folder) if is_archive(folder) else folder.resolve()
    if name := next((name for name, path in installed().items() if path == folder), None):
        return name
    target = mods_folder() / folder.name
    if target.resolve().is_relative_to(folder):
        raise BadFile(Fault(str(folder), f"it holds {mods_folder()}; drop one of the mods in there instead"))
    copy = unfinished_in(mods_folder())
    try:
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns(".*"))
        for earlier in matching(mods_folder(), glob.escape(target.name)):
            _set_aside(earlier)
        held_files.rename(copy, target)
    except OSError as error:
        shutil.rmtree(copy, ignore_errors=True)
        raise BadFile(Fault(str(folder), f"it cannot be copied to {target}: {error}")) from error
    return folder.name


def _set_aside(mod: Path) -> None:
    """It is not deleted, since it may have been edited where it lay."""
    shelf = home() / "replaced mods"
    shelf.mkdir(exist_ok=True)
    names = (f"{mod.name}-{number}" for number in count(1))
    held_files.rename(mod, shelf / next(name for name in names if not matching(shelf, glob.escape(name))))


def _unwrapped(folder: Path) -> Path:
    """Unpacking an archive often wraps the mod in one folder more."""
    return next((one for one in (folder, *_folders_in(folder)) if find(MANIFEST, one)), folder).resolve()


def _folders_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return in_order(
            one for one in folder.iterdir() if one.is_dir() and not one.name.startswith((".", "__"))
        )
    return []

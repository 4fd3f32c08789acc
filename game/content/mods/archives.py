"""Mods as zip files: packing one, and unpacking one where the game can read it."""

import os
import shutil
import stat
import zlib
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from game.content.folders import home
from game.content.map_files import files_in
from game.content.writing import unfinished_in
from game.faults import Fault
from game.reading import held_files
from game.reading.files import FILE_BYTES, MEGABYTE, opened
from game.reading.findings import Malformed
from game.reading.paths import caseless

MANIFEST = "mod.toml"
MOST_BYTES, MOST_FILES = 256 * MEGABYTE, 10_000
"""In one zip, packed or unpacked."""

_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")
_LEFT_OUT = (".zip", ".old", ".tiled-session", ".starsave", ".starreplay")
_NOT_IN_NAMES = frozenset('<>:"|?*')
_PLAIN_DATE = (1980, 1, 1, 0, 0, 0)


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not os.path.isdir(path)  # noqa: PTH112 (it never raises)


def packed(mod: Path) -> bytes:
    """With the mod's folder inside. The same files always give the same bytes. Raises BadFile."""
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        for file in shared_files(mod):
            entry = ZipInfo(f"{mod.name}/{file.relative_to(mod).as_posix()}", _PLAIN_DATE)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            with opened(file) as reading:
                zipped.writestr(entry, reading.read(), ZIP_DEFLATED)
        _check_size(zipped.infolist())
    return archive.getvalue()


def shared_files(mod: Path) -> list[Path]:
    return [
        file for file in files_in(mod) if not _is_clutter(file.name) and file.suffix.lower() not in _LEFT_OUT
    ]


def unpacked(archive: Path) -> Path:
    """The mod's folder, in a copy that is kept until the zip changes. Raises BadFile."""
    with opened(archive, MOST_BYTES) as file:
        status, shelf = os.fstat(file.fileno()), _shelf_of(archive)
        target = shelf / f"{status.st_mtime_ns:x}-{status.st_size:x}"
        try:
            if not target.exists():
                with ZipFile(file, metadata_encoding="utf-8") as zipped:
                    _extract(zipped, archive.stem, target)
            return next(target.iterdir()).resolve()
        except UnicodeDecodeError:
            raise Malformed("a name in it is not in UTF-8; make the zip with starkeel pack") from None
        except (BadZipFile, zlib.error, EOFError, ValueError):
            raise Malformed("this is not a zip, or it is damaged or cut short; get it again") from None
        except RuntimeError:
            raise Malformed("it has a password or a rare compression; make it a plain zip") from None
        except OSError as error:
            raise Malformed(f"it cannot be unpacked into {shelf}: {error.strerror}") from None


def as_in_archive(fault: Fault, archive: Path, folder: Path) -> Fault:
    """A fault in an unpacked copy, told of the zip."""
    return Fault(*(text.replace(str(folder), str(archive)) for text in (fault.file, fault.message)))


def _shelf_of(archive: Path) -> Path:
    from hashlib import sha256  # the title screen does without

    return home() / "unpacked mods" / sha256(os.fsencode(archive.resolve())).hexdigest()[:12]


def _extract(zipped: ZipFile, name: str, target: Path) -> None:
    """Nothing is written before every name and size has been checked."""
    _check_size(zipped.infolist())
    entries = {
        _place_of(entry): entry for entry in zipped.infolist() if not entry.filename.endswith(("/", "\\"))
    }
    entries = {place: entry for place, entry in entries.items() if not any(map(_is_clutter, place.parts))}
    if len({caseless(str(place)) for place in entries}) < len(entries):
        raise Malformed("two of its files differ only in letter case; rename or remove one")
    root = _root_among(list(entries))
    shutil.rmtree(target.parent, ignore_errors=True)  # earlier versions of the same zip
    copy = unfinished_in(target.parent)
    try:
        for place, entry in entries.items():
            if place.is_relative_to(root):
                file = copy / (root.name or name) / place.relative_to(root)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(zipped.read(entry))
        held_files.rename(copy, target)
    finally:
        shutil.rmtree(copy, ignore_errors=True)


def _check_size(entries: list[ZipInfo]) -> None:
    """`zipfile` reads no more of a file than its entry states."""
    if len(entries) > MOST_FILES:
        raise Malformed(f"it has {len(entries):,} files, over the limit of {MOST_FILES:,}")
    if sum(entry.file_size for entry in entries) > MOST_BYTES:
        raise Malformed(f"unpacked, it is over the limit of {MOST_BYTES // MEGABYTE} MB")
    if large := next((entry for entry in entries if entry.file_size > FILE_BYTES), None):
        raise Malformed(f'"{large.filename}" is over the limit of {FILE_BYTES // MEGABYTE} MB')


def _place_of(entry: ZipInfo) -> PurePosixPath:
    place = PurePosixPath(entry.filename.replace("\\", "/"))  # as Windows PowerShell writes them
    if place.is_absolute() or ".." in place.parts or _NOT_IN_NAMES & set(str(place)):
        raise Malformed(
            f'"{entry.filename}" is no name for a file inside a mod; make the zip with starkeel pack'
        )
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise Malformed(f'"{entry.filename}" is a link; put the file itself in the zip')
    return place


def _root_among(places: list[PurePosixPath]) -> PurePosixPath:
    roots = sorted((place.parent for place in places if caseless(place.name) == MANIFEST), key=str)
    outermost = [root for root in roots if not any(other in root.parents for other in roots)]
    if not outermost:
        raise Malformed(f"it has no {MANIFEST}, so it is not a mod; zip a folder that has one")
    if len(outermost) > 1:
        raise Malformed(f"it holds several mods ({', '.join(map(str, outermost))}); zip each by itself")
    return outermost[0]


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or caseless(name) in _CLUTTER

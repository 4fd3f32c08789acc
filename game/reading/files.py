"""Finding and reading files as people keep them."""

import codecs
import os
import re
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.reading.findings import Malformed, blaming

MEGABYTE = 1024 * 1024
FILE_BYTES = 32 * MEGABYTE
"""The most that any map, picture or data file may hold."""

_NETWORK_PATH = re.compile(r"//|[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w.-]+)""")
# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """A regular file within the size limit. Whatever goes wrong in the block is a fault of that file."""
    with blaming(path):
        try:
            # Opening a pipe or a device could block for ever, so look first.
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise Malformed("this is not a regular file; name a file, not a folder, pipe or device")
            if status.st_size > FILE_BYTES:
                raise Malformed(f"the file is over the limit of {FILE_BYTES // MEGABYTE} MB")
            with path.open("rb") as file:
                yield file
        except FileNotFoundError:
            raise Malformed("there is no such file") from None
        except OSError as error:
            raise Malformed(f"the file cannot be read: {error.strerror}") from None


def read_text(path: Path) -> str:
    """The file's text in whichever Unicode form it was saved, with plain line ends."""
    with opened(path) as file:
        return _decode(file.read()).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode(raw: bytes) -> str:
    encoding = _marked_encoding(raw) or "utf-8"
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Malformed(f"line {line} is not {encoding.upper()} text; save the file as UTF-8") from None
    except (LookupError, UnicodeError):
        raise Malformed(f'the encoding "{encoding}" is unknown; save the file as UTF-8') from None


def _marked_encoding(raw: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if raw.startswith(mark):
            return encoding
    # Every format here opens with an ASCII character, so a zero byte beside it gives UTF-16 away.
    if b"\0" in raw[:2]:
        return "utf-16-be" if raw[0] == 0 else "utf-16-le"
    declared = _DECLARED_ENCODING.match(raw)
    # A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    return declared[1].decode() if declared and not declared[1].lower().startswith(b"utf") else None


def file_name(reference: str) -> str:
    """The last part of a path written with either kind of slash."""
    return reference.strip().replace("\\", "/").rpartition("/")[2]


def find(reference: str, folder: Path) -> Path | None:
    """The file that a path in a document means, forgiving backslashes and letter case."""
    written = reference.strip().replace("\\", "/")
    if _NETWORK_PATH.match(written):
        raise Malformed(f'"{reference}" is a network path; copy the file beside the map and use the copy')
    # Like Tiled, let ".." cancel the folder before it even if that is a link.
    wanted = Path(os.path.normpath(folder.absolute() / written))
    with suppress(OSError, ValueError):
        return _in_any_case(wanted)
    return None


def _in_any_case(path: Path) -> Path | None:
    if path.exists():
        return path
    folder = _in_any_case(path.parent) if path.parent != path else None
    if folder is None:
        return None
    if (folder / path.name).exists():
        return folder / path.name
    name = _caseless(path.name)
    return min((entry for entry in folder.iterdir() if _caseless(entry.name) == name), default=None)


def _caseless(name: str) -> str:
    # macOS stores accents as separate characters, and other systems do not.
    return unicodedata.normalize("NFC", name).casefold()

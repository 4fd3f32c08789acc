"""Reading files as people keep them."""

import codecs
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from game.reading import held_files
from game.reading.findings import Malformed, blaming

MEGABYTE = 1024 * 1024
FILE_BYTES = 32 * MEGABYTE
"""The most that any map, picture or data file may hold."""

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
            with held_files.open_to_read(path) as file:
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

"""Reading files as people keep them."""

import json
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

_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding=["'](?!(?i:utf))([\w.-]+)""")
"""XML may name an older encoding than Unicode's. Given the bytes, expat would refuse Shift JIS, GBK and
UTF-32, and a file that Notepad has saved as UTF-16 with its declaration unchanged."""


@contextmanager
def opened(path: Path, most_bytes: int = FILE_BYTES) -> Iterator[BinaryIO]:
    """A regular file within the size limit. Whatever goes wrong in the block is a fault of that file."""
    with blaming(path):
        try:
            # Opening a pipe or a device could block for ever, so look first.
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise Malformed("this is not a regular file; name a file, not a folder, pipe or device")
            if status.st_size > most_bytes:
                raise Malformed(f"the file is over the limit of {most_bytes // MEGABYTE} MB")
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
    declared = _DECLARED_ENCODING.match(raw)
    encoding = declared[1].decode() if declared else json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Malformed(f"line {line} is not {encoding.upper()} text; save the file as UTF-8") from None
    except (LookupError, UnicodeError):
        raise Malformed(f'the encoding "{encoding}" is unknown; save the file as UTF-8') from None

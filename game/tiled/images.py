"""The size of a picture, read from its header so that an enormous one is never unpacked."""

import os
import struct
from base64 import b64decode
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, TypeAlias
from xml.etree.ElementTree import Element

from game.reading.files import opened
from game.reading.findings import Malformed
from game.tiled import limits

Size = tuple[int, int]

_HEADER_BYTES = 32
_JPEG_FRAME_MARKERS = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_FOURTEEN_BITS = 0x3FFF


@dataclass(frozen=True, slots=True)
class Embedded:
    """A picture that is kept inside a map or a tileset."""

    file: Path
    data: bytes = field(repr=False)

    def __str__(self) -> str:
        return str(self.file)


Image: TypeAlias = Path | Embedded


def embedded(image: Element, document: Path) -> Embedded | None:
    """The picture within the element, if it does not name a file."""
    source = image.get("source", "")
    if source and not source.startswith("data:"):
        return None
    text = source.partition(",")[2] or image.findtext("data", "")
    if not text.strip():
        raise Malformed("the picture names no file; choose one in Tiled")
    try:
        return Embedded(document, b64decode("".join(text.split()), validate=True))
    except ValueError:
        raise Malformed("the embedded picture is damaged; save it as a PNG and use that") from None


def image_size(image: Image) -> Size:
    with opened(image) if isinstance(image, Path) else BytesIO(image.data) as file:
        try:
            width, height = _measure(file)
        except struct.error:
            raise Malformed("the picture is cut short; export it again") from None
        if not width * height:
            raise Malformed("the picture has no pixels; export it again")
        if width * height > limits.IMAGE_PIXELS:
            limit = limits.IMAGE_PIXELS // limits.MEGAPIXEL
            raise Malformed(f"the picture is {width}×{height}, over the limit of {limit} megapixels")
        return width, height


def _measure(file: BinaryIO) -> tuple[int, ...]:
    header = file.read(_HEADER_BYTES)
    if header.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", header, 16)
    if header.startswith(b"GIF8"):
        return struct.unpack_from("<HH", header, 6)
    if header.startswith(b"BM"):
        # The height is negative when the rows run from the top.
        return tuple(map(abs, struct.unpack_from("<ii", header, 18)))
    if header.startswith(b"\xff\xd8"):
        return _measure_jpeg(file)
    if header.startswith(b"RIFF") and header[8:12] == b"WEBP":
        return _measure_webp(header)
    raise Malformed("this is not a PNG, JPEG, GIF, BMP or WebP picture; export it as PNG")


def _measure_jpeg(file: BinaryIO) -> Size:
    file.seek(2)
    while True:
        marker, length = struct.unpack(">xBH", file.read(4))
        if marker in _JPEG_FRAME_MARKERS:
            height, width = struct.unpack(">xHH", file.read(5))
            return width, height
        file.seek(length - 2, os.SEEK_CUR)


def _measure_webp(header: bytes) -> Size:
    form = header[12:16]
    if form == b"VP8X":
        width, height = struct.unpack_from("3s3s", header, 24)
        return int.from_bytes(width, "little") + 1, int.from_bytes(height, "little") + 1
    if form == b"VP8L":
        (bits,) = struct.unpack_from("<I", header, 21)
        return (bits & _FOURTEEN_BITS) + 1, (bits >> 14 & _FOURTEEN_BITS) + 1
    width, height = struct.unpack_from("<HH", header, 26)
    return width & _FOURTEEN_BITS, height & _FOURTEEN_BITS

"""Unpacks the cells of a tile layer from each of Tiled's encodings."""

import binascii
import gzip
import io
import zlib
from base64 import b64decode
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.reading.findings import Malformed
from game.reading.values import whole_number
from game.tiled.attributes import signed, whole

Grid = NDArray[np.uint32]
GID = np.dtype("<u4")

_LARGEST_GID = 2**32 - 1
_CURE = "open the map in Tiled and save it again"


@dataclass(frozen=True)
class Patch:
    """A rectangle of cells: a whole layer, or one chunk of an infinite map's."""

    x: int
    y: int
    gids: Grid


def stated_cells(layer: Element) -> int:
    """How many cells the layer would unpack to."""
    return sum(whole(node, "width", 0) * whole(node, "height", 0) for node in _rectangles(layer))


def unpack(layer: Element) -> list[Patch]:
    data = layer.find("data")
    if data is None:
        raise Malformed(f"it has no data; {_CURE}")
    patches = []
    for rectangle in _rectangles(layer):
        width, height = whole(rectangle, "width"), whole(rectangle, "height")
        gids = _decode(data if rectangle is layer else rectangle, data, width * height)
        if len(gids) != width * height:
            held = "more" if len(gids) > width * height else f"only {len(gids)}"
            raise Malformed(
                f"it has {width}×{height} = {width * height} cells, but its data holds {held}; {_CURE}"
            )
        patches.append(Patch(signed(rectangle, "x"), signed(rectangle, "y"), gids.reshape(height, width)))
    return patches


def is_blank(layer: Element) -> bool:
    """An infinite map's layer has no data at all until it is painted."""
    return layer.find("data/*") is None and not layer.findtext("data", "").strip()


def _rectangles(layer: Element) -> list[Element]:
    return layer.findall("data/chunk") or [layer]


def _decode(holder: Element, data: Element, count: int) -> Grid:
    encoding = data.get("encoding", "").strip().lower()
    if encoding == "base64":
        raw = _unpack_bytes(holder.text or "", data.get("compression", "").strip().lower(), count)
        return np.frombuffer(raw, GID, len(raw) // GID.itemsize)
    if encoding == "csv":
        return _parse_ids((holder.text or "").replace(",", " ").split(maxsplit=count), count)
    if not encoding:
        return _parse_ids([tile.get("gid", "0") for tile in holder.findall("tile")], count)
    raise Malformed(f'its encoding "{encoding}" is unknown; set the tile layer format to CSV in Tiled')


def _parse_ids(words: list[str], count: int) -> Grid:
    if len(words) > count:
        return np.zeros(count + 1, GID)
    gids = {}
    for word in dict.fromkeys(words):
        gid = whole_number(word)
        if gid is None or not 0 <= gid <= _LARGEST_GID:
            raise Malformed(f'entry {words.index(word) + 1} of its data, "{word}", is not a tile id; {_CURE}')
        gids[word] = gid
    return np.array([gids[word] for word in words], GID)


def _unpack_bytes(text: str, compression: str, count: int) -> bytes:
    """Stops one cell past the layer's end, however much more the data would unpack to."""
    most = (count + 1) * GID.itemsize
    try:
        packed = b64decode("".join(text.split()), validate=True)
        match compression:
            case "":
                return packed
            case "zlib":
                return zlib.decompressobj().decompress(packed, most)
            case "gzip":
                return gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most)
            case "zstd":
                return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    except (binascii.Error, ValueError, zlib.error, zstandard.ZstdError, OSError, EOFError):
        raise Malformed(
            f"its {compression or 'base64'} data is damaged; restore the map from a copy"
        ) from None
    raise Malformed(f'its compression "{compression}" is unknown; set the tile layer format to CSV in Tiled')

"""A save's outer form: lines of JSON in a run of gzip members, never too small for what they hold."""

import gzip
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

GZIP = b"\x1f\x8b"
BLOCK = 256
"""Steps in a member."""

# Reading costs by the value, and most by the object. A file's size pays for so many of them.
_FREE_WEIGHT, _WEIGHT_A_BYTE = 1_000_000, 12
_LETTERS_A_WEIGHT = 16
_GULP = 1 << 20


class Unreadable(Exception):
    """With the cause, in words for a player."""


class Allowance:
    """How much a file of some size may still unpack to, so that a small one cannot fill the memory."""

    def __init__(self, size: int) -> None:
        self._size, self._left = size, _FREE_WEIGHT + size * _WEIGHT_A_BYTE

    def spend(self, text: bytes) -> None:
        self._left -= _weight(text)
        if self._left < 0:
            raise Unreadable(f"it unpacks to far more than any game of {self._size // 1000 + 1} kB holds")


class Member(NamedTuple):
    packed: bytes
    weight: int


class BlockCache:
    """The members that hold a game's steps. Each is packed once, so a long game saves like a short one."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, Member]] = {}

    def keep(self, start: int, last_step: object, member: Member) -> None:
        self._known[start] = last_step, member

    def members(self, steps: Sequence[object]) -> list[Member]:
        blocks = {}
        for start in range(0, len(steps), BLOCK):
            block, was = steps[start : start + BLOCK], self._known.get(start)
            # Undo takes steps from the end only, so the last step vouches for the whole block.
            blocks[start] = was if was and was[0] is block[-1] else (block[-1], packed(block))
        self._known = blocks
        return [member for _, member in blocks.values()]


def packed(lines: Sequence[object]) -> Member:
    text = msgspec.json.Encoder().encode_lines(lines)
    return member(gzip.compress(text, compresslevel=6, mtime=0), text)


def member(packed: bytes, text: bytes) -> Member:
    return Member(packed, _weight(text))


def joined(members: Iterable[Member]) -> bytes:
    """A game that packs too well is padded, as gzip allows, so that whatever is written can be read."""
    parts, weights = zip(*members, strict=True)
    return b"".join(parts).ljust((sum(weights) - _FREE_WEIGHT // 2) // _WEIGHT_A_BYTE, b"\0")


def unpacked(data: bytes, allowance: Allowance) -> Iterator[tuple[bytes, bytes]]:
    """Each member, packed and as text. A file that somebody has unpacked is all one text."""
    if len(data) < len(GZIP):
        raise Unreadable("it is cut short" if data else "it is empty")
    # One of gzip's two marks is enough, so that a damaged mark is not taken for another kind of file.
    if data[0] != GZIP[0] and data[1] != GZIP[1]:
        allowance.spend(data)
        yield b"", data.removeprefix(b"\xef\xbb\xbf")
        return
    start, end = 0, len(data.rstrip(b"\0"))
    while start < end:
        text, length = inflated(memoryview(data)[start:], allowance)
        yield data[start : start + length], text
        start += length


def inflated(data: bytes | memoryview, allowance: Allowance) -> tuple[bytes, int]:
    """The gzip member or zlib stream at the start of the data, and its packed length."""
    stream, texts, fed = zlib.decompressobj(wbits=32 + zlib.MAX_WBITS), [], 0
    while not stream.eof:
        piece = stream.unconsumed_tail or data[fed : fed + _GULP // 64]
        fed += 0 if stream.unconsumed_tail else len(piece)
        try:
            texts.append(stream.decompress(piece, _GULP))
        except zlib.error:
            raise Unreadable("it is damaged: its contents do not match their checksum") from None
        if not (piece or texts[-1] or stream.eof):
            raise Unreadable("it is cut short, or damaged near its end")
        allowance.spend(texts[-1])
    return b"".join(texts), fed - len(stream.unused_data)


def _weight(text: bytes) -> int:
    values = text.count(b",") + text.count(b"\n") + text.count(b"[") + 4 * text.count(b"{")
    return values + len(text) // _LETTERS_A_WEIGHT

"""The difference between two states, as JSON data. It knows no rule, so it outlives any change to them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

Json = Any

_WORTH_SPLITTING = 2000
"""In bytes."""
_FIELDS, _ITEMS = msgspec.json.Decoder(dict[str, msgspec.Raw]), msgspec.json.Decoder(list[msgspec.Raw])


class Change(Struct, frozen=True, array_like=True):
    path: tuple[str | int, ...]
    value: Json
    """What belongs at the path; or with `keep`, what follows so many items of the list there."""
    keep: int | None = None


def as_json(value: object) -> Json:
    return msgspec.json.decode(msgspec.json.encode(value))


class _Part(NamedTuple):
    text: bytes
    data: Json
    parts: dict[str | int, "_Part"]


class Scribe:
    """`as_json` for a run of like states. What has not changed is shared, not read and compared again."""

    def __init__(self) -> None:
        self._last: _Part | None = None

    def write(self, value: object) -> Json:
        self._last = _read(msgspec.json.encode(value), self._last)
        return self._last.data


def _read(text: bytes, earlier: _Part | None) -> _Part:
    if earlier and earlier.text == text:
        return earlier
    if len(text) < _WORTH_SPLITTING or not text.startswith((b"{", b"[{")):
        return _Part(text, msgspec.json.decode(text), {})
    is_list, known = text.startswith(b"["), earlier.parts if earlier else {}
    pieces = enumerate(_ITEMS.decode(text)) if is_list else _FIELDS.decode(text).items()
    parts = {key: _read(bytes(piece), known.get(key)) for key, piece in pieces}
    data = {key: part.data for key, part in parts.items()}
    return _Part(text, list(data.values()) if is_list else data, parts)


def changes(old: Json, new: Json, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    """What turns `old` into `new`, the order of keys included."""
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        keys: Sequence[Any] = list(old)
    elif isinstance(old, list) and isinstance(new, list):
        keys = range(min(len(old), len(new)))
        if len(old) != len(new):
            yield Change(path, new[len(keys) :], len(keys))
    else:
        yield Change(path, new)
        return
    for key in keys:
        if not _same(old[key], new[key]):
            yield from changes(old[key], new[key], (*path, key))


def _same(a: Json, b: Json) -> bool:
    # Equal dictionaries may differ in order, and play may depend on that.
    return a is b or (
        a == b and (not isinstance(a, dict | list) or msgspec.json.encode(a) == msgspec.json.encode(b))
    )


def changed(data: Json, by: Sequence[Change]) -> Json:
    """A changed copy, which shares with `data` whatever stays the same."""
    for change in by:
        data = _changed(data, change, 0)
    return data


def _changed(data: Json, change: Change, depth: int) -> Json:
    if depth == len(change.path):
        return change.value if change.keep is None else data[: change.keep] + change.value
    key, copy = change.path[depth], data.copy()
    copy[key] = _changed(data[key], change, depth + 1)
    return copy

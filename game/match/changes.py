"""The difference between two states, as JSON data. It knows no rule, so it outlives any change to them."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

Json = Any


class Change(Struct, frozen=True, array_like=True):
    path: tuple[str | int, ...]
    value: Json
    """What belongs at the path; or with `keep`, what follows so many items of the list there."""
    keep: int | None = None


def as_json(value: object) -> Json:
    return msgspec.json.decode(msgspec.json.encode(value))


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
    return a == b and (not isinstance(a, dict | list) or msgspec.json.encode(a) == msgspec.json.encode(b))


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

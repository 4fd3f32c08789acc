"""The difference between two states, as JSON data. It knows no rule, so it outlives any change to them."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

import msgspec
from msgspec import Struct

Json = Any
Place = tuple[str | int, ...]

_SHORT = 24
"""A text of at most so many letters is written again whole."""


class Change(Struct, frozen=True, array_like=True):
    path: Place
    value: Json
    """What belongs at the path; or with `head`, what lies between the head and the tail of what is there."""
    head: int | None = None
    """How many items of a list, or letters of a text, stay at its start."""
    tail: int = 0


_CHANGES = msgspec.json.Decoder(list[Change])


def as_json(value: object) -> Json:
    return msgspec.json.decode(msgspec.json.encode(value))


def difference(old: Json, new: Json) -> msgspec.Raw:
    """What turns `old` into `new`, the order of keys included. As text it takes a fifth of the memory."""
    return msgspec.Raw(msgspec.json.encode(list(_changes(old, new, ()))))


def changed(data: Json, by: msgspec.Raw) -> Json:
    """A changed copy, which shares with `data` whatever stays the same."""
    for change in _CHANGES.decode(by):
        data = _changed(data, change, 0)
    return data


def _changes(old: Json, new: Json, path: Place) -> Iterator[Change]:
    if _same(old, new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key in old:
            yield from _changes(old[key], new[key], (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and not _is_cell(new):
        yield from _list_changes(old, new, path)
    elif isinstance(old, str) and isinstance(new, str) and len(new) > _SHORT:
        head = _common_start(old, new)
        tail = _common_start(old[head:][::-1], new[head:][::-1])
        yield Change(path, new[head : len(new) - tail], head, tail)
    else:
        yield Change(path, new)


def _common_start(a: str, b: str) -> int:
    return next(
        (at for at, pair in enumerate(zip(a, b, strict=False)) if pair[0] != pair[1]), min(len(a), len(b))
    )


def _is_cell(items: list[Json]) -> bool:
    return len(items) <= 2 and all(isinstance(item, int) for item in items)


def _list_changes(old: list[Json], new: list[Json], path: Place) -> Iterator[Change]:
    """When an item goes or comes, those after it have only moved, and are not written again."""
    if len(old) == len(new):
        unlike = [at for at, (a, b) in enumerate(zip(old, new, strict=True)) if not _same(a, b)]
        if len(unlike) <= max(2, len(old) // 4):
            for at in unlike:
                yield from _changes(old[at], new[at], (*path, at))
            return
    for kind, start, stop, new_start, new_stop in SequenceMatcher(
        None, _texts(old), _texts(new)
    ).get_opcodes():
        paired = 0 if kind == "equal" else min(stop - start, new_stop - new_start)
        for at in range(paired):
            yield from _changes(old[start + at], new[new_start + at], (*path, new_start + at))
        if stop - start != new_stop - new_start:
            yield Change(path, new[new_start + paired : new_stop], new_start + paired, len(old) - stop)


def _texts(items: Sequence[Json]) -> list[bytes]:
    return [msgspec.json.encode(item) for item in items]


def _same(a: Json, b: Json) -> bool:
    # Equal dictionaries may differ in order, and play may depend on that.
    return a is b or (
        a == b and (not isinstance(a, dict | list) or msgspec.json.encode(a) == msgspec.json.encode(b))
    )


def _changed(data: Json, change: Change, depth: int) -> Json:
    if depth < len(change.path):
        key, copy = change.path[depth], data.copy()
        copy[key] = _changed(data[key], change, depth + 1)
        return copy
    if change.head is None:
        return change.value
    return data[: change.head] + change.value + data[len(data) - change.tail :]

"""Typed values from a save's JSON, with every key accounted for: none is dropped, and no default is used."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from game.match.changes import Json
from game.match.packing import Unreadable
from game.match.spec import TheatreSpec
from game.rules.core.contract import Decision

NONSENSE = (
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    ArithmeticError,
    RecursionError,
    StopIteration,
)
"""What rules and migrations raise when they are handed data of the right types that makes no sense."""


def exactly(text: bytes, shape: Any) -> Any:
    """Raises msgspec's errors."""
    value = _decoder(shape).decode(text)
    # What the game wrote comes back letter for letter. Only an edited file is gone through key by key.
    if (again := msgspec.json.encode(value)) != text:
        data = msgspec.json.decode(text)  # a converted file has its keys in another order
        if msgspec.json.decode(again) != data and (misfit := next(_misfits(value, data), "")):
            raise msgspec.ValidationError(misfit)
    return value


def possible_state(spec: TheatreSpec[Any, Any, Any, Any], text: bytes) -> Any:
    """Raises Unreadable."""
    rules = spec.rules
    try:
        state = exactly(text, spec.state)
        flaw = next(rules.flaws(state), None)
        if not flaw and isinstance(pending := rules.pending(state), Decision):
            rules.view(state, pending.side)
    except msgspec.DecodeError as error:
        flaw = str(error)
    except NONSENSE as error:
        flaw = f"its parts do not fit together ({error!r})"
    if flaw:
        raise Unreadable(f"it holds an impossible state: {flaw}")
    return state


@cache
def _decoder(shape: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(shape)


def _misfits(value: object, data: Json, path: str = "$") -> Iterator[str]:
    if isinstance(value, Struct) and isinstance(data, dict):
        fields = dict(zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True))
        known = {*fields, value.__struct_config__.tag_field}
        yield from (f"the key `{key}` is unknown - at `{path}`" for key in data if key not in known)
        yield from (f"the key `{key}` is missing - at `{path}`" for key in fields if key not in data)
        for key, field in fields.items():
            yield from _misfits(field, data[key], f"{path}.{key}")
    elif isinstance(value, Struct | list | tuple | dict):
        items = msgspec.structs.astuple(value) if isinstance(value, Struct) else value
        if len(items) != len(data):
            yield f"there are {len(data)} values, and not {len(items)} - at `{path}`"
        pairs = (
            zip(items.values(), data.values(), strict=True)
            if isinstance(items, dict)
            else zip(items, data, strict=True)
        )
        for at, (item, written) in enumerate(pairs):
            if not isinstance(item, int | str):
                yield from _misfits(item, written, f"{path}[{at}]")

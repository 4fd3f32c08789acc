"""Turns one state after another into JSON data. What has not changed is shared, and not read again."""

from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.match.changes import Json

_WORTH_SPLITTING = 2000
"""In bytes."""
_FIELDS, _ITEMS = msgspec.json.Decoder(dict[str, msgspec.Raw]), msgspec.json.Decoder(list[msgspec.Raw])


class _Part(NamedTuple):
    source: object
    """Its text, or the constant that it was made from."""
    data: Json
    parts: dict[str | int, "_Part"]


class Snapshots:
    def __init__(self, constants: tuple[type, ...] = ()) -> None:
        """A value of one of the `constants`' types never changes, so it is encoded only once."""
        self._constants = constants
        self._last: _Part | None = None

    def take(self, state: object) -> Json:
        self._last = self._of_value(state, self._last)
        return self._last.data

    def _of_value(self, value: object, earlier: _Part | None) -> _Part:
        if isinstance(value, self._constants):
            known = earlier if earlier and earlier.source is value else None
            return known or _Part(value, msgspec.json.decode(msgspec.json.encode(value)), {})
        if not (self._constants and isinstance(value, Struct)) or _is_leaf(value):
            return _of_text(msgspec.json.encode(value), earlier)
        fields = zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True)
        parts: dict[str | int, _Part] = {
            key: self._of_value(field, earlier and earlier.parts.get(key)) for key, field in fields
        }
        if earlier and _is_made_of(earlier, parts):
            return earlier  # or finding that it is unchanged would read its constants
        return _Part(None, {key: part.data for key, part in parts.items()}, parts)


def _is_made_of(whole: _Part, parts: dict[str | int, _Part]) -> bool:
    same_keys = whole.source is None and list(whole.parts) == list(parts)
    return same_keys and all(whole.parts[key] is part for key, part in parts.items())


def _is_leaf(value: Struct) -> bool:
    """Constants are looked for in the plain, changing structs at the top of a state."""
    form = value.__struct_config__
    return form.frozen or form.array_like or form.tag is not None


def _of_text(text: bytes, earlier: _Part | None) -> _Part:
    if earlier and earlier.source == text:
        return earlier
    if len(text) < _WORTH_SPLITTING or not text.startswith((b"{", b"[{")):
        return _Part(text, msgspec.json.decode(text), {})
    is_list, known = text.startswith(b"["), earlier.parts if earlier else {}
    pieces = enumerate(_ITEMS.decode(text)) if is_list else _FIELDS.decode(text).items()
    parts = {key: _of_text(bytes(piece), known.get(key)) for key, piece in pieces}
    data = {key: part.data for key, part in parts.items()}
    return _Part(text, list(data.values()) if is_list else data, parts)

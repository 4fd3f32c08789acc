"""States the keys and tags of saves in `assets/formats/`, as JSON Schema, and compares two schemas."""

import json
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from game.match import migrations
from game.match.changes import Json
from game.match.files import Header
from game.match.migrations.conversion import SCHEMAS
from game.match.record import Step
from game.match.theatres import THEATRES, spec_of

RELEASED = 1
"""The newest format that a release has written. Its schema, and those before it, never change."""

_PARTS = ("state", "command", "event")
_NOT_STATED = ("title", "description", "default", "required")
"""Every key is always written, so none has a default."""


class Difference(NamedTuple):
    record: str
    """By its name in the older schema."""
    what: str
    breaks: bool
    """Data of the older schema may not fit the newer."""


def schema_of_the_code() -> Json:
    shapes = [getattr(spec_of(theatre), part) for theatre in THEATRES for part in _PARTS]
    (header, step, *roots), records = msgspec.json.schema_components([Header, Step, *shapes])
    parts = iter(roots)
    theatres = {theatre: {part: next(parts) for part in _PARTS} for theatre in THEATRES}
    schema = {"header": header, "step": step, "theatres": theatres, "$defs": records}
    schema["$defs"] = {name: _stated(record) for name, record in records.items()}
    return json.loads(json.dumps(schema).replace("game.rules.", ""))


def as_text(data: Json, depth: int = 0, key: str = "") -> str:
    """A line for each key of each record, so that a change of format reads well in a diff."""
    opened = depth < 2 or key == "properties" or (depth == 2 and ("properties" in data or "state" in data))
    if not (isinstance(data, dict) and opened) or (depth > 3):
        return json.dumps(data)
    lines = [f"{' ' * (depth + 1)}{json.dumps(k)}: {as_text(v, depth + 1, k)}" for k, v in data.items()]
    return "{\n" + ",\n".join(lines) + f"\n{' ' * depth}}}"


def differences(old: Json, new: Json) -> list[Difference]:
    """Records are matched by where they are used, so a class may have any name."""
    comparison = _Comparison(old["$defs"], new["$defs"])
    roots = [(name, old[name], new[name]) for name in ("header", "step") if name in old]
    for theatre, parts in old["theatres"].items():
        roots += [(f"{theatre} {part}", parts[part], new["theatres"][theatre][part]) for part in _PARTS]
    return list(dict.fromkeys(found for name, a, b in roots for found in comparison.of(a, b, name, name)))


def _stated(shape: Json) -> Json:
    if isinstance(shape, list):
        return [_stated(part) for part in shape]
    if not isinstance(shape, dict):
        return shape
    return {
        word: {key: _stated(part) for key, part in value.items()} if word == "properties" else _stated(value)
        for word, value in shape.items()
        if word not in _NOT_STATED
    }


class _Comparison:
    def __init__(self, old: Json, new: Json) -> None:
        self._old, self._new = old, new
        self._compared: set[tuple[str, str]] = set()

    def of(self, a: Json, b: Json, record: str, key: str) -> Iterator[Difference]:
        if "anyOf" in a or "anyOf" in b:
            yield from self._of_parts(_branches(a, self._old), _branches(b, self._new), record, key, True)
        elif "$ref" in a and "$ref" in b:
            if (names := (_name(a), _name(b))) not in self._compared:
                self._compared.add(names)
                yield from self.of(self._old[names[0]], self._new[names[1]], names[0], "")
        elif "$ref" in a or "$ref" in b or a.get("type") != b.get("type"):
            yield Difference(record, f"{key} has another type", True)
        else:
            yield from self._of_parts(_parts(a), _parts(b), record, key, False)
            if (before := _bounds(a)) != (after := _bounds(b)):
                yield Difference(record, f"{key} allows {after}, and allowed {before}", not _within(a, b))

    def _of_parts(self, a: Json, b: Json, record: str, key: str, union: bool) -> Iterator[Difference]:
        for part in a | b:
            place = f"{key} {part}".strip()
            if part in a and part in b:
                yield from self.of(a[part], b[part], record, place)
            elif part in a:
                yield Difference(
                    _name(a[part]) if union and "$ref" in a[part] else record, f"{place} is gone", True
                )
            else:
                yield Difference(record, f"{place} is new", not union)


def _name(reference: Json) -> str:
    return str(reference["$ref"].rpartition("/")[2])


def _branches(shape: Json, records: Json) -> dict[str, Json]:
    """By tag, or else by JSON type."""
    if "anyOf" in shape:
        return {name: one for part in shape["anyOf"] for name, one in _branches(part, records).items()}
    record = records[_name(shape)] if "$ref" in shape else shape
    tags = [part.get("enum", ()) for part in record.get("properties", {}).values()]
    return {str(tags[0][0] if tags and len(tags[0]) == 1 else record.get("type", "choice")): shape}


def _parts(shape: Json) -> dict[str, Json]:
    inner = {word: shape[word] for word in ("items", "additionalProperties") if shape.get(word)}
    numbered = {str(at): part for at, part in enumerate(shape.get("prefixItems", ()))}
    return dict(shape.get("properties", {})) | numbered | inner


def _bounds(shape: Json) -> dict[str, Any]:
    return {word: shape[word] for word in ("enum", "minimum", "maximum", "pattern") if word in shape}


def _within(a: Json, b: Json) -> bool:
    far = float("inf")
    return bool(
        ("enum" not in b or set(a.get("enum", [far])) <= set(b["enum"]))
        and b.get("minimum", -far) <= a.get("minimum", -far) <= a.get("maximum", far) <= b.get("maximum", far)
        and b.get("pattern") in (None, a.get("pattern"))
    )


def main() -> int:
    if (version := migrations.current_version()) <= RELEASED:
        print(f"Format {version} is released. Add a migration to {version + 1} first.", file=sys.stderr)
        return 1
    (SCHEMAS / f"save-{version}.json").write_text(as_text(schema_of_the_code()) + "\n", "utf-8", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())

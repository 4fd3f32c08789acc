"""Converts a whole game record by record, finding each record by the schema of the format that it is in."""

from collections.abc import Callable, Mapping
from functools import cache

import msgspec

from game.content.folders import ASSETS
from game.match.changes import Json, changed, difference
from game.match.migrations.sections import Sections

Converter = Callable[[Json], Json]
"""Gets a record whose own parts are already converted. It returns a new one, and changes nothing."""

SCHEMAS = ASSETS / "formats"
_KINDS: dict[type, str] = {dict: "object", list: "array"}
_REMEMBERED_STEPS = 400


@cache
def schema_of(version: int) -> Json:
    return msgspec.json.decode((SCHEMAS / f"save-{version}.json").read_bytes())


def converted(sections: Sections, converters: Mapping[str, Converter]) -> Sections:
    """The state, every earlier state, and every command and event. `converters` go by the schema's names."""
    schema = schema_of(sections.header["version"])
    shapes, walk = schema["theatres"][sections.header["theatre"]], _Walk(schema["$defs"], converters)
    old = msgspec.json.decode(sections.state)
    present = new = walk.convert(old, shapes["state"])
    steps = []
    for number, line in enumerate(reversed(sections.steps), 1):
        if number % _REMEMBERED_STEPS == 0:
            walk.forget()
        step = msgspec.json.decode(line)
        old = changed(old, msgspec.Raw(msgspec.json.encode(step["back"])))
        later, new = new, walk.convert(old, shapes["state"])
        events = {
            side: [walk.convert(event, shapes["event"]) for event in seen]
            for side, seen in step["events"].items()
        }
        command = walk.convert(step["command"], shapes["command"])
        steps.append(
            msgspec.json.encode(step | {"command": command, "events": events, "back": difference(later, new)})
        )
    return sections._replace(state=msgspec.json.encode(present), steps=steps[::-1])


class _Walk:
    """Data that does not fit the schema is passed on as it is, to be refused with its place named."""

    def __init__(self, records: Json, converters: Mapping[str, Converter]) -> None:
        self._records, self._converters = records, converters
        self._done: dict[int, tuple[Json, Json]] = {}
        """By identity, as a state shares nearly all of itself with the next. Each source is kept alive."""

    def forget(self) -> None:
        self._done.clear()

    def convert(self, data: Json, shape: Json) -> Json:
        if type(data) not in _KINDS:
            return data
        if known := self._done.get(id(data)):
            return known[1]
        result = self._converted(data, shape)
        self._done[id(data)] = data, result
        return result

    def _converted(self, data: Json, shape: Json) -> Json:
        if name := shape.get("$ref", "").rpartition("/")[2]:
            record = self._converted(data, self._records[name])
            return self._converters[name](record) if name in self._converters else record
        if "anyOf" in shape:
            return self._converted(data, self._branch(data, shape))
        if shape.get("type") != _KINDS[type(data)]:
            return data
        if keys := shape.get("properties"):
            whole = {
                key: part.get("default") for key, part in keys.items() if key in data or "default" in part
            }
            return {key: self.convert(value, keys.get(key, {})) for key, value in (whole | data).items()}
        if isinstance(data, dict):
            return {
                key: self.convert(item, shape.get("additionalProperties") or {}) for key, item in data.items()
            }
        parts, rest = shape.get("prefixItems", ()), shape.get("items") or {}
        return [self.convert(item, parts[at] if at < len(parts) else rest) for at, item in enumerate(data)]

    def _branch(self, data: Json, union: Json) -> Json:
        if (tags := union.get("discriminator")) and isinstance(data, dict):
            return {"$ref": tags["mapping"].get(data.get(tags["propertyName"]), "")}
        fitting = (one for one in union["anyOf"] if one.get("type", _KINDS[type(data)]) == _KINDS[type(data)])
        return next((one for one in fitting if "enum" not in one), {})

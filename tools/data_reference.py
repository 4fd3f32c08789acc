"""Brings docs/reference/data.md up to the types that data is read into: `python -m tools.data_reference`.

Keys, values and defaults come from the types. Each meaning is written in the page itself, and is kept.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import inspect

from game.content.mods.manifest import MANIFEST, Manifest
from game.content.theatres import DATA_READERS

PAGE = Path(__file__).resolve().parents[1] / "docs" / "reference" / "data.md"
BEGINNING = "<!-- From here on, edit only the meanings: python -m tools.data_reference writes the rest. -->\n"
UNEXPLAINED = "?"

_Meanings = dict[tuple[str, str], str]
"""By heading and key."""


def page(old: str) -> str:
    meanings, lines = _meanings(old), [old.partition(BEGINNING)[0] + BEGINNING]
    for heading, struct in _sections():
        lines.append(f"{heading}\n")
        if struct:
            lines.append("| key | values | default | meaning |\n|---|---|---|---|")
            for key, values, default in dict.fromkeys(_rows(struct, "")):
                lines.append(
                    f"| `{key}` | {values} | {default} | {meanings.get((heading, key), UNEXPLAINED)} |"
                )
            lines.append("")
    return "\n".join(lines)


def _meanings(text: str) -> _Meanings:
    meanings, heading = {}, ""
    for line in text.splitlines():
        if line.startswith("#"):
            heading = line
        elif row := re.fullmatch(r"\| `(.+?)` \|.*\| (.*) \|", line):
            meanings[heading, row[1]] = row[2]
    return meanings


def _sections() -> Iterator[tuple[str, inspect.Type | None]]:
    yield f"## `{MANIFEST}`", inspect.type_info(Manifest)
    for theatre, reader in DATA_READERS.items():
        yield f"## {theatre.title()}", None
        catalogue = inspect.type_info(type(reader.catalogue_with(())))
        assert isinstance(catalogue, inspect.StructType)
        for table in catalogue.fields:
            alike = [one.name for one in catalogue.fields if one.type == table.type]
            if table.name == alike[0]:
                entry = table.type.value_type if isinstance(table.type, inspect.DictType) else table.type
                yield "### " + ", ".join(f"`{theatre}/{name}.toml`" for name in alike), entry
    yield "## Effects", next(_effects(inspect.type_info(type(DATA_READERS["ground"].catalogue_with(())))))


def _effects(kind: inspect.Type) -> Iterator[inspect.Type]:
    match kind:
        case inspect.StructType(fields=fields):
            yield from (found for field in fields for found in _effects(field.type))
        case inspect.VarTupleType(item_type=inspect.UnionType() as union):
            yield union


def _rows(kind: inspect.Type, prefix: str) -> Iterator[tuple[str, str, str]]:
    if isinstance(kind, inspect.UnionType):
        for member in kind.types:
            assert isinstance(member, inspect.StructType)
            yield f'{member.tag_field} = "{member.tag}"', "", ""
            yield from _rows(member, f"{member.tag}: ")
        return
    assert isinstance(kind, inspect.StructType)
    for field in kind.fields:
        key, wanted = prefix + field.name, _without_none(field.type)
        item = wanted.item_type if isinstance(wanted, inspect.VarTupleType) else wanted
        nested = isinstance(item, inspect.StructType) and not item.array_like
        if not (nested and item is wanted and field.required):
            yield key, _values(wanted), "required" if field.required else _default(field.default)
        if nested:
            yield from _rows(item, f"{key}." if item is wanted else f"{key}[].")


def _without_none(kind: inspect.Type) -> inspect.Type:
    return kind.types[0] if isinstance(kind, inspect.UnionType) and kind.includes_none else kind


def _values(kind: inspect.Type) -> str:
    match kind:
        case inspect.IntType():
            return f"{kind.ge} to {kind.le}"
        case inspect.BoolType():
            return "true, false"
        case inspect.StrType():
            return "text"
        case inspect.LiteralType():
            return ", ".join(f"`{value}`" for value in kind.values)
        case inspect.StructType():
            return f"`[{', '.join(field.name for field in kind.fields)}]`" if kind.array_like else "table"
        case inspect.UnionType():
            return "[effect](#effects)"
        case inspect.VarTupleType():
            least = f" of {kind.min_length} or more" if kind.min_length else ""
            return f"list{least}: {_values(kind.item_type)}"
    raise TypeError(f"data files have no way to write {kind}")


def _default(value: object) -> str:
    nothing = value in (None, "", (), msgspec.NODEFAULT) or isinstance(value, msgspec.Struct)
    return "none" if nothing else json.dumps(value).replace('"', "`")


if __name__ == "__main__":
    PAGE.write_text(page(PAGE.read_text(encoding="utf-8")), encoding="utf-8")

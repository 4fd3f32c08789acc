"""Brings docs/reference/data.md up to the types that data is read into: `python -m tools.data_reference`.

Keys, values and defaults come from the types. Each meaning is written in the page itself, and is kept.
"""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec import inspect

from game.content.mods.manifest import MANIFEST, Manifest
from game.content.theatres import DATA_READERS
from game.rules.campaign import cues, voyage
from game.rules.campaign.conditions import Condition
from game.rules.campaign.script import BattlePlan, Script
from game.rules.duel.tricks import Trick
from game.rules.ground.effects import Effect
from game.rules.ground.traits.vocabulary import Passive, Test, Trait

PAGE = Path(__file__).resolve().parents[1] / "docs" / "reference" / "data.md"
BEGINNING = "<!-- From here on, edit only the meanings: python -m tools.data_reference writes the rest. -->\n"
UNEXPLAINED = "?"
_SHARED: dict[str, tuple[str, Any]] = {
    "trait": ("Traits", Trait),
    "test": ("Tests", Test),
    "effect": ("Effects", Effect | Passive),
    "trick": ("Tricks", Trick),
    "trigger": ("Triggers", cues.Trigger),
    "consequence": ("Consequences", cues.Effect),
    "condition": ("Conditions", Condition),
    "answer": ("Answers", cues.Answer),
    "lot": ("Lots", cues.Lot),
    "battle": ("Battles", BattlePlan),
    "ship": ("Ships", cues.DuelShip),
    "recruit": ("Recruits", cues.Recruit),
}
"""What many tables hold is set out once, under a heading of its own."""

_AS_IN_THE_VOYAGE = (voyage.Relic, voyage.Happening, voyage.Captain, voyage.Prize, voyage.Feat)
"""A campaign file's own have the keys of the Voyage's data files."""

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
        elif (row := re.fullmatch(r"\| `(.+?)` \|.*\| (.*) \|", line)) and row[2] != UNEXPLAINED:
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
                heading = "### " + ", ".join(f"`{theatre}/{name}.toml`" for name in alike)
                shared = _shared(entry)
                yield (
                    (f"{heading}\n\nEach entry is a {_values(entry)}.", None) if shared else (heading, entry)
                )
    yield "## Campaign files", inspect.type_info(Script)
    yield from ((f"## {heading}", inspect.type_info(kind)) for heading, kind in _SHARED.values())


def _shared(kind: inspect.Type) -> str | None:
    """What it is called, if it has a section of its own."""
    first = kind.types[0] if isinstance(kind, inspect.UnionType) else kind
    for name, (_, shared) in _SHARED.items():
        if isinstance(first, inspect.StructType) and first.cls in (shared, *get_args(shared)):
            return name
    return None


def _rows(kind: inspect.Type, prefix: str) -> Iterator[tuple[str, str, str]]:
    if not isinstance(kind, inspect.UnionType):
        assert isinstance(kind, inspect.StructType)
        yield from _field_rows(kind.fields, prefix)
        return
    members = [member for member in kind.types if isinstance(member, inspect.StructType)]
    common = [field for field in members[0].fields if all(field in member.fields for member in members)]
    yield from _field_rows(common, prefix)
    for member in members:
        yield f'{prefix}{member.tag_field} = "{member.tag}"', "", ""
        yield from _field_rows([one for one in member.fields if one not in common], f"{prefix}{member.tag}: ")


def _field_rows(fields: Iterable[inspect.Field], prefix: str) -> Iterator[tuple[str, str, str]]:
    for field in fields:
        key, wanted = prefix + field.encode_name, _without_none(field.type)
        item, within = wanted, f"{key}."
        if isinstance(wanted, inspect.VarTupleType):
            item, within = wanted.item_type, f"{key}[]."
        elif isinstance(wanted, inspect.DictType):
            item, within = wanted.value_type, f"{key}.ID."
        table = isinstance(item, inspect.StructType) and not item.array_like
        nested = (table or isinstance(item, inspect.UnionType)) and not _shared(item)
        nested &= not (isinstance(item, inspect.StructType) and item.cls in _AS_IN_THE_VOYAGE)
        if not (nested and item is wanted and field.required):
            yield key, _values(wanted), "required" if field.required else _default(field.default)
        if nested:
            yield from _rows(item, within)


def _without_none(kind: inspect.Type) -> inspect.Type:
    return kind.types[0] if isinstance(kind, inspect.UnionType) and kind.includes_none else kind


def _values(kind: inspect.Type) -> str:
    if name := _shared(kind):
        return f"[{name}](#{_SHARED[name][0].lower()})"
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
            return "table"
        case inspect.DictType():
            return f"table: {_values(kind.value_type)}"
        case inspect.VarTupleType():
            least = f" of {kind.min_length} or more" if kind.min_length else ""
            return f"list{least}: {_values(kind.item_type)}"
    raise TypeError(f"data files have no way to write {kind}")


def _default(value: object) -> str:
    nothing = value in (None, "", (), msgspec.NODEFAULT) or isinstance(value, msgspec.Struct)
    return "none" if nothing else json.dumps(value).replace('"', "`")


if __name__ == "__main__":
    PAGE.write_text(page(PAGE.read_text(encoding="utf-8")), encoding="utf-8")

"""Turns what a TOML file holds into values of the types that are wanted.

msgspec stops at the first fault and words it for programmers. This walks the same types, forgives what
has only one meaning, and reports everything else at once by file and key.
"""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct, inspect

from game.content.layers import LIKE, folded
from game.reading.findings import Findings, Malformed
from game.reading.values import fold, nearest, quoted, suggestion, truth, whole_in_range

References = Mapping[tuple[type[Struct], str], tuple[str, ...]]
"""For each field that names entries, the tables in which they are."""

BROKEN = object()


def fields_of(struct: inspect.Type) -> dict[str, inspect.Field]:
    assert isinstance(struct, inspect.StructType)
    return {field.encode_name: field for field in struct.fields}


def key_below(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name


class Builder:
    """Builds the values of one file. What is at fault is recorded, and comes back as `BROKEN`."""

    def __init__(
        self, file: Path, names: Mapping[str, list[str]], references: References, findings: Findings
    ) -> None:
        self._file = file
        self._names = names
        self._references = references
        self._findings = findings

    def build(self, raw: object, wanted: inspect.Type, key: str, tables: tuple[str, ...] = ()) -> object:
        """`tables` are those in which a text must be the name of an entry."""
        with self._findings.part(self._file, key):
            match wanted:
                case inspect.StructType():
                    return self._struct(raw, wanted, key)
                case inspect.UnionType():
                    return self.build(raw, _variant(raw, wanted), key, tables)
                case inspect.DictType():
                    entries = folded(raw).items()
                    return {
                        name: self.build(one, wanted.value_type, key_below(key, name), tables)
                        for name, one in entries
                    }
                case inspect.VarTupleType():
                    return self._list(raw, wanted, key, tables)
                case inspect.StrType() if tables:
                    return self._name(raw, tables)
                case _:
                    return _plain(raw, wanted)
        return BROKEN

    def _struct(self, raw: object, wanted: inspect.StructType, key: str) -> object:
        fields = fields_of(wanted)
        given = _by_position(raw, fields) if wanted.array_like else folded(raw)
        values = {}
        for name, value in given.items():
            if name in fields:
                tables = self._references.get((wanted.cls, name), ())
                values[name] = self.build(value, fields[name].type, key_below(key, name), tables)
            elif name != wanted.tag_field:
                cure = self._cure_for_key(name, value, fields)
                self._findings.error(self._file, key_below(key, name), f"unknown key; {cure}")
        if missing := [name for name, field in fields.items() if field.required and name not in given]:
            raise Malformed(f"add the missing {'keys' if missing[1:] else 'key'} {', '.join(missing)}")
        values = self._mended(values, fields)
        if BROKEN in values.values():
            return BROKEN
        try:
            return wanted.cls(**{fields[name].name: value for name, value in values.items()})
        except ValueError as error:
            raise Malformed(str(error)) from None

    def _cure_for_key(self, name: str, value: object, fields: Mapping[str, inspect.Field]) -> str:
        """A key that could hold the value, or else the table within this one to which the key belongs."""
        trial = Builder(self._file, {}, {}, Findings())
        fitting = [one for one in fields if trial.build(value, fields[one].type, "") is not BROKEN]
        if name != LIKE and (meant := nearest(name, [*fitting, *[LIKE] * isinstance(value, str)])):
            return f'did you mean "{meant}"?'
        for outer, field in fields.items():
            if isinstance(field.type, inspect.StructType) and name in fields_of(field.type):
                return f'did you mean "{outer}.{name}"?'
        alike = [one for one in fields if name in (one.removesuffix("s"), f"{one}s")]
        return suggestion(name, alike) if alike else f"use one of {', '.join(sorted(fields))}"

    def _mended(self, values: dict[str, object], fields: Mapping[str, inspect.Field]) -> dict[str, object]:
        return values

    def _list(self, raw: object, wanted: inspect.VarTupleType, key: str, tables: tuple[str, ...]) -> object:
        if not isinstance(raw, list):
            raise Malformed(f"it is {quoted(raw)}; make it a list, in [square brackets]")
        if len(raw) < (wanted.min_length or 0):
            raise Malformed(f"the list is too short; give it at least {wanted.min_length}")
        items = tuple(
            self.build(item, wanted.item_type, f"{key}[{at}]", tables) for at, item in enumerate(raw)
        )
        return BROKEN if BROKEN in items else items

    def _name(self, raw: object, tables: tuple[str, ...]) -> str:
        name = fold(_text(raw))
        # A table that could not be read has been reported, and might have held the name.
        if all(table in self._names for table in tables):
            known = [entry for table in tables for entry in self._names[table]]
            if name not in known:
                files = " or ".join(f"{table}.toml" for table in tables)
                raise Malformed(f"{quoted(raw)} is not in {files}; {suggestion(name, known)}")
        return name


class LenientBuilder(Builder):
    def __init__(
        self, file: Path, references: References, findings: Findings, stand_ins: Mapping[str, object]
    ) -> None:
        super().__init__(file, {}, references, findings)
        self._stand_ins = stand_ins

    def build(self, raw: object, wanted: inspect.Type, key: str, tables: tuple[str, ...] = ()) -> object:
        built = super().build(raw, wanted, key, tables)
        if isinstance(built, dict):
            mended = {
                name: self._stand_ins.get(key, one) if one is BROKEN else one for name, one in built.items()
            }
            return BROKEN if BROKEN in mended.values() else mended
        if built is BROKEN and key.endswith("]"):
            return self._stand_ins.get(key.rpartition("[")[0].rpartition(".")[2], BROKEN)
        return built

    def _mended(self, values: dict[str, object], fields: Mapping[str, inspect.Field]) -> dict[str, object]:
        return {name: one for name, one in values.items() if one is not BROKEN or fields[name].required}


def _by_position(raw: object, fields: Mapping[str, inspect.Field]) -> dict[str, object]:
    needed = [name for name, field in fields.items() if field.required]
    if not isinstance(raw, list) or not len(needed) <= len(raw) <= len(fields):
        forms = dict.fromkeys(f"[{', '.join(names)}]" for names in (needed, list(fields)))
        raise Malformed(f"it is {quoted(raw)}; write it as {' or '.join(forms)}")
    return dict(zip(fields, raw, strict=False))


def _variant(raw: object, union: inspect.UnionType) -> inspect.Type:
    """The member of a union that the value's tag chooses. TOML has no way to write None."""
    members = [member for member in union.types if not isinstance(member, inspect.NoneType)]
    if len(members) == 1:
        return members[0]
    structs = {str(member.tag): member for member in members if isinstance(member, inspect.StructType)}
    tag_field = str(next(iter(structs.values())).tag_field)
    tag = folded(raw).get(tag_field)
    if tag is None:
        raise Malformed(f"add the missing key {tag_field}, with one of {', '.join(structs)}")
    if fold(str(tag)) not in structs:
        raise Malformed(f"{tag_field} = {quoted(tag)} is unknown; {suggestion(str(tag), structs)}")
    return structs[fold(str(tag))]


def _plain(raw: object, wanted: inspect.Type) -> object:
    match wanted:
        case inspect.IntType():
            return whole_in_range(raw, "it", wanted.ge, wanted.le)
        case inspect.BoolType():
            if (answer := truth(raw)) is None:
                raise Malformed(f"it is {quoted(raw)}; make it true or false")
            return answer
        case inspect.LiteralType():
            if (choice := fold(_text(raw))) not in wanted.values:
                raise Malformed(f"{quoted(raw)} is unknown; {suggestion(choice, map(str, wanted.values))}")
            return choice
        case inspect.StrType():
            return _text(raw)
    raise TypeError(f"data files have no way to write {wanted}")


def _text(raw: object) -> str:
    if not isinstance(raw, str):
        raise Malformed(f'it is {quoted(raw)}; make it a text, in "quotes"')
    return raw

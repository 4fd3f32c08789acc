"""Turns a folder of TOML files into a typed catalogue, a file for each of its fields.

msgspec stops at the first fault and words it for programmers. This walks the same types, forgives what
has only one meaning, and reports everything else at once by file and key.
"""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct, inspect

from game.tiled.files import find, read_text
from game.tiled.findings import Findings, Malformed
from game.tiled.values import fold, quoted, suggestion, truth, whole_in_range

CatalogueT = TypeVar("CatalogueT", bound=Struct)
References = Mapping[tuple[type[Struct], str], tuple[str, ...]]
"""For each field that names entries, the tables in which they are."""

_BROKEN = object()


def table_files(shape: type[Struct], folder: Path) -> dict[str, Path]:
    """Where each table of a catalogue is, or ought to be."""
    names = shape.__struct_fields__
    return {name: find(f"{name}.toml", folder) or folder / f"{name}.toml" for name in names}


def read_tables(
    shape: type[CatalogueT],
    files: Mapping[str, Path],
    references: References,
    shared_names: tuple[tuple[str, ...], ...],
) -> CatalogueT:
    """The catalogue, or a BadFile. No name may be in two tables of one group of `shared_names`."""
    findings = Findings()
    tables = {}
    for name, file in files.items():
        with findings.part(file):
            tables[name] = _read_toml(file)
    names = {name: [fold(key) for key in table] for name, table in tables.items()}
    built = {}
    for field in _fields(inspect.type_info(shape)).values():
        if field.name in tables:
            builder = _Builder(files[field.name], names, references, findings)
            built[field.name] = builder.build(tables[field.name], field.type, "")
    for group in shared_names:
        owners: dict[str, str] = {}
        for table in group:
            for name in names.get(table, ()):
                if owners.setdefault(name, table) != table:
                    findings.error(files[table], name, f"{owners[name]}.toml has this name too; rename one")
    findings.raise_errors()
    return shape(**built)


def _read_toml(file: Path) -> dict[str, Any]:
    try:
        table = tomllib.loads(read_text(file))
        # Messages quote values, and Python refuses to write out a number of thousands of digits.
        quoted(table)
    except ValueError as error:
        raise Malformed(f"the TOML is broken: {error}") from None
    except RecursionError:
        raise Malformed("the TOML is nested too deeply") from None
    if not table:
        raise Malformed("the file is empty; restore it from a copy")
    return table


def _fields(struct: inspect.Type) -> dict[str, inspect.Field]:
    assert isinstance(struct, inspect.StructType)
    return {field.name: field for field in struct.fields}


def _below(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name


class _Builder:
    """Builds the values of one file. What is at fault is recorded, and comes back as `_BROKEN`."""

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
                    entries = _table(raw).items()
                    return {
                        name: self.build(one, wanted.value_type, _below(key, name)) for name, one in entries
                    }
                case inspect.VarTupleType():
                    return self._list(raw, wanted, key, tables)
                case inspect.StrType() if tables:
                    return self._name(raw, tables)
                case _:
                    return _plain(raw, wanted)
        return _BROKEN

    def _struct(self, raw: object, wanted: inspect.StructType, key: str) -> object:
        fields = _fields(wanted)
        given = _by_position(raw, list(fields)) if wanted.array_like else _table(raw)
        values = {}
        for name, value in given.items():
            if name in fields:
                tables = self._references.get((wanted.cls, name), ())
                values[name] = self.build(value, fields[name].type, _below(key, name), tables)
            elif name != wanted.tag_field:
                self._findings.error(
                    self._file, _below(key, name), f"unknown key; {suggestion(name, fields)}"
                )
        if missing := [name for name, field in fields.items() if field.required and name not in given]:
            raise Malformed(f"add the missing {'keys' if missing[1:] else 'key'} {', '.join(missing)}")
        if _BROKEN in values.values():
            return _BROKEN
        try:
            return wanted.cls(**values)
        except ValueError as error:
            raise Malformed(str(error)) from None

    def _list(self, raw: object, wanted: inspect.VarTupleType, key: str, tables: tuple[str, ...]) -> object:
        if not isinstance(raw, list):
            raise Malformed(f"it is {quoted(raw)}; make it a list, in [square brackets]")
        if len(raw) < (wanted.min_length or 0):
            raise Malformed(f"the list is too short; give it at least {wanted.min_length}")
        items = tuple(
            self.build(item, wanted.item_type, f"{key}[{at}]", tables) for at, item in enumerate(raw)
        )
        return _BROKEN if _BROKEN in items else items

    def _name(self, raw: object, tables: tuple[str, ...]) -> str:
        name = fold(_text(raw))
        # A table that could not be read has been reported, and might have held the name.
        if all(table in self._names for table in tables):
            known = [entry for table in tables for entry in self._names[table]]
            if name not in known:
                files = " or ".join(f"{table}.toml" for table in tables)
                raise Malformed(f"{quoted(raw)} is not in {files}; {suggestion(name, known)}")
        return name


def _table(raw: object) -> dict[str, object]:
    if not isinstance(raw, dict):
        raise Malformed(f"it is {quoted(raw)}; make it a table of keys and values")
    table: dict[str, object] = {}
    for name, value in raw.items():
        if fold(name) in table:
            raise Malformed(f'"{name}" is there twice, in different letter case; remove one')
        table[fold(name)] = value
    return table


def _by_position(raw: object, names: list[str]) -> dict[str, object]:
    if not isinstance(raw, list) or len(raw) != len(names):
        raise Malformed(f"it is {quoted(raw)}; write it as [{', '.join(names)}]")
    return dict(zip(names, raw, strict=True))


def _variant(raw: object, union: inspect.UnionType) -> inspect.Type:
    """The member of a union that the value's tag chooses. TOML has no way to write None."""
    members = [member for member in union.types if not isinstance(member, inspect.NoneType)]
    if len(members) == 1:
        return members[0]
    structs = {str(member.tag): member for member in members if isinstance(member, inspect.StructType)}
    tag_field = str(next(iter(structs.values())).tag_field)
    tag = _table(raw).get(tag_field)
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

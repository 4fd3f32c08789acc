"""Turns a folder of TOML files into a typed catalogue, a file for each of its fields.

msgspec stops at the first fault and words it for programmers. This walks the same types, forgives what
has only one meaning, and reports everything else at once by file and key.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, inspect

from game.content.layers import LIKE, Layers, Table, folded, likened, read_layers, read_toml
from game.tiled.files import find
from game.tiled.findings import Findings, Malformed
from game.tiled.values import fold, quoted, suggestion, truth, whole_in_range

CatalogueT = TypeVar("CatalogueT", bound=Struct)
References = Mapping[tuple[type[Struct], str], tuple[str, ...]]
"""For each field that names entries, the tables in which they are."""

_BROKEN = object()


def table_files(shape: type[Struct], whole: Path, *changes: Path) -> dict[str, list[Path]]:
    """Where each table of a catalogue is or ought to be in the `whole` folder, and its files in the rest."""
    return {
        name: [
            find(f"{name}.toml", whole) or whole / f"{name}.toml",
            *filter(None, (find(f"{name}.toml", folder) for folder in changes)),
        ]
        for name in shape.__struct_fields__
    }


def read_tables(
    shape: type[CatalogueT],
    files: Layers,
    references: References,
    shared_names: tuple[tuple[str, ...], ...],
    borrowed: Mapping[str, list[str]] | None = None,
) -> CatalogueT:
    """The catalogue, or a BadFile that blames each table's last file.

    No name may be in two tables of one group of `shared_names`. `borrowed` has the names in tables of
    another catalogue.
    """
    findings, fields = Findings(), _fields(inspect.type_info(shape))
    tables = {name: table for name in files if (table := read_layers(files[name], findings)) is not None}
    names = {**(borrowed or {}), **{name: [fold(key) for key in table] for name, table in tables.items()}}
    built = {}
    for name, table in tables.items():
        file, wanted = files[name][-1], fields[name].type
        if isinstance(wanted, inspect.DictType):
            alike = [other for other in tables if fields[other].type == wanted]
            kin = {fold(key): entry for other in alike for key, entry in tables[other].items()}
            table = _spelt_out(table, kin, file, findings)
        built[name] = _Builder(file, names, references, findings).build(table, wanted, "")
    for group in shared_names:
        owners: dict[str, str] = {}
        # Changed tables come last, so that it is the newcomer who is asked to give way.
        for other in sorted(group, key=lambda one: len(files[one])):
            for name in names.get(other, ()):
                if owners.setdefault(name, other) != other:
                    findings.error(
                        files[other][-1], name, f"{owners[name]}.toml has this name too; rename one"
                    )
    findings.raise_errors()
    return shape(**built)


def read_struct(shape: type[CatalogueT], table: Table, file: Path) -> CatalogueT:
    """From a file that is a single table. Raises BadFile."""
    findings = Findings()
    built = _Builder(file, {}, {}, findings).build(table, inspect.type_info(shape), "")
    findings.raise_errors()
    assert isinstance(built, shape)
    return built


def salvage_struct(
    shape: type[CatalogueT],
    file: Path,
    findings: Findings,
    references: References,
    stand_ins: Mapping[str, object],
) -> CatalogueT | None:
    """As much as can be made of a file that is a single table, so that checking can go on.

    A faulty key gets its default, and a faulty entry of a list or table the stand-in for that list's name.
    """
    built = _BROKEN
    with findings.part(file):
        builder = _Salvager(file, references, findings, stand_ins)
        built = builder.build(read_toml(file), inspect.type_info(shape), "")
    return built if isinstance(built, shape) else None


def _spelt_out(table: Table, kin: Table, file: Path, findings: Findings) -> Table:
    entries = {}
    for name, entry in table.items():
        with findings.part(file, _below(name, LIKE)):
            entries[name] = likened(entry, kin)
    return entries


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
                    entries = folded(raw).items()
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
        given = _by_position(raw, list(fields)) if wanted.array_like else folded(raw)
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
        values = self._mended(values, fields)
        if _BROKEN in values.values():
            return _BROKEN
        try:
            return wanted.cls(**values)
        except ValueError as error:
            raise Malformed(str(error)) from None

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


class _Salvager(_Builder):
    def __init__(
        self, file: Path, references: References, findings: Findings, stand_ins: Mapping[str, object]
    ) -> None:
        super().__init__(file, {}, references, findings)
        self._stand_ins = stand_ins

    def build(self, raw: object, wanted: inspect.Type, key: str, tables: tuple[str, ...] = ()) -> object:
        built = super().build(raw, wanted, key, tables)
        if isinstance(built, dict):
            mended = {
                name: self._stand_ins.get(key, one) if one is _BROKEN else one for name, one in built.items()
            }
            return _BROKEN if _BROKEN in mended.values() else mended
        if built is _BROKEN and key.endswith("]"):
            return self._stand_ins.get(key.rpartition("[")[0].rpartition(".")[2], _BROKEN)
        return built

    def _mended(self, values: dict[str, object], fields: Mapping[str, inspect.Field]) -> dict[str, object]:
        return {name: one for name, one in values.items() if one is not _BROKEN or fields[name].required}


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

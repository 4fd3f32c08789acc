"""Turns a folder of TOML files into a typed catalogue, a file for each of its fields."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, inspect

from game.content.layers import LIKE, Layers, Table, likened, read_layers, read_toml
from game.content.typed_values import BROKEN, Builder, LenientBuilder, References, fields_of, key_below
from game.reading.findings import Findings
from game.reading.paths import find
from game.reading.values import fold

CatalogueT = TypeVar("CatalogueT", bound=Struct)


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
    findings, fields = Findings(), fields_of(inspect.type_info(shape))
    tables = {name: table for name in files if (table := read_layers(files[name], findings)) is not None}
    names = {**(borrowed or {}), **{name: [fold(key) for key in table] for name, table in tables.items()}}
    built = {}
    for name, table in tables.items():
        file, wanted = files[name][-1], fields[name].type
        if isinstance(wanted, inspect.DictType):
            alike = [other for other in tables if fields[other].type == wanted]
            kin = {fold(key): entry for other in alike for key, entry in tables[other].items()}
            table = _spelt_out(table, kin, file, findings)
        built[name] = Builder(file, names, references, findings).build(table, wanted, "")
    for group in shared_names:
        _check_shared_names({table: names.get(table, []) for table in group}, files, findings)
    findings.raise_errors()
    return shape(**built)


def _check_shared_names(names: Mapping[str, list[str]], files: Layers, findings: Findings) -> None:
    """It is the newcomer who is asked to give way."""

    def newness(table: str, name: str) -> tuple[bool, int]:
        changes = files[table][1:]
        return name in map(fold, read_layers(changes[-1:], Findings()) or ()), len(changes)

    holders = defaultdict[str, list[str]](list)
    for table, own in names.items():
        for name in dict.fromkeys(own):
            holders[name].append(table)
    for name, tables in holders.items():
        if len(tables) > 1:
            owner, *others = sorted(tables, key=partial(newness, name=name))
            for other in others:
                findings.error(files[other][-1], name, f"{owner}.toml has this name too; rename one")


def read_struct(shape: type[CatalogueT], table: Table, file: Path) -> CatalogueT:
    """From a file that is a single table. Raises BadFile."""
    findings = Findings()
    built = Builder(file, {}, {}, findings).build(table, inspect.type_info(shape), "")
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
    built = BROKEN
    with findings.part(file):
        builder = LenientBuilder(file, references, findings, stand_ins)
        built = builder.build(read_toml(file), inspect.type_info(shape), "")
    return built if isinstance(built, shape) else None


def _spelt_out(table: Table, kin: Table, file: Path, findings: Findings) -> Table:
    entries = {}
    for name, entry in table.items():
        with findings.part(file, key_below(name, LIKE)):
            entries[name] = likened(entry, kin)
    return entries

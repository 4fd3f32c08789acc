"""The data files of the chart, read into their catalogue."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import get_args

from game.content.duel.catalogue import load_catalogue as load_armoury
from game.content.folders import DATA
from game.content.tables import References, read_tables, table_files
from game.rules.duel.catalogue import Catalogue as DuelCatalogue
from game.rules.duel.colours import Colour
from game.rules.sea.catalogue import (
    Boon,
    Building,
    Catalogue,
    Hull,
    Needs,
    Skill,
    TaskKind,
    Technology,
    WildKind,
)
from game.rules.sea.land import TASKS
from game.rules.sea.tuning import Tuning, WarTuning
from game.tiled.findings import Findings
from game.tiled.values import quoted, suggestion

_REFERENCES: References = {
    (Tuning, "starting_flag"): ("flags",),
    (WildKind, "flag"): ("flags",),
    (WildKind, "cargo"): ("goods",),
    (Skill, "requires"): ("skills",),
    (Building, "requires"): ("buildings",),
    (Needs, "technology"): ("technologies",),
    (Needs, "resources"): ("resources",),
    (Technology, "requires"): ("technologies",),
    (TaskKind, "technology"): ("technologies",),
    (WarTuning, "captive"): ("troops",),
    (WarTuning, "prize"): ("ships",),
}
_SHARED_NAMES = (("ships", "wild", "troops"), ("ships", "troops", "buildings"))


def load_catalogue(folder: Path = DATA) -> Catalogue:
    """From the `sea` folder inside this one. Raises BadFile with every fault in its files."""
    if folder == DATA:
        return _stock_catalogue()
    return read_catalogue(catalogue_files(folder / "sea"), load_armoury(folder))


def catalogue_files(folder: Path) -> dict[str, Path]:
    """The file of each table, by the table's name, whether or not it exists."""
    return table_files(Catalogue, folder)


def read_catalogue(files: Mapping[str, Path], armoury: DuelCatalogue | None = None) -> Catalogue:
    """Cards and their types are looked up in the `armoury`, which by default is the stock one."""
    catalogue, findings = read_tables(Catalogue, files, _REFERENCES, _SHARED_NAMES), Findings()
    for table, key, names, known in _borrowed_names(catalogue, armoury or load_armoury()):
        for name in names:
            if name not in known:
                findings.error(files[table], key, f"{quoted(name)} is unknown; {suggestion(name, known)}")
    if set(catalogue.tasks) != set(TASKS):
        findings.error(files["tasks"], "", f"it must have exactly these entries: {', '.join(TASKS)}")
    findings.raise_errors()
    return catalogue


def _borrowed_names(
    catalogue: Catalogue, armoury: DuelCatalogue
) -> Iterator[tuple[str, str, tuple[str, ...], list[str]]]:
    """Each list of the duel's names: its table and key, the list, and what it may hold."""
    for table in Catalogue.__struct_fields__:
        entries = getattr(catalogue, table)
        for key, entry in entries.items() if isinstance(entries, dict) else ():
            if isinstance(entry, Hull):
                yield table, f"{key}.cards", entry.cards, list(armoury.cards)
            if isinstance(entry, Boon | Building):
                yield table, f"{key}.types", entry.types, list(armoury.types)
            if isinstance(entry, Boon):
                yield table, f"{key}.colours", entry.colours, list(get_args(Colour))


@cache
def _stock_catalogue() -> Catalogue:
    return read_catalogue(catalogue_files(DATA / "sea"))

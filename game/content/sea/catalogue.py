"""The data files of the chart, read into their catalogue."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from game.content.duel.catalogue import catalogue_with as armoury_with
from game.content.duel.catalogue import load_catalogue as load_armoury
from game.content.folders import DATA
from game.content.layers import Layers
from game.content.mods.stack import Stack, data_folders, in_use, until_data_changes
from game.content.tables import read_tables, table_files
from game.content.typed_values import References
from game.faults import BadFile
from game.reading.findings import Findings
from game.reading.values import quoted, suggestion
from game.rules.duel.catalogue import Catalogue as DuelCatalogue
from game.rules.duel.colours import RING
from game.rules.sea.catalogue import (
    Building,
    CaptainKind,
    Catalogue,
    Equipment,
    Flag,
    Leader,
    Needs,
    ShipKind,
    Skill,
    TaskKind,
    Technology,
    WildKind,
)
from game.rules.sea.contest.tuning import FreePortTuning, PrivateerTuning
from game.rules.sea.diplomacy.deed import ACTS
from game.rules.sea.land import TASKS
from game.rules.sea.tuning import Tuning, WarTuning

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
    (FreePortTuning, "garrison"): ("troops",),
    (PrivateerTuning, "kind"): ("wild",),
    (ShipKind, "cards"): ("cards",),
    (WildKind, "cards"): ("cards",),
    (WildKind, "habit"): ("habits",),
    (Leader, "bust"): ("captains",),
    (Leader, "wants"): ("resources",),
    (CaptainKind, "order"): ("orders",),
    **{(kind, "types"): ("types",) for kind in (Equipment, Skill, Flag, Building)},
}
_BORROWED = ("cards", "types", "orders", "habits")
_SHARED_NAMES = (("ships", "wild", "troops"), ("ships", "troops", "buildings"))


def load_catalogue(folder: Path = DATA) -> Catalogue:
    """The stock data under the mods in use, or else the `sea` folder inside this one. Raises BadFile."""
    if folder == DATA:
        return _current()
    return read_catalogue(catalogue_files(folder / "sea"), load_armoury(folder))


def catalogue_files(*folders: Path) -> Layers:
    return table_files(Catalogue, *folders)


def read_catalogue(files: Layers, armoury: DuelCatalogue | None = None) -> Catalogue:
    """Cards, their types, orders and habits are looked up in the `armoury`, by default the one in use."""
    armoury = armoury or load_armoury()
    return _read(files, {name: list(getattr(armoury, name)) for name in _BORROWED})


def _read(files: Layers, borrowed: Mapping[str, list[str]]) -> Catalogue:
    catalogue, findings = read_tables(Catalogue, files, _REFERENCES, _SHARED_NAMES, borrowed), Findings()
    for table in ("equipment", "skills", "flags"):
        for key, boon in getattr(catalogue, table).items():
            for colour in sorted(set(boon.colours) - set(RING)):
                cure = suggestion(colour, RING)
                findings.error(files[table][-1], f"{key}.colours", f"{quoted(colour)} is unknown; {cure}")
    for table in ("technologies", "buildings", "skills"):
        if circle := _circle(getattr(catalogue, table)):
            cure = f"it goes round in a circle ({', '.join(circle)}); break the circle"
            findings.error(files[table][-1], f"{circle[0]}.requires", cure)
    for table, names in (("tasks", TASKS), ("deeds", ACTS)):
        if set(getattr(catalogue, table)) != set(names):
            findings.error(files[table][-1], "", f"it must have exactly these entries: {', '.join(names)}")
    findings.raise_errors()
    return catalogue


def _circle(entries: Mapping[str, Technology | Building | Skill]) -> list[str]:
    """Entries that can never be had, because each requires the next."""
    needs = {name: entry.requires or () for name, entry in entries.items()}
    try:
        TopologicalSorter(
            {name: [one] if isinstance(one, str) else one for name, one in needs.items()}
        ).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def catalogue_with(mods: Stack) -> Catalogue:
    files = catalogue_files(*data_folders("sea", mods))
    try:
        armoury = armoury_with(mods)
    except BadFile:
        _read(files, {})  # so that its own faults are not hidden behind the duel's
        raise
    return read_catalogue(files, armoury)


@until_data_changes
def _current() -> Catalogue:
    return catalogue_with(in_use())

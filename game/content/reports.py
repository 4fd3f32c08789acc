"""Checks maps, data files and mods without playing them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.content.campaign.reading import check_links, read_campaign
from game.content.folders import DATA
from game.content.layers import Layers
from game.content.map_files import files_in, is_campaign, maps_in
from game.content.mods.archives import as_in_archive, is_archive, unpacked
from game.content.mods.choice import beneath, visit
from game.content.mods.loose_ends import check_loose_ends
from game.content.mods.manifest import MANIFEST, mod_around
from game.content.mods.named_pictures import check_named_pictures
from game.content.mods.vetting import contents, vet
from game.content.theatres import DATA_READERS, MAP_READERS, salvage
from game.content.voyage.inspection import check_seas
from game.content.voyage.seas import with_seas
from game.faults import BadFile, Fault
from game.reading.findings import Findings, Malformed
from game.reading.paths import find, in_order, matching
from game.reading.values import fold, suggestion
from game.words import counted


@dataclass(frozen=True)
class Report:
    path: Path
    errors: tuple[Fault, ...]
    warnings: tuple[Fault, ...] = ()
    summary: str = ""
    reading: dict[str, object] = field(default_factory=dict)
    """For a map that could be read, even one with errors."""
    unpacked: Path | None = None
    """Where it can be read, if its `path` is in a zip."""


def reports(path: Path, seed: int = 1) -> Iterator[Report]:
    """One for a file, and for a folder one for each mod, each map and each other folder of data in it.

    A campaign's generated seas are those of the `seed`.
    """
    if is_archive(path):
        yield from _archive_reports(path, seed)
        return
    if not _is_folder(path):
        if path.suffix.lower() != ".toml":
            yield _map_report(path)
        elif is_campaign(path):
            yield _campaign_report(path, seed)
        elif (mod := mod_around(path)) and find(path.name, path.parent):
            yield replace(_mod_report(mod), path=path)
        else:
            yield _data_file_report(path)
        return
    files = files_in(path)
    mods = {file.parent for file in files if fold(file.name) == MANIFEST}
    if not mods and (mod := mod_around(path)):
        mods = {mod}
    tables = {table for theatre in DATA_READERS for table in _stock_files(theatre)}
    named = (file for file in files if file.suffix.lower() == ".toml" and fold(file.stem) in tables)
    data = {file.parent for file in named if not mod_around(file)}
    maps, campaigns = maps_in(path), list(filter(is_campaign, files))
    yield from map(_mod_report, in_order(mods))
    yield from map(_data_folder_report, in_order(data))
    yield from map(_map_report, maps)
    yield from (_campaign_report(file, seed) for file in campaigns)
    if not (mods or data or maps or campaigns):
        yield Report(
            path, (Fault(str(path), "the folder holds no map (.tmx, .tmj) and no data file (.toml)"),)
        )


def _is_folder(path: Path) -> bool:
    """What cannot even be looked at is left for the file reader to explain."""
    try:
        return path.is_dir()
    except OSError:
        return False


def _mod_report(folder: Path) -> Report:
    below, loose_ends = beneath(folder), Findings()
    findings = vet(folder, below)
    check_loose_ends(folder, below, loose_ends)
    return Report(folder, findings.errors, findings.warnings + loose_ends.warnings, contents(folder))


def _archive_reports(archive: Path, seed: int) -> Iterator[Report]:
    try:
        folder = unpacked(archive)
    except BadFile as error:
        yield Report(archive, error.faults)
        return
    for report in reports(folder, seed):
        errors, warnings = (
            tuple(as_in_archive(fault, archive, folder) for fault in faults)
            for faults in (report.errors, report.warnings)
        )
        place = archive / report.path.relative_to(folder)
        yield replace(report, path=place, errors=errors, warnings=warnings, unpacked=report.path)


def _map_report(path: Path) -> Report:
    findings, summary, reading = Findings(), "", {}
    with findings.part(path):
        visit(path)
        loaded = salvage(path, findings)
        reader = MAP_READERS[loaded.theatre]
        summary, reading = (
            reader.summary(loaded.scenario),
            {"theatre": loaded.theatre, **reader.reading(loaded.scenario)},
        )
        if not findings.errors:
            check_links(loaded, findings)
    return Report(path, findings.errors, findings.warnings, summary, reading)


def _campaign_report(file: Path, seed: int) -> Report:
    findings = Findings()
    with findings.part(file):
        visit(file)
        loaded = read_campaign(file, findings)
        script = loaded.scenario.story.script
        parts = counted(len(script.chapters), "chapter"), counted(len(script.battles), "battle")
        reading: dict[str, object] = {
            "theatre": "campaign",
            "chapters": [*script.chapters],
            "battles": [*script.battles],
        }
        summary, story = f"{script.title}: {', '.join(parts)}", with_seas(loaded.scenario, seed).story
        if seas := [one.sea for one in story.crossings.values()]:
            check_seas(story, file, findings)
            reading["seas"] = seas
            summary += f"; seed {seed} crosses {', '.join(story.script.seas[one].name for one in seas)}"
        return Report(file, findings.errors, loaded.warnings, summary, reading)
    return Report(file, findings.errors, findings.warnings)


def _data_folder_report(folder: Path) -> Report:
    theatre = _theatre_of(folder)
    findings, files = Findings(), DATA_READERS[theatre].catalogue_files(folder)
    with findings.part(folder):
        DATA_READERS[theatre].read_catalogue(files)
    for file in matching(folder, "[!.]*.toml"):
        if fold(file.stem) not in files:
            findings.warn(file, "", _not_a_table(file, theatre))
        else:
            check_named_pictures(theatre, file, (), findings)
    return Report(folder, findings.errors, findings.warnings)


def _data_file_report(file: Path) -> Report:
    """Its names may refer to the tables beside it, or to the stock ones where there are none."""
    theatre = _theatre_of(file.parent, fold(file.stem))
    findings, stock, reader = Findings(), _stock_files(theatre), DATA_READERS[theatre]
    with findings.part(file):
        if fold(file.stem) not in stock:
            raise Malformed(_not_a_table(file, theatre))
        beside = {
            name: paths
            for name, paths in reader.catalogue_files(file.parent).items()
            if find(paths[0].name, file.parent)
        }
        reader.read_catalogue({**stock, **beside, fold(file.stem): [file]})
        check_named_pictures(theatre, file, (), findings)
    return Report(file, findings.errors, findings.warnings)


def _theatre_of(folder: Path, table: str = "") -> str:
    """The theatre that the folder is named after, or else the one whose tables it has most of."""

    def likeness(theatre: str) -> tuple[bool, bool, int]:
        files = _stock_files(theatre)
        present = sum(bool(find(path.name, folder)) for path, *_ in files.values())
        return fold(folder.absolute().name) == theatre, table in files, present

    return max(DATA_READERS, key=likeness)


def _stock_files(theatre: str) -> Layers:
    return DATA_READERS[theatre].catalogue_files(DATA / theatre)


def _not_a_table(file: Path, theatre: str) -> str:
    names = [path.name for path, *_ in _stock_files(theatre).values()]
    return f"the game reads no data file of this name; {suggestion(file.name, names)}"

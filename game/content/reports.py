"""Checks maps and data files without playing them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.content.catalogue import catalogue_files, load_catalogue, read_catalogue
from game.content.folders import DATA
from game.content.ground.load import salvage_ground
from game.content.map_files import files_in, maps_in
from game.faults import Fault
from game.rules.ground.scenario import Scenario
from game.tiled.files import find
from game.tiled.findings import Findings, Malformed
from game.tiled.values import fold, suggestion


@dataclass(frozen=True)
class Report:
    path: Path
    errors: tuple[Fault, ...]
    warnings: tuple[Fault, ...] = ()
    scenario: Scenario | None = None
    """For a map that could be read, even one with errors."""


def reports(path: Path) -> Iterator[Report]:
    """One for a file, and for a folder one for each map and each folder of data in it."""
    if not _is_folder(path):
        yield _data_file_report(path) if path.suffix.lower() == ".toml" else _map_report(path)
        return
    tables = _stock_files()
    data = {
        file.parent for file in files_in(path) if file.suffix.lower() == ".toml" and fold(file.stem) in tables
    }
    maps = maps_in(path)
    yield from map(_data_folder_report, sorted(data))
    yield from map(_map_report, maps)
    if not data and not maps:
        yield Report(
            path, (Fault(str(path), "the folder holds no map (.tmx, .tmj) and no data file (.toml)"),)
        )


def _is_folder(path: Path) -> bool:
    """What cannot even be looked at is left for the file reader to explain."""
    try:
        return path.is_dir()
    except OSError:
        return False


def _map_report(path: Path) -> Report:
    findings, scenario = Findings(), None
    with findings.part(path):
        scenario = salvage_ground(path, load_catalogue(), findings).scenario
    return Report(path, findings.errors, findings.warnings, scenario)


def _data_folder_report(folder: Path) -> Report:
    findings, files = Findings(), catalogue_files(folder)
    with findings.part(folder):
        read_catalogue(files)
    for file in sorted(folder.glob("[!.]*.toml")):
        if fold(file.stem) not in files:
            findings.warn(file, "", _not_a_table(file))
    return Report(folder, findings.errors, findings.warnings)


def _data_file_report(file: Path) -> Report:
    """Its names may refer to the tables beside it, or to the stock ones where there are none."""
    findings, stock = Findings(), _stock_files()
    with findings.part(file):
        if fold(file.stem) not in stock:
            raise Malformed(_not_a_table(file))
        beside = {
            name: path for name, path in catalogue_files(file.parent).items() if find(path.name, file.parent)
        }
        read_catalogue({**stock, **beside, fold(file.stem): file})
    return Report(file, findings.errors)


def _stock_files() -> dict[str, Path]:
    return catalogue_files(DATA / "ground")


def _not_a_table(file: Path) -> str:
    names = [path.name for path in _stock_files().values()]
    return f"the game reads no data file of this name; {suggestion(file.name, names)}"

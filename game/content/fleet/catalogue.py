"""The data files of fleet battles, read into their catalogue."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game.content.folders import DATA
from game.content.tables import References, read_tables, table_files
from game.rules.fleet.catalogue import Catalogue, Model
from game.rules.fleet.classes import CLASSES
from game.rules.fleet.register import unratable
from game.tiled.findings import Findings
from game.tiled.values import suggestion

_REFERENCES: References = {(Model, "faction"): ("factions",)}


def load_catalogue(folder: Path = DATA) -> Catalogue:
    """From the `fleet` folder inside this one. Raises BadFile with every fault in its files."""
    return _stock_catalogue() if folder == DATA else read_catalogue(catalogue_files(folder / "fleet"))


def catalogue_files(folder: Path) -> dict[str, Path]:
    """The file of each table, by the table's name, whether or not it exists."""
    return table_files(Catalogue, folder)


def read_catalogue(files: Mapping[str, Path]) -> Catalogue:
    catalogue = read_tables(Catalogue, files, _REFERENCES, ())
    findings = Findings()
    for name in catalogue.yardsticks:
        if name not in CLASSES:
            findings.error(files["yardsticks"], name, f"unknown class; {suggestion(name, CLASSES)}")
    for name, model in catalogue.models.items():
        if model.ship_class not in catalogue.yardsticks:
            findings.error(files["yardsticks"], "", f"add the missing key {model.ship_class}")
            continue
        for key, number, covered in unratable(catalogue, model):
            cure = f"make it {covered.least} to {covered.most}, as a {model.ship_class}'s ratings cover"
            findings.error(files["models"], f"{name}.{key}", f"it is {number}; {cure}")
    ships = [model for model in catalogue.models.values() if not CLASSES[model.ship_class].bay]
    for name in catalogue.factions:
        if all(ship.faction != name for ship in ships):
            findings.error(files["factions"], name, "it has no ship; give it a corvette or something larger")
    findings.raise_errors()
    return catalogue


@cache
def _stock_catalogue() -> Catalogue:
    return read_catalogue(catalogue_files(DATA / "fleet"))

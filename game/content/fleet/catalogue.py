"""The data files of fleet battles, read into their catalogue."""

from pathlib import Path

from game.content.folders import DATA
from game.content.layers import Layers
from game.content.mods.stack import Stack, data_folders, in_use, until_data_changes
from game.content.tables import read_tables, table_files
from game.content.typed_values import References
from game.reading.findings import Findings
from game.reading.values import suggestion
from game.rules.fleet.catalogue import Catalogue, Model
from game.rules.fleet.classes import CLASSES
from game.rules.fleet.register import unratable

_REFERENCES: References = {(Model, "faction"): ("factions",)}


def load_catalogue(folder: Path = DATA) -> Catalogue:
    """The stock data under the mods in use, or else the `fleet` folder inside this one. Raises BadFile."""
    return _current() if folder == DATA else read_catalogue(catalogue_files(folder / "fleet"))


def catalogue_files(*folders: Path) -> Layers:
    return table_files(Catalogue, *folders)


def read_catalogue(files: Layers) -> Catalogue:
    # A whole set of data may do without commanders.
    files = {name: paths for name, paths in files.items() if name != "commanders" or paths[0].exists()}
    catalogue = read_tables(Catalogue, files, _REFERENCES, ())
    findings = Findings()
    for name in catalogue.yardsticks:
        if name not in CLASSES:
            findings.error(files["yardsticks"][-1], name, f"unknown class; {suggestion(name, CLASSES)}")
    for name, model in catalogue.models.items():
        if model.ship_class not in catalogue.yardsticks:
            findings.error(files["yardsticks"][-1], "", f"add the missing key {model.ship_class}")
            continue
        for key, number, covered in unratable(catalogue, model):
            cure = f"make it {covered.least} to {covered.most}, as a {model.ship_class}'s ratings cover"
            findings.error(files["models"][-1], f"{name}.{key}", f"it is {number}; {cure}")
    ships = [model for model in catalogue.models.values() if not CLASSES[model.ship_class].bay]
    for name in catalogue.factions:
        if all(ship.faction != name for ship in ships):
            findings.error(
                files["factions"][-1], name, "it has no ship; give it a corvette or something larger"
            )
    findings.raise_errors()
    return catalogue


def catalogue_with(mods: Stack) -> Catalogue:
    return read_catalogue(catalogue_files(*data_folders("fleet", mods)))


@until_data_changes
def _current() -> Catalogue:
    return catalogue_with(in_use())

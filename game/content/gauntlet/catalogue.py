"""The data files of the gauntlet, read into their catalogue."""

from pathlib import Path

from game.content.duel.catalogue import catalogue_with as armoury_with
from game.content.duel.catalogue import load_catalogue as load_armoury
from game.content.folders import DATA
from game.content.layers import Layers
from game.content.mods.stack import Stack, data_folders, in_use, until_data_changes
from game.content.tables import read_tables, table_files
from game.content.typed_values import References
from game.faults import BadFile, Fault
from game.rules.duel.catalogue import Catalogue as DuelCatalogue
from game.rules.gauntlet.catalogue import MOST_STAGES, GauntletCatalogue, GauntletSkill, GauntletStage

_REFERENCES: References = {(GauntletStage, "rivals"): ("rivals",), (GauntletSkill, "types"): ("types",)}


def load_catalogue(folder: Path = DATA) -> GauntletCatalogue:
    """The stock data under the mods in use, or else the `gauntlet` folder inside this one. Raises BadFile."""
    if folder == DATA:
        return _current()
    return read_catalogue(catalogue_files(folder / "gauntlet"), load_armoury(folder))


def catalogue_files(*folders: Path) -> Layers:
    return table_files(GauntletCatalogue, *folders)


def read_catalogue(files: Layers, armoury: DuelCatalogue | None = None) -> GauntletCatalogue:
    """Rivals and types of card are looked up in the `armoury`, by default the one in use."""
    armoury = armoury or load_armoury()
    borrowed = {"rivals": list(armoury.rivals), "types": list(armoury.types)}
    catalogue = read_tables(GauntletCatalogue, files, _REFERENCES, (), borrowed)
    if not 1 <= len(catalogue.stages) <= MOST_STAGES:
        cure = f"there are {len(catalogue.stages)} stages; the road takes 1 to {MOST_STAGES}"
        raise BadFile(Fault(str(files["stages"][-1]), cure))
    return catalogue


def catalogue_with(mods: Stack) -> GauntletCatalogue:
    return read_catalogue(catalogue_files(*data_folders("gauntlet", mods)), armoury_with(mods))


@until_data_changes
def _current() -> GauntletCatalogue:
    return catalogue_with(in_use())

"""The data files of duels, read into their catalogue."""

from pathlib import Path

from game.content.folders import DATA
from game.content.layers import Layers
from game.content.mods.stack import Stack, data_folders, in_use, until_data_changes
from game.content.tables import read_tables, table_files
from game.content.typed_values import References
from game.rules.duel.catalogue import Boost, CardKind, Catalogue, Rival

_REFERENCES: References = {
    (CardKind, "type"): ("types",),
    (Boost, "type"): ("types",),
    (Rival, "cards"): ("cards",),
    (Rival, "order"): ("orders",),
    (Rival, "habit"): ("habits",),
}


def load_catalogue(folder: Path = DATA) -> Catalogue:
    """The stock data under the mods in use, or else the `duel` folder inside this one. Raises BadFile."""
    return _current() if folder == DATA else read_catalogue(catalogue_files(folder / "duel"))


def catalogue_files(*folders: Path) -> Layers:
    return table_files(Catalogue, *folders)


def read_catalogue(files: Layers) -> Catalogue:
    return read_tables(Catalogue, files, _REFERENCES, ())


def catalogue_with(mods: Stack) -> Catalogue:
    return read_catalogue(catalogue_files(*data_folders("duel", mods)))


@until_data_changes
def _current() -> Catalogue:
    return catalogue_with(in_use())

"""The data files of duels, read into their catalogue."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game.content.folders import DATA
from game.content.tables import References, read_tables, table_files
from game.rules.duel.catalogue import Boost, CardKind, Catalogue, Rival

_REFERENCES: References = {
    (CardKind, "type"): ("types",),
    (Boost, "type"): ("types",),
    (Rival, "cards"): ("cards",),
}


def load_catalogue(folder: Path = DATA) -> Catalogue:
    """From the `duel` folder inside this one. Raises BadFile with every fault in its files."""
    return _stock_catalogue() if folder == DATA else read_catalogue(catalogue_files(folder / "duel"))


def catalogue_files(folder: Path) -> dict[str, Path]:
    return table_files(Catalogue, folder)


def read_catalogue(files: Mapping[str, Path]) -> Catalogue:
    return read_tables(Catalogue, files, _REFERENCES, ())


@cache
def _stock_catalogue() -> Catalogue:
    return read_catalogue(catalogue_files(DATA / "duel"))

"""The data files of ground battles, read into their catalogue."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game.content.folders import DATA
from game.content.tables import References, read_tables, table_files
from game.rules.ground.catalogue import Catalogue, Kind, Weapon
from game.rules.ground.effects import Afflict, Cure
from game.rules.ground.tuning import FieldTuning

_REFERENCES: References = {
    (Weapon, "type"): ("weapon_types",),
    (Kind, "weapons"): ("weapons",),
    (Kind, "armours"): ("armours",),
    (Kind, "spells"): ("spells",),
    (Kind, "pack"): ("bombs", "items"),
    (Kind, "perks"): ("perks",),
    (Afflict, "condition"): ("conditions",),
    (Cure, "condition"): ("conditions",),
    (FieldTuning, "fire_condition"): ("conditions",),
    (FieldTuning, "blasted_terrain"): ("terrains",),
    (FieldTuning, "flood_terrain"): ("terrains",),
}
_SHARED_NAMES = (("heroes", "enemies"), ("spells", "bombs", "items"))


def load_catalogue(folder: Path = DATA) -> Catalogue:
    """From the `ground` folder inside this one. Raises BadFile with every fault in its files."""
    return _stock_catalogue() if folder == DATA else read_catalogue(catalogue_files(folder / "ground"))


def catalogue_files(folder: Path) -> dict[str, Path]:
    """The file of each table, by the table's name, whether or not it exists."""
    return table_files(Catalogue, folder)


def read_catalogue(files: Mapping[str, Path]) -> Catalogue:
    return read_tables(Catalogue, files, _REFERENCES, _SHARED_NAMES)


@cache
def _stock_catalogue() -> Catalogue:
    return read_catalogue(catalogue_files(DATA / "ground"))

"""The data files of ground battles, read into their catalogue."""

from pathlib import Path

from game.content.folders import DATA
from game.content.layers import Layers
from game.content.mods.stack import Stack, data_folders, in_use, until_data_changes
from game.content.tables import read_tables, table_files
from game.content.typed_values import References
from game.reading.findings import Findings
from game.rules.ground.catalogue import (
    Catalogue,
    Collapse,
    ConditionKind,
    Handling,
    HeroBuild,
    Kind,
    Perk,
    Terrain,
    Trinket,
    Weapon,
)
from game.rules.ground.effects import Afflict, Cure, Flood, Summon
from game.rules.ground.traits.vocabulary import Resist, Standing, Under
from game.rules.ground.tuning import FieldTuning

REFERENCES: References = {
    (Weapon, "type"): ("weapon_types",),
    (Kind, "weapons"): ("weapons",),
    (Kind, "armours"): ("armours",),
    (Kind, "spells"): ("spells",),
    (Kind, "pack"): ("bombs", "items"),
    (Kind, "perks"): ("perks",),
    (Kind, "builds"): ("builds",),
    (HeroBuild, "perks"): ("perks",),
    (HeroBuild, "afterwards"): ("perks",),
    (HeroBuild, "gear"): ("weapons", "armours", "trinkets"),
    (Perk, "pack"): ("bombs", "items"),
    (Perk, "spells"): ("spells",),
    (ConditionKind, "spells"): ("spells",),
    (ConditionKind, "withholds"): ("spells",),
    (Trinket, "spells"): ("spells",),
    (Summon, "kind"): ("enemies", "heroes"),
    (Standing, "terrains"): ("terrains",),
    (Under, "condition"): ("conditions",),
    (Resist, "condition"): ("conditions",),
    (Afflict, "condition"): ("conditions",),
    (Cure, "condition"): ("conditions",),
    (Flood, "terrain"): ("terrains",),
    (Collapse, "into"): ("terrains",),
    (Terrain, "breaks_into"): ("terrains",),
    (Terrain, "freezes_into"): ("terrains",),
    (Handling, "leaves"): ("obstacles",),
    (FieldTuning, "fire_condition"): ("conditions",),
    (FieldTuning, "blasted_terrain"): ("terrains",),
    (FieldTuning, "flood_terrain"): ("terrains",),
}
_SHARED_NAMES = (("heroes", "enemies"), ("spells", "bombs", "items"))


def load_catalogue(folder: Path = DATA) -> Catalogue:
    """The stock data under the mods in use, or else the `ground` folder inside this one. Raises BadFile."""
    return _current() if folder == DATA else read_catalogue(catalogue_files(folder / "ground"))


def catalogue_files(*folders: Path) -> Layers:
    return table_files(Catalogue, *folders)


def read_catalogue(files: Layers) -> Catalogue:
    catalogue, findings = read_tables(Catalogue, files, REFERENCES, _SHARED_NAMES), Findings()
    for table in ("spells", "bombs", "items"):
        for name in filter(catalogue.handling, getattr(catalogue, table)):
            findings.error(files[table][-1], name, "a device in obstacles.toml has this name too; rename one")
    for name in (name for name, one in catalogue.terrains.items() if one.erupts or one.collapses):
        if name in catalogue.spells | catalogue.bombs | catalogue.items or catalogue.handling(name):
            fault = "it erupts or collapses, and a spell, bomb, item or device has this name too; rename one"
            findings.error(files["terrains"][-1], name, fault)
    findings.raise_errors()
    return catalogue


def catalogue_with(mods: Stack) -> Catalogue:
    return read_catalogue(catalogue_files(*data_folders("ground", mods)))


@until_data_changes
def _current() -> Catalogue:
    return catalogue_with(in_use())

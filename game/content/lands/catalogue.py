"""The data files of lands, read into their catalogue."""

from collections.abc import Iterator
from pathlib import Path

from game.content.ground import catalogue as ground
from game.content.lands import files as places
from game.content.lands.kinds import (
    MOVING_SURFACES,
    SIDES_OF_A_FACE,
    STILL_SURFACES,
    Land,
    LandCatalogue,
    Outskirts,
    Patch,
)
from game.content.layers import Layers
from game.content.mods.stack import Stack, data_folders, in_use, until_data_changes
from game.content.tables import read_tables, table_files
from game.content.typed_values import References
from game.reading.findings import Findings
from game.reading.values import quoted, suggestion
from game.tiled.reader import read_tileset
from game.tiled.tile_names import names_of

_REFERENCES: References = {
    **{(Land, key): ("surfaces",) for key in ("looks", "crater", "frost", "beyond")},
    (Land, "climate"): ("climates",),
    (Land, "sea"): ("terrains",),
    (Land, "terrains"): ("terrains",),
    (Patch, "terrain"): ("terrains",),
    (Patch, "on"): ("terrains",),
    (Outskirts, "on"): ("terrains",),
}
STOCK_SHEETS = ("terrain", "props", "props-large")
"""Every land has these tilesets, after its own."""


@until_data_changes
def load_catalogue() -> LandCatalogue:
    """The stock data under the mods in use, which were vetted when they were switched on. Raises BadFile."""
    return _tables(catalogue_files(*data_folders("lands", in_use())), list(ground.load_catalogue().terrains))


def catalogue_files(*folders: Path) -> Layers:
    return table_files(LandCatalogue, *folders)


def read_catalogue(files: Layers, mods: Stack | None = None) -> LandCatalogue:
    """With every name looked up, among the files of these mods or else of those in use."""
    mods = in_use() if mods is None else mods
    terrains = list(ground.catalogue_with(mods).terrains)
    catalogue, findings = _tables(files, terrains), Findings()
    for name, surface in catalogue.surfaces.items():
        faces = (("face", surface.face), ("foot", surface.foot))
        pictures = [
            (f"{name}.{key}", f"{face}_{side}") for key, face in faces if face for side in SIDES_OF_A_FACE
        ]
        for key, picture in ((name, name), *pictures):
            place = places.surface_place(picture)
            if picture not in (*STILL_SURFACES, *MOVING_SURFACES) and not places.asset(place, mods):
                findings.error(files["surfaces"][-1], key, f"there is no {place}; put it there")
    for name, land in catalogue.lands.items():
        with findings.part(files["lands"][-1], name):
            for key, fault in _faults(land, terrains, mods):
                findings.error(files["lands"][-1], f"{name}.{key}", fault)
    findings.raise_errors()
    return catalogue


def catalogue_with(mods: Stack) -> LandCatalogue:
    return read_catalogue(catalogue_files(*data_folders("lands", mods)), mods)


def tilesets_of(land: Land, mods: Stack) -> list[Path]:
    """Its own, and then the stock ones."""
    names = (*land.tilesets, *STOCK_SHEETS)
    return list(filter(None, (places.asset(places.tileset_place(name), mods) for name in names)))


def _tables(files: Layers, terrains: list[str]) -> LandCatalogue:
    return read_tables(LandCatalogue, files, _REFERENCES, (), {"terrains": terrains})


def _faults(land: Land, terrains: list[str], mods: Stack) -> Iterator[tuple[str, str]]:
    wanted = [("theme", places.theme_place(land.theme))]
    wanted += [("ambience", places.ambience_place(land.ambience))] * bool(land.ambience)
    wanted += [("tilesets", places.tileset_place(name)) for name in land.tilesets]
    missing = [(key, place) for key, place in wanted if not places.asset(place, mods)]
    for key, place in missing:
        ending = Path(place).suffix
        cure = f"write the name without {ending}" if place.endswith(ending * 2) else "put it there"
        yield key, f"there is no {place}; {cure}"
    for key, table in (("looks", land.looks), ("terrains", land.terrains)):
        for name in (name for name in table if name not in terrains):
            yield f"{key}.{name}", f"{quoted(name)} is not in terrains.toml; {suggestion(name, terrains)}"
    named = [
        *((f"terrains.{old}", new) for old, new in land.terrains.items() if new in terrains),
        *((f"patches[{at}].terrain", patch.terrain) for at, patch in enumerate(land.patches)),
        *((f"props.{old}", new) for old, news in land.props.items() for new in (old, *news)),
        *((f"outskirts[{at}].props", new) for at, one in enumerate(land.outskirts) for new in one.props),
    ]
    if named and "tilesets" not in dict(missing):
        tiles = (tile for file in tilesets_of(land, mods) for tile in read_tileset(file).tiles.values())
        shown = {name for tile in tiles for name in names_of(tile)}
        shown |= {name.removesuffix("-x") for name in shown}
        for key, name in named:
            if name not in shown:
                yield key, f"no tile of its tilesets shows {quoted(name)}; {suggestion(name, sorted(shown))}"

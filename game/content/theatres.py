"""Loads a map or data of whichever theatre it is for."""

from pathlib import Path
from typing import Any, Protocol

from game.content.duel import catalogue as duel_data
from game.content.fleet import catalogue as fleet_data
from game.content.fleet import theatre as fleet_maps
from game.content.folders import MAPS, TILESETS
from game.content.form import Form
from game.content.gauntlet import catalogue as gauntlet_data
from game.content.ground import catalogue as ground_data
from game.content.ground import theatre as ground_maps
from game.content.lands import catalogue as land_data
from game.content.layers import Layers
from game.content.loaded import LAST_IN_MENU, LoadedMap
from game.content.map_files import maps_in
from game.content.mods.stack import Stack, in_use, tilesets_of
from game.content.sea import catalogue as sea_data
from game.content.sea import theatre as sea_maps
from game.content.voyage import catalogue as voyage_data
from game.faults import BadFile
from game.reading.findings import Findings, blaming
from game.tiled.footprints import check_zones
from game.tiled.model import ImageLayer, TiledMap
from game.tiled.places import layer_place
from game.tiled.reader import salvage_map

LARGEST_MAP = 256
_ZONES = ("deploy", "goal", "side_goal", "safe", "breach")


class MapReader(Protocol):
    """A theatre's `theatre` module."""

    def interpret(self, tiled: TiledMap, findings: Findings) -> Any:
        """As much of a scenario as can be made, with the data in use. Faults go into the `findings`."""

    def summary(self, scenario: Any) -> str:
        """One line for `check`."""

    def reading(self, scenario: Any) -> dict[str, object]:
        """For `check --json`: width, height, elevation, terrain, obstacles, units and deploy."""


class DataReader(Protocol):
    """A theatre's `catalogue` module."""

    def catalogue_files(self, *folders: Path) -> Layers: ...

    def read_catalogue(self, files: Layers) -> object: ...

    def catalogue_with(self, mods: Stack) -> object:
        """The stock data under these mods. Raises BadFile with every fault."""


MAP_READERS: dict[str, MapReader] = {
    "ground": ground_maps,
    "sea": sea_maps,
    "fleet": fleet_maps,
}
DATA_READERS: dict[str, DataReader] = {
    "ground": ground_data,
    "duel": duel_data,
    "sea": sea_data,
    "fleet": fleet_data,
    "gauntlet": gauntlet_data,
    "lands": land_data,
    "voyage": voyage_data,
}


def shipped_maps(theatre: str) -> list[Path]:
    """By file name. The menu's order is each loaded map's `order`."""
    return maps_in(MAPS / theatre)


def load_map(path: Path, wanted: str = "") -> LoadedMap[Any]:
    """Raises BadFile with every error in the map, or if it is not for the `wanted` theatre."""
    findings = Findings()
    loaded = salvage(path, findings)
    if wanted not in ("", loaded.theatre):
        findings.error(path, "", f"this is a {loaded.theatre} map; move it out of the {wanted} maps")
    findings.raise_errors()
    return loaded


def salvage(path: Path, findings: Findings) -> LoadedMap[Any]:
    """As much as can be made of the map. It is fit to play only if the `findings` have no errors."""
    tiled = salvage_map(path, findings, TILESETS, LARGEST_MAP, tilesets_of(in_use()))
    with blaming(path):
        check_zones(tiled, _ZONES)
    own = Findings()  # kept apart at first: a theatre takes earlier errors to mean that tiles are missing
    form = Form(tiled.properties, tiled.path, "map properties", own)
    # Tiled does not save a class's defaults, and the map may have left its project behind.
    usual = tiled.class_name if tiled.class_name in MAP_READERS else "ground"
    theatre = form.choice("theatre", tuple(MAP_READERS)) or usual
    if own.errors:  # under another theatre's rules, all else would be echoes
        raise BadFile(*findings.errors, *own.errors)
    for layer in tiled.layers:
        if not layer.visible and not isinstance(layer, ImageLayer):
            hidden = "it is hidden, but still counts; delete it if it should not"
            findings.warn(tiled.path, layer_place(layer.name), hidden)
    scenario = MAP_READERS[theatre].interpret(tiled, findings)
    order = Form(tiled.properties, tiled.path, "map properties", findings).whole("order")
    return LoadedMap(theatre, tiled, scenario, findings.warnings, LAST_IN_MENU if order is None else order)

"""Naming a game's map, and finding it again for its picture."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.content.folders import MAPS
from game.content.loaded import LoadedMap, map_name
from game.content.mods.choice import visit
from game.content.mods.manifest import labels_of, name_among
from game.content.mods.requirements import Requirement
from game.content.mods.stack import in_use
from game.content.theatres import load_map
from game.content.voyage.landings import generated_field
from game.faults import BadFile
from game.match.record import GameInfo
from game.tiled.model import TiledMap


def info_of(loaded: LoadedMap[Any]) -> GameInfo:
    return info_called(loaded.scenario.title, map_name(loaded.path))


def info_called(title: str, map_file: str = "") -> GameInfo:
    title, *mods = (text.encode(errors="replace").decode() for text in (title, *labels_of(in_use())))
    return GameInfo(title, map_file, tuple(mods))


def missing_mods(info: GameInfo) -> list[str]:
    """Those of the game's that are not in use now."""
    here = [mod.name for mod in in_use()]
    return [need.name for need in map(Requirement.of, info.mods) if not name_among(need.name, here)]


def picture_of(info: GameInfo, theatre: str, still_fits: Callable[[Any], bool]) -> TiledMap | None:
    """The game's map, if it is still there and its scenario still fits. Otherwise stock art stands in."""
    if not (path := map_of(info)):
        return None
    try:
        loaded = generated_field(info.map) or load_map(path)
    except BadFile:
        return None
    return loaded.tiled if loaded.theatre == theatre and still_fits(loaded.scenario) else None


def revisit(info: GameInfo) -> None:
    """Use the mod that the game's map is part of, if it is still there and sound."""
    with suppress(BadFile):
        visit(map_of(info))


def map_of(info: GameInfo) -> Path | None:
    if not info.map or info.map.startswith(("//", "\\\\")) or "\0" in info.map:
        return None  # a save from elsewhere must not send the game to a network share
    return MAPS / Path(info.map)

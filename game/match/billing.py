"""Naming a game's map, and finding it again for its picture."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.content.folders import MAPS
from game.content.loaded import LoadedMap, map_name
from game.content.mods.choice import visit
from game.content.theatres import load_map
from game.faults import BadFile
from game.match.record import Billing
from game.tiled.model import TiledMap


def billing_of(loaded: LoadedMap[Any]) -> Billing:
    return Billing(loaded.scenario.title.encode(errors="replace").decode(), map_name(loaded.path))


def picture_of(billing: Billing, theatre: str, still_fits: Callable[[Any], bool]) -> TiledMap | None:
    """The game's map, if it is still there and its scenario still fits. Otherwise stock art stands in."""
    if not (path := _map_of(billing)):
        return None
    try:
        loaded = load_map(path)
    except BadFile:
        return None
    return loaded.tiled if loaded.theatre == theatre and still_fits(loaded.scenario) else None


def revisit(billing: Billing) -> None:
    """Use the mod that the game's map is part of, if it is still there and sound."""
    with suppress(BadFile):
        visit(_map_of(billing))


def _map_of(billing: Billing) -> Path | None:
    if not billing.map or billing.map.startswith(("//", "\\\\")) or "\0" in billing.map:
        return None  # a save from elsewhere must not send the game to a network share
    return MAPS / Path(billing.map)

"""The maps that the menus offer: the stock ones, those of the mods in use, and the player's own."""

from contextlib import suppress
from pathlib import Path

from game.content.folders import MAPS, home
from game.content.map_files import files_in, is_campaign, is_voyage, maps_in
from game.content.mods.stack import in_use
from game.content.theatres import MAP_READERS, shipped_maps
from game.faults import BadFile
from game.reading.findings import Malformed
from game.reading.paths import find
from game.reading.values import fold
from game.tiled.attributes import class_name
from game.tiled.documents import open_document
from game.tiled.properties import CustomTypes


def own_maps_folder() -> Path:
    return home() / "maps"


def offered_maps(theatre: str) -> list[Path]:
    """A mod's map takes the place of an earlier one that has the same path below `maps`."""
    maps = {fold(path.relative_to(MAPS).as_posix()): path for path in shipped_maps(theatre)}
    for mod in in_use():
        shelf = find("maps", mod) or mod
        for path in _maps_for(theatre, mod):
            place = path.relative_to(shelf) if path.is_relative_to(shelf) else path
            maps[fold(place.as_posix())] = path
    return [*maps.values(), *_maps_for(theatre, own_maps_folder())]


def offered_campaigns() -> list[Path]:
    """The stories."""
    return [file for file in _all_campaigns() if not is_voyage(file)]


def offered_voyages() -> list[Path]:
    return list(filter(is_voyage, _all_campaigns()))


def _all_campaigns() -> list[Path]:
    return [file for folder in (MAPS, *in_use(), own_maps_folder()) for file in _campaigns_in(folder)]


def _maps_for(theatre: str, folder: Path) -> list[Path]:
    """A campaign's maps are kept in its folder, and are not offered by themselves."""
    taken = {campaign.parent for campaign in _campaigns_in(folder)} - {folder}
    return [
        path for path in maps_in(folder) if taken.isdisjoint(path.parents) and _theatre_of(path) == theatre
    ]


def _campaigns_in(folder: Path) -> list[Path]:
    return list(filter(is_campaign, files_in(folder)))


def _theatre_of(path: Path) -> str:
    """From its header, so that one menu need not load the others' maps, and a broken map finds a menu."""
    guesses = [path.parent.name]
    with suppress(BadFile, Malformed):
        root = open_document(path, "map")
        guesses[:0] = str(CustomTypes().stated(root).get("theatre", "")), class_name(root)
    return next((guess for guess in map(fold, guesses) if guess in MAP_READERS), "ground")

"""What the menu says of each installed mod."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.folders import DATA
from game.content.layers import read_toml
from game.content.loaded import title_from_name
from game.content.map_files import maps_in
from game.content.mods.choice import switched_on
from game.content.mods.manifest import COVER, Manifest, installed, read_manifest
from game.content.mods.stack import Stack
from game.content.mods.vetting import data_files, vet
from game.faults import BadFile, Fault
from game.reading.paths import find
from game.reading.values import fold


@dataclass(frozen=True)
class Listing:
    key: str
    """The name of its folder."""
    folder: Path
    place: int
    """Among those that are switched on, from 1; otherwise 0."""
    manifest: Manifest
    errors: tuple[Fault, ...]
    maps: tuple[str, ...]
    adds: tuple[str, ...]
    changes: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.manifest.name or self.key

    @property
    def cover(self) -> Path | None:
        return find(COVER, self.folder)


def listings() -> list[Listing]:
    """Those that are switched on, in their order, then the rest, and of those the broken ones last."""
    folders, on, found = installed(), switched_on(), []
    sound: Stack = ()
    for key in (*on, *sorted(folders.keys() - set(on), key=fold)):
        folder, manifest = folders[key], Manifest()
        with suppress(BadFile):
            manifest = read_manifest(folder)
        errors = vet(folder, sound).errors
        sound += (folder,) * (key in on and not errors)
        entries = [] if errors else list(_entries(folder))
        adds, changes = (tuple(name for name, new in entries if new == wanted) for wanted in (True, False))
        maps = tuple(map(title_from_name, maps_in(folder)))
        found.append(
            Listing(key, folder, on.index(key) + 1 if key in on else 0, manifest, errors, maps, adds, changes)
        )
    return sorted(found, key=lambda mod: (not mod.place, not mod.place and bool(mod.errors)))


def _entries(mod: Path) -> Iterator[tuple[str, bool]]:
    """The name of each entry in its data, and whether the stock data lacks it."""
    for place, file in data_files(mod).items():
        stock = read_toml(DATA / place.removeprefix("data/"))
        for key, entry in read_toml(file).items():
            tables = (one for one in (stock.get(fold(key)), entry) if isinstance(one, dict))
            name = next((one["name"] for one in tables if "name" in one), key.replace("_", " ").capitalize())
            yield str(name), fold(key) not in stock

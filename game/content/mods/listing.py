"""What the menu says of each installed mod."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.folders import ASSETS, DATA, MAPS
from game.content.layers import read_toml
from game.content.loaded import title_from_name
from game.content.map_files import maps_in
from game.content.mods.choice import beneath, switched_on
from game.content.mods.collisions import Claims, claims_of, collisions
from game.content.mods.manifest import COVER, Manifest, installed, read_manifest
from game.content.mods.requirements import with_required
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
    collisions: dict[str, list[str]]
    """With each other mod that is on, by its name."""
    needed_by: tuple[str, ...]
    """The names of those that are on, and require it."""

    @property
    def name(self) -> str:
        return self.manifest.name or self.key

    @property
    def cover(self) -> Path | None:
        return find(COVER, self.folder)


def listings() -> list[Listing]:
    """Those that are switched on, in their order, then the rest, and of those the broken ones last."""
    folders, on, found = installed(), switched_on(), []
    manifests = {key: _manifest(folder) for key, folder in folders.items()}
    claims = {key: claims_of(folder) for key, folder in folders.items()}
    for key in (*on, *sorted(folders.keys() - set(on), key=fold)):
        folder, others = folders[key], {other: manifests[other].name or other for other in on if other != key}
        errors = vet(folder, beneath(folder)).errors
        entries = [] if errors else list(_entries(folder))
        adds, changes = (tuple(name for name, new in entries if new == wanted) for wanted in (True, False))
        shared = {name: collisions(claims[key], claims[other]) for other, name in others.items()}
        found.append(
            Listing(
                key=key,
                folder=folder,
                place=on.index(key) + 1 if key in on else 0,
                manifest=manifests[key],
                errors=errors,
                maps=tuple(map(title_from_name, maps_in(folder))),
                adds=adds,
                changes=(*changes, *_replaced_files(claims[key])),
                collisions={name: keys for name, keys in shared.items() if keys},
                needed_by=tuple(
                    name for other, name in others.items() if folder in with_required([folders[other]])
                ),
            )
        )
    return sorted(found, key=lambda mod: (not mod.place, not mod.place and bool(mod.errors)))


def _manifest(folder: Path) -> Manifest:
    with suppress(BadFile):
        return read_manifest(folder)
    return Manifest()


def _replaced_files(claims: Claims) -> list[str]:
    return [key for place, key in claims if not place and (find(key, ASSETS) or find(key, MAPS.parent))]


def _entries(mod: Path) -> Iterator[tuple[str, bool]]:
    """The name of each entry in its data, and whether the stock data lacks it."""
    for place, file in data_files(mod).items():
        stock = read_toml(DATA / place.removeprefix("data/"))
        for key, entry in read_toml(file).items():
            tables = (one for one in (stock.get(fold(key)), entry) if isinstance(one, dict))
            name = next((one["name"] for one in tables if "name" in one), key.replace("_", " ").capitalize())
            yield str(name), fold(key) not in stock

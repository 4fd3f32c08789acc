"""What the menu says of each installed mod."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.content.layers import folded, read_toml
from game.content.loaded import title_from_name
from game.content.map_files import files_in, is_campaign, maps_in
from game.content.mods.choice import beneath, switched_on
from game.content.mods.collisions import Collision, claims_of, collisions
from game.content.mods.manifest import COVER, Manifest, installed, name_among, read_manifest
from game.content.mods.requirements import Requirement, with_required
from game.content.mods.summary import Change, changes_of, replaced_files
from game.content.mods.vetting import vet
from game.faults import BadFile, Fault
from game.reading.findings import Malformed
from game.reading.paths import find
from game.reading.values import fold


class Need(NamedTuple):
    name: str
    least: str
    is_installed: bool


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
    changes: tuple[Change, ...]
    replaces: tuple[str, ...]
    needs: tuple[Need, ...]
    collisions: dict[str, list[Collision]]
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
    below = {key: with_required([folder]) for key, folder in folders.items()}
    for key in (*on, *sorted(folders.keys() - set(on), key=fold)):
        folder, others = folders[key], {other: manifests[other].name or other for other in on if other != key}
        errors = vet(folder, beneath(folder)).errors
        needing = [other for other in others if folder in below[other]]
        # To change what it requires is a mod's purpose, and no collision.
        strangers = (other for other in others if other not in needing and folders[other] not in below[key])
        shared = {others[other]: collisions(claims[key], claims[other]) for other in strangers}
        found.append(
            Listing(
                key=key,
                folder=folder,
                place=on.index(key) + 1 if key in on else 0,
                manifest=manifests[key],
                errors=errors,
                maps=tuple(_playable(folder)),
                changes=() if errors else tuple(changes_of(folder, beneath(folder))),
                replaces=tuple(replaced_files(claims[key])),
                needs=tuple(_needs(manifests[key], manifests)),
                collisions={name: keys for name, keys in shared.items() if keys},
                needed_by=tuple(others[other] for other in needing),
            )
        )
    return sorted(found, key=lambda mod: (not mod.place, not mod.place and bool(mod.errors)))


def _manifest(folder: Path) -> Manifest:
    with suppress(BadFile):
        return read_manifest(folder)
    return Manifest()


def _needs(manifest: Manifest, manifests: dict[str, Manifest]) -> Iterator[Need]:
    for need in map(Requirement.of, manifest.requires):
        key = name_among(need.name, manifests)
        yield Need((manifests[key].name or key) if key else need.name, need.least, is_installed=bool(key))


def _playable(mod: Path) -> list[str]:
    """A story stands for the maps in its folder."""
    stories = list(filter(is_campaign, files_in(mod)))
    taken = {story.parent for story in stories} - {mod}
    return [
        *map(_title_of, stories),
        *(title_from_name(one) for one in maps_in(mod) if taken.isdisjoint(one.parents)),
    ]


def _title_of(story: Path) -> str:
    with suppress(BadFile, Malformed):
        return str(folded(read_toml(story)).get("title") or title_from_name(story))
    return title_from_name(story)

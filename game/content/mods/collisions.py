"""Where two mods set the same thing, so that the later one overrides the earlier."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.folders import MAPS
from game.content.layers import read_toml
from game.content.map_files import maps_in
from game.content.mods.pictures import pictures_of
from game.content.mods.sounds import sounds_of
from game.content.mods.stack import tilesets_of
from game.content.mods.vetting import data_files
from game.content.typed_values import key_below
from game.faults import BadFile
from game.reading.findings import Findings, Malformed
from game.reading.paths import find
from game.reading.values import fold

Claims = dict[tuple[str, str], object]
"""What a mod sets: each key of a data file with its value, and each replacing file with its own path."""


class Collision(NamedTuple):
    key: str
    """Such as `knight.hp` or `sprites/units/knight.png`."""
    own: object
    other: object


def claims_of(mod: Path) -> Claims:
    claims: Claims = {}
    for place, file in data_files(mod).items():
        with suppress(BadFile, Malformed):
            claims |= {(place, key): value for key, value in _values(read_toml(file), "")}
    files = [*pictures_of(mod, Findings()).values(), *tilesets_of((mod,)).values()]
    files += [file for _, file in sounds_of(mod)]
    files += [file for file in maps_in(mod) if find(file.relative_to(mod).as_posix(), MAPS.parent)]
    return claims | {("", fold(file.relative_to(mod).as_posix())): file for file in files}


def collisions(one: Claims, other: Claims) -> list[Collision]:
    """Two that agree on a value do not collide."""
    return [Collision(at[1], value, other[at]) for at, value in one.items() if other.get(at, value) != value]


def _values(table: dict[str, object], key: str) -> Iterator[tuple[str, object]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _values(value, key_below(key, fold(name)))
        else:
            yield key_below(key, fold(name)), value

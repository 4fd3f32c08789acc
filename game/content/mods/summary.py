"""What a mod adds to the game and what it changes, in a player's words."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.folders import ASSETS, MAPS
from game.content.layers import Table, folded, read_toml
from game.content.mods.collisions import Claims
from game.content.mods.pictures import subject_of
from game.content.mods.stack import Stack
from game.content.mods.vetting import data_files
from game.faults import BadFile
from game.reading.findings import Malformed
from game.reading.paths import find, matching

_ONLY_LOOKS = "data/lands/surfaces.toml"
"""Its entries repeat the terrains."""


class Change(NamedTuple):
    table: str
    name: str
    """Of the entry."""
    keys: tuple[str, ...]
    is_new: bool


def changes_of(mod: Path, beneath: Stack) -> Iterator[Change]:
    """One for each entry in its data."""
    for place, file in data_files(mod).items():
        earlier = [_table(find(place, home)) for home in (ASSETS, *beneath)]
        for key, entry in _table(file).items() if place != _ONLY_LOOKS else ():
            before = [table[key] for table in earlier if key in table]
            versions = [folded(one) for one in (*before, entry) if isinstance(one, dict)]
            name = next((str(one["name"]) for one in versions if "name" in one), _in_words(key))
            keys = tuple(folded(entry)) if isinstance(entry, dict) else ()
            yield Change(_in_words(Path(place).stem), name, keys, is_new=not before)


def replaced_files(claims: Claims) -> list[str]:
    return [key for place, key in claims if not place and (_is_stock(key) or find(key, MAPS.parent))]


def _is_stock(place: str) -> bool:
    """One picture of a unit stands for all of its stock ones."""
    stock = ASSETS / place
    return subject_of(stock) in map(subject_of, matching(stock.parent, f"*{stock.suffix}"))


def _table(file: Path | None) -> Table:
    with suppress(BadFile, Malformed):
        return folded(read_toml(file)) if file else {}
    return {}


def _in_words(key: str) -> str:
    return key.replace("_", " ").capitalize()

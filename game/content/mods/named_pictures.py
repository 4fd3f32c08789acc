"""Finds the names in data that no picture answers to."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from game.content.folders import SPRITES
from game.content.layers import read_toml
from game.content.mods.pictures import pictures_of
from game.content.typed_values import key_below
from game.faults import BadFile
from game.reading.findings import Findings, Malformed
from game.reading.values import fold, quoted, suggestion

_EFFECTS = dict.fromkeys(("burst", "missile", "picture"), "effects")
_PAINTING = {"picture": "story"}
_FOLDERS = {
    "duel/cards": {"picture": "cards/art"},
    "duel/rivals": {"portrait": "vessels/busts", "picture": "vessels/pictures", "flag": "vessels/flags"},
    "voyage/captains": {"portrait": "vessels/busts"},
    "voyage/events": _PAINTING,
    "voyage/relics": {"picture": "icons"},
}
"""For a table, the keys that name a picture, each with its folder."""
_VOYAGE_PARTS = {
    "traits": _EFFECTS,
    "then": _PAINTING,
    "reward": _PAINTING,
    "ship": {"picture": "vessels/pictures"},
}
"""The same for what lies within a key of the Voyage's data."""


def check_named_pictures(theatre: str, file: Path, mods: Iterable[Path], findings: Findings) -> None:
    """Only a warning, since the game draws a stand-in."""
    added = [stock for mod in mods for stock in pictures_of(mod, Findings())]
    for key, folder, name in pictures_named_in(theatre, file):
        known = {
            path.stem
            for path in (*(SPRITES / folder).glob("*.png"), *added)
            if path.parent == SPRITES / folder
        }
        if name not in known:
            stand_in = "a spark" if folder == "effects" else "a stand-in"
            fault = f"{quoted(name)} is not in sprites/{folder}, so {stand_in} is drawn"
            findings.warn(file, key, f"{fault}; {suggestion(name, known)}")


def pictures_named_in(theatre: str, file: Path) -> Iterator[tuple[str, str, str]]:
    """The key, the folder and the name of each. A file that cannot be read is reported with its catalogue."""
    folders = _EFFECTS if theatre == "ground" else _FOLDERS.get(f"{theatre}/{fold(file.stem)}", {})
    with suppress(BadFile, Malformed):
        for name, entry in read_toml(file).items():
            yield from _named(entry, name, folders, _VOYAGE_PARTS if theatre == "voyage" else {})


def _named(
    value: object, key: str, folders: Mapping[str, str], parts: Mapping[str, Mapping[str, str]]
) -> Iterator[tuple[str, str, str]]:
    if isinstance(value, list):
        for at, item in enumerate(value):
            yield from _named(item, f"{key}[{at}]", folders, parts)
    elif isinstance(value, dict):
        for name, inner in value.items():
            if fold(name) in folders and isinstance(inner, str) and inner:
                yield key_below(key, name), folders[fold(name)], inner
            else:
                # A trait's `then` is the ground's, and not the Voyage's.
                within = folders if folders is _EFFECTS else parts.get(fold(name), folders)
                yield from _named(inner, key_below(key, name), within, parts)

"""Finds the names in the ground's data that no picture in `sprites/effects` answers to."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from game.content.folders import SPRITES
from game.content.layers import read_toml
from game.content.mods.pictures import pictures_of
from game.content.typed_values import key_below
from game.faults import BadFile
from game.reading.findings import Findings, Malformed
from game.reading.values import fold, quoted, suggestion

_EFFECTS = SPRITES / "effects"
_KEYS = ("burst", "missile", "picture")


def check_effect_pictures(files: Iterable[Path], mods: Iterable[Path], findings: Findings) -> None:
    """Only a warning, since the game draws a spark instead."""
    added = (stock for mod in mods for stock in pictures_of(mod, Findings()) if stock.parent == _EFFECTS)
    known = sorted({path.stem for path in (*_EFFECTS.glob("*.png"), *added)})
    for file in files:
        # A file that cannot be read is reported with its catalogue.
        with suppress(BadFile, Malformed):
            for key, name in _named(read_toml(file), ""):
                if name not in known:
                    fault = f"{quoted(name)} is not in sprites/effects, so a spark is drawn"
                    findings.warn(file, key, f"{fault}; {suggestion(name, known)}")


def _named(value: object, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, list):
        for at, item in enumerate(value):
            yield from _named(item, f"{key}[{at}]")
    elif isinstance(value, dict):
        for name, inner in value.items():
            if fold(name) in _KEYS and isinstance(inner, str) and inner:
                yield key_below(key, name), inner
            else:
                yield from _named(inner, key_below(key, name))

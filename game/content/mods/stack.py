"""The mods in use, and the caches that last only as long as they do."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

from game.content.folders import DATA, TILESETS
from game.reading.paths import find

Stack = tuple[Path, ...]
"""Mods' folders. A later one overrides an earlier."""

_Function = TypeVar("_Function", bound=Callable[..., object])

_in_use: Stack = ()
_clearers: list[Callable[[], None]] = []
_data_clearers: list[Callable[[], None]] = []


def in_use() -> Stack:
    return _in_use


def use(mods: Stack) -> None:
    """From now on. Everything is read afresh, even if they are the same mods."""
    global _in_use
    _in_use = mods
    for clear in _clearers:
        clear()


def forget_data() -> None:
    """Keeps the pictures, which take far longer to read again."""
    for clear in _data_clearers:
        clear()


def forget_pictures() -> None:
    for clear in _clearers:
        if clear not in _data_clearers:
            clear()


def until_data_changes(function: _Function) -> _Function:
    cached = cache(function)
    when_mods_change(cached.cache_clear)
    _data_clearers.append(cached.cache_clear)
    return cast(_Function, cached)


def until_mods_change(function: _Function) -> _Function:
    """Like `functools.cache`, for whatever is made from files that a mod can replace."""
    cached = cache(function)
    when_mods_change(cached.cache_clear)
    return cast(_Function, cached)


def when_mods_change(clear: Callable[[], None]) -> None:
    _clearers.append(clear)


def data_folders(theatre: str, mods: Stack) -> list[Path]:
    """The stock one, and then that of each mod that has one."""
    return [DATA / theatre, *filter(None, (find(f"data/{theatre}", mod) for mod in mods))]


def tilesets_of(mods: Stack) -> dict[Path, Path]:
    """The stock tilesets that they replace, each with its replacement."""
    return {
        stock: own
        for mod in mods
        for stock in TILESETS.glob("*.tsx")
        if (own := find(f"tilesets/{stock.name}", mod))
    }

"""Giving back the memory of pictures that will not be wanted for a while."""

import ctypes
import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar

from game.content.mods import stack


class _Cached(Protocol):
    def cache_clear(self) -> None: ...


_Cache = TypeVar("_Cache", bound=_Cached)
_passing: list[Callable[[], None]] = []
_bulky: list[Callable[[], None]] = []


def passing(cached: _Cache) -> _Cache:
    """For a cache of pictures that are quickly made again. It is emptied when the screen changes."""
    _passing.append(cached.cache_clear)
    return cached


def bulky(cached: _Cache) -> _Cache:
    """For a cache of large pictures that are slow to make. It is emptied when the theatre changes."""
    _bulky.append(cached.cache_clear)
    return cached


def forget_pictures() -> None:
    stack.forget_pictures()
    for clear in _bulky:
        clear()


def set_aside() -> None:
    """The collector leaves what is alive alone until `sweep_up`: searching a long log drops frames."""
    gc.collect()
    gc.freeze()


def sweep_up() -> None:
    """Python's collector counts objects, and cannot tell that a scene that was left holds 100 MB."""
    for clear in _passing:
        clear()
    gc.unfreeze()
    set_aside()
    if sys.platform == "linux":  # where the C library would keep it all
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)

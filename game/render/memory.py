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
_per_screen: list[Callable[[], None]] = []
_per_theatre: list[Callable[[], None]] = []


def cleared_with_screen(cached: _Cache) -> _Cache:
    """For a cache of pictures that are quickly made again. It is emptied when the screen changes."""
    _per_screen.append(cached.cache_clear)
    return cached


def cleared_with_theatre(cached: _Cache) -> _Cache:
    """For a cache of large pictures that are slow to make. It is emptied when the theatre changes."""
    _per_theatre.append(cached.cache_clear)
    return cached


def forget_pictures() -> None:
    stack.forget_pictures()
    for clear in _per_theatre:
        clear()


def freeze_heap() -> None:
    """The collector leaves what is alive alone until `release_memory`: searching it drops frames."""
    gc.collect()
    gc.freeze()


def release_memory() -> None:
    """Python's collector counts objects, and cannot tell that a scene that was left holds 100 MB."""
    for clear in _per_screen:
        clear()
    gc.unfreeze()
    freeze_heap()
    if sys.platform == "linux":  # where the C library would keep it all
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)

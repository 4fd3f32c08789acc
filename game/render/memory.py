"""Giving back the memory of pictures that will not be wanted for a while."""

import ctypes
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Protocol, TypeVar, cast

from game.content.mods import stack


class _Cached(Protocol):
    def cache_clear(self) -> None: ...


_Cache = TypeVar("_Cache", bound=_Cached)
_Function = TypeVar("_Function", bound=Callable[..., object])
_per_screen: list[Callable[[], None]] = []
_per_game: list[Callable[[], None]] = []
_per_land: list[Callable[[], None]] = []
_land: object = None
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_M_ARENA_MAX = -8


def cleared_with_screen(cached: _Cache) -> _Cache:
    """For a cache of pictures that are quickly made again. It is emptied when the screen changes."""
    _per_screen.append(cached.cache_clear)
    return cached


def cleared_with_game(cached: _Cache) -> _Cache:
    """For a cache of large pictures that are slow to make. It is emptied when another game begins."""
    _per_game.append(cached.cache_clear)
    return cached


def cleared_with_land(function: _Function) -> _Function:
    """Like `until_mods_change`, for the pictures of a battlefield. They go when another land is shown."""
    cached = cache(function)
    stack.when_mods_change(cached.cache_clear)
    _per_land.append(cached.cache_clear)
    return cast(_Function, cached)


def show_land(land: object) -> None:
    global _land
    if land != _land:
        _land = land
        for clear in _per_land:
            clear()


def forget_pictures() -> None:
    stack.forget_pictures()
    for clear in _per_game:
        clear()


def freeze_heap() -> None:
    """The collector leaves what is alive alone until `collect_garbage`: searching it drops frames."""
    gc.collect(1)
    gc.freeze()


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For work that fills caches with objects by the million, none of which is in a cycle."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def forget_screen() -> None:
    for clear in _per_screen:
        clear()
    trim_heap()


def collect_garbage() -> None:
    """Python's collector counts objects, and cannot tell that a scene that was left holds megabytes.

    Every thread stands still meanwhile, for several frames.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    trim_heap()


def release_memory() -> None:
    forget_screen()
    collect_garbage()


def share_one_heap() -> None:
    """Before any thread starts. With a heap each, what one thread frees is of no use to another."""
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def trim_heap() -> None:
    _ask_glibc("malloc_trim", 0)  # it would keep all that is freed


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)

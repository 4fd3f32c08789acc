"""One cache for the pictures that are made to fit the window. It is bounded in pixels, not in number."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, cast

from pygame import Surface

from game.content.mods.stack import when_mods_change
from game.render.memory import cleared_with_screen

_Maker = TypeVar("_Maker", bound=Callable[..., Surface])
_WINDOWS_KEPT = 7
"""A duel, with every frame of its swell, takes the most."""
_SMALLEST_WINDOW = 1920 * 1080


class PictureCache:
    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0
        self.fit((0, 0))

    def fit(self, window: tuple[int, int]) -> None:
        self._most_pixels = _WINDOWS_KEPT * max(_SMALLEST_WINDOW, window[0] * window[1])

    def cached(self, make: _Maker) -> _Maker:
        """A decorator, for a function of positional arguments. What has gone longest unused is forgotten."""

        @wraps(make)
        def picture(*about: Hashable) -> Surface:
            key = make, about
            if (kept := self._pictures.get(key)) is None:
                return self._keep(key, make(*about))
            self._pictures.move_to_end(key)
            return kept

        return cast(_Maker, picture)

    def cache_clear(self) -> None:
        self._pictures.clear()
        self._pixels = 0

    def _keep(self, key: Hashable, picture: Surface) -> Surface:
        self._pictures[key] = picture
        self._pixels += picture.width * picture.height
        while self._pixels > self._most_pixels:
            _, oldest = self._pictures.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        return picture


pictures = cleared_with_screen(PictureCache())
when_mods_change(pictures.cache_clear)

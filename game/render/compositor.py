"""Puts a frame on the screen by painting only where it differs from the last one."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from pygame import Rect, Surface

from game.render.damage import damage
from game.render.parts import Corner, Part, Shape, Tape, cropped, paint, rects_of, shifted

_Result = TypeVar("_Result")


class Compositor:
    """It takes blits as a surface does. Within a `frame` they are only listed, so no image may change."""

    def __init__(self, surface: Surface) -> None:
        self.size = self.width, self.height = surface.size
        self._surface = surface
        self._listed: Tape | None = None
        self._shown: Tape = []
        """What the surface is known to show."""
        self._tape: Tape | None = None

    @property
    def surface(self) -> Surface:
        """To read or to draw on. That makes this frame and the next whole ones, and spoils any tape."""
        self._finish()
        self._shown, self._tape = [], None
        return self._surface

    def is_on(self, surface: Surface) -> bool:
        return self._surface is surface

    def move_to(self, surface: Surface) -> Surface:
        """With its picture, to another of the same size. Returns the one that it has left."""
        left, self._surface = self._surface, surface
        surface.blit(left)
        return left

    @property
    def count(self) -> int:
        """Of the parts that this frame has so far."""
        return len(self._listed or ())

    def keep_first(self, count: int) -> bool:
        """Show only so many parts of the last frame. False if the surface has been touched since."""
        if parts := self._shown[:count]:
            with self.frame():
                self._put(parts)
        return bool(parts)

    def get_rect(self) -> Rect:
        return Rect((0, 0), self.size)

    def blit(self, image: Surface | Shape, at: Corner) -> None:
        if self._tape is not None:
            self._tape.append((image, at))
        self._put([(image, at)])

    def fblits(self, parts: Iterable[Part]) -> None:
        if self._tape is not None:
            self._tape += (parts := list(parts))
        self._put(parts)

    def taped(self, draw: Callable[[], _Result]) -> tuple[_Result, Tape | None]:
        """Draw, and keep the parts that it took, unless it went to the surface itself."""
        outer, self._tape = self._tape, []
        try:
            return draw(), self._tape
        finally:
            self._tape = None if outer is None or self._tape is None else outer + self._tape

    @contextmanager
    def frame(self) -> Iterator[None]:
        """What is drawn in it must cover the screen."""
        self._listed = []
        try:
            yield
        finally:
            self._finish()

    def _put(self, parts: Iterable[Part]) -> None:
        if self._listed is None:
            self._shown = []
            paint(self._surface, parts)
        else:
            self._listed += parts

    def _finish(self) -> None:
        parts, self._listed = self._listed, None
        if parts is None or parts == self._shown:
            return
        shown, self._shown = self._shown, []
        screen = self._surface.get_clip()
        areas = damage(shown, parts, screen)
        if areas == [screen]:
            paint(self._surface, parts)
        else:
            self._paint_areas(parts, areas)
            self._surface.set_clip(screen)
        self._shown = parts

    def _paint_areas(self, parts: Tape, areas: list[Rect]) -> None:
        rects = rects_of(parts)
        for area in areas:
            self._surface.set_clip(area)
            paint(self._surface, [parts[at] for at in area.collidelistall(rects)])


class Inset(Compositor):
    """A rectangle of another, as a subsurface is of a surface."""

    def __init__(self, outer: Compositor, rect: Rect) -> None:
        self.size = self.width, self.height = rect.size
        self._outer, self._rect, self._tape = outer, rect, None

    @property
    def surface(self) -> Surface:
        self._tape = None
        return self._outer.surface.subsurface(self._rect)

    def _put(self, parts: Iterable[Part]) -> None:
        self._outer.fblits(cropped(shifted(parts, *self._rect.topleft), self._rect))


class Recorder(Compositor):
    """It shows nothing, and keeps all."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = self.width, self.height = size
        self.parts: Tape = []
        self._tape = None

    @property
    def surface(self) -> Surface:
        raise TypeError("only parts can be recorded")

    def _put(self, parts: Iterable[Part]) -> None:
        self.parts += parts


Target = Surface | Compositor
"""What a picture can be drawn on."""


def put(target: Target, parts: Iterable[Part]) -> None:
    """As `fblits`, for parts among which there are shapes."""
    if isinstance(target, Compositor):
        target.fblits(parts)
    else:
        paint(target, parts)


def surface_of(target: Target) -> Surface:
    return target.surface if isinstance(target, Compositor) else target

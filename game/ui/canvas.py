"""Drawing in layout units. Everything is laid out for 1280×720, and drawn at the window's real resolution."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.render import strokes
from game.render.compositor import Compositor, Recorder, Target
from game.render.memory import cleared_with_screen
from game.render.palette import Colour
from game.render.parts import Part, Tape, filled
from game.render.picture_cache import pictures
from game.render.surfaces import clear_surface, without_alpha
from game.ui.fonts import Face, font_for
from game.ui.lettering import fitted_line, set_line, width_of, wrapped
from game.ui.theme import BRIGHT, QUIET

LAYOUT = (1280, 720)
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

Point = tuple[float, float]
Run = str | tuple[str, Colour]
"""Part of a line: plain words are quiet, and words with a colour are bold."""

_OVERSAMPLING = 4
_LARGE = 200_000
"""In pixels."""
_LEGIBLE = 9


class Canvas:
    def __init__(self, screen: Target, scale: float = 0, footer: int = 0) -> None:
        """As large as fits the screen, or at `scale` if that is smaller."""
        self._wanted_scale = scale
        self.compositor = screen if isinstance(screen, Compositor) else Compositor(screen)
        self.size = width, height = screen.size
        """In pixels."""
        self.largest = min(width / LAYOUT[0], height / (LAYOUT[1] + footer))
        self.scale = min(self.largest, scale or self.largest)
        self.area = Rect(0, 0, round(width / self.scale), round(height / self.scale) - footer)
        self.footer = Rect(0, self.area.bottom, self.area.width, footer)
        """A strip under the area, which scenes leave alone."""
        self.page = Rect((0, 0), LAYOUT).move_to(center=self.area.center)
        """For screens that do not stretch: the layout's own size, in the middle."""

    @property
    def screen(self) -> Surface:
        """For what cannot be drawn as parts. It costs a whole frame: see `Compositor.surface`."""
        return self.compositor.surface

    def with_footer(self, height: int) -> "Canvas":
        return self if height == self.footer.height else Canvas(self.compositor, self._wanted_scale, height)

    def recorded(self, draw: Callable[[], object]) -> Tape:
        """The parts that it draws, which are not shown."""
        shown, self.compositor = self.compositor, (recorder := Recorder(self.size))
        try:
            draw()
        finally:
            self.compositor = shown
        return recorder.parts

    def put(self, *parts: Part) -> None:
        self.compositor.fblits(parts)

    def blit(self, image: Surface, at: tuple[int, int], alpha: int = 255) -> None:
        """At a pixel. The image must not change afterwards."""
        if alpha < 255:
            image = _faded(image, alpha)
        self.compositor.blit(image, at)

    def to_pixels(self, rect: Rect) -> Rect:
        (x, y, width, height), scale = rect, self.scale
        left, top = round(x * scale), round(y * scale)
        return Rect(left, top, round((x + width) * scale) - left, round((y + height) * scale) - top)

    def to_layout(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def fill(self, colour: Colour, rect: Rect, alpha: int = 255) -> None:
        pixels = self.to_pixels(rect)
        if pixels.width > 0 and pixels.height > 0:
            self.put(filled(colour, pixels, alpha))

    def clear(self, colour: Colour) -> None:
        self.put(filled(colour, Rect((0, 0), self.size)))

    def image(self, image: Surface, rect: Rect, alpha: int = 255) -> None:
        """Stretched to the rectangle. The image must not change afterwards: the scaled copy is kept."""
        pixels = self.to_pixels(rect)
        self.blit(_scaled(image, pixels.size), pixels.topleft, alpha)

    def polygon(self, colour: Colour, at: Point, corners: tuple[Point, ...]) -> None:
        """With smooth edges; the corners are relative to `at`."""
        shape = _polygon(colour, corners, self.scale)
        half = shape.width // 2
        self.blit(shape, (round(at[0] * self.scale) - half, round(at[1] * self.scale) - half))

    def line(self, colour: Colour, start: Point, end: Point, width: float) -> None:
        """With smooth edges."""
        here, there = pygame.Vector2(start) * self.scale, pygame.Vector2(end) * self.scale
        self.put(strokes.smooth_line(colour, here, there, max(1, round(width * self.scale))))

    def outline(self, colour: Colour, rect: Rect, width: float = 1, radius: float = 0) -> None:
        thick, corner = max(1, round(width * self.scale)), round(radius * self.scale)
        self.put(strokes.outline(colour, self.to_pixels(rect), thick, corner))

    def width(self, words: str, size: int, face: Face = "body") -> float:
        return width_of(words, face, self._pixels(size)) / self.scale

    def text(
        self,
        words: str,
        at: Point,
        size: int = 14,
        colour: Colour = BRIGHT,
        face: Face = "body",
        align: float = LEFT,
        *,
        fit: float = 0,
        halo: bool = False,
        alpha: int = 255,
    ) -> float:
        """One line, its capitals centred on `at`'s height, and no wider than `fit`. Returns its right end."""
        words, pixels = self.fitted(words, size, face, fit)
        rim = max(1, round(self.scale * 1.3)) if halo else 0
        line = set_line(words, face, pixels, colour, rim)
        width = line.get_width() - 2 * rim
        left = at[0] * self.scale - width * align
        top = at[1] * self.scale - font_for(words, face, pixels).get_ascent() + pixels * 0.35
        self.blit(line, (round(left) - rim, round(top) - rim), alpha)
        return (left + width) / self.scale

    def fitted(self, words: str, size: int, face: Face, fit: float) -> tuple[str, int]:
        """What is too wide is set smaller, and only then cut short. Returns it with its size in pixels."""
        if not fit:
            return words, self._pixels(size)
        smallest = max(4, int(_smallest(size) * self.scale))  # rounded up, it would be cut at some scales
        return fitted_line(words, face, self._pixels(size), smallest, int(fit * self.scale))

    def runs(
        self, runs: Sequence[Run], at: Point, size: int = 14, align: float = LEFT, *, fit: float = 0
    ) -> None:
        least = _smallest(size)
        while fit and size > least and self.runs_width(runs, size) > fit:
            size -= 1
        x = at[0] - align * self.runs_width(runs, size)
        for words, colour, face in map(_styled, runs):
            x = self.text(words, (x, at[1]), size, colour, face)

    def runs_width(self, runs: Sequence[Run], size: int) -> float:
        return sum(self.width(words, size, face) for words, _, face in map(_styled, runs))

    def wrap(self, words: str, size: int, width: float) -> tuple[str, ...]:
        return wrapped(words, self._pixels(size), int(width * self.scale))

    def paragraph(
        self, words: str, rect: Rect, size: int = 14, colour: Colour = QUIET, align: float = LEFT
    ) -> int:
        """Set smaller if it must be, and only then cut short. Returns the last line's bottom."""
        for size in range(size, _smallest(size) - 1, -1):  # noqa: B020
            step = leading(size)
            lines, room = self.wrap(words, size, rect.width), max(1, rect.height // step)
            if len(lines) <= room:
                break
        if len(lines) > room:
            lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
        for number, line in enumerate(lines):
            at = rect.left + rect.width * align, rect.top + (number + 0.5) * step
            self.text(line, at, size, colour, align=align, fit=rect.width)
        return rect.top + len(lines) * step

    def _pixels(self, size: int) -> int:
        return max(4, round(size * self.scale))


def leading(size: int) -> int:
    return round(size * 1.35)


def _smallest(size: int) -> int:
    return min(size, max(_LEGIBLE, round(size * 0.65)))


def _styled(run: Run) -> tuple[str, Colour, Face]:
    return (run, QUIET, "body") if isinstance(run, str) else (*run, "bold")


@pictures.cached
def _faded(image: Surface, alpha: int) -> Surface:
    faded = image.copy()
    faded.set_alpha(alpha)
    return faded


@pictures.cached
def _scaled(image: Surface, size: tuple[int, int]) -> Surface:
    """Pixel art is first enlarged by a whole number, so that smoothing only softens its pixels' edges."""
    times = -(-size[0] // image.get_width())
    image = image.convert_alpha()
    if size[0] * size[1] >= _LARGE and pygame.surfarray.pixels_alpha(image).min() == 255:
        image = without_alpha(image)  # it is copied instead of blended
    whole = pygame.transform.scale_by(image, max(1, times))
    return whole if whole.size == size else pygame.transform.smoothscale(whole, size)


@cleared_with_screen
@lru_cache(maxsize=256)
def _polygon(colour: Colour, corners: tuple[Point, ...], scale: float) -> Surface:
    half = int(max(abs(part) for corner in corners for part in corner) * scale) + 2
    large = clear_surface((2 * half * _OVERSAMPLING,) * 2)
    large.fill((*colour, 0))
    points = [((half + x * scale) * _OVERSAMPLING, (half + y * scale) * _OVERSAMPLING) for x, y in corners]
    pygame.draw.polygon(large, colour, points)
    return pygame.transform.smoothscale(large, (2 * half, 2 * half))

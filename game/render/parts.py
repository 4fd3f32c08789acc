"""What a frame is made of: images and shapes, each at a pixel. Equal parts look the same."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.render.palette import Colour
from game.render.surfaces import clear_surface

Corner = tuple[int, int]


class Shape(NamedTuple):
    """What `draw(surface, rect, *about)` paints. It keeps to the rectangle, and to the surface's clip."""

    size: tuple[int, int]
    draw: Callable[..., object]
    about: tuple[Hashable, ...] = ()


Part = tuple[Surface | Shape, Corner]
Tape = list[Part]
"""From the bottom up."""

_VEIL = (512, 32)


def paint(surface: Surface, parts: Iterable[Part]) -> None:
    blits: list[tuple[Surface, Corner]] = []
    for image, at in parts:
        if isinstance(image, Surface):
            blits.append((image, at))
        else:
            surface.fblits(blits)
            blits.clear()
            image.draw(surface, Rect(at, image.size), *image.about)
    surface.fblits(blits)


def rects_of(parts: Tape) -> list[Rect]:
    return [Rect(at, image.size) for image, at in parts]


def shifted(parts: Iterable[Part], right: int, down: int) -> Tape:
    return [(image, (x + right, y + down)) for image, (x, y) in parts]


def cropped(parts: Iterable[Part], area: Rect) -> Tape:
    return [part if area.contains(part[1], part[0].size) else _crop(part, area) for part in parts]


def filled(colour: Colour, rect: Rect, alpha: int = 255) -> Part:
    if alpha == 255:
        return Shape(rect.size, _fill, (colour,)), rect.topleft
    return Shape(rect.size, _tint, (colour, alpha)), rect.topleft


def excerpt(picture: Surface, area: Rect, edition: Hashable) -> Shape:
    """Of an opaque picture that is painted over from time to time, and then has another `edition`."""
    return Shape(area.size, _copy, (picture, area.x, area.y, edition))


def grouped(parts: Tape) -> Part:
    """Many as one, which is quicker to move and to compare."""
    rects = rects_of(parts)
    whole = rects[0].unionall(rects) if rects else Rect()

    def draw(surface: Surface, rect: Rect) -> None:
        right, down = rect.x - whole.x, rect.y - whole.y
        if seen := surface.get_clip().move(-right, -down).collidelistall(rects):
            paint(surface, shifted([parts[at] for at in seen], right, down))

    return Shape(whole.size, draw), whole.topleft


def _crop(part: Part, area: Rect) -> Part:
    image, (x, y) = part
    left = area.clip((x, y), image.size)
    return Shape(left.size, _paint_within, (image, x - left.x, y - left.y)), left.topleft


def _paint_within(surface: Surface, rect: Rect, image: Surface | Shape, right: int, down: int) -> None:
    clip = surface.get_clip()
    surface.set_clip(clip.clip(rect))
    paint(surface, [(image, (rect.x + right, rect.y + down))])
    surface.set_clip(clip)


def _copy(surface: Surface, rect: Rect, picture: Surface, left: int, top: int, _edition: Hashable) -> None:
    surface.blit(picture, rect, ((left, top), rect.size))


def _fill(surface: Surface, rect: Rect, colour: Colour) -> None:
    surface.fill(colour, rect.clip(surface.get_clip()))


def _tint(surface: Surface, rect: Rect, colour: Colour, alpha: int) -> None:
    """With a small veil, many times over: one for a whole window would take as much memory as that."""
    area, veil = rect.clip(surface.get_clip()), _veil(colour, alpha)
    for y in range(area.top, area.bottom, veil.height):
        for x in range(area.left, area.right, veil.width):
            surface.blit(veil, (x, y), (0, 0, area.right - x, area.bottom - y))


@lru_cache(maxsize=16)
def _veil(colour: Colour, alpha: int) -> Surface:
    veil = clear_surface(_VEIL)
    veil.fill((*colour, alpha))
    return veil

"""Beams, salvos and flashes. Places are in pixels; `zoom` is pixels to a unit of the layout."""

from itertools import pairwise
from math import atan2, degrees, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.content.mods.stack import until_mods_change
from game.render import strokes
from game.render.comfort import allowed
from game.render.compositor import Target, put
from game.render.fleet.sprites import FLEET_SPRITES
from game.render.palette import BLUE, FIRE, INK, LEAF, SEA, STONE, VIOLET, Colour
from game.render.picture_cache import pictures
from game.render.picture_files import picture_at

_HEAVY_TONES = {1: (BLUE[0], BLUE[1], SEA[4], STONE[3]), 2: (FIRE[0], FIRE[2], FIRE[4], STONE[3])}
_BOLTS, _BOLT_LENGTH = 4, 0.2
_KINKS = 14
_GENTLE_ALPHA = 110
_BOW = 0.22
"""How far a salvo's course bends, as a share of its length."""


def beam(
    screen: Target, kind: str, side: int, ends: tuple[Vector2, Vector2], share: float, zoom: float
) -> None:
    """A heavy laser is one thick lance, a laser a burst of bolts, and an ion gun an arc of lightning."""
    start, end = ends
    if start == end:
        return
    if kind == "heavy_laser":
        _lance(screen, _HEAVY_TONES[side], start, end, share, zoom)
    elif kind == "ion":
        _arc(screen, start, end, share, zoom)
    else:
        _bolts(screen, start, end, share, zoom)


def _taper(screen: Target, colour: Colour, start: Vector2, end: Vector2, widths: tuple[float, float]) -> None:
    if start != end:
        aside = (end - start).normalize().rotate(90)
        corners = [start - aside * widths[0], end - aside * widths[1], end + aside * widths[1]]
        put(screen, [strokes.polygon(colour, *corners, start + aside * widths[0])])


def _lance(
    screen: Target, tones: tuple[Colour, ...], start: Vector2, end: Vector2, share: float, zoom: float
) -> None:
    swell, head = sin(pi * share) ** 0.5 * zoom, start.lerp(end, min(1, share * 5))
    for colour, width in zip(tones, (5.5, 4, 2.4, 1), strict=True):
        _taper(screen, colour, start, head, (width * swell * 0.6, width * swell))
    for colour, reach in ((tones[2], 15), (tones[3], 9)) if allowed.flashes else ():
        tips = [Vector2(reach * swell * (0.25 if tip % 2 else 1), 0).rotate(45 * tip) for tip in range(8)]
        put(screen, [strokes.polygon(colour, *(start + tip for tip in tips))])


def _bolts(screen: Target, start: Vector2, end: Vector2, share: float, zoom: float) -> None:
    aside = (end - start).normalize().rotate(90) * 3 * zoom
    length = min(0.45, max(_BOLT_LENGTH, 22 * zoom / start.distance_to(end)))
    for number in range(_BOLTS):
        head = share * 2.4 - number * 0.32
        if 0 < head < 1 + length:
            offset = aside * (1 if number % 2 else -1)
            tail, tip = (start.lerp(end, min(1, max(0, at))) + offset for at in (head - length, head))
            _taper(screen, LEAF[3], tail, tip, (0.6 * zoom, 2.2 * zoom))
            _taper(screen, STONE[3], tail.lerp(tip, 0.3), tip, (0, 0.8 * zoom))


def _arc(screen: Target, start: Vector2, end: Vector2, share: float, zoom: float) -> None:
    aside, flicker = (end - start).normalize().rotate(90) * zoom, int(share * 9) * allowed.flashes
    for strand, (colour, width) in enumerate(((VIOLET[2], 4), (VIOLET[3], 2), (SEA[4], 2))):
        points = [
            start.lerp(end, kink / _KINKS * min(1, share * 5))
            + aside * 9 * sin(pi * kink / _KINKS) * sin(kink**2 * 1.7 + flicker * 5 + strand // 2 * 2)
            for kink in range(_KINKS + 1)
        ]
        put(screen, (strokes.line(colour, *ends, round(width * zoom)) for ends in pairwise(points)))


def course(ends: tuple[Vector2, Vector2], share: float) -> Vector2:
    """Where a salvo is, this far along its curve."""
    start, end = ends
    return start + (end - start) * share + (end - start).rotate(-90) * _BOW * sin(pi * share)


def dashes(screen: Target, colour: Colour, ends: tuple[Vector2, Vector2], phase: float, zoom: float) -> None:
    """A salvo's course. The dashes creep towards its end as `phase` grows."""
    count = max(3, round(ends[0].distance_to(ends[1]) / zoom / 11))
    for dash in range(count):
        first, last = (course(ends, min(1, (dash + phase % 1 + part) / count)) for part in (0, 0.5))
        put(screen, [strokes.line(colour, first, last, max(1, round(1.5 * zoom)))])


def salvo(screen: Target, kind: str, ends: tuple[Vector2, Vector2], share: float, zoom: float) -> None:
    """Missiles fly in a smoking pair; a torpedo is one glowing slug with a violet wake."""
    head = course(ends, share)
    way = course(ends, share + 0.01) - head
    if not way:
        return
    way.scale_to_length(zoom)
    torpedo = kind == "torpedo"
    for puff in range(9, 0, -1):
        if (behind := share - puff * 0.03) > 0:
            colour = (VIOLET[3 - puff // 4]) if torpedo else (STONE[2], STONE[0], INK[3])[puff // 4]
            put(screen, [strokes.disc(colour, course(ends, behind), (2.8 - puff * 0.18) * zoom)])
    if torpedo:
        _taper(screen, VIOLET[3], head - way * 16, head, (0, 4 * zoom))
        for colour, radius in ((VIOLET[2], 6), (VIOLET[3], 4.6), (STONE[3], 2.8)):
            put(screen, [strokes.disc(colour, head, radius * zoom)])
        return
    for tip in (head + way.rotate(90) * 3.5, head - way.rotate(90) * 3.5 - way * 6):
        _taper(screen, FIRE[2], tip - way * 19, tip - way * 8, (0, 2 * zoom))
        _taper(screen, STONE[3], tip - way * 8, tip, (1.4 * zoom, 1.1 * zoom))
        _taper(screen, FIRE[1], tip, tip + way * 3, (1.1 * zoom, 0))


def flash(screen: Target, name: str, area: Rect, share: float, facing: Vector2 | None = None) -> None:
    """An explosion, impact or shield that fills the area. A shield is struck from the way it is `facing`."""
    frames = _frames(name)
    angle = round(degrees(atan2(-facing.y, facing.x)) / 15) * 15 if facing else 0
    frame = _fitted(frames[min(len(frames) - 1, int(share * len(frames)))], area.size, angle)
    if not allowed.flashes:  # it swells and fades, and is never bright
        frame = frame.copy()
        frame.set_alpha(round(_GENTLE_ALPHA * sin(pi * share)))
    screen.blit(frame, area.topleft)


@until_mods_change
def _frames(name: str) -> tuple[Surface, ...]:
    strip = picture_at(FLEET_SPRITES / "flashes" / f"{name}.png")
    side = min(strip.size)
    return tuple(strip.subsurface(left, 0, side, side) for left in range(0, strip.width - side + 1, side))


@pictures.cached
def _fitted(frame: Surface, size: tuple[int, int], angle: int) -> Surface:
    turned = pygame.transform.rotate(frame, angle)
    middle = turned.subsurface(frame.get_rect(center=turned.get_rect().center).clip(turned.get_rect()))
    return pygame.transform.smoothscale(middle, size)

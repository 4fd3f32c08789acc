"""The interface's look: ink panels with brass trim, bars, pips and badges."""

from functools import cache, lru_cache
from math import cos, pi, sin

import pygame
from pygame import Rect, Surface

from game.render.memory import cleared_with_screen
from game.render.palette import EARTH, SIDE_TONES, STONE, Colour
from game.render.picture_cache import pictures
from game.render.surfaces import opaque_surface
from game.ui.canvas import CENTRE, Canvas, Point
from game.ui.theme import ACCENT, BRIGHT, GLEAM, HEADING, LABEL, OUTLINE, PANEL, RAISED, TRACK, Tones

TITLE_BAR = 34
_CLEAR = (255, 0, 255)
_BADGES = ((1, 8, 1, 0), (1, 8, 1, 0), (1.35, 3, 0.5, pi), (1.3, 2, 0.8, 0), (1.25, 2, 1, pi / 4))
"""For each side: its reach, and its points, waist and turn as a star."""


def plate(canvas: Canvas, rect: Rect, colour: Colour, edge: Colour | None = None, cut: int = 4) -> None:
    """A rectangle with its corners cut off."""
    pixels = canvas.to_pixels(rect)
    canvas.blit(_plate(pixels.size, colour, edge or colour, cut, canvas.scale), pixels.topleft)


def panel(canvas: Canvas, rect: Rect, *, titled: bool = False, active: bool = False) -> None:
    pixels = canvas.to_pixels(rect.inflate(2, 2))
    canvas.blit(_panel(pixels.size, titled, active, canvas.scale), pixels.topleft)


def button(canvas: Canvas, rect: Rect, edge: Colour, base: Colour, face: Colour) -> None:
    plate(canvas, rect.inflate(2, 2), OUTLINE)
    plate(canvas, rect, base, edge)
    plate(canvas, Rect(rect.left + 2, rect.top + 2, rect.width - 4, rect.height - 7), face, cut=3)


def bar(canvas: Canvas, rect: Rect, share: float, tones: Tones, at_risk: float = 0) -> None:
    """`at_risk` is the share, at the full end, that is about to be lost."""
    pixels = canvas.to_pixels(rect.inflate(2, 2))
    rim = max(1, int(canvas.scale))
    inside = pixels.width - 2 * rim
    full = max(share > 0, round(inside * min(1, share)))
    canvas.blit(_bar(pixels.size, rim, full, min(full, round(inside * at_risk)), tones), pixels.topleft)


def pips(canvas: Canvas, at: Point, have: int, most: int, radius: float = 5) -> None:
    """A row of diamonds that ends at `at`."""
    for number in range(most):
        centre = (at[0] - radius - (most - 1 - number) * (2 * radius + 2), at[1])
        canvas.polygon(OUTLINE, centre, star(radius + 1.5, 2))
        canvas.polygon(ACCENT if number < have else STONE[0], centre, star(radius, 2))
        if number >= have:
            canvas.polygon(OUTLINE, centre, star(radius * 0.6, 2))


def badge(canvas: Canvas, side: int, at: Point, radius: float = 4) -> None:
    """A side is a shape as well as a colour: a disc, a wedge, a diamond or a square. Nobody's is a ring."""
    reach, points, waist, turn = _BADGES[side]
    for colour, size in ((OUTLINE, radius + 1.6), (SIDE_TONES[side][2], radius)):
        canvas.polygon(colour, at, star(size * reach, points, waist, turn))
    if side == 0:
        canvas.polygon(OUTLINE, at, star(radius * 0.55, 8))


def key_cap_width(canvas: Canvas, label: str) -> int:
    return max(16, round(canvas.width(label, 11, "bold")) + 9) if label else 0


def key_cap(canvas: Canvas, label: str, at: Point, align: float = CENTRE, room: int = 0) -> None:
    if not label:
        return
    whole = key_cap_width(canvas, label)
    width = min(whole, room or whole)
    cap = Rect(round(at[0] - width * align), round(at[1]) - 8, width, 16)
    plate(canvas, cap, OUTLINE, STONE[0], 2)
    canvas.text(
        label, (cap.left + width / 2, cap.centery), 11, HEADING, "bold", CENTRE, fit=max(1, width - 3)
    )


def chip(canvas: Canvas, words: str, at: Point, colour: Colour, size: int = 14) -> None:
    """A short label that has to be read over the map."""
    rect = Rect(0, 0, canvas.width(words, size, "bold") + 12, size + 7).move_to(center=at)
    plate(canvas, rect, OUTLINE, colour, 3)
    canvas.text(words, (rect.left + rect.width / 2, rect.top + rect.height / 2), size, colour, "bold", CENTRE)


def framed(canvas: Canvas, image: Surface, rect: Rect, *, faded: bool = False) -> None:
    canvas.fill(STONE[0] if faded else EARTH[3], rect.inflate(4, 4))
    canvas.fill(OUTLINE, rect.inflate(2, 2))
    canvas.image(image, rect, 80 if faded else 255)


@cache
def star(radius: float, points: int, waist: float = 1, turn: float = 0) -> tuple[Point, ...]:
    spokes = ((radius * (waist if n % 2 else 1), n * pi / points + turn) for n in range(2 * points))
    return tuple((length * sin(angle), -length * cos(angle)) for length, angle in spokes)


def _blank(size: tuple[int, int]) -> Surface:
    surface = opaque_surface(size)
    surface.fill(_CLEAR)
    surface.set_colorkey(_CLEAR, pygame.RLEACCEL)
    return surface


def _chamfered(surface: Surface, colour: Colour, rect: Rect, cut: int) -> None:
    left, top, right, bottom = rect.left, rect.top, rect.right - 1, rect.bottom - 1
    corners = [(left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut)]
    corners += [(right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)]
    pygame.draw.polygon(surface, colour, corners)


@pictures.cached
def _plate(size: tuple[int, int], colour: Colour, edge: Colour, cut: int, scale: float) -> Surface:
    surface, line = _blank(size), max(1, round(scale))
    _chamfered(surface, edge, surface.get_rect(), round(cut * scale))
    _chamfered(
        surface, colour, surface.get_rect().inflate(-2 * line, -2 * line), round(cut * scale) - line // 2
    )
    return surface


@pictures.cached
def _panel(size: tuple[int, int], titled: bool, active: bool, scale: float) -> Surface:
    surface, line, cut = _blank(size), max(1, round(scale)), round(6 * scale)
    rings = (OUTLINE, ACCENT if active else EARTH[2], PANEL, RAISED, RAISED if active else PANEL)
    for depth, colour in enumerate(rings):
        _chamfered(surface, colour, surface.get_rect().inflate(-2 * depth * line, -2 * depth * line), cut)
    if titled:
        bottom = round(TITLE_BAR * scale)
        _chamfered(surface, RAISED, Rect(3 * line, 3 * line, size[0] - 6 * line, bottom), cut)
        surface.fill(PANEL, (4 * line, bottom, size[0] - 8 * line, 3 * line))
        surface.fill(EARTH[2], (line, bottom, size[0] - 2 * line, line))
    arm, thick = round(min(16 * scale, size[1] / 3)), round(2 * scale)
    trim = [(0, arm), (0, cut), (cut, 0), (arm, 0), (arm, thick - 1), (cut, thick - 1), (thick - 1, cut)]
    for x, across in ((line, 1), (size[0] - 1 - line, -1)):
        for y, down in ((line, 1), (size[1] - 1 - line, -1)):
            corners = [(x + dx * across, y + dy * down) for dx, dy in (*trim, (thick - 1, arm))]
            pygame.draw.polygon(surface, GLEAM if active else LABEL, corners)
    return surface


@cleared_with_screen
@lru_cache(maxsize=512)
def _bar(size: tuple[int, int], rim: int, full: int, at_risk: int, tones: Tones) -> Surface:
    surface, height = opaque_surface(size), size[1] - 2 * rim
    surface.fill(OUTLINE)
    surface.fill(TRACK, (rim, rim, size[0] - 2 * rim, height))
    surface.fill(tones[1], (rim, rim, full, height))
    surface.fill(tones[2], (rim, rim, full, max(1, height // 4)))
    surface.fill(tones[0], (rim, rim + height - height // 4, full, height // 4))
    for x in range(full - at_risk, full):
        for y in range(height):
            surface.set_at((rim + x, rim + y), BRIGHT if (x + y) // (2 * rim) % 2 else tones[0])
    return surface

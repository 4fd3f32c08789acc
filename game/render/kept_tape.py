"""Parts that are shown again and again. After a while they are merged into fewer."""

import pygame
from pygame import Rect, Surface

from game.render.parts import Tape, paint

MERGED_AFTER = 60
"""Frames. Merging costs about as much as one, so it is only for what looks like staying."""


class KeptTape:
    def __init__(self, parts: Tape) -> None:
        self._parts, self._plays = parts, 0

    def play(self) -> Tape:
        self._plays += 1
        if self._plays == MERGED_AFTER:
            self._parts = _merged(self._parts)
        return self._parts


def _merged(tape: Tape) -> Tape:
    """The same picture in fewer parts: what lies wholly on a plate or a panel is drawn onto a copy of it."""
    merged: Tape = []
    rects: list[Rect] = []
    copies: dict[int, Surface] = {}
    for image, corner in tape:
        rect = Rect(corner, image.size)
        at = max(rect.collidelistall(rects), default=None)
        under = merged[at][0] if at is not None and rects[at].contains(rect) else None
        if at is not None and isinstance(under, Surface) and (key := under.get_colorkey()):
            if at not in copies:
                copies[at] = under.copy()
                copies[at].set_colorkey(key)  # not packed, as each touch would then unpack it
            place = rect.move(-rects[at].x, -rects[at].y)
            if _is_solid(copies[at], place):
                paint(copies[at], [(image, place.topleft)])
                continue
        merged.append((image, corner))
        rects.append(rect)
    for at, ground in copies.items():
        ground.set_colorkey(ground.get_colorkey() or 0, pygame.RLEACCEL)
        merged[at] = ground, merged[at][1]
    return merged


def _is_solid(ground: Surface, place: Rect) -> bool:
    """Plates and panels are convex, so the corners tell."""
    corners = ((x, y) for x in (place.left, place.right - 1) for y in (place.top, place.bottom - 1))
    key = ground.get_colorkey()
    return all(tuple(ground.get_at(corner)) != key for corner in corners)

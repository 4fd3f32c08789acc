"""Parts of a screen that are laid out once, and then only shown again until something changes."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.render.surfaces import clear_surface
from game.ui.canvas import Canvas, Point, Tape
from game.ui.controls import Control, Controls

_Result = TypeVar("_Result")
_OUT_OF_SIGHT = (-1000, -1000)
_SPRITES_KEPT = 256
MERGED_AFTER = 60
"""Frames. Merging costs about as much as one, so it is only for what looks like staying."""


@dataclass
class _CachedPanel:
    reasons: object
    tape: Tape
    controls: dict[str, Control]
    result: Any
    repeats: int = 0


class PanelCache:
    def __init__(self) -> None:
        self._kept: dict[str, _CachedPanel] = {}

    def draw(
        self, canvas: Canvas, controls: Controls, name: str, draw: Callable[[], _Result], depends_on: object
    ) -> _Result:
        """Calls `draw` only if there has been a press or a change of attention, or `depends_on` differs."""
        listed, panel = controls.listed, self._kept.get(name)
        reasons = (canvas, controls, controls.moment, depends_on)
        if panel and panel.reasons == reasons:
            panel.repeats += 1
            if panel.repeats == MERGED_AFTER:
                panel.tape = _merged(panel.tape)
            canvas.play(panel.tape)
            listed.update(panel.controls)
            result: _Result = panel.result
            return result
        before = dict(listed)
        result, tape = canvas.taped(draw)
        self._kept.pop(name, None)
        if tape is not None:
            added = {key: control for key, control in listed.items() if before.get(key) is not control}
            self._kept[name] = _CachedPanel(reasons, tape, added, result)
        return result


def _merged(tape: Tape) -> Tape:
    """The same picture in fewer blits: what lies wholly on a plate or a panel is drawn onto a copy of it."""
    merged: Tape = []
    rects: list[Rect] = []
    grounds: dict[int, Surface] = {}
    for image, corner in tape:
        rect = Rect(corner, image.size)
        at = max(rect.collidelistall(rects), default=None)
        if at is not None and rects[at].contains(rect) and (key := merged[at][0].get_colorkey()):
            if at not in grounds:
                grounds[at] = merged[at][0].copy()
                grounds[at].set_colorkey(key)  # not packed, as each touch would then unpack it
            place = rect.move(-rects[at].x, -rects[at].y)
            if _is_solid(grounds[at], place):
                grounds[at].blit(image, place)
                continue
        merged.append((image, corner))
        rects.append(rect)
    for at, ground in grounds.items():
        ground.set_colorkey(ground.get_colorkey() or 0, pygame.RLEACCEL)
        merged[at] = ground, merged[at][1]
    return merged


def _is_solid(ground: Surface, place: Rect) -> bool:
    """Plates and panels are convex, so the corners tell."""
    corners = ((x, y) for x in (place.left, place.right - 1) for y in (place.top, place.bottom - 1))
    key = ground.get_colorkey()
    return all(tuple(ground.get_at(corner)) != key for corner in corners)


_sprites: WeakKeyDictionary[Canvas, dict[Hashable, tuple[Surface, int, int]]] = WeakKeyDictionary()


def draw_as_sprite(canvas: Canvas, at: Point, draw: Callable[..., object], *about: Hashable) -> None:
    """What `draw(canvas, x, y, *about)` draws, as one kept picture that can be put anywhere."""
    kept, key, scale = _sprites.setdefault(canvas, {}), (draw, about), canvas.scale
    if key not in kept:
        if len(kept) >= _SPRITES_KEPT:
            kept.clear()
        _, tape = canvas.taped(lambda: draw(canvas, *_OUT_OF_SIGHT, *about))
        assert tape, "a sprite is made of blits"
        first, *rest = (Rect(corner, image.size) for image, corner in tape)
        whole = first.unionall(rest)
        picture = clear_surface(whole.size)
        picture.fblits([(image, (x - whole.x, y - whole.y)) for image, (x, y) in tape])
        kept[key] = (
            picture,
            whole.x - round(_OUT_OF_SIGHT[0] * scale),
            whole.y - round(_OUT_OF_SIGHT[1] * scale),
        )
    picture, right, down = kept[key]
    canvas.blit(picture, (round(at[0] * scale) + right, round(at[1] * scale) + down))

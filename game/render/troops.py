"""Troops and artillery on the chart. A kind is loaded when it is first drawn, and an unknown one falls back.

A livery is a side's number, from 1 to 4. `duration` and `IMPACT_SECONDS` load nothing.
"""

from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.content.folders import SPRITES
from game.content.mods.stack import until_mods_change
from game.render.frame import Frame
from game.render.sheet_cells import cell_of, named_in

Animation = Literal["idle", "run", "attack", "death", "fortify"]


class Clip(NamedTuple):
    frames: int
    frame_seconds: float
    loops: bool = False


CLIPS: dict[Animation, Clip] = {
    "idle": Clip(4, 0.22, loops=True),
    "run": Clip(6, 0.08, loops=True),
    "attack": Clip(6, 0.11),
    "death": Clip(6, 0.12),
    "fortify": Clip(3, 0.14),
}
"""In the order of a sheet's columns."""
IMPACT_FRAME = 3
IMPACT_SECONDS = IMPACT_FRAME * CLIPS["attack"].frame_seconds
"""How far into the attack the blow lands or the shot leaves."""

TROOPS = SPRITES / "troops"
FALLBACK = "militia"
FRAME_SIZE, ANCHOR = (88, 72), (40, 56)
PICTURE_SIZE = (112, 112)
STANDS_LOW = 13
"""Feet are this far below the middle of their cell."""


def troop_sprite(
    kind: str, livery: int, animation: Animation = "idle", seconds: float = 0, *, facing_left: bool = False
) -> Frame:
    """For a cell of 48 pixels, on whose middle the anchor goes.

    Idle and run loop. The others hold their last frame, so a fortified unit is `"fortify"` at any late time.
    """
    clip, step = CLIPS[animation], int(max(seconds, 0) / CLIPS[animation].frame_seconds)
    earlier = list(CLIPS.values())[: list(CLIPS).index(animation)]
    step = step % clip.frames if clip.loops else min(step, clip.frames - 1)
    return _frame(kind, livery, sum(each.frames for each in earlier) + step, facing_left)


def duration(animation: Animation) -> float:
    """In seconds; for one that loops, of one round."""
    return CLIPS[animation].frames * CLIPS[animation].frame_seconds


@until_mods_change
def troop_picture(kind: str, livery: int) -> Surface:
    """For panels: the whole figure in a square of `PICTURE_SIZE`, on a clear ground."""
    return cell_of(named_in(TROOPS / "pictures", kind, FALLBACK), PICTURE_SIZE, 0, livery - 1).copy()


@until_mods_change
def _frame(kind: str, livery: int, column: int, facing_left: bool) -> Frame:
    """A sheet has a row for each livery, and faces right."""
    image = cell_of(named_in(TROOPS / "chart", kind, FALLBACK), FRAME_SIZE, column, livery - 1)
    x, y = ANCHOR
    if facing_left:
        image, x = pygame.transform.flip(image, True, False), image.width - x
    return Frame(image, (x, y - STANDS_LOW))

"""Lays a kind's frames out as a sheet, and describes the layout for the game and for modders."""

from dataclasses import dataclass

import numpy as np

from game.render.figures import Animation, Facing
from tools.art.colours import CLEAR, Indices, blank
from tools.art.figures.pose import PITCH, SCALE, Kind
from tools.art.figures.roster import LIVERIES
from tools.art.sdf import Sprite, View, light

FRAME_SIZE, ANCHOR = (144, 136), (72, 100)
# Half of all figures face away from the sun, and must be as vivid as the rest.
FILL = 0.65
FACINGS: tuple[Facing, ...] = ("se", "sw", "nw", "ne")


@dataclass(frozen=True)
class Timing:
    frames: int
    frame_seconds: float
    turned: float
    """Degrees from full face or full back. A face reads best from the front, and a blow from the side."""
    impact: int = 0


TIMINGS: dict[Animation, Timing] = {
    "idle": Timing(4, 0.2, turned=32),
    "walk": Timing(6, 0.075, turned=44),
    "strike": Timing(6, 0.075, turned=54, impact=3),
    "cast": Timing(6, 0.09, turned=46, impact=3),
    "flinch": Timing(3, 0.09, turned=40),
    "die": Timing(6, 0.1, turned=54),
}

PREFACE = """\
# The layout of every sheet in this folder. A sheet is named <kind>-<side>.png, and has a row for each
# facing and a column for each frame. A kind with no sheet of its own is drawn as the fallback.
# Beside it goes <kind>-<side>-portrait.png, 116 by 136 pixels.
# The pictures named ring-<side>.png and ring-<side>-selected.png are centred under a unit's feet.

frame_size = {size}
# The pixel of a frame that stands on the middle of the cell.
anchor = {anchor}
# Directions on screen, from the top row down.
facings = [{facings}]
fallback = "raider"

# Columns count from 0. The impact is the frame, counted from the animation's first, at which the
# blow lands or the shot leaves. Idle and walk loop; the others hold their last frame.
"""


def describe() -> str:
    facings = ", ".join(f'"{facing}"' for facing in FACINGS)
    tables, first = [], 0
    for name, timing in TIMINGS.items():
        table = f"[animations.{name}]\nfirst = {first}\nframes = {timing.frames}\n"
        table += f"frame_seconds = {timing.frame_seconds}\n"
        tables.append(table + (f"impact = {timing.impact}\n" if timing.impact else ""))
        first += timing.frames
    return PREFACE.format(size=list(FRAME_SIZE), anchor=list(ANCHOR), facings=facings) + "\n".join(tables)


def draw_frame(kind: Kind, animation: Animation, step: int, facing: Facing) -> dict[int, Indices]:
    """One frame in each side's livery."""
    model, turned = kind.model(kind.moves[animation][step]), TIMINGS[animation].turned + kind.turned
    yaw = {"se": turned, "sw": -turned, "nw": turned - 180, "ne": 180 - turned}[facing]
    # The weapon changes hands, so that it is always on the leading side and never lost against the body.
    relief = light(model.mirrored() if facing in ("se", "nw") else model, View(yaw, PITCH, SCALE), fill=FILL)
    return {
        side: framed(relief.sprite(swaps={**kind.complexion, **swaps}), FRAME_SIZE, ANCHOR)
        for side, swaps in LIVERIES.items()
    }


def draw_sheets(kind: Kind) -> dict[int, Indices]:
    columns = [(animation, step) for animation, timing in TIMINGS.items() for step in range(timing.frames)]
    rows = [[draw_frame(kind, animation, step, facing) for animation, step in columns] for facing in FACINGS]
    return {side: np.block([[frame[side] for frame in row] for row in rows]) for side in LIVERIES}


def framed(sprite: Sprite, size: tuple[int, int], anchor: tuple[int, int]) -> Indices:
    """The sprite on a clear ground with its origin at `anchor`. What does not fit is cut off."""
    frame = blank(*size)
    rows, columns = np.nonzero(sprite.index != CLEAR)
    x, y = columns + anchor[0] - sprite.anchor[0], rows + anchor[1] - sprite.anchor[1]
    fits = (x >= 0) & (x < size[0]) & (y >= 0) & (y < size[1])
    frame[y[fits], x[fits]] = sprite.index[rows[fits], columns[fits]]
    return frame

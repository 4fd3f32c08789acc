"""Writes each effect as a strip of frames, and the table that says how to play them."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.art.colours import CLEAR, Indices, save_png
from tools.art.effects import blasts, magic, missiles
from tools.art.effects.sketch import ANCHOR, Sketch

HEADER = """\
# Each table describes the picture of the same name: `frames` frames of `size` pixels in a row, which
# last `seconds` in all. `anchor` is the pixel of a frame that goes on the middle of a cell, or under
# a figure's feet. A missile points right, and its anchor follows its path.
"""


class Animation(NamedTuple):
    draw: Callable[[Sketch, float], None]
    frames: int
    seconds: float
    loops: bool = False


ANIMATIONS = {
    "flame": Animation(blasts.ground_fire, 10, 0.8, loops=True),
    "small_flame": Animation(blasts.burning, 8, 0.64, loops=True),
    "roots": Animation(magic.roots, 8, 1.4, loops=True),
    "ward": Animation(magic.ward, 12, 1.1, loops=True),
    "smoke": Animation(blasts.smoke, 14, 1.0),
    "explosion": Animation(blasts.explosion, 20, 0.9),
    "fire_burst": Animation(blasts.fire_burst, 12, 0.6),
    "frost_burst": Animation(magic.frost_burst, 14, 0.7),
    "dust": Animation(blasts.dust, 12, 0.6),
    "splash": Animation(blasts.splash, 12, 0.6),
    "slash": Animation(magic.slash, 7, 0.25),
    "spark": Animation(magic.spark, 7, 0.25),
    "lightning": Animation(magic.lightning, 10, 0.5),
    "gust": Animation(magic.gust, 12, 0.55),
    "heal": Animation(magic.heal, 14, 0.75),
    "hex": Animation(magic.hex_, 12, 0.6),
    "arrow": Animation(missiles.arrow, 1, 0.2, loops=True),
    "firebolt": Animation(missiles.firebolt, 6, 0.24, loops=True),
    "frostbolt": Animation(missiles.frostbolt, 4, 0.2, loops=True),
    "hexbolt": Animation(missiles.hexbolt, 6, 0.24, loops=True),
    "bomb": Animation(missiles.bomb, 4, 0.2, loops=True),
    "flask": Animation(missiles.flask, 4, 0.3, loops=True),
    "shell": Animation(missiles.shell, 4, 0.16, loops=True),
}


def bake(assets: Path) -> None:
    folder = assets / "sprites" / "effects"
    tables = [HEADER]
    for name, animation in ANIMATIONS.items():
        frames, anchor = _cropped(_frames(animation))
        save_png(np.hstack(list(frames)), folder / f"{name}.png")
        tables.append(
            f"[{name}]\nsize = [{frames.shape[2]}, {frames.shape[1]}]\nanchor = {list(anchor)}\n"
            f"frames = {animation.frames}\nseconds = {animation.seconds}\n"
            f"loops = {str(animation.loops).lower()}\n"
        )
    (folder / "effects.toml").write_text("\n".join(tables), encoding="utf-8", newline="\n")


def _frames(animation: Animation) -> Indices:
    sketches = [Sketch() for _ in range(animation.frames)]
    for number, sketch in enumerate(sketches):
        animation.draw(sketch, number / animation.frames)
    return np.array([sketch.image for sketch in sketches])


def _cropped(frames: Indices) -> tuple[Indices, tuple[int, int]]:
    """The frames cut down to one pixel round all that is drawn, and their anchor."""
    rows, columns = np.nonzero((frames != CLEAR).any(0))
    left, top = int(columns.min()) - 1, int(rows.min()) - 1
    return frames[:, top : rows.max() + 2, left : columns.max() + 2], (ANCHOR[0] - left, ANCHOR[1] - top)

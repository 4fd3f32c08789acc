"""Writes each card picture in the five colours, and the seascape."""

from pathlib import Path

import numpy as np

from game.render.cards import ART_SIZE
from game.rules.duel.colours import RING, Colour
from tools.art.cards import seascape
from tools.art.cards.arms import ARMS
from tools.art.cards.beasts import BEASTS
from tools.art.cards.boats import BOATS
from tools.art.cards.gear import GEAR
from tools.art.cards.ordnance import ORDNANCE
from tools.art.cards.wonders import WONDERS
from tools.art.colours import Indices, save_png, shade
from tools.art.icons.bake import trimmed
from tools.art.noise import noise
from tools.art.props.collage import paste
from tools.art.sdf import Model, View, light

ROOM, PITCH = (98, 76), 10
DYES: dict[Colour, tuple[str, str, str, str]] = {
    "flame": ("red", "rust", "*fire", "earth0 fire0 fire1 fire2"),
    "gale": ("leaf", "pine", "*acid", "leaf0 leaf1 leaf2 leaf4"),
    "stone": ("rock", "iron", "*white", "ink2 ink3 stone0 stone1"),
    "storm": ("violet", "plum", "*magic", "violet0 violet1 violet2 violet3"),
    "tide": ("blue", "navy", "*cyan", "ink2 sea0 sea1 sea3"),
}
"""The materials for `side`, `side_dark` and `*side`, and the tones of the ground."""


def bake(assets: Path) -> None:
    folder = assets / "sprites" / "cards"
    for draw in (*ARMS, *ORDNANCE, *BOATS, *GEAR, *WONDERS, *BEASTS):
        save_png(in_each_colour(draw()), folder / "art" / f"{draw.__name__}.png")
    save_png(seascape.sky(), folder / "sky.png")
    save_png(seascape.swell(), folder / "swell.png")


def in_each_colour(model: Model) -> Indices:
    height, width = trimmed(light(model, View(0, PITCH, 2, samples=1)).sprite(None).index).shape
    relief = light(model, View(0, PITCH, 2 * min(ROOM[0] / width, ROOM[1] / height)), fill=0.5)
    pictures = []
    for colour in RING:
        swaps = dict(zip(("side", "side_dark", "*side"), DYES[colour], strict=False))
        picture, weapon = _ground(colour), trimmed(relief.sprite(swaps=swaps).index)
        paste(picture, weapon, (ART_SIZE[0] - weapon.shape[1]) / 2, (ART_SIZE[1] - weapon.shape[0]) / 2 + 7)
        pictures.append(picture)
    return np.hstack(pictures)


def _ground(colour: Colour) -> Indices:
    """Rays, behind the colour's own weather."""
    y, x = np.indices(ART_SIZE[::-1]).astype(float)
    across, down, up = x - ART_SIZE[0] / 2, y - ART_SIZE[1] / 2 - 7, ART_SIZE[1] - y
    reach, bearing = np.hypot(across, down), np.arctan2(across, down)
    glow = 2.1 - reach / 44 + (np.sin(bearing * 12) > 0) * 0.45 + (x + y) % 2 * 0.12
    depth = {
        "flame": (1 - np.abs(np.sin((x + np.sin(up / 5) * 3) / 6))) * (8 + np.abs(across) * 0.5) + 6 - up,
        "gale": (np.sin(y / 3.4 + np.sin(x / 16) * 2) - 0.8) * 14 - (noise(x / 30, y / 9) < 0.45) * 9,
        "stone": np.abs((x + 6) % 44 - 22) * 1.1 + np.abs(across) * 0.3 + noise(x / 4, 0) * 4 - up,
        "storm": 2.6 - np.abs(np.abs(across) - 46 - np.abs(y % 26 - 13) * 1.1) - y / 70,
        "tide": 26 - np.abs(np.sin(x / 8)) * 10 - up,
    }[colour]
    return shade(
        DYES[colour][3],
        np.select([depth > 2, depth > 0], [1.2 + (depth < 7) * 0.6, 3], np.minimum(glow, 2.4)),
    )

"""Busts, on a ground that bears their side's colour and sign."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from tools.art.colours import CLEAR, INDEX, Indices, shade
from tools.art.figures.pose import Kind
from tools.art.figures.roster import LIVERIES
from tools.art.figures.sheets import framed
from tools.art.sdf import Model, View, light, vector

SIZE, FACE_AT = (116, 136), (57, 68)
YAW, PITCH, SCALE, CREASE, FILL = 17, 4, 4.9, 1.5, 0.2
GROUNDS = {1: "ink1 ink2 blue0 blue1", 2: "ink1 earth0 fire0 fire1"}


def draw_portraits(kind: Kind) -> dict[int, Indices]:
    return draw_bust(close_up(kind), kind.zoom, kind.complexion)


def close_up(kind: Kind, mood: str = "") -> Model:
    """With the middle of its head at the origin."""
    model = Model()
    model.attach(kind.model(replace(kind.moves["idle"][0], close_up=True, mood=mood)), -vector(kind.face))
    return model


def draw_bust(model: Model, zoom: float, complexion: Mapping[str, str] | None = None) -> dict[int, Indices]:
    relief = light(model, View(YAW, PITCH, SCALE * zoom, samples=2), CREASE, FILL)
    return {
        side: _on_ground(framed(relief.sprite(swaps={**(complexion or {}), **swaps}), SIZE, FACE_AT), side)
        for side, swaps in LIVERIES.items()
    }


def _on_ground(bust: Indices, side: int) -> Indices:
    # A second line of ink keeps the outline whole when the portrait is shown at half size.
    solid = np.pad(bust != CLEAR, 1)
    beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
    return np.where(bust != CLEAR, bust, np.where(beside, INDEX["ink0"], _ground(side)))


def _ground(side: int) -> Indices:
    """A disc for the first side and a wedge for the second, with rays behind."""
    rows, columns = np.mgrid[: SIZE[1], : SIZE[0]]
    x, y = columns - SIZE[0] / 2 + 0.5, rows - 62.0
    beyond = np.hypot(x, y) - 53 if side == 1 else np.maximum(abs(x) * 0.9 + y * 0.44 - 31, -y - 54)
    rays = np.sin(np.arctan2(x, y) * 14) > 0
    return shade(GROUNDS[side], np.select([beyond < -2.5, beyond < 0], [2, 3], rays))

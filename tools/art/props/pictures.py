"""Turns a model into the picture of a tile, and adds what is drawn flat: flames, sparks and foam."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tools.art.colours import CLEAR, INDEX, Indices, blank
from tools.art.effects.flames import flame
from tools.art.noise import blur, noise, shift
from tools.art.props import camp
from tools.art.props.collage import paste, place, stand
from tools.art.props.measures import MAP_VIEW
from tools.art.props.ship import ship
from tools.art.sdf import Model, render

TILE_SIZE, TILE_FOOT = (96, 144), (48, 108)
LARGE_SIZE, LARGE_FOOT = (224, 208), (112, 156)
"""A tile's size, and where the middle of its cell lies in it."""
SHIP_SCALE = 2.1
RISE = float(np.cos(np.radians(MAP_VIEW.pitch)))
"""Pixels up the screen for each unit of height."""
FLAME_FRAMES, WAVE_FRAMES = 8, 4

Frames = list[Indices]


def picture(model: Model, outline: str = "ink0") -> Indices:
    tile = blank(*TILE_SIZE)
    place(tile, render(model, MAP_VIEW, outline), *TILE_FOOT)
    return tile


def large_picture(model: Model) -> Indices:
    tile = blank(*LARGE_SIZE)
    place(tile, render(model, replace(MAP_VIEW, samples=2)), *LARGE_FOOT)
    return tile


def both_ways(model: Model) -> list[tuple[str, Model]]:
    """As it is, along x, and turned to run along y with its front still towards the viewer."""
    turned = Model()
    turned.attach(model, rot=(0, 0, -90))
    return [("x", model), ("y", turned)]


def joined(tile: Indices, run: Indices, axis: str, seam: str) -> Indices:
    """Softens the outline where it would cross `run`, the next piece up the screen along this axis."""
    behind = blank(*TILE_SIZE)
    inner = np.where(run == INDEX["ink0"], CLEAR, run)
    paste(behind, inner, -32 if axis == "x" else 32, -16)
    return np.where((tile == INDEX["ink0"]) & (behind != CLEAR), INDEX[seam], tile)


def moving(model: Callable[[float], Model], frames: int) -> Frames:
    return [picture(model(number / frames)) for number in range(frames)]


def alight(model: Model, height: float, size: tuple[int, int]) -> Frames:
    """The model with a flame of this size standing at this height."""
    unlit = picture(model)
    frames = [unlit.copy() for _ in range(FLAME_FRAMES)]
    for number, frame in enumerate(frames):
        stand(frame, flame(*size, number / FLAME_FRAMES), TILE_FOOT[0], TILE_FOOT[1] - height * RISE + 6)
    return frames


def beacon() -> Frames:
    return alight(camp.beacon(), camp.BEACON_BOWL, (32, 56))


def _with_foam(image: Indices, waterline: Indices, phase: float) -> Indices:
    rows, columns = np.indices(image.shape)
    nearness = blur(waterline != CLEAR, 2)
    swell = np.sin(2 * np.pi * (phase + 2 * noise(columns / 11, rows / 6)))
    water = np.where(nearness > 0.09 + 0.07 * swell, INDEX["sea3"], CLEAR)
    water[nearness > 0.22 + 0.14 * swell] = INDEX["sea4"]
    return np.where(image == CLEAR, water, image)


def afloat(model: Model, size: tuple[int, int], foot: tuple[int, int], scale: float = 1) -> Frames:
    """The model with foam lapping where it meets the water."""
    sprite = render(model, replace(MAP_VIEW, scale=scale, samples=3 if scale == 1 else 2))
    image, waterline = blank(*size), blank(*size)
    place(image, sprite, *foot)
    right, nearer, _ = sprite.cloud[:, sprite.cloud[2] < 3 * scale]
    waterline[(foot[1] + nearer / 2).astype(int), (foot[0] + right).astype(int)] = 0
    for across, down in ((2, 0), (-2, 0), (0, 1)):
        waterline = np.maximum(waterline, shift(waterline, across, down))
    return [_with_foam(image, waterline, number / WAVE_FRAMES) for number in range(WAVE_FRAMES)]


def anchored_ship(side: int, heading: float, brace: float) -> Frames:
    model = Model()
    model.attach(ship(side, brace), rot=(0, 0, heading))
    return afloat(model, LARGE_SIZE, LARGE_FOOT, SHIP_SCALE)

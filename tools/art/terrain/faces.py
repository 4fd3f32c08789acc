"""The surfaces of cliffs. Left faces are lit and right faces are in shade."""

import numpy as np

from game.content.lands.kinds import FRAMES, SURFACE_SIZE
from game.render.ground.sheets import LEVEL_HEIGHT
from game.render.tones import Tones, tone
from tools.art.noise import Values, speckle
from tools.art.terrain.weave import X, Y, clouds, stones


def down_a_face(lit: bool) -> Values:
    """Pixels down a face: whole levels begin at multiples of their height, on every cell's edge."""
    drop: Values = Y - X / 2 if lit else Y + X / 2
    return drop


def strata(lit: bool, across: int, down: int) -> Values:
    """The light and shade of layered boulders, in steps about 0."""
    # Crossing the surface moves a face by half of it, so the pattern has to repeat twice as often.
    drop = down_a_face(lit) * 2
    blocks = stones(across, down, 5 + lit, y=drop)
    cracks = np.where(blocks.border < 0.11, -0.9, 0)
    bedding = (down_a_face(lit) + clouds(16, 4, 7) * 3) % LEVEL_HEIGHT < 1
    relief: Values = (blocks.value - 0.5) * 0.7 - np.clip(blocks.dy, -0.5, 0.5) * 0.9 + cracks - 0.5 * bedding
    return relief


def rock(lit: bool) -> Tones:
    return tone("earth", (3.9 if lit else 2.45) + strata(lit, 20, 19) * (1 if lit else 0.8))


def basalt(lit: bool) -> Tones:
    return tone("stone", (3.1 if lit else 1.9) + strata(lit, 32, 8) * 0.9)


def masonry(lit: bool) -> Tones:
    drop = down_a_face(lit)
    course = np.floor(drop / 8)
    brick = X / 16 + course % 2 / 2
    joint = (brick % 1 < 1 / 16) | (drop % 8 >= 7)
    weathering = speckle(brick, course, 3, (16, 16)) - 0.5
    steps = weathering * 0.8 + 0.5 * (drop % 8 < 1) - 0.5 * (clouds(32, 32, 9, octaves=2) > 0.25)
    return tone("stone", (4.7 if lit else 3.4) + np.where(joint, -1.2, steps))


def dune(lit: bool) -> Tones:
    return tone("earth", (5 if lit else 4.3) + clouds(10, 40, 11, y=down_a_face(lit) * 2) * 0.8)


def floe(lit: bool) -> Tones:
    return tone("sea", (4.6 if lit else 3.8) + clouds(64, 8, 12))


def fall(lit: bool, frame: int) -> Tones:
    # Streaks repeat every two levels and slide that far in one loop.
    repeat = 2 * LEVEL_HEIGHT
    drop = (down_a_face(lit) - frame * repeat / FRAMES) * SURFACE_SIZE / repeat
    streaks = clouds(128, 2, 13, y=drop) * 2 + clouds(48, 1, 14) * 1.4
    return tone("sea", (4.6 if lit else 4) + streaks)

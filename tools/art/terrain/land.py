"""The surfaces of dry ground."""

import numpy as np

from game.render.tones import CLEAR, Tones, relit, tone
from tools.art.noise import Mask
from tools.art.terrain.weave import EAST, GRID, SOUTH, X, Y, blades, clouds, grain, moved, stamped, stones

LEVEL_GREENS = (3.0, 3.5, 4.5, 5.0, 6.0)
"""Steps along the leaf ramp."""
TUFT = ((0, 0), (0, -1), (0, -2), (-2, 0), (-2, -1), (-3, -2), (2, 0), (2, -1), (3, -2))
PETALS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def relight(picture: Tones, where: Mask, steps: float) -> None:
    picture[where] = relit(steps)[picture[where]]


def ruled(picture: Tones) -> Tones:
    relight(picture, GRID, -0.5)
    return picture


def scatter_pebbles(picture: Tones, share: float, seed: int) -> None:
    seeds = grain(seed) < share
    relight(picture, stamped(seeds, (0, 1), (1, 1), (2, 1), (2, 0)), -1)
    relight(picture, stamped(seeds, (0, 0), (1, 0), (0, -1), (1, -1), (-1, 0)), 1)


def grass(level: int) -> Tones:
    seed = 10 * level
    patches = clouds(4, 8, seed, octaves=3) + blades(seed) * 0.13
    lush, worn = (
        patches > (0.12 if level in (1, 3) else 0.22),
        patches < (-0.06 if level in (2, 4) else -0.15),
    )
    picture = tone("leaf", LEVEL_GREENS[level] + 0.5 * lush - 0.5 * worn)
    relight(picture, patches < -0.27, -0.5)
    relight(picture, (blades(seed + 2, 2) > 0.46) & (clouds(8, 16, seed + 3) > 0.05), -0.5)
    tufts = (grain(seed + 4) < 0.008) & (clouds(6, 12, seed + 5) > 0)
    relight(picture, stamped(tufts, *TUFT), 1 if level < 2 else -1)
    relight(picture, stamped(tufts, (-1, 1), (0, 1), (1, 1), (2, 1)), -0.5)
    ruled(picture)
    flowers = (grain(seed + 6) < 0.008) & (clouds(5, 10, seed + 7) > 0.33)
    relight(picture, stamped(flowers, (0, 2), (1, 1)), -1)
    picture[stamped(flowers, *PETALS)] = tone("stone", 7)
    picture[flowers] = tone("fire", 4)
    return picture


def brush() -> Tones:
    return ruled(tone("straw", 3.25 + blades(3) * 0.7 + clouds(8, 16, 4, octaves=2) * 1.1))


def earth() -> Tones:
    picture = tone("earth", 4.45 + clouds(6, 14, 21, octaves=3) * 1.1 + clouds(64, 128, 22) * 0.25)
    scatter_pebbles(picture, 0.002, 23)
    relight(picture, stamped(grain(24) < 0.008, (0, 0), (1, 0)), -0.5)
    return ruled(picture)


def sand() -> Tones:
    picture = tone("earth", 5.88 + clouds(4, 10, 31, octaves=3) * 0.75 + (grain(32) - 0.5) * 0.08)
    ripples = np.sin(Y * np.pi / 4 + clouds(8, 8, 33) * 11) > 0.9
    relight(picture, ripples & (clouds(6, 10, 34) > 0.08), -0.5)
    relight(picture, grain(35) < 0.005, -1)
    scatter_pebbles(picture, 0.0005, 36)
    return ruled(picture)


def stone(*, overgrown: bool = True) -> Tones:
    east, south = np.floor(EAST * 2), np.floor(SOUTH * 2)
    slab = grain(41, (east - south) * 16, (east + south) * 8)
    across, along = EAST * 2 % 1, SOUTH * 2 % 1
    joint = (across < 1 / 16) | (along < 1 / 16)
    bevel = ~joint & (across < 2 / 16)
    crack = (stones(7, 14, 42).border < 0.035) & (slab > 0.6)
    wear = clouds(16, 32, 43, octaves=2) < -0.24
    steps = 6 - 0.5 * ((slab < 0.3) | wear) + 0.5 * bevel - crack
    picture = ruled(tone("stone", np.where(joint, 5, steps)))
    growth = clouds(8, 16, 44, octaves=3) + (joint | moved(joint, 0, 1)) * 0.17 + blades(45, 2) * 0.08
    return np.where((growth > 0.33) & overgrown, tone("leaf", 4.2 + blades(46, 2)), picture)


def bedrock() -> Tones:
    slabs = stones(10, 20, 51, X + clouds(32, 32, 52) * 5)
    crack = (slabs.border < 0.055) & (clouds(12, 24, 54) > -0.18)
    steps = 4 - 0.5 * ((slabs.value < 0.25) | (grain(53) < 0.02)) + 0.5 * moved(crack, 1, 1)
    return ruled(tone("stone", np.where(crack, 3, steps)))


def swamp() -> Tones:
    bog = clouds(8, 16, 61, octaves=2)
    pool = bog < 0.02
    mud = tone("moss", 1.95 + clouds(16, 32, 62) + blades(63, 2) * 0.5 - 0.5 * moved(pool, 0, -1))
    glint = clouds(32, 128, 64) > 0.36
    water = np.where(glint, tone("sea", 3), tone("leaf", np.where(moved(pool, 1, 2), 2, 1)))
    picture = ruled(np.where(pool, water, mud))
    pads = stones(24, 48, 65)
    pad = (bog < -0.06) & (pads.value > 0.78) & (np.hypot(pads.dx, pads.dy) < 0.36)
    picture[moved(pad, 0, 1)] = tone("leaf", 1)
    picture[pad] = tone("leaf", 4.5)
    picture[pad & (pads.value > 0.95) & (np.hypot(pads.dx, pads.dy) < 0.2)] = tone("violet", 3)
    return picture


def ice() -> Tones:
    plates = stones(8, 16, 71)
    sheen = ((X + 2 * Y) % 32 < 5) & (clouds(12, 12, 72) > 0.1)
    steps = 5 + 0.5 * ((plates.value > 0.6) | sheen) + (plates.border < 0.05)
    return ruled(tone("sea", steps - 0.5 * moved(plates.border < 0.04, 0, 1)))


def ash() -> Tones:
    """The churned earth in and round a crater."""
    clods = stones(30, 56, 81)
    lumps = np.where(clods.value > 0.55, 0.4 - clods.dy * 1.2 - 0.9 * (clods.border < 0.12), 0)
    return ruled(tone("earth", 2.6 + clouds(10, 20, 82, octaves=3) * 1.5 + lumps))


def char() -> Tones:
    """Burnt stubble, with gaps at which the ground shows."""
    burn = clouds(14, 28, 85, octaves=2) + blades(86, 2) * 0.3
    picture = tone("earth", 1.6 - burn * 2 + blades(87, 2) * 0.6)
    picture[(grain(88) < 0.05) & (burn > 0.1)] = tone("stone", 4)
    picture[burn < -0.14] = CLEAR
    return ruled(picture)


def scree() -> Tones:
    rocks = stones(40, 72, 91)
    return tone("earth", 3.3 + rocks.value * 0.7 - rocks.dy * 0.7 - (rocks.border < 0.12))


def cut() -> Tones:
    """Where higher ground has been sliced off to see behind it."""
    return ruled(tone("earth", 2.5 + 0.5 * ((X + Y) % 8 < 2)))

"""Ash, black rock, crust and lava."""

import numpy as np

from game.content.lands.kinds import FRAMES, SURFACE_SIZE
from game.render.ground.sheets import DECAL_VARIANTS, LEVEL_HEIGHT
from game.render.tones import CLEAR, Tones, tone
from tools.art.noise import Mask, Values, Voronoi, noise, speckle
from tools.art.terrain import decals
from tools.art.terrain.faces import down_a_face, strata
from tools.art.terrain.land import relight, ruled, scatter_pebbles
from tools.art.terrain.water import loop_angle
from tools.art.terrain.weave import EAST, SOUTH, X, Y, blades, clouds, grain, moved, stamped, stones

LEVEL_GREYS = (3.5, 4.5, 5.0, 6.0, 6.5)
"""Steps along the cinder ramp."""


def cinders(level: int) -> Tones:
    seed = 100 + 10 * level
    drifts = clouds(4, 9, seed, octaves=3) + (grain(seed + 3) - 0.5) * 0.07
    pale, dark = drifts > 0.14, drifts < -0.13
    picture = tone("cinder", LEVEL_GREYS[level] + 0.5 * pale - 0.5 * dark)
    ripples = (np.sin(Y * np.pi / 4 + clouds(8, 8, seed + 4) * 12) > 0.88) & (clouds(6, 10, seed + 5) > 0.06)
    relight(picture, ripples, -0.5)
    relight(picture, moved(ripples, 0, -1) & ~ripples, 0.5)
    relight(picture, grain(seed + 6) < 0.008, -1)
    scatter_pebbles(picture, 0.0012, seed + 7)
    ruled(picture)
    fissure = (_plates(6, 12, seed + 8).border < 0.028) & (drifts < -0.2)
    relight(picture, stamped(fissure, (0, -1), (1, 0), (-1, 0)), -1)
    picture[fissure] = tone("fire", 1.2 + grain(seed + 9) * 1.4)[fissure]
    return picture


def _plates(across: int, down: int, seed: int) -> Voronoi:
    return stones(across, down, seed, X + clouds(24, 32, seed + 3) * 7, Y + clouds(24, 32, seed + 4) * 4)


def obsidian() -> Tones:
    slabs = stones(13, 26, 151)
    joint = slabs.border < 0.075
    sheen = ((X + 2 * Y) % 16 < 2) & (slabs.value > 0.8)
    steps = 3.4 + 0.5 * (slabs.value > 0.6) - 0.5 * (slabs.value < 0.2) + 0.5 * (moved(joint, 1, 1) | sheen)
    return ruled(tone("obsidian", np.where(joint, 2.5, steps)))


def flagstones() -> Tones:
    east, south = np.floor(EAST * 2), np.floor(SOUTH * 2)
    slab = grain(161, (east - south) * 16, (east + south) * 8)
    across, along = EAST * 2 % 1, SOUTH * 2 % 1
    joint = (across < 1 / 16) | (along < 1 / 16)
    steps = (
        3.5
        - 0.5 * (slab < 0.35)
        + 0.5 * (across < 2 / 16)
        - (stones(7, 14, 162).border < 0.03) * (slab > 0.6)
    )
    picture = ruled(tone("stone", np.where(joint, 3.5, steps + 1)))
    picture[clouds(8, 16, 163, octaves=3) + joint * 0.12 + grain(164) * 0.08 > 0.3] = tone("cinder", 5)
    hot = joint & (clouds(6, 12, 165, octaves=2) < -0.2)
    picture[hot] = tone("fire", 1.5)
    return picture


def scrub() -> Tones:
    stalks = blades(171) + clouds(8, 16, 172, octaves=2) * 0.8
    return ruled(np.where(stalks > 0, tone("earth", 3.4 + stalks * 1.6), tone("cinder", 4.2 + stalks)))


def scrub_decal(variant: int) -> Tones:
    picture = decals.blank()
    for x, y, size in decals.spots_on_a_cell(9, 0.9, variant + 20):
        picture[y + 1, x - 2 : x + 4] = tone("earth", 1.5)
        for twig in (-2, 2, -1, 1, 0):
            height, tip = 6 + size * 5 - abs(twig), 5.4 - 0.8 * (twig > 0)
            decals.grow_blade(picture, x + twig, y, height, twig * 2.1, "earth", (2, tip))
    return picture


def _crusted(plates: Voronoi, gap: Values | float, heat: Values | float, grey: float) -> Tones:
    """Dark plates, with seams that are hottest along their middle."""
    seam = plates.border < gap
    rock = tone("cinder", grey + 0.5 * (plates.value > 0.6) - 0.5 * (grain(181) < 0.06))
    relight(rock, moved(seam, 0, 1), 0.5)
    rock[moved(seam, 0, -1)] = tone("fire", 0.5)
    return np.where(seam, tone("fire", heat - 1.6 * plates.border / gap), rock)


def crust() -> Tones:
    return ruled(_crusted(_plates(10, 20, 182), 0.1, 3 + clouds(8, 16, 183) * 1.2, 1.4))


def cracked_crust() -> Tones:
    return _crusted(_plates(17, 34, 184), 0.24, 4.6, 1)


def _glow(frame: int) -> Values:
    return np.sin(loop_angle(frame, 191))


def lava(frame: int) -> Tones:
    angle = loop_angle(frame, 192)
    x, y = (
        X + clouds(8, 16, 193) * 22 + np.sin(angle) * 1.4,
        Y + clouds(8, 16, 194) * 11 + np.cos(angle) * 0.6,
    )
    cells = stones(8, 16, 195, x, y)
    skin = (cells.border > 0.42) & (cells.value > 0.5)
    heat = 3.9 - np.minimum(cells.border, 0.3) * 4.6 + _glow(frame) * 0.16 + clouds(5, 10, 196) * 0.7
    picture = tone("fire", np.where(skin, 1.9 - 0.6 * (cells.border > 0.55), heat))
    picture[_bubbles(frame)] = tone("fire", 4.5)
    return picture


def _bubbles(frame: int) -> Mask:
    spots = stones(6, 10, 197)
    radius = (frame / FRAMES + spots.value * 9) % 1 * 5
    away = np.hypot(spots.dx * SURFACE_SIZE / 6, spots.dy * SURFACE_SIZE / 10 * 2)
    rings: Mask = (np.abs(away - radius) < 0.8) & (spots.value > 0.5)
    return rings


def cooling_lava(frame: int) -> Tones:
    plates = _plates(8, 16, 201)
    steps = np.where(
        plates.border < 0.2, 3.1 - plates.border * 6 + _glow(frame) * 0.3, 1.4 - plates.border * 1.3
    )
    return tone("fire", steps)


def cold_lava(frame: int) -> Tones:
    """Dim and even, since it fills the screen."""
    plates = _plates(8, 16, 201)
    seam = plates.border < 0.075
    rock = tone("cinder", 0.9 + 0.5 * moved(seam, 0, 1) + 0.3 * (plates.value > 0.6))
    return np.where(seam, tone("fire", 1.3 + _glow(frame) * 0.35 + clouds(16, 24, 202) * 1.6), rock)


def vent() -> Tones:
    return tone("straw", 3.4 + clouds(24, 48, 211, octaves=2) * 2)


def vent_decal(variant: int) -> Tones:
    """A low cone with a glowing throat."""
    ribs = noise(decals.BEARING * 16, 0, variant, (16, 1))
    throat = np.hypot(decals.ACROSS, decals.DOWN + 0.34) * (0.94 + ribs * 0.12)
    slope = 1.8 - decals.ACROSS * 2.2 + (ribs - 0.5) * 1.6 + (throat < 0.42)
    body = (0.56 + ribs * 0.1 > decals.RADIUS) | (throat < 0.42)
    picture = np.where(body, tone("cinder", slope), CLEAR).astype(np.uint8)
    picture[(throat < 0.4) & (ribs > 0.55)] = tone("straw", 4.5)
    picture[throat < 0.33] = tone("fire", 0.5)
    pool = (throat < 0.3) & (np.hypot(decals.ACROSS, decals.DOWN + 0.22) < 0.27)
    picture[pool] = tone("fire", 5.2 - np.hypot(decals.ACROSS, decals.DOWN + 0.22) * 11)[pool]
    return picture


def tuff(lit: bool) -> Tones:
    """Beds of ash, one of them red."""
    relief = strata(lit, 14, 26)
    bed = np.abs((down_a_face(lit) + clouds(12, 4, 221) * 4) % LEVEL_HEIGHT - 10) < 1.5
    return np.where(
        bed, tone("earth", (2.9 if lit else 1.9) + relief), tone("cinder", (2.4 if lit else 1.2) + relief)
    )


def columns(lit: bool) -> Tones:
    return tone("obsidian", (2.4 if lit else 1.2) + strata(lit, 36, 5))


def black_masonry(lit: bool) -> Tones:
    drop = down_a_face(lit)
    course = np.floor(drop / 8)
    brick = X / 16 + course % 2 / 2
    joint = (brick % 1 < 1 / 16) | (drop % 8 >= 7)
    steps = (speckle(brick, course, 5, (16, 16)) - 0.5) * 0.8 + 0.5 * (drop % 8 < 1)
    return tone("stone", (2.9 if lit else 1.9) + np.where(joint, -1.2, steps))


def lava_fall(lit: bool, frame: int) -> Tones:
    repeat = 2 * LEVEL_HEIGHT
    drop = (down_a_face(lit) - frame * repeat / FRAMES) * SURFACE_SIZE / repeat
    return tone("fire", (3 if lit else 2.3) + clouds(64, 2, 231, y=drop) * 2 + clouds(32, 1, 232) * 1.4)


def surfaces() -> dict[str, Tones | list[Tones]]:
    loop, variants = range(FRAMES), range(DECAL_VARIANTS)
    made: dict[str, Tones | list[Tones]] = {f"cinders{level}": cinders(level) for level in range(5)}
    made |= {top.__name__: top() for top in (obsidian, flagstones, scrub, crust, cracked_crust, vent)}
    made |= {top.__name__: [top(frame) for frame in loop] for top in (lava, cooling_lava, cold_lava)}
    for side, lit in (("left", True), ("right", False)):
        made |= {f"{face.__name__}_{side}": face(lit) for face in (tuff, columns, black_masonry)}
        made[f"lava_fall_{side}"] = [lava_fall(lit, frame) for frame in loop]
    return made | {
        f"{one.__name__}s": np.hstack([one(n) for n in variants]) for one in (scrub_decal, vent_decal)
    }

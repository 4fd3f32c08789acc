"""Snow, ice, floes and the cold sea."""

import numpy as np

from game.content.lands.kinds import FRAMES
from game.render.ground.sheets import DECAL_VARIANTS
from game.render.tones import CLEAR, Tones, tone
from tools.art.noise import Mask, Values, shift
from tools.art.terrain import decals, land
from tools.art.terrain.faces import strata
from tools.art.terrain.land import relight, ruled
from tools.art.terrain.water import crests, loop_angle, swell
from tools.art.terrain.weave import EAST, SOUTH, X, Y, clouds, grain, moved, stamped, stones

LEVEL_WHITES = (4.0, 4.5, 5.5, 6.0, 7.0)
"""Steps along the snow ramp."""


def snow(level: int) -> Tones:
    seed = 300 + 10 * level
    drifts = clouds(4, 10, seed, octaves=3) + (grain(seed + 3) - 0.5) * 0.04
    picture = tone("snow", LEVEL_WHITES[level] + 0.5 * (drifts > 0.17) - 0.5 * (drifts < -0.13))
    ridges = np.sin((Y + X / 8) * np.pi / 8 + clouds(8, 8, seed + 4) * 9) > 0.96
    ridges &= clouds(8, 12, seed + 5) > 0.05
    relight(picture, ridges, -0.5)
    relight(picture, moved(ridges, 0, -1) & ~ridges, 0.5)
    relight(picture, grain(seed + 6) < 0.004, 1.5)
    ruled(picture)
    stalks = (grain(seed + 7) < 0.004) & (drifts < -0.2)
    relight(picture, stamped(stalks, (1, 1), (2, 1), (0, 1)), -1)
    picture[stamped(stalks, (0, 0), (0, -1), (1, -2), (-2, 0), (-3, -1), (2, 0))] = tone("earth", 3)
    return picture


def drift() -> Tones:
    heaps = stones(9, 20, 351)
    return tone("snow", 5.8 - np.clip(heaps.dy + heaps.dx * 0.5, -0.5, 0.7) * 2 - 0.5 * (heaps.border < 0.08))


def drift_decal(variant: int) -> Tones:
    picture = decals.blank()
    rows, columns = np.indices(picture.shape)
    for x, y, size in decals.spots_on_a_cell(3, 0.55, variant + 30):
        across, down = (columns - x) / (10 + size * 7), (rows - y) / np.where(rows < y, 6 + size * 3, 3)
        heap = np.hypot(across, down) < 1
        picture[shift(heap, 2, 1)] = tone("snow", 3.5)
        picture[heap] = tone("snow", 6.1 - across * 1.2 - down * 1.1)[heap]
    return picture


def trodden() -> Tones:
    """A path."""
    picture = tone("cinder", 5.4 + clouds(8, 16, 361, octaves=3) * 1.3)
    slush = clouds(12, 24, 362, octaves=2) > 0.13
    picture[slush] = tone("snow", 4.5)
    relight(picture, stamped(grain(363) < 0.012, (0, 0), (1, 0), (4, 2), (5, 2)), -1)
    return ruled(picture)


def snowy_paving() -> Tones:
    lying = clouds(6, 12, 371, octaves=3) + ((EAST * 2 % 1 < 0.12) | (SOUTH * 2 % 1 < 0.12)) * 0.13 > 0.21
    paving = land.stone(overgrown=False)
    relight(paving, paving != CLEAR, -1.5)
    relight(paving, moved(lying, 1, 1), -0.5)
    return np.where(lying, ruled(tone("snow", 6 - 0.5 * ~moved(lying, 0, -1))), paving)


def _sheen(seed: int) -> Mask:
    streaks: Mask = (((X + 2 * Y) % 64 < 7) | ((X + 2 * Y + 51) % 64 < 2)) & (clouds(10, 10, seed) > 0.02)
    return streaks


def glaze() -> Tones:
    scratches = (stones(5, 10, 381).border < 0.014) & (clouds(8, 16, 382) > 0)
    steps = 3.5 + 0.5 * (clouds(4, 8, 383, octaves=2) > 0.05) + _sheen(384) + scratches
    return ruled(tone("rime", steps))


def _inside_a_cell() -> Values:
    """How far from a ragged, rounded outline of its cell each pixel is."""
    east, south = np.abs(EAST % 1 - 0.5), np.abs(SOUTH % 1 - 0.5)
    inside: Values = 0.5 - (east**6 + south**6) ** (1 / 6) + clouds(32, 64, 391) * 0.07
    return inside


def _afloat(slab: Mask, top: Tones) -> Tones:
    picture = np.where(slab, top, tone("polar", 1.5))
    picture[~slab & moved(slab, 0, 2)] = tone("rime", 1.5)
    picture[~slab & moved(slab, 0, 1)] = tone("rime", 2.5)
    picture[slab & ~moved(slab, 1, 1)] = tone("rime", 6)
    return picture


def floe() -> Tones:
    inside = _inside_a_cell()
    return _afloat(inside > 0.045, tone("rime", 4.4 + 0.6 * (inside < 0.12) + 0.5 * _sheen(392)))


def cracked_floe() -> Tones:
    shards = stones(15, 26, 393)
    return _afloat((_inside_a_cell() > 0.04) & (shards.border > 0.2), tone("rime", 2.9 + shards.value * 1.2))


def glacier(lit: bool) -> Tones:
    return tone("rime", (3.1 if lit else 1.7) + strata(lit, 30, 7) * 1.3)


def _with_brash(water: Tones, frame: int, share: float, seed: int) -> Tones:
    """Small pieces of ice, which bob."""
    bits = stones(11, 20, seed, y=Y + np.rint(np.sin(loop_angle(frame, seed)) * 0.6))
    reach = np.abs(bits.dx) + np.abs(bits.dy + bits.dx * 0.4) * 0.9 + clouds(64, 64, seed) * 0.1
    piece = (bits.value < share) & (reach < 0.14 + bits.value / share * 0.2) & (bits.border > 0.1)
    water[moved(piece, 0, 2)] = tone("polar", 3)
    water[moved(piece, 0, 1)] = tone("polar", 4)
    water[piece] = tone("polar", 5)
    return water


def cold_shallows(frame: int) -> Tones:
    return tone("polar", 3.5 + 0.5 * (swell(frame, 401) > 0.06) + crests(frame, 402))


def cold_coast(frame: int) -> Tones:
    return tone("polar", 2.5 - 0.5 * (swell(frame, 403) < -0.1) + crests(frame, 404))


def pack_ice(frame: int) -> Tones:
    return _with_brash(tone("polar", 2 - 0.5 * (swell(frame, 405) < -0.15)), frame, 0.22, 406)


def cold_ocean(frame: int) -> Tones:
    return tone("polar", 1.5 + crests(frame, 407))


def surfaces() -> dict[str, Tones | list[Tones]]:
    made: dict[str, Tones | list[Tones]] = {f"snow{level}": snow(level) for level in range(5)}
    made |= {top.__name__: top() for top in (drift, trodden, snowy_paving, glaze, floe, cracked_floe)}
    for water in (cold_shallows, cold_coast, pack_ice, cold_ocean):
        made[water.__name__] = [water(frame) for frame in range(FRAMES)]
    made["drift_decals"] = np.hstack([drift_decal(variant) for variant in range(DECAL_VARIANTS)])
    return made | {"glacier_left": glacier(True), "glacier_right": glacier(False)}

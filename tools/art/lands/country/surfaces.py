"""What grass, brush and water look like on dunes, in a fen, on a heath and in autumn."""

import numpy as np

from game.content.lands.kinds import FRAMES
from game.render.ground.sheets import DECAL_VARIANTS
from game.render.tones import CLEAR, Tones, tone
from tools.art.terrain import decals, land
from tools.art.terrain.faces import strata
from tools.art.terrain.land import TUFT, relight, ruled
from tools.art.terrain.water import crests, swell
from tools.art.terrain.weave import X, Y, blades, clouds, grain, moved, stamped, stones


def _turf(ramp: str, step: float, seed: int) -> Tones:
    patches = clouds(4, 8, seed, octaves=3) + blades(seed) * 0.16
    picture = tone(ramp, step + 0.5 * (patches > 0.17) - 0.5 * (patches < -0.14))
    relight(picture, (blades(seed + 2, 2) > 0.45) & (clouds(8, 16, seed + 3) > 0), -0.5)
    tufts = (grain(seed + 4) < 0.009) & (clouds(6, 12, seed + 5) > 0)
    relight(picture, stamped(tufts, *TUFT), -0.5 if step > 3 else 0.5)
    return ruled(picture)


def moor(level: int) -> Tones:
    return _turf("straw", (2.5, 3.0, 3.5, 4.0, 4.5)[level], 500 + 10 * level)


def sedge(level: int) -> Tones:
    return _turf("peat", (4.0, 4.5, 5.0)[level], 550 + 10 * level)


def fallen_leaves(level: int) -> Tones:
    seed = 600 + 10 * level
    picture = _turf("straw", (2.5, 3.0, 3.5, 4.0)[level], seed)
    lying = clouds(5, 10, seed + 6, octaves=2)
    for shade in range(3):
        leaves = grain(seed + 7 + shade) < lying * 0.2 + 0.003
        picture[stamped(leaves, (0, 0), (1, 0), (1, -1))] = tone("fire", 2 + shade * 0.8)
    return picture


def marram(level: int) -> Tones:
    """Sand, with more grass on it at each level."""
    seed = 650 + 10 * level
    cover = clouds(6, 12, seed, octaves=3) + blades(seed) * 0.3 + (level - 2.2) * 0.09
    picture = land.sand()
    relight(picture, moved(cover > 0, 1, 1), -0.5)
    return np.where(cover > 0, _turf("straw", 2.6 + 0.3 * level, seed), picture)


def tideflat() -> Tones:
    """Wet, ribbed sand, with the water that the tide has left."""
    wet = clouds(4, 12, 701, octaves=2)
    ribs = np.sin(Y * np.pi / 2 + clouds(10, 10, 702) * 10)
    picture = tone("earth", 5.5 - 0.5 * ((wet < -0.08) | (ribs > 0.75)))
    pools = wet + ribs * 0.04 < -0.2
    picture[pools] = tone("sea", 4.5 + 0.5 * (ribs > 0.6))[pools]
    return ruled(picture)


def heath() -> Tones:
    clumps = stones(22, 40, 711, X + blades(712, 2) * 3)
    picture = tone("heather", 2.8 - clumps.dy * 1.5 + clouds(6, 12, 713) + (grain(714) < 0.08) * 0.8)
    gaps = (clumps.border < 0.12) | (clumps.value < 0.14)
    return ruled(np.where(gaps, tone("straw", 2.5 + blades(715, 2)), picture))


def heath_decal(variant: int) -> Tones:
    picture = decals.blank()
    for x, y, size in decals.spots_on_a_cell(7, 0.9, variant + 40):
        picture[y + 1, x - 3 : x + 4] = tone("heather", 1)
        for sprig in (-3, 3, -2, 2, -1, 1, 0):
            height, tip = 6 + size * 3 - abs(sprig) + sprig % 2, 4.8 - 0.8 * (sprig > 0) - sprig % 2
            decals.grow_blade(picture, x + sprig, y, height, sprig * 0.7, "heather", (1.2, tip))
    return picture


def _with_weed(water: Tones, share: float, seed: int) -> Tones:
    pads = stones(22, 44, seed)
    pad = (pads.value < share) & (np.hypot(pads.dx, pads.dy) < 0.36) & (clouds(5, 10, seed + 3) > 0.05)
    water[moved(pad, 0, 1)] = tone("peat", 0.5)
    water[pad] = tone("leaf", 3 + pads.value / share)[pad]
    return water


def bog() -> Tones:
    picture = land.swamp()
    relight(picture, picture != CLEAR, 0.5)
    return picture


def fen_shallows(frame: int) -> Tones:
    return _with_weed(tone("polar", 3 + 0.5 * (swell(frame, 721) > 0.1)), 0.5, 722)


def mere(frame: int) -> Tones:
    return tone("polar", 2 - 0.5 * (swell(frame, 723) < -0.12) + crests(frame, 724))


def chalk(lit: bool) -> Tones:
    return tone("cinder", (6.7 if lit else 5.2) + strata(lit, 26, 9))


def surfaces() -> dict[str, Tones | list[Tones]]:
    made: dict[str, Tones | list[Tones]] = {"tideflat": tideflat(), "heath": heath(), "bog": bog()}
    for top, levels in ((moor, 5), (sedge, 3), (fallen_leaves, 4), (marram, 4)):
        made |= {f"{top.__name__}{level}": top(level) for level in range(levels)}
    made |= {top.__name__: [top(frame) for frame in range(FRAMES)] for top in (fen_shallows, mere)}
    made["heath_decals"] = np.hstack([heath_decal(variant) for variant in range(DECAL_VARIANTS)])
    made["bog_decals"] = np.hstack([decals.swamp(variant) for variant in range(DECAL_VARIANTS)])
    return made | {"chalk_left": chalk(True), "chalk_right": chalk(False)}

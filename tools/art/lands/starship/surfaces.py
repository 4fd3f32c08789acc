"""Decks, the hull's skin, and the stars."""

import numpy as np

from game.content.lands.kinds import DECAL_SIZE, FRAMES
from game.render.tones import CLEAR, Tones, relit, tone
from tools.art.noise import Values, speckle
from tools.art.terrain import water
from tools.art.terrain.weave import EAST, GRID, SOUTH, X, Y, clouds, grain, moved, stamped

_ACROSS, _ALONG = np.abs(EAST % 1 - 0.5), np.abs(SOUTH % 1 - 0.5)
_SQUARE = np.maximum(_ACROSS, _ALONG)
"""From 0 in the middle of a cell to 0.5 at its sides."""


def _by_cell(seed: int) -> Values:
    east, south = np.floor(EAST), np.floor(SOUTH)
    return grain(seed, (east - south) * 32, (east + south) * 16)


def deck() -> Tones:
    plate = _by_cell(401)
    rivet = np.hypot(_ACROSS - 0.37, _ALONG - 0.37) < 0.04
    scuffed = (clouds(10, 40, 402, octaves=2) > 0.24) | (grain(403) < 0.01)
    steps = 4.5 - 0.5 * ((plate < 0.3) | scuffed) + 0.5 * moved(GRID, 0, 1) + 1.5 * rivet - moved(rivet, 0, 1)
    tread = (plate > 0.55) & (plate < 0.8) & (_SQUARE < 0.3) & (X % 8 < 3) & ((Y + X // 8 % 2 * 2) % 4 < 1)
    steps = steps + 0.5 * tread - 0.5 * moved(tread, 0, 1)
    louvre = (plate > 0.9) & (_SQUARE < 0.26)
    steps = np.where(louvre, np.where(EAST * 8 % 1 < 0.5, 2.5, 4.5) + (_SQUARE > 0.22), steps)
    return tone("steel", np.where(GRID, 3, steps))


def grating() -> Tones:
    bar = (EAST * 6 % 1 < 0.36) | (SOUTH * 6 % 1 < 0.2)
    pipe = np.abs(SOUTH % 1 - 0.5) < 0.14
    below = np.where(pipe, tone("sea", 3.2 + clouds(8, 16, 411) * 3), tone("steel", 1))
    picture = np.where(bar, tone("steel", 3 + 0.5 * ~moved(bar, 0, 1)), below)
    return np.where(_SQUARE > 0.43, tone("steel", np.where(GRID, 2, 3.5)), picture)


def command_deck() -> Tones:
    """Holystoned boards, let into brass."""
    gap = SOUTH * 4 % 1 < 1 / 8
    board = grain(421, np.floor(SOUTH * 4) % 16 * 8, 0 * Y)
    boards = tone("earth", np.where(gap, 3.5, 4.2 + board * 0.8 - 0.5 * (clouds(20, 40, 422) > 0.3)))
    return np.where(GRID, tone("earth", 2.5), np.where(moved(GRID, 0, 1), tone("earth", 5.5), boards))


def plating() -> Tones:
    seam = GRID & ((EAST % 2 < 1 / 32) | (SOUTH % 1 < 1 / 32))
    studs = (np.abs(_ALONG - 0.38) < 0.03) & (EAST * 5 % 1 < 0.18)
    soot = clouds(4, 14, 431, octaves=3) < -0.16
    steps = 6 - 0.5 * ((_by_cell(432) < 0.3) | soot) - studs + 0.5 * moved(seam, 0, 1)
    return tone("stone", np.where(seam, 5, steps - 0.5 * GRID))


def _stars(frame: int) -> Tones:
    picture = tone("steel", 0.25 + clouds(2, 3, 441, octaves=4) * 0.8 + (grain(442) - 0.5) * 0.35)
    sky, phase = grain(443), (grain(444) + frame / FRAMES) % 1
    picture[sky < 0.004] = tone("stone", 3)
    picture[sky < 0.0016] = tone("stone", 5)
    picture[stamped((sky < 0.0003) & (phase < 0.6), (1, 0), (-1, 0), (0, 1), (0, -1))] = tone("steel", 4)
    picture[sky < 0.0005] = tone("stone", 7)
    return picture


def _on_a_face(lit: bool) -> tuple[Values, Values]:
    return np.floor(X % 32), np.floor((Y - X / 2 if lit else Y + X / 2) % 16)


def riser(lit: bool) -> Tones:
    """The side of a raised deck, with a strip of light let into it."""
    along, down = _on_a_face(lit)
    steps = (
        0.8 * (down < 2)
        - 1.0 * ((along == 0) | (down == 2) | (down == 15))
        - 0.5 * ((down > 10) & (along % 4 < 2))
    )
    picture = tone("steel", (3.2 if lit else 2.2) + steps)
    slot = (np.abs(along - 16) < 10) & (down >= 5) & (down <= 8)
    strip = slot & (np.abs(along - 16) < 9) & (down > 5) & (down < 8)
    return np.where(
        strip, tone("sea", 5.2 - (down - 6) - 0.5 * (not lit)), np.where(slot, tone("steel", 1), picture)
    )


def hull_side(lit: bool) -> Tones:
    along, down = _on_a_face(lit)
    picture = tone("stone", (5.8 if lit else 4.4) - 1.0 * (along == 0) - 0.5 * (down > 8) - 1.0 * (down > 13))
    picture = np.where((down >= 1) & (down < 4), tone("sea", 2.2 if lit else 1.3), picture)
    picture = np.where(down == 4, tone("fire", 4 if lit else 3), picture)
    reach = np.hypot(along - 16, (down - 9.5) * 1.1)
    picture = np.where(reach < 3.9, relit(-2)[picture], picture)
    return np.where(reach < 2.5, tone("fire", 4.7 - 0.7 * (down > 9)), picture)


def torn_rim(seed: int) -> Tones:
    """Peeled plates round a hole, with the air streaming in."""
    y, x = np.mgrid[: DECAL_SIZE[1], : DECAL_SIZE[0]] + 0.5
    across, down = (x - DECAL_SIZE[0] / 2) / 32, (y - DECAL_SIZE[1] / 2) / 16
    bearing, reach = np.arctan2(down, across) / (2 * np.pi) + 0.5, np.abs(across) + np.abs(down)
    teeth = 0.66 + 0.5 * np.abs(bearing * 11 % 1 - 0.5) * (0.4 + speckle(bearing * 11, 0, seed))
    picture = np.where(reach < teeth + 0.12, tone("fire", 3.4), tone("stone", 5.5 - down * 1.5))
    streak = ((bearing + reach * 0.22) * 7 % 1 < 0.13) & (reach > 0.22) & (reach < teeth)
    picture = np.where((reach > teeth) & (reach < 1.12), picture, CLEAR)
    return np.where(streak, tone("sea", 2.5 + reach * 4), picture).astype(np.uint8)


def surfaces() -> dict[str, Tones | list[Tones]]:
    found: dict[str, Tones | list[Tones]] = {
        top.__name__: top() for top in (deck, grating, command_deck, plating)
    }
    found["space"] = [_stars(frame) for frame in range(FRAMES)]
    found["breach"] = _stars(0)
    found["breach_decals"] = found["bilge_decals"] = np.hstack([torn_rim(seed) for seed in (1, 2)])
    found["bilge"] = [water.ocean(frame) for frame in range(FRAMES)]
    for side, lit in (("left", True), ("right", False)):
        found |= {f"riser_{side}": riser(lit), f"hull_side_{side}": hull_side(lit)}
    return found

"""Streets, quays and roofs, and the walls below them."""

import numpy as np

from game.render.tones import Tones, relit, tone
from tools.art.noise import Mask, Values, speckle
from tools.art.terrain.weave import EAST, GRID, SOUTH, X, Y, blades, clouds, grain, moved, stones

_EDGE = 32
"""The width of one side of a cell on the screen."""
_DOORS = (1, 4, 6)
"""Among the eight sides of cells that a surface spans."""


def _ruled(picture: Tones) -> Tones:
    return np.where(GRID, relit(-0.5)[picture], picture)


def _each(east: Values, south: Values, across: int, along: int, seed: int) -> Values:
    """A value from 0 to 1 for each slab, of which a cell has so many each way. It wraps with the surface."""
    middle_east, middle_south = (np.floor(east) + 0.5) / across, (np.floor(south) + 0.5) / along
    return grain(seed, (middle_east - middle_south) * 32 + 0.25, (middle_east + middle_south) * 16 + 0.25)


def cobbles() -> Tones:
    setts = stones(28, 52, 301)
    wear = clouds(5, 10, 302, octaves=3)
    steps = 4 + (setts.value - 0.5) * 0.7 - np.clip(setts.dy, -0.4, 0.4) * 0.7 + wear * 0.9
    picture = tone("cobble", np.where(setts.border < 0.13, 3.3 + wear, steps))
    weeds = (setts.border < 0.16) & (clouds(8, 16, 303, octaves=2) > 0.27)
    return np.where(GRID, tone("cobble", 3), np.where(weeds, tone("moss", 2.4 + blades(304, 2)), picture))


def quay() -> Tones:
    south = SOUTH * 2
    east = EAST + np.floor(south) % 2 / 2
    slab, joint = _each(east, south, 1, 2, 311), (east % 1 < 1 / 32) | (south % 1 < 1 / 16)
    crack = (stones(7, 14, 312).border < 0.03) & (slab > 0.7)
    damp = clouds(8, 16, 313, octaves=3) < -0.2
    steps = (
        5 - 0.5 * (slab < 0.35) - 0.5 * damp - 0.5 * (grain(314) < 0.03) + 0.5 * moved(joint, 0, 1) - crack
    )
    return _ruled(tone("cobble", np.where(joint, 3.5, steps)))


def planks() -> Tones:
    east = EAST * 4
    south = SOUTH / 2 + np.floor(east) % 2 / 2
    board = speckle(east, 0, 321, (16, 1))
    gap, butt = east % 1 < 1 / 8, south % 1 < 1 / 64
    nail = (np.abs(east % 1 - 0.55) < 0.1) & (np.abs(SOUTH % 1 - 0.12) < 0.03)
    steps = 3.4 + board * 0.9 + 0.5 * moved(gap, 0, 1) - 0.5 * (clouds(24, 48, 322) > 0.28)
    return _ruled(tone("earth", np.where(gap | butt | nail, 2, steps)))


def _pitched(ramp: str, body: float, run: Values, fall: Values, seed: int) -> Tones:
    """A ridge every two cells, with courses of tiles down both slopes. The far one lies in shade."""
    down, far = np.abs(fall % 2 - 1), fall % 2 < 1
    course = down * 4
    tiles = run * 6 + np.floor(course) % 2 / 2
    each = speckle(tiles, np.floor(course) + 4 * far, seed, (24, 8))
    lip = course % 1 + 0.5 * (2 * (tiles % 1) - 1) ** 2 * 0.5
    steps = body + (each - 0.5) * 0.7 - 1.1 * far + (0.5 - down) * 0.7
    steps = steps - 1.0 * (lip > 0.84) - 0.5 * (tiles % 1 < 0.17) + 0.4 * ((lip > 0.5) & (lip <= 0.84))
    ridge = body + 1.4 - 1.0 * (run * 4 % 1 < 0.14) - 0.8 * far
    picture = tone(ramp, np.where(down < 0.09, ridge, np.where(down < 0.14, body - 1.6, steps)))
    lichen = (clouds(8, 16, seed + 1, octaves=3) + blades(seed, 2) * 0.1 > 0.33) & (down > 0.2)
    return _ruled(np.where(lichen, tone("straw", 3 - far), picture))


def tiled_roof() -> Tones:
    return _pitched("clay", 3.4, EAST, SOUTH, 331)


def slate_roof() -> Tones:
    return _pitched("steel", 3.9, SOUTH, -EAST, 341)


def thatch() -> Tones:
    down, far = np.abs(SOUTH % 2 - 1), SOUTH % 2 < 1
    straws = speckle(EAST * 16, np.floor(down * 3), 351, (64, 3)) - 0.5
    layer = (down * 3 + straws * 0.3) % 1
    steps = 4.7 + straws * 0.8 - 0.9 * far + (0.5 - down) * 0.6 - 0.9 * (layer > 0.84)
    binding = 3.9 - 1.0 * (np.abs((EAST * 4 % 1) - down * 6) < 0.22) - 0.5 * far
    return _ruled(tone("earth", np.where(down < 0.16, binding, steps)))


def ruins() -> Tones:
    lumps = stones(22, 42, 361)
    steps = lumps.value * 0.8 - lumps.dy * 1.3 - 1.2 * (lumps.border < 0.12)
    picture = np.where(lumps.value > 0.7, tone("clay", 2 + steps), tone("cobble", 2.6 + steps * 1.2))
    for seed, run, across in ((362, EAST, SOUTH), (363, SOUTH, EAST)):
        beam = (across * 2 % 1 < 0.2) & (_each(run, across * 2, 1, 2, seed) > 0.72)
        picture[moved(beam, 0, 1)] = tone("earth", 0.5)
        picture[beam] = tone("earth", 1.8 + blades(seed, 2))[beam]
    return _ruled(picture)


def _on_a_face(lit: bool) -> tuple[Values, Values, Mask]:
    """Pixels along a cell's side and down its level, and whether that side has a door."""
    drop = Y - X / 2 if lit else Y + X / 2
    return np.floor(X % _EDGE), np.floor(drop % 16), np.isin(X // _EDGE, _DOORS)


def _wall(lit: bool, timbered: bool) -> Tones:
    along, down, _ = _on_a_face(lit)
    if timbered:
        plaster = tone("earth", (6.3 if lit else 4.9) - 0.5 * (clouds(32, 32, 371, octaves=2) > 0.2))
        return np.where((along < 2) | (along > 30), tone("earth", 2.2 if lit else 1.4), plaster)
    brick = along / 8 + down // 4 % 2 / 2
    joint = (brick % 1 < 1 / 8) | (down % 4 == 3)
    each = speckle(X / 8 + down // 4 % 2 / 2, down // 4, 372, (32, 4)) - 0.5
    return tone("clay", (3.4 if lit else 2.1) + np.where(joint, -0.9, each * 0.9))


def _with_door(picture: Tones, lit: bool, top: int) -> Tones:
    along, down, door = _on_a_face(lit)
    across = np.abs(along - 16)
    arch = down - top - across**2 / 14
    picture = np.where(door & (across < 8) & (arch > -1.5), tone("cobble", 5 if lit else 3.5), picture)
    leaf = tone("sea", (1.8 if lit else 1.1) - 0.8 * (along % 4 == 2) - 1.0 * ((arch < 1.5) | (along == 10)))
    return np.where(door & (across < 7) & (arch > 0), leaf, picture)


def storey(lit: bool, eaves: str, *, timbered: bool) -> Tones:
    """The top level of a house: eaves, windows, and the heads of doors."""
    along, down, door = _on_a_face(lit)
    picture, across = _wall(lit, timbered), np.abs(along - 16)
    shutters = ~door & (across < 10) & (down >= 6) & (down < 15)
    picture = np.where(shutters, tone("leaf", (3 if lit else 2) - 0.5 * (down % 2)), picture)
    picture = np.where(shutters & (across < 6), tone("earth", 1.5), picture)
    pane = shutters & (across < 5) & (across > 0) & (down > 6) & (down < 14) & (down != 10)
    glass = np.where(
        X // _EDGE % 3 == 2, tone("sea", 1 + 2 * (down < 9)), tone("fire", 4.6 - 0.8 * (down > 10))
    )
    picture = _with_door(np.where(pane, glass, picture), lit, 7)
    picture = np.where(~door & (across < 8) & (down == 15), tone("cobble", 6 if lit else 4), picture)
    picture = np.where(down < 5, relit(-1.5)[picture], picture)
    return np.where(
        down < 2 + (along % 4 > 0), tone(eaves, (2.6 if lit else 1.7) + 0.8 * (down < 1)), picture
    )


def ground_floor(lit: bool, *, timbered: bool) -> Tones:
    along, down, door = _on_a_face(lit)
    picture = _wall(lit, timbered)
    if timbered:
        brace = ~door & (np.abs(np.abs(along - 16) - down) < 1.3)
        picture = np.where(brace | (down == 0), tone("earth", 2.2 if lit else 1.4), picture)
    picture = np.where(down > 11, tone("cobble", (3.6 if lit else 2.5) - 0.9 * (along % 8 == 0)), picture)
    picture = _with_door(picture, lit, -9)
    return np.where(door & (along == 20) & (down == 4), tone("fire", 4), picture)


def quay_wall(lit: bool) -> Tones:
    _, down, _ = _on_a_face(lit)
    block = X / 16 + down // 8 / 2
    joint = (block % 1 < 1 / 16) | (down % 8 == 7)
    each = speckle(block, down // 8, 381, (16, 2)) - 0.5
    steps = each * 0.8 + 0.6 * (down % 8 == 0) - 0.5 * (clouds(32, 32, 382, octaves=2) > 0.22)
    picture = tone("cobble", (3.5 if lit else 2.3) + np.where(joint, -1.2, steps))
    weed = down > 13 - clouds(40, 1, 383) * 7
    return np.where(weed, tone("moss", (1.8 if lit else 1.1) + blades(384, 2)), picture)


def boarding(lit: bool) -> Tones:
    along, down, _ = _on_a_face(lit)
    steps = speckle(X / 4, 0, 391, (64, 1)) * 0.7 - 1.0 * (along % 4 == 0) - 0.8 * (down == 3)
    return tone("earth", (2.5 if lit else 1.6) + np.where((down < 3) | (along < 3), 0.9, steps))


def surfaces() -> dict[str, Tones | list[Tones]]:
    found: dict[str, Tones | list[Tones]] = {
        top.__name__: top() for top in (cobbles, quay, planks, tiled_roof, slate_roof, thatch, ruins)
    }
    for side, lit in (("left", True), ("right", False)):
        found |= {
            f"quay_wall_{side}": quay_wall(lit),
            f"boarding_{side}": boarding(lit),
            f"tiled_storey_{side}": storey(lit, "clay", timbered=True),
            f"thatched_storey_{side}": storey(lit, "earth", timbered=True),
            f"brick_storey_{side}": storey(lit, "steel", timbered=False),
            f"timbered_{side}": ground_floor(lit, timbered=True),
            f"brick_{side}": ground_floor(lit, timbered=False),
        }
    return found

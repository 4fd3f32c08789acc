"""What lies on single cells: scars, and the growth that gives brush and swamp some height."""

import numpy as np

from game.content.lands.kinds import DECAL_SIZE
from game.render.ground.sheets import CELL_HEIGHT, CELL_WIDTH, DECAL_VARIANTS, DECALS
from game.render.tones import CLEAR, Tones, tone
from tools.art.noise import noise, shift, speckle, voronoi

_Y, _X = np.mgrid[: DECAL_SIZE[1], : DECAL_SIZE[0]] + 0.5
ACROSS = (_X - DECAL_SIZE[0] / 2) / (CELL_WIDTH / 2)
DOWN = (_Y - DECAL_SIZE[1] / 2) / (CELL_HEIGHT / 2)
RADIUS = np.hypot(ACROSS, DOWN)
"""1 at the corners of the cell."""
BEARING = np.arctan2(DOWN, ACROSS) / (2 * np.pi) + 0.5


def blank() -> Tones:
    return np.full(_X.shape, CLEAR, np.uint8)


def spots_on_a_cell(count: int, reach: float, seed: int) -> list[tuple[int, int, float]]:
    """Pixels scattered over the cell from back to front, each with a number from 0 to 1 of its own."""
    east, south, size = (speckle(np.arange(count), row, seed) for row in range(3))
    east, south = (east - 0.5) * reach, (south - 0.5) * reach
    x = DECAL_SIZE[0] / 2 + (east - south) * CELL_WIDTH / 2
    y = DECAL_SIZE[1] / 2 + (east + south) * CELL_HEIGHT / 2
    return [(int(x[at]), int(y[at]), float(size[at])) for at in np.argsort(y, kind="stable")]


def strew(
    picture: Tones, ramp: str, step: float, spots: list[tuple[int, int, float]], largest: float
) -> None:
    for x, y, size in spots:
        radius = 1.3 + size**2 * largest
        across, down = (_X - x) / radius, (_Y - y) / radius * 1.3
        lump = np.abs(across) ** 1.5 + np.abs(down) ** 1.5 < 1
        picture[shift(lump, 1, 1) | shift(lump, 0, 1)] = tone("earth", 1)
        picture[lump] = tone(ramp, step + np.rint(-across * 0.7 - down * 0.9))[lump]


def crater(variant: int) -> Tones:
    radius = RADIUS * (0.92 + variant % 3 * 0.14 + (noise(BEARING * 9, 0, variant, (9, 1)) - 0.5) * 0.3)
    facing = (ACROSS * 0.75 - DOWN * 0.65) / np.maximum(RADIUS, 0.01)
    clods = voronoi(_X / 6, _Y / 3.5, variant)
    bowl = 0.5 + radius * 2.6 + facing * radius * 2.2 + (clods.value - 0.5) * 0.6
    lip = 3.3 - facing * 0.9 - clods.dy - (radius - 0.6) * 3
    picture = np.where(radius < 0.56, tone("earth", bowl), tone("earth", lip))
    embers = (clods.border < 0.13) & (radius < 0.34) & (variant % 2 == 0)
    picture[embers] = tone("fire", 2.9 - radius * 6)[embers]
    picture[radius > 0.7 + clods.value * 0.12] = CLEAR
    strew(
        picture,
        "earth",
        3,
        [spot for spot in spots_on_a_cell(14, 1, variant) if RADIUS[spot[1], spot[0]] > 0.6],
        1.8,
    )
    return picture


def rubble(variant: int) -> Tones:
    picture = blank()
    strew(picture, "stone", 5, spots_on_a_cell(13, 0.66, variant + 4), 3.4)
    return picture


def scorch(variant: int) -> Tones:
    rays = noise(BEARING * 22, 0, variant, (22, 1)) ** 2
    grit = speckle(_X, _Y, variant)
    picture = np.where(0.3 + rays * 0.42 + grit * 0.1 > RADIUS, tone("earth", 0.4 + RADIUS * 1.8), blank())
    picture[(grit < 0.035) & (RADIUS < 0.6)] = tone("stone", 4)
    return picture


def grow_blade(
    picture: Tones, x: int, y: int, height: float, lean: float, ramp: str, steps: tuple[float, float]
) -> None:
    for rise in range(int(height)):
        share = rise / height
        picture[y - rise, x + round(lean * share**2)] = tone(ramp, steps[0] + (steps[1] - steps[0]) * share)


def brush(variant: int) -> Tones:
    picture = blank()
    for x, y, size in spots_on_a_cell(13, 0.9, variant + 8):
        picture[y + 1, x - 2 : x + 4] = tone("straw", 2.5)
        for blade in (-2, 2, -1, 1, 0):
            tip = 5.1 - 0.7 * (blade > 0) - 0.5 * abs(blade % 2)
            grow_blade(
                picture, x + blade, y, 7 + size * 5 - abs(blade) * 1.2, blade * 1.6 + 1, "straw", (2.5, tip)
            )
    return picture


def swamp(variant: int) -> Tones:
    picture = blank()
    for x, y, size in spots_on_a_cell(variant % 3, 0.8, variant + 12):
        for blade in (-1, 1, 0):
            grow_blade(
                picture, x + blade * 2, y, 6 + size * 5 - abs(blade) * 2, blade * 2.5, "leaf", (2.5, 5)
            )
    return picture


def sheet() -> Tones:
    draw = {each.__name__: each for each in (crater, rubble, scorch, brush, swamp)}
    return np.block([[draw[kind](variant) for variant in range(DECAL_VARIANTS)] for kind in DECALS])

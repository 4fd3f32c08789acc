"""A port on a fair morning. The town runs along the top, and the left stays open for the player's ship."""

from functools import cache

import numpy as np
from numpy.random import RandomState

from tools.art.colours import CLEAR, DARKER, INDEX, Indices, blank, shade
from tools.art.noise import fractal, noise, shift, speckle
from tools.art.port import houses
from tools.art.props import camp, plants, rocks
from tools.art.props.collage import paste, place
from tools.art.props.ship import ship
from tools.art.props.title.dusk import DITHER, HEIGHT, WIDTH, X, Y
from tools.art.sdf import Model, Sprite, View, render

HORIZON, STREET, WATERLINE = 140, 170, 188
QUAY_STARTS = 372
WALLS = ("sail", "white", "pale", "sail", "white")
ROOFS = ("rust", "rust", "orange", "teal", "rust", "blue")


def open_sea() -> Indices:
    image = np.where(Y < HORIZON, _sky(), _sea())
    _add_gulls(image)
    return image


def harbour() -> Indices:
    image, shore = open_sea(), blank(WIDTH, HEIGHT)
    _add_hill(shore)
    _add_town(shore)
    _add_quay(shore)
    _add_reflection(image, shore)
    paste(image, shore, 0, 0)
    place(image, render(ship(1, 30), View(62, 6, 0.55, 2), "ink3"), 44, HORIZON + 8)
    place(image, _seen(camp.rowing_boat(), 0.9, 70), 470, WATERLINE + 8)
    return image


def town() -> Indices:
    """Two streets and a quay, under a wooded hill."""
    image, shore = open_sea(), blank(WIDTH, HEIGHT)
    _add_hill(shore)
    place(shore, _seen(houses.tower(7, 46, "rust"), 1.05), 820, 140)
    _add_streets(shore, ((690, 1010, 142, 0.9), (520, 1130, STREET - 1, 1.15)))
    _add_quay(shore)
    _add_reflection(image, shore)
    paste(image, shore, 0, 0)
    return image


def village() -> Indices:
    """A few thatched roofs on a beach, and a jetty."""
    image, shore = open_sea(), blank(WIDTH, HEIGHT)
    _add_hill(shore)
    edge = WATERLINE - 3 + noise(X / 60, 0, 2) * 8 - np.clip(470 - X, 0, None) * 0.22
    beach = (STREET - 6 - noise(X / 30, 0) * 8 < Y) & (edge > Y) & (X > 330)
    shore[beach] = shade("earth3 earth4 earth5", (edge - Y) / 5 + noise(X / 14, Y / 2) - 0.6)[beach]
    for x, ground, bays in ((640, 160, 3), (930, 156, 3), (712, 168, 5), (800, 164, 3), (868, 170, 3)):
        hut = houses.house(bays, 1, "sail" if bays == 3 else "wood", "straw", gabled=bays == 3)
        place(shore, _seen(hut, 1.5), x, ground)
    for seed, x in enumerate((470, 548, 590, 1000, 1046, 1150, 1236)):
        place(shore, _seen(plants.palm(seed, seed * 7 % 20 - 10, 46 + seed * 5 % 14), 0.95), x, STREET + 2)
    for x, model in ((760, houses.stall("teal")), (505, camp.rowing_boat()), (1090, camp.rowing_boat())):
        place(shore, _seen(model, 1), x, STREET + 8)
    _add_reflection(image, shore)
    paste(image, shore, 0, 0)
    place(image, _seen(houses.jetty(), 1.4, -50), 640, WATERLINE + 6)
    place(image, _seen(rocks.sea_rocks(2, 12), 1.1), QUAY_STARTS, WATERLINE - 8)
    return image


def _seen(model: Model, scale: float, yaw: float = -16) -> Sprite:
    return render(model, View(yaw, 12, scale, 2), "ink1")


def _sky() -> Indices:
    image = shade("blue1 blue2 sea4 earth5", 0.55 + (Y / HORIZON) ** 1.6 * 1.9 + DITHER * 0.45)
    cloud = fractal(X / 120, Y / 34, 9, octaves=4) - np.abs(Y - 72) / 420 > 0.5
    image[cloud] = shade("stone2 earth5 stone3", shift(cloud, 2, -4) * 1.0 + shift(cloud, 4, -9))[cloud]
    for seed, height, colour in ((3, 96, "stone2"), (8, 60, "stone1")):
        peaks = (fractal(X / 90, 0, seed, octaves=4) - 0.15) * height * np.clip((X - 110) / 300, 0, 1)
        image[HORIZON - peaks < Y] = INDEX[colour]
    return image


def _sea() -> Indices:
    nearness = np.maximum(Y - HORIZON, 0) + 40
    across, away = (X - 300) / nearness * 4.6 + 140, np.log(nearness) * 36
    waves = fractal(across, away + noise(across * 2, away * 0.5) * 1.2, 4) - 0.5
    image = shade("ink2 sea0 sea1 sea2 sea3 sea4", 3.9 - np.sqrt(nearness) / 10.5 + waves * 2.4)
    return np.where((waves > 0.24) & (noise(X / 9, Y / 1.5) > 0.62), INDEX["sea4"], image)


def _add_hill(shore: Indices) -> None:
    crest = np.interp(X[0], (390, 520, 700, 880, 1060, 1280), (STREET, 128, 92, 70, 84, 62))
    hill = (crest + noise(X / 40, 0) * 10 < Y) & (Y < STREET)
    grass = 1.2 + fractal(X / 36, Y / 12, 2) * 2.6 - (Y - crest) / 60
    shore[hill] = shade("leaf1 leaf2 leaf3 leaf4 leaf5", grass)[hill]
    dice = RandomState(4)
    trees = [_seen(plants.oak(1), 0.36), _seen(plants.oak(2), 0.3), _seen(plants.pine(1, 4), 0.36)]
    for x in dice.randint(470, WIDTH, 70):
        place(shore, trees[dice.randint(len(trees))], x, crest[x] + dice.randint(8, 24))


@cache
def _house(design: int, scale: float) -> Sprite:
    gabled = design % 2 == 0
    bays, storeys = 3 if gabled else 5, 2 + (design % 3 == 0)
    wall, roof = WALLS[design % len(WALLS)], ROOFS[design % len(ROOFS)]
    return _seen(houses.house(bays, storeys, wall, roof, gabled=gabled), scale)


def _add_town(shore: Indices) -> None:
    place(shore, _seen(houses.citadel(), 1.15, -8), 880, 94)
    place(shore, _seen(houses.tower(7, 52, "teal"), 1.05), 640, 138)
    last = WIDTH + 20
    _add_streets(shore, ((700, last, 116, 0.7), (560, last, 140, 0.9), (470, last, STREET - 1, 1.15)))


def _add_streets(shore: Indices, streets: tuple[tuple[int, int, int, float], ...]) -> None:
    """Each has its first and last column, its row, and the scale of its houses."""
    dice = RandomState(11)
    for first, last, ground, scale in streets:
        x, design = first, 0
        while x < last:
            design = (design + dice.randint(1, 5)) % 10
            sprite = _house(design, scale)
            width = sprite.index.shape[1]
            place(shore, sprite, x + width / 2, ground + dice.randint(-3, 3))
            x += width + dice.choice((-5, -4, -2, 14))


def _add_quay(shore: Indices) -> None:
    quay = (X > QUAY_STARTS) & (Y >= STREET - 2) & (Y < WATERLINE)
    course = Y // 5
    along = X / 15 + course / 2
    stones = 2.5 + speckle(np.floor(along), course) * 0.9 - ((Y % 5 < 1) | (along % 1 < 0.07)) * 1.3
    steps = np.where(Y < STREET + 5, 4, stones - (Y > WATERLINE - 4) * 1.5)
    shore[quay] = shade("leaf0 ink3 stone0 stone1 earth5", steps)[quay]
    place(shore, _seen(rocks.sea_rocks(2, 12), 1.1), QUAY_STARTS - 8, WATERLINE)
    place(shore, _seen(houses.lighthouse(), 1.5), QUAY_STARTS + 24, STREET + 8)
    crates = _seen(camp.crates(((0, 0, 0), 8, 0), ((17, 2, 0), 7, 20)), 0.6)
    standing = (
        (_seen(plants.palm(1, 8, 52), 0.85), (456, 752, 1130)),
        (_seen(houses.crane(), 1.25), (560, 1010)),
        (_seen(houses.stall("rust"), 1.2), (672, 860)),
        (_seen(houses.stall("blue"), 1.2), (706, 896, 1190)),
        (crates, (528, 800, 980, 1080, 1240)),
        (_seen(camp.keg(), 0.5), (500, 622, 632, 826, 1056, 1152)),
    )
    for sprite, places in standing:
        for x in places:
            place(shore, sprite, x, STREET + 3)


def _add_reflection(image: Indices, shore: Indices) -> None:
    rows = np.clip(2 * WATERLINE - Y, 0, HEIGHT - 1).astype(int)
    columns = np.clip(X + (noise(X / 30, Y / 1.6) - 0.5) * 12, 0, WIDTH - 1).astype(int)
    unbroken = noise(X / 16, Y / 1.5, 3) > 0.15 + (Y - WATERLINE) / 110
    mirrored = (shore[rows, columns] != CLEAR) & unbroken & (Y >= WATERLINE)
    image[mirrored] = DARKER[image[mirrored]]
    image[(X > QUAY_STARTS - 30) & (np.abs(Y - WATERLINE) < noise(X / 7, 0) * 3)] = INDEX["sea4"]


def _add_gulls(image: Indices) -> None:
    for x, y, span in ((452, 52, 7), (486, 36, 5), (520, 66, 6), (1050, 30, 5), (700, 28, 4)):
        for along in range(-span, span + 1):
            row = y - round(np.sin(abs(along) / span * 2.3) * span / 2)
            image[row, x + along], image[row + 1, x + along] = INDEX["stone3"], INDEX["stone0"]

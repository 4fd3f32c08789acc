"""The paintings with which the chapters open."""

import numpy as np
from numpy.random import RandomState

from tools.art.colours import CLEAR, INDEX, LIGHTER, Indices, blank
from tools.art.effects.flames import flame
from tools.art.effects.sketch import Spot
from tools.art.lands.harbour.buildings import belfry, house
from tools.art.noise import blur, fractal, noise, shift, speckle
from tools.art.port import houses
from tools.art.props import camp, plants
from tools.art.props.collage import outlined, paste, place, stand
from tools.art.props.ship import ship
from tools.art.props.title.dusk import DITHER, HEIGHT, WIDTH, X, Y
from tools.art.props.title.painting import SHIP_RAMPS
from tools.art.sdf import View
from tools.art.story import models
from tools.art.story.seascape import Hour, Seascape, seen, sunk, tilted

_MORNING = Hour(
    sky="blue0 blue1 blue2 sea4 earth5 stone3",
    clouds="stone1 stone2 skin1 earth5 stone3",
    sea="ink2 sea0 sea1 sea2 sea3 sea4",
    glitter="sea3 sea4 earth5 stone3",
    foam="sea3 sea4 stone3",
    sun=(1010, 420),
    seed=12,
    cover=0.52,
)
_RAINY_EVENING = Hour(
    sky="ink0 ink1 ink2 leaf0 leaf1 moss0 earth3 earth4 fire4",
    clouds="ink0 ink1 ink2 leaf0 moss0 earth3 fire3",
    sea="ink0 ink1 leaf0 leaf1 moss0 earth3",
    glitter="moss0 earth3 earth4 fire4",
    foam="leaf1 sea2 sea3",
    sun=(850, 372),
    seed=21,
    cover=0.6,
)
_RED_NIGHT = Hour(
    sky="ink0 ink1 violet0 earth0 fire0 fire1 fire2",
    clouds="ink0 ink1 earth0 earth1 fire0 fire1 fire2",
    sea="ink0 ink1 violet0 earth0 fire0",
    glitter="fire0 fire1 fire2",
    foam="earth1 earth2 skin0",
    sun=(800, 440),
    seed=33,
)


def tide_gauge() -> Indices:
    """The survey sets out, under the Keel. The weed on the gauge shows where the sea used to be."""
    scene = Seascape(_MORNING, 462)
    far = {"steel": "blue0 blue0 blue1 blue2 stone3", "iron": "ink2 blue0 blue0 blue1 blue2"}
    place(scene.image, seen(tilted(models.keel(), (7, 0, 0)), View(68, -10, 2.7, 2), far, "blue0"), 925, 120)
    scene.add_clouds(350, 90)
    scene.add_hills("blue2", 110, 3, 1000)
    scene.add_hills("sea2", 56, 8, 960)
    scene.add_sea()
    scene.launch(seen(ship(1, 32), View(62, 8, 4.3, 2)), 862, 626)
    islet = models.reef(4, 24)
    islet.attach(models.gauge(), (0, 0, 4))
    scene.launch(seen(islet, View(-18, 10, 3.5, 2)), 1172, 660)
    scene.add_birds("stone3", (1090, 290, 11), (1236, 250, 8), (1056, 330, 7), (1250, 320, 6))
    return scene.image


def drowned_town() -> Indices:
    """Low Hearth, with a lamp still burning in its belfry."""
    scene = Seascape(_RAINY_EVENING, 400)
    scene.add_sun(30, "fire4 stone3")
    scene.add_clouds(190, 190)
    scene.add_hills("ink1", 70, 5, 880)
    scene.add_sea()
    far, dusk = {"": "ink1 ink1 ink2 leaf0 leaf1"}, {"": "ink0 ink1 leaf0 ink3 moss0 earth3"}
    scene.launch(seen(ship(1, 30), View(64, 6, 2.1, 2), SHIP_RAMPS), 752, 452)
    dice = RandomState(6)
    for x, y in ((960, 418), (1030, 424), (1200, 420), (1262, 432), (560, 426), (470, 440), (930, 446)):
        roof = sunk(houses.house(dice.choice((3, 5)), 2, "sail", "rust"), 17, dice.uniform(-7, 7, 3))
        scene.launch(seen(roof, View(dice.uniform(-70, 70), 8, (y - 380) / 32, 2), far), x, y, foam=False)
    scene.launch(seen(plants.snag(20), View(0, 8, 1.9, 2), far), 1232, 492, foam=False)
    scene.add_halo((1084, 322), 100, "leaf1 moss0 earth3 fire3")
    tower = belfry()
    tower.ball((0, 15, 58), 2.8, "*fire")
    lamplit = dusk | {"lime": "ink1 leaf0 ink3 moss0 earth3", "gold": "earth2 fire2 fire3 fire4 stone3"}
    scene.launch(seen(sunk(tower, 4, (0, 5, 0)), View(-28, 9, 4.3, 2), lamplit), 1070, 570)
    tiles = dusk | {
        "*fire": "ink0 ink0 ink0 ink1 ink1",
        "rust": "ink1 earth0 earth1 earth2 earth3",
        "teal": "ink1 leaf0 leaf1 sea1 sea2",
    }
    for x, y, yaw, scale, colour in ((668, 560, 30, 2, "teal"), (880, 600, -52, 2.7, "rust")):
        roof = sunk(house(30, 20, 1, "sail", colour), 27, (3, -4, 0))
        scene.launch(seen(roof, View(yaw, 11, scale, 2), tiles), x, y)
    roof = sunk(house(30, 20, 1, "sail", "rust"), 27, (-3, 5, 0))
    scene.launch(seen(roof, View(24, 12, 3.6, 2), tiles), 1216, 700)
    scene.launch(seen(camp.rowing_boat(), View(62, 16, 2.6, 2)), 1004, 668)
    for x, y in ((790, 520), (742, 622), (962, 520), (1176, 548), (818, 672)):
        scene.add_halo((x, y), 13, "leaf1 sea2 sea3 sea4 stone3")
        scene.add_glitter((x, y + 30), 6, "sea1 sea2 sea3", 60)
    rain = speckle(X + Y // 4, Y / 22 + speckle(X + Y // 4, 0, 3) * 9, 5) > 0.985
    scene.image[rain] = LIGHTER[scene.image[rain]]
    return scene.image


def keel_falling() -> Indices:
    """The mooring fires call it down, and one frigate is in the way."""
    scene = Seascape(_RED_NIGHT, 486)
    scene.add_stars()
    scene.add_clouds(370, 130)
    _add_falling_keel(scene, (985, 160))
    scene.add_hills("ink0", 100, 14, 800)
    scene.add_sea()
    ember = {"basalt": "ink0 ink1 earth0 fire0 fire1", "": "ink0 earth0 fire0 fire1 fire2"}
    for seed, (x, y, scale) in enumerate(((668, 502, 0.62), (1050, 524, 0.9), (1204, 630, 1.6))):
        crag, view = models.stack(seed, 52, 84), View(-30, 8, scale, 2)
        crag.attach(camp.beacon(), (0, 0, 84), scale=0.7)
        top = y - (84 + camp.BEACON_BOWL * 0.7) * scale
        scene.add_halo((x, top - 24 * scale), 62 * scale, "fire0 fire1 fire2")
        scene.launch(seen(crag, view, ember, "ink0"), x, y)
        scene.add_glitter((x, y + 16 * scale), 17 * scale, "fire0 fire1 fire2 fire3", 260)
        add_fire(scene, (x, top), scale * 0.62)
    firelit = {"sail": "earth1 earth2 skin0 skin1 earth5", "blue": "ink2 stone0 stone2 stone3 stone3"}
    scene.launch(seen(ship(1, 32), View(62, 8, 3.7, 2), firelit, "ink0"), 862, 668)
    return scene.image


def _add_falling_keel(scene: Seascape, at: Spot) -> None:
    heated = {"steel": "ink0 ink1 ink2 earth1 fire1", "iron": "ink0 ink0 ink1 earth0 fire0"}
    layer = blank(WIDTH, HEIGHT)
    place(layer, seen(tilted(models.keel(), (-21, 0, 0)), View(-72, -8, 2.9, 2), heated, "ink0"), *at)
    hull = layer != CLEAR
    wake = np.max([shift(hull, step * 12, -step * 5) * (1 - step / 15) for step in range(-1, 14)], axis=0)
    streaks = fractal((X - Y * 0.4) / 110 + 9, (Y + X * 0.4) / 7, 4)
    heat = blur(wake, 9) * (0.25 + streaks * 1.15) * np.interp(X, (640, 1280), (1.7, 0.75)) + DITHER * 0.05
    scene.paint(heat > 0.2, "fire0 fire1 fire2 fire3 fire4", (heat - 0.24) * 1.05)
    paste(scene.image, layer, 0, 0)
    edge = sum(~shift(hull, reach, -reach) * 0.25 for reach in (1, 2, 4, 7))
    scene.paint(hull & (edge > 0), "fire0 fire1 fire2 fire4", edge + (noise(X / 9, Y / 3) - 0.6) * 0.5)


def add_fire(scene: Seascape, at: Spot, size: float) -> None:
    fire = blank(WIDTH, HEIGHT)
    for seed, (right, width, height) in enumerate(((-15, 34, 72), (17, 34, 84), (1, 52, 122))):
        tongue = flame(round(width * size), round(height * size), 0.3, seed)
        stand(fire, tongue, at[0] + right * size, at[1] + 4 * size)
    paste(scene.image, outlined(fire, "fire0"), 0, 0)
    for number in range(20):
        x, y = at[0] + np.sin(number * 2.4) * (22 + number) * size, at[1] - (50 + number * 5) * size
        paste(scene.image, np.full((2, 2), INDEX[("fire4", "fire3", "fire2")[number % 3]]), x, y)

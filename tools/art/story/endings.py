"""The paintings with which the story ends."""

import numpy as np

from tools.art.colours import CLEAR, DARKER, INDEX, Indices, shade
from tools.art.lands.harbour.buildings import belfry, house
from tools.art.noise import fractal, noise, shift
from tools.art.port import houses
from tools.art.props import camp, plants
from tools.art.props.collage import place
from tools.art.props.ship import ship
from tools.art.props.title.dusk import DITHER, HEIGHT, WIDTH, X, Y
from tools.art.sdf import Model, Sprite, View
from tools.art.story import models
from tools.art.story.seascape import Hour, Seascape, seen, sunk, tilted

_SUNRISE = Hour(
    sky="blue0 blue1 blue2 sea4 earth5 fire4 fire4",
    clouds="stone1 stone2 skin1 earth5 stone3",
    sea="sea0 sea1 sea2 sea3 skin1 earth5",
    glitter="skin1 earth5 fire4 stone3",
    foam="sea3 sea4 stone3",
    sun=(850, 366),
    seed=40,
)
_MOONLIGHT = Hour(
    sky="ink0 ink1 ink2 ink3 stone0",
    clouds="ink0 ink1 ink2 ink3 stone0 stone2",
    sea="ink0 ink1 ink2 ink3 stone0",
    glitter="ink3 stone0 stone1 stone2",
    foam="ink3 stone0 stone1",
    sun=(1040, 240),
    seed=52,
    cover=0.54,
)


def low_water() -> Indices:
    """Low Hearth has come up again, and the Keel is back at its station."""
    scene = Seascape(_SUNRISE, 400)
    scene.add_sun(40, "stone3")
    far = {"steel": "blue0 blue0 blue1 blue2 stone3", "iron": "blue0 blue0 blue0 blue1 blue2"}
    place(scene.image, seen(models.keel(), View(68, -10, 1.15, 2), far, "blue0"), 860, 70)
    scene.add_clouds(250, 100)
    scene.add_hills("stone2", 90, 3, 830)
    scene.add_hills("sea2", 44, 8, 800)
    scene.add_sea()
    scene.launch(seen(ship(1, 30), View(62, 6, 2, 2)), 724, 462)
    _add_flats(scene)

    def build(model: Model, x: int, y: int, yaw: float, scale: float) -> None:
        _stand(scene, seen(model, View(yaw, 11, scale, 2)), x, y)

    for x, y, bays, roof in ((1250, 432, 5, "rust"), (1170, 438, 3, "teal"), (985, 448, 5, "orange")):
        build(houses.house(bays, 2, "sail", roof, gabled=bays == 3), x, y, -24, 1.7)
    build(plants.oak(1, foliage="violet"), 948, 486, 0, 1.3)
    build(belfry(), 1070, 540, -28, 4)
    build(plants.oak(2), 1210, 530, 0, 2)
    build(house(30, 20, 1, "sail", "teal"), 900, 590, -52, 2.1)
    build(house(30, 20, 1, "white", "rust"), 1226, 660, 24, 2.7)
    build(camp.banner(1, 0.2), 1010, 606, -45, 1.8)
    build(tilted(camp.rowing_boat(), (0, 14, 0)), 850, 684, 62, 2.6)
    for seed, (x, y) in enumerate(
        ((1090, 610), (975, 640), (1060, 690), (1110, 660), (990, 704), (800, 616))
    ):
        build(plants.flowers(seed, ("white", "gold", "violet")[seed % 3]), x, y, 0, 2)
    scene.add_birds("stone3", (960, 220, 10), (1190, 170, 9), (1226, 230, 7), (930, 170, 6), (1160, 110, 6))
    return scene.image


def _add_flats(scene: Seascape) -> None:
    """Wet sand with pools in it, and the first grass."""
    nearness = np.maximum(Y - scene.horizon, 0) + 40
    grain = fractal((X - 850) / nearness * 2.2 + 50, np.log(nearness) * 13, 7, octaves=4) - 0.5
    inland = (X - np.interp(Y, (404, 450, 520, 600, 720), (1100, 890, 800, 640, 430))) / 420 + grain * 0.75
    land = (inland > 0) & (scene.horizon + 4 < Y)
    scene.image[shift(land, -5, 2) | shift(land, -2, -1)] = INDEX["stone3"]
    ribs = noise(X / 26, Y / 2.2, 4) > 0.72
    scene.paint(land, "earth2 earth3 earth4 earth5", 0.22 + np.minimum(inland, 0.3) * 1.5 - ribs * 0.25)
    grass = land & (inland + noise(X / 4, Y / 3) * 0.08 > 0.5)
    scene.paint(grass, "leaf2 leaf3 leaf4 leaf5", 0.5 + grain * 2 + ribs * 0.25)
    pools = land & (grain < -0.17) & ~grass
    scene.paint(pools, "earth2 blue2 sea4 stone3", shift(pools, 0, 2) * (0.45 + ribs * 0.3))


def _stand(scene: Seascape, sprite: Sprite, x: int, y: int) -> None:
    """On dry ground, with the long shadow of a low sun."""
    rows, columns = np.nonzero(sprite.index != CLEAR)
    up = sprite.anchor[1] - rows
    shadow = np.zeros(X.shape, bool)
    across = np.clip(x + columns - sprite.anchor[0] + up * 0.45, 0, WIDTH - 1).astype(int)
    shadow[np.clip(y + 6 + up * 0.24, 0, HEIGHT - 1).astype(int), across] = True
    scene.image[shadow] = DARKER[scene.image[shadow]]
    place(scene.image, sprite, x, y)


def weathercock() -> Indices:
    """All that shows of Low Hearth, and of the ship that went to look for it."""
    scene = Seascape(_MOONLIGHT, 430)
    scene.add_stars()
    reach = np.hypot(X - _MOONLIGHT.sun[0], Y - _MOONLIGHT.sun[1]) / 128
    face = 3.9 - fractal(X / 40, Y / 36, 5, octaves=5) * 2.3 - reach**6 * 0.6 + DITHER * 0.7
    scene.add_halo(_MOONLIGHT.sun, 190, "ink2 ink3 stone0 stone1")
    scene.image[reach < 1] = shade("stone0 stone1 stone2 stone3", face)[reach < 1]
    scene.add_clouds(370, 80)
    scene.add_hills("ink0", 50, 5, 1000)
    scene.add_sea()
    cold = {"": "ink0 ink1 ink2 ink3 stone0 stone1", "*fire": "ink0 ink0 ink1 ink1 ink2"}
    wreck = sunk(ship(1, 20), 11, (24, 14, 0))
    scene.launch(seen(wreck, View(66, 7, 3.7, 2), cold, "ink0"), 812, 540)
    tarnished = cold | {"gold": "earth0 earth1 earth2 earth3 fire4", "teal": "ink0 ink1 ink2 sea0 sea2"}
    scene.launch(seen(sunk(models.spire(), 0, (0, 6, 0)), View(-14, 8, 7.2, 2), tarnished, "ink0"), 1010, 654)
    scene.launch(seen(sunk(camp.keg(), 2, (70, 0, 30)), View(0, 14, 1.8, 2), cold, "ink0"), 800, 650)
    scene.launch(seen(camp.rowing_boat(), View(-58, 12, 2, 2), cold, "ink0"), 1200, 548)
    scene.add_birds("ink0", (1130, 190, 9), (1100, 160, 6))
    return scene.image

"""The paintings that the Voyage's events share.

None shows the company's ship, which may be of any kind. Answers cover the lowest quarter.
"""

import numpy as np
from numpy.random import RandomState

from tools.art.colours import INDEX, Indices
from tools.art.lands.harbour.buildings import belfry, house
from tools.art.noise import fractal, noise, speckle
from tools.art.props import camp, plants
from tools.art.props.title.dusk import DITHER, X, Y
from tools.art.sdf import Model, View
from tools.art.story import models
from tools.art.story.chapters import add_fire
from tools.art.story.seascape import Hour, Seascape, seen, sunk
from tools.art.vessels import ships
from tools.art.vessels.limbs import above_water
from tools.art.vessels.rigging import Rig

_NOON = Hour(
    sky="blue1 blue1 blue2 blue2 sea4 stone3",
    clouds="stone1 stone2 stone3 stone3",
    sea="sea0 sea1 sea2 sea3 sea4",
    glitter="sea3 sea4 stone3",
    foam="sea4 stone3 stone3",
    sun=(760, 240),
    seed=61,
)
_SUNSET = Hour(
    sky="ink2 violet0 violet1 skin0 skin1 fire4",
    clouds="violet0 violet1 skin0 skin1 earth5",
    sea="ink1 ink2 violet0 violet1 skin0",
    glitter="skin0 skin1 fire4 stone3",
    foam="violet1 skin1 earth5",
    sun=(800, 310),
    seed=67,
)
_MURK = Hour(
    sky="ink0 ink1 ink2 sea0 sea1 sea2",
    clouds="ink0 ink1 ink2 sea0 sea1 sea2",
    sea="ink0 ink1 ink2 sea0 sea1",
    glitter="sea0 sea1 sea2",
    foam="sea0 sea1 sea3",
    sun=(1000, 290),
    seed=73,
    cover=0.58,
)
_POLAR_NIGHT = Hour(
    sky="ink0 ink1 ink2 blue0 sea0",
    clouds="ink1 ink2",
    sea="ink0 ink1 ink2 sea0 sea1",
    glitter="sea0 sea1 sea2 sea3",
    foam="sea1 sea3 stone2",
    sun=(860, 350),
    seed=79,
)
_ASHFALL = Hour(
    sky="ink0 ink1 earth0 earth1 fire0 fire1",
    clouds="ink0 ink1 ink2 earth0 fire0 fire1",
    sea="ink0 ink1 earth0 earth1 fire0",
    glitter="fire0 fire1 fire2",
    foam="ink3 stone0 stone1",
    sun=(1010, 290),
    seed=83,
    cover=0.62,
)


def _open_sea(hour: Hour, hills: str, height: float) -> Seascape:
    scene = Seascape(hour, 360)
    scene.add_clouds(200, 130)
    scene.add_hills(hills, height, hour.seed, 700)
    scene.add_sea()
    return scene


def _islet(radius: float, height: float, material: str) -> Model:
    islet = Model()
    islet.ball(
        (0, 0, 0),
        (radius, radius * 0.6, height),
        material,
        paint=lambda x, y, z: [(noise(x / 9 + 20, y / 3 + 20) > 0.62, -0.7), (z < 1.2, -1.0)],
    )
    return above_water(islet)


def sandbar() -> Indices:
    """With two palms, and a merchantman aground behind it."""
    scene, bar = _open_sea(_NOON, "sea3", 30), _islet(70, 7, "sail")
    scene.launch(
        seen(sunk(ships.merchant(Rig(20, True, torn=True)), 5, (8, 22, 0)), View(64, 7, 2.6, 2)), 860, 420
    )
    bar.attach(plants.palm(1, 9, 52), (22, 0, 5))
    bar.attach(plants.palm(4, -8, 38), (8, 6, 5))
    bar.attach(plants.driftwood(20), (-24, 10, 6))
    bar.attach(camp.keg(), (42, 10, 4), scale=0.6)
    scene.launch(seen(bar, View(0, 12, 3.6, 2)), 1030, 510)
    scene.add_birds("stone3", (960, 200, 10), (1010, 240, 7), (1220, 180, 8))
    return scene.image


def strange_sail() -> Indices:
    """Hove to at sunset, with a boat coming over."""
    scene = _open_sea(_SUNSET, "violet0", 40)
    vessel = above_water(ships.merchant(Rig(14, True, dye="rust")))
    scene.launch(seen(vessel, View(-62, 7, 5, 2)), 1030, 490)
    scene.launch(seen(camp.rowing_boat(), View(-58, 14, 2.4, 2)), 830, 560)
    scene.add_birds("ink2", (800, 220, 9), (840, 190, 6))
    return scene.image


def late_packet() -> Indices:
    """She has been at sea for thirty years."""
    scene = _open_sea(_MURK, "ink1", 30)
    scene.add_halo((1010, 310), 230, "sea0 sea1 sea2")
    pale = {"": "ink1 sea0 sea1 sea2 sea3 sea4"}
    vessel = above_water(ships.ghost_ship(Rig(14, True)))
    scene.launch(seen(vessel, View(-58, 7, 5.2, 2), pale, "ink0"), 1010, 510)
    return scene.image


def fen_lights() -> Indices:
    """Reeds, dead trees, and lights that are not harbours."""
    scene, dice = _open_sea(_MURK, "ink0", 24), RandomState(4)
    dim = {"": "ink0 ink1 leaf0 leaf1 moss0 sea2"}
    scene.launch(
        seen(sunk(house(30, 20, 1, "sail", "straw"), 6), View(-30, 8, 2.2, 2), dim, "ink0"), 960, 410
    )
    scene.launch(seen(plants.snag(20), View(0, 8, 5.5, 2), dim, "ink0"), 1170, 490, foam=False)
    for seed, y in enumerate(range(390, 650, 16)):
        reeds = seen(plants.reeds(seed), View(0, 8, (y - 310) / 55, 2), dim, "ink0")
        scene.launch(reeds, dice.uniform(640, 1270), y, foam=False)
    for x, y in ((800, 420), (880, 470), (1060, 440), (990, 500), (760, 490)):
        scene.add_halo((x, y), 18, "leaf1 leaf2 leaf4 leaf5 stone3")
        scene.add_glitter((x, y + 34), 6, "leaf1 leaf2 leaf4", 60)
    return scene.image


def northern_lights() -> Indices:
    """Over bergs."""
    scene = Seascape(_POLAR_NIGHT, 370)
    scene.add_stars()
    for hem, seed in ((190, 3), (290, 8)):
        above = hem + np.sin(X / 130 + seed) * 46 - (X - 640) / 12 - Y
        rays = fractal((X + Y * 0.2) / 14, Y / 400, seed)
        curtain = np.exp(-np.maximum(above, -above * 12) / 110) * (0.4 + rays) * np.clip(X / 900, 0, 1)
        scene.paint(curtain + DITHER * 0.12 > 0.24, "sea0 sea1 sea2 sea3 sea4", curtain - 0.2 + DITHER * 0.08)
    scene.add_hills("ink3", 60, 5, 860)
    scene.add_sea()
    ice = {"": "ink2 blue0 sea1 sea3 sea4 stone3"}
    for seed, (x, y, scale, height) in enumerate(
        ((740, 400, 0.9, 50), (1090, 490, 2.6, 92), (830, 540, 1.8, 16))
    ):
        scene.launch(seen(models.stack(seed, 52, height, "snow"), View(-30, 8, scale, 2), ice), x, y)
    return scene.image


def toll_town() -> Indices:
    """A harbour of the Marches."""
    scene, town = _open_sea(_NOON, "leaf2", 120), _islet(110, 14, "turf")
    town.attach(belfry(), (10, -14, 10))
    for x, y, roof in ((-52, 0, "rust"), (62, 4, "teal"), (-14, 34, "orange")):
        town.attach(house(30, 20, 1, "sail", roof), (x, y, 8), scale=0.7)
    town.attach(camp.banner(1, 0.2), (30, 42, 6))
    town.attach(plants.oak(2), (-84, 0, 6), scale=0.7)
    scene.launch(seen(town, View(-14, 9, 2.5, 2)), 1020, 480)
    scene.launch(seen(camp.rowing_boat(), View(62, 14, 2.2, 2)), 860, 580)
    scene.add_birds("stone3", (900, 230, 10), (1180, 190, 8))
    return scene.image


def burning_shore() -> Indices:
    """In the Court's home waters."""
    scene = _open_sea(_ASHFALL, "ink0", 110)
    ember = {"basalt": "ink0 ink1 earth0 fire0 fire1"}
    for seed, (x, y, scale) in enumerate(((790, 390, 1.0), (1070, 500, 2.7))):
        top = y - 84 * scale
        scene.add_halo((x, top - 20 * scale), 56 * scale, "fire0 fire1 fire2")
        scene.launch(seen(models.stack(seed + 5, 64, 84), View(-30, 8, scale, 2), ember, "ink0"), x, y)
        add_fire(scene, (x, top), scale * 0.45)
    ash = speckle((X + Y // 3) // 2, Y // 2, 7) > 0.994
    scene.image[ash] = INDEX["stone0"]
    return scene.image


def fallen_ship() -> Indices:
    """Bow first, with its lamps still lit."""
    scene = _open_sea(_SUNSET, "ink2", 50)
    rusted = {"steel": "ink1 ink2 ink3 skin0 skin1", "iron": "ink0 ink1 ink2 earth1 skin0"}
    scene.launch(seen(sunk(models.keel(), -8, (-32, 12, 0)), View(-70, 7, 4.2, 2), rusted, "ink0"), 930, 490)
    scene.launch(seen(camp.rowing_boat(), View(62, 14, 1.4, 2)), 880, 570)
    scene.add_birds("ink1", (900, 220, 8), (940, 190, 6), (870, 180, 5))
    return scene.image

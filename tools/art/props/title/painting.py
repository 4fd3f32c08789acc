"""Sets the island, the ships and the starships in the dusk."""

import numpy as np

from tools.art.colours import CLEAR, DARKER, INDEX, LIGHTER, Indices, blank, ramp, shade
from tools.art.effects.blasts import COOLING
from tools.art.effects.flames import flame
from tools.art.effects.sketch import ANCHOR, Sketch, Spot, around
from tools.art.noise import blur, noise
from tools.art.props.collage import outlined, paste, place, stand
from tools.art.props.ship import ship
from tools.art.props.title import starships
from tools.art.props.title.dusk import DITHER, HEIGHT, HORIZON, WIDTH, X, Y, glow, sea, sky, swell
from tools.art.props.title.island import FIRE_HEIGHT, island
from tools.art.sdf import Model, Sprite, View, light, render
from tools.art.sdf.materials import NUMBERS

ISLAND_AT = (1092, 470)
ISLAND_VIEW = View(yaw=-45, pitch=19, scale=0.84, samples=2)
FIRE_AT = (
    ISLAND_AT[0],
    ISLAND_AT[1] - FIRE_HEIGHT * ISLAND_VIEW.scale * np.cos(np.radians(ISLAND_VIEW.pitch)),
)

ISLAND_RAMPS = {
    "wood": "violet0 earth1 earth2 skin0 skin1",
    "turf": "leaf0 leaf1 leaf2 leaf3 leaf4",
    "leaf": "ink1 leaf0 leaf1 leaf2 leaf4",
    "lime": "violet0 violet1 earth3 earth4 fire4",
    "sail": "violet1 earth2 skin0 skin1 earth5",
}
"""Materials as they look at sunset."""
SHIP_RAMPS = {"sail": "earth2 skin0 earth4 earth5 earth5", "blue": "ink2 blue0 blue0 blue1 blue2"}


def painting() -> Indices:
    image = np.where(Y < HORIZON, sky(), sea())
    _add_space_battle(image)
    _add_firelight(image)
    _launch(image, _at_dusk(island(), ISLAND_VIEW, ISLAND_RAMPS), ISLAND_AT, 70)
    _add_beacon_fire(image)
    _launch(image, render(ship(2, -38), View(-62, 6, 1.1, 2), "violet0"), (888, 446), 22)
    _launch(image, _at_dusk(ship(1, 32), View(62, 9, 4.7, 2), SHIP_RAMPS), (668, 664), 50)
    return image


def _at_dusk(model: Model, view: View, ramps: dict[str, str]) -> Sprite:
    relief = light(model, view)
    sprite = relief.sprite("ink1")
    for material, colours in ramps.items():
        area = relief.material == NUMBERS[material]
        sprite.index[area] = ramp(colours)[relief.shade[area]]
    return sprite


def _launch(image: Indices, sprite: Sprite, at: Spot, reflection: float) -> None:
    """Puts something in the water, with a broken shadow this long below it and foam round it."""
    layer = blank(WIDTH, HEIGHT)
    place(layer, sprite, *at)
    solid = layer != CLEAR
    waterline = np.where(solid & (at[1] - reflection * 0.3 < Y), Y, 0).max(0)
    below = np.where(waterline > 0, Y - waterline, -HEIGHT)
    ripple = noise(X / 18, Y / 2)
    shadow = blur((below > -4) & (below < reflection * 0.8), 7) > 0.1 + ripple * 0.8
    shadow &= Y > HORIZON
    image[shadow] = shade("ink0 ink1 ink2 sea0", swell() * 3.4 - 0.4)[shadow]
    wash = blur(np.abs(below - 1) < reflection / 14, 3) + (noise(X / 11, Y / 1.7, 5) - 0.5) * 0.9
    foam = (wash > 0.46) & (below > -reflection)
    image[foam] = shade("sea1 sea2 sea3", (wash - 0.46) * 4)[foam]
    image[solid] = layer[solid]
    froth = noise(X / 6, Y / 3, 3) * reflection / 12
    image[(below > -1 - froth) & (below < 1)] = INDEX["sea3"]
    image[(below > -1 - froth) & (below < froth - 3)] = INDEX["sea4"]


def _add_firelight(image: Indices) -> None:
    """The beacon's halo in the sky, and its path on the water."""
    halo = glow(FIRE_AT[0], FIRE_AT[1] - 26, 50, 62) * 6 + DITHER * 0.6
    image[:] = np.where(halo > 1.6, shade("violet0 violet1 fire0 fire1", halo - 1.1), image)
    path = (
        np.exp(-(((X - FIRE_AT[0]) / 44) ** 2))
        * (swell() * 1.4 + noise(X / 22, Y / 1.8) * 1.1 - 0.6)
        * (ISLAND_AT[1] < Y)
    )
    image[:] = np.where(path > 0.62, shade("fire0 fire1 fire2 fire3", (path - 0.62) * 5), image)


def _add_beacon_fire(image: Indices) -> None:
    fire = blank(WIDTH, HEIGHT)
    for seed, (right, width, height) in enumerate(((-15, 34, 72), (17, 34, 84), (1, 52, 122), (-3, 34, 50))):
        stand(fire, flame(width, height, 0.3, seed), FIRE_AT[0] + right, FIRE_AT[1] + 5 - abs(right) / 3)
    paste(image, outlined(fire, "fire0"), 0, 0)
    for number in range(26):
        x = FIRE_AT[0] + number * 1.8 + np.sin(number * 2.4) * (22 + number)
        y = FIRE_AT[1] - 40 - number * 4
        size = 1 + (number % 3 == 0)
        paste(image, np.full((size, size), INDEX[("fire4", "fire3", "fire2")[number % 3]]), x, y)


def _beam(image: Indices, start: Spot, end: Spot, colours: str) -> None:
    across, down = end[0] - start[0], end[1] - start[1]
    along = np.clip(((X - start[0]) * across + (Y - start[1]) * down) / (across**2 + down**2), 0, 1)
    distance = np.hypot(X - start[0] - along * across, Y - start[1] - along * down) / (0.5 + along * 0.7)
    haze = distance + DITHER * 4 < 4
    image[haze] = LIGHTER[image[haze]]
    image[distance < 2] = shade(colours, distance)[distance < 2]


def _add_space_battle(image: Indices) -> None:
    def fly(model: Model, at: Spot, yaw: float, scale: float, climb: float, *, far: bool = False) -> None:
        tilted = Model()
        tilted.attach(model, rot=(climb, 0, 0))
        sprite = render(tilted, View(yaw, 24, scale, 2))
        if far:
            sprite.index[:] = DARKER[sprite.index]
        place(image, sprite, *at)

    fly(starships.flagship(), (590, 70), 76, 0.8, 6, far=True)
    fly(starships.ember_cruiser(), (1208, 62), -68, 0.85, 0)
    fly(starships.ember_cruiser(), (930, 104), -62, 1.7, -6)
    fly(starships.flagship(), (664, 222), 72, 2.35, 12)
    for at in ((876, 276), (926, 258), (824, 290)):
        fly(starships.fighter(), at, 70, 1.5, 22)
    _beam(image, (728, 186), (915, 108), "stone3 sea4 sea3")
    _beam(image, (698, 188), (758, 163), "stone3 sea4 sea3")
    for start, end in (((806, 104), (756, 95)), ((716, 88), (668, 79)), ((1150, 62), (1108, 58))):
        _beam(image, start, end, "fire4 fire2 fire1")
    _add_hit(image, (918, 108))


def _add_hit(image: Indices, at: Spot) -> None:
    burst = Sketch()
    for number in range(9, -1, -1):
        burst.puff(around((0, 0), number * 2.4, number * 1.9), 11 - number * 0.5, COOLING, 7 - number * 0.3)
    burst.twinkle((0, 0), 17, "fire4")
    paste(image, burst.image, at[0] - ANCHOR[0], at[1] - ANCHOR[1])

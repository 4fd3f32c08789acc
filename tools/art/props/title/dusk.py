"""Sky, moon and sea. The left of the picture stays dark, because the menu goes there."""

import numpy as np
from numpy.random import RandomState

from tools.art.colours import INDEX, Indices, shade
from tools.art.noise import Values, fractal, noise, shift, voronoi

WIDTH, HEIGHT = 1280, 720
HORIZON = 418
SUN_X, SUN_RADIUS = 812, 44
MOON_X, MOON_Y, MOON_RADIUS = 884, 128, 108
SKY = "ink0 ink1 violet0 violet1 violet2 skin0 skin1 earth5 fire4"

Y, X = np.indices((HEIGHT, WIDTH)).astype(float)
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47
DITHER = np.tile(_BAYER, (HEIGHT // 4, WIDTH // 4))
_DAYLIGHT = np.interp(X, (0, 300, 480, 600, 740), (0.1, 0.26, 0.52, 0.82, 1))


def glow(x: float, y: float, across: float, down: float) -> Values:
    """1 at this pixel, and fading away over these distances."""
    fading: Values = np.exp(-np.hypot((X - x) / across, (Y - y) / down))
    return fading


def _brightness() -> Values:
    lowness = np.clip(Y / HORIZON, 0, 1)
    sunset = lowness**2 * 3.1 + glow(SUN_X, HORIZON, 380, 170) * 4.1
    streaks = (noise(X / 150, Y / 4) - 0.5) * 0.3
    steps: Values = 0.85 + lowness * (0.45 + streaks) + sunset * _DAYLIGHT
    return steps


def _add_stars(image: Indices, brightness: Values) -> None:
    dice = RandomState(2)
    chance = dice.random_sample(X.shape) + (brightness < 2.4) - 1
    for rarity, colour in ((0.9965, "ink3"), (0.9988, "stone0"), (0.9996, "stone2")):
        image[chance > rarity] = INDEX[colour]
    for x, y in dice.randint((520, 10), (WIDTH - 10, 170), (12, 2)):
        image[y, x - 3 : x + 4] = image[y - 3 : y + 4, x] = INDEX["stone0"]
        image[y, x - 1 : x + 2] = image[y - 1 : y + 2, x] = INDEX["stone3"]


def _add_moon(image: Indices) -> None:
    x, y = (X - MOON_X) / MOON_RADIUS, (Y - MOON_Y) / MOON_RADIUS
    inside = np.hypot(x, y) < 1
    x, y = x[inside], y[inside]
    z = np.sqrt(1 - x**2 - y**2)
    across, down = x / (1 + z) + 2, y / (1 + z) + 2
    light = -0.55 * x + 0.5 * y + 0.45 * z - 0.17 * (fractal(across * 4, down * 4, 5, octaves=5) > 0.54)
    for frequency in (3.2, 7, 13):
        crater = voronoi(across * frequency, down * frequency, int(frequency))
        reach = np.hypot(crater.dx, crater.dy) / (0.02 + crater.value**2 * 0.3)
        slope = (crater.dx - crater.dy * 0.6) / (np.hypot(crater.dx, crater.dy) + 1e-9)
        relief = np.select([reach < 1, reach < 1.22], [slope * reach**3 * 0.24 - 0.1, -slope * 0.16])
        light += relief * (crater.value > 0.45) * (crater.border > 0.04)
    steps = 1.2 + light * 5.2 + DITHER[inside] * 0.45
    image[inside] = shade("violet0 ink2 ink3 stone0 stone1 stone2 stone3", steps)


def sky() -> Indices:
    brightness = _brightness()
    image = shade(SKY, brightness + DITHER * 0.35)
    _add_stars(image, brightness)
    _add_moon(image)
    image[np.hypot(X - SUN_X, Y - HORIZON + 12) < SUN_RADIUS] = INDEX["stone3"]
    cloud = fractal(X / 190, Y / (30 - Y / 36), 6, octaves=4) - np.abs(Y - 305) / 620 > 0.5
    underside = ~shift(cloud, 0, -2) * 1.1 + ~shift(cloud, 0, -5) * 1.1
    image[cloud] = shade(SKY, brightness - 0.9 * _DAYLIGHT + underside * (0.2 + _DAYLIGHT * 0.8))[cloud]
    peaks = (fractal(X / 80, 0, 3, octaves=4) - 0.3) * 80 * np.clip(np.abs(X - 760) / 260 - 0.45, 0, 1)
    image[HORIZON - peaks < Y] = INDEX["ink1"]
    return image


def swell() -> Values:
    """The height of the waves, from 0 to 1, drawn finer towards the horizon."""
    nearness = np.maximum(Y - HORIZON, 0) + 16
    across, away = (X - SUN_X) / nearness * 4.2 + 140, np.log(nearness) * 34
    return fractal(across, away + noise(across * 2, away * 0.5) * 1.2, 4)


def sea() -> Indices:
    nearness, waves = np.maximum(Y - HORIZON, 0) + 16, swell() - 0.5
    lit = (1.5 + waves * 3 + glow(SUN_X, HORIZON, 420, 300)) * _DAYLIGHT
    image = shade("ink0 ink1 ink2 sea0 sea1 sea2", 1.15 + lit + waves * 1.3 - nearness / 420)
    afterglow = glow(SUN_X, HORIZON, 520, 70) * _DAYLIGHT * 1.3 + waves * 1.2
    image = np.where(afterglow > 0.42, shade("violet1 violet2 skin0", (afterglow - 0.5) * 2.6), image)
    path = np.exp(-(((X - SUN_X) / (32 + nearness * 0.3)) ** 2))
    glitter = path * (1.2 - nearness / 480 + waves * 2.4)
    return np.where(glitter > 0.5, shade("violet2 skin0 skin1 fire4", (glitter - 0.55) * 4.5), image)

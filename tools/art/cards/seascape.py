"""Open sea at sunset, with the sun between the two ships."""

import numpy as np

from game.render.cards import HORIZON, SEASCAPE_SIZE, SWELL_FRAMES
from tools.art.colours import INDEX, Indices, shade
from tools.art.noise import fractal, noise, shift, speckle
from tools.art.props.title.dusk import DITHER, SKY

WIDTH, HEIGHT = SEASCAPE_SIZE
SUN_RADIUS = 46


def sky() -> Indices:
    y, x = np.indices((HORIZON, WIDTH)).astype(float)
    aside, dither = x - WIDTH / 2, DITHER[:HORIZON, :WIDTH]
    glow = np.exp(-np.hypot(aside / 520, (y - HORIZON) / 200))
    brightness = 0.7 + y / HORIZON * 2.9 + glow * 4.7 + (noise(x / 160, y / 4) - 0.5) * 0.35
    image = shade(SKY, brightness + dither * 0.3)
    image[(speckle(x, y, 2) * speckle(x / 3.1, y / 2.3, 4) > 0.94) & (brightness < 2.8)] = INDEX["stone2"]
    cloud = fractal(x / 170, y / 24, 6, octaves=4) - np.abs(y - 170) / 700 > 0.53
    underside = ~shift(cloud, 0, -2) * 1.1 + ~shift(cloud, 0, -5) * 1.1
    image[cloud] = shade(SKY, brightness - 0.9 + underside)[cloud]
    image[np.hypot(aside, y - HORIZON + 8) < SUN_RADIUS] = INDEX["stone3"]
    for seed, tallness, colour in ((8, 130, "violet1"), (3, 80, "violet0")):
        peaks = (
            (fractal(x / 90, 0, seed, octaves=4) - 0.3) * tallness * np.clip(np.abs(aside) / 300 - 0.4, 0, 1)
        )
        image[HORIZON - peaks < y] = INDEX[colour]
    return image


def swell() -> Indices:
    """The frames of the sea, one below another."""
    y, x = np.indices((HEIGHT - HORIZON, WIDTH)).astype(float)
    aside, nearness = x - WIDTH / 2, y + 14
    across, away = aside / nearness * 2.8 + 160, np.log(nearness) * 24
    frames = []
    for phase in np.linspace(0, 2 * np.pi, SWELL_FRAMES, endpoint=False):
        heave = np.sin(phase + noise(across * 1.5, away * 0.6, 2) * 9) * 0.3
        waves = fractal(across, away + noise(across * 2, away * 0.5) * 1.2 + heave, 4) - 0.5
        water = shade(
            "ink1 ink2 sea0 sea1 sea2", 2 + waves * 3.6 + np.exp(-np.abs(aside) / 300) - nearness / 300
        )
        glitter = np.exp(-((aside / (30 + nearness * 0.55)) ** 2)) * (1.2 - nearness / 400 + waves * 2.6)
        frames.append(
            np.where(glitter > 0.42, shade("violet2 skin0 skin1 fire4", (glitter - 0.5) * 4.5), water)
        )
    return np.vstack(frames)

"""A sky over a sea, and the ways to put things in them. Words go on the left, so subjects go on the right."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.random import RandomState

from tools.art.colours import CLEAR, DARKER, INDEX, RGB, Indices, blank, ramp, shade
from tools.art.effects.sketch import Spot
from tools.art.noise import Mask, Values, blur, fractal, noise, shift
from tools.art.props.collage import place
from tools.art.props.title.dusk import DITHER, HEIGHT, WIDTH, X, Y, glow
from tools.art.sdf import Model, Point, Sprite, View, light
from tools.art.sdf.materials import NUMBERS
from tools.art.vessels.limbs import above_water

_LIGHTNESS = RGB @ np.array([0.3, 0.55, 0.15]) / 255


@dataclass(frozen=True)
class Hour:
    """Each ramp goes from dark to light."""

    sky: str
    clouds: str
    sea: str
    glitter: str
    foam: str
    sun: Spot
    seed: int
    cover: float = 0.5
    """How much of the sky has clouds."""


class Seascape:
    def __init__(self, hour: Hour, horizon: int) -> None:
        self.hour, self.horizon = hour, horizon
        self._nearness = np.maximum(Y - horizon, 0) + 16
        across, away = (X - hour.sun[0]) / self._nearness * 4.2 + 140, np.log(self._nearness) * 34
        self.waves = fractal(across, away + noise(across * 2, away * 0.5) * 1.2, hour.seed) - 0.5
        self._ripple = noise(X / 20, Y / 1.8, 2)
        lowness = np.clip(Y / horizon, 0, 1)
        self._light = 0.06 + lowness**1.8 * 0.5 + glow(*hour.sun, 400, 190) * 0.56
        self.image = _along(hour.sky, self._light, 0.45)

    def add_stars(self) -> None:
        chance = RandomState(self.hour.seed).random_sample(X.shape) + (self._light < 0.42) - 1
        for rarity, colour in ((0.9965, "ink3"), (0.9988, "stone0"), (0.9996, "stone2")):
            self.image[chance > rarity] = INDEX[colour]

    def add_sun(self, radius: float, colours: str) -> None:
        reach = np.hypot(X - self.hour.sun[0], Y - self.hour.sun[1]) / radius
        self.image[reach < 1] = _along(colours, (1 - reach) * 5)[reach < 1]

    def add_clouds(self, height: float, spread: float) -> None:
        """Lit on the side of the sun, and flatter towards the horizon."""
        distance = np.maximum(self.horizon + 110 - Y, 20)
        depth = fractal((X - 800) / distance * 1.5 + 60, np.log(distance) * 7, self.hour.seed + 3, octaves=5)
        depth += self.hour.cover - 1 - ((Y - height) / spread) ** 2 * 0.1
        cloud, way = depth > 0, 1 if self.hour.sun[1] < height else -1
        facing = np.clip((depth - shift(depth, -3, 7 * way)) * 4, -0.12, 0.3)
        lit = self._light * 0.85 + facing + ~shift(cloud, 0, 2 * way) * 0.14 - depth * 0.7
        self.image[cloud] = _along(self.hour.clouds, lit, 0.3)[cloud]

    def add_hills(self, colour: str, height: float, seed: int, gap: float) -> None:
        """They sink into the sea round the column `gap`."""
        x = X[0]
        peaks = (fractal(x / 90, 0, seed, octaves=4) - 0.25) * np.clip(np.abs(x - gap) / 240 - 0.5, 0, 1)
        self.image[self.horizon - peaks * height < Y] = INDEX[colour]

    def add_sea(self) -> None:
        hour, below = self.hour, self.horizon <= Y
        sheen = (
            glow(hour.sun[0], self.horizon, 620, 130) * 0.5 + glow(hour.sun[0], self.horizon, 500, 500) / 4
        )
        self.image[below] = _along(hour.sea, 0.3 + sheen + self.waves * 0.62 - self._nearness / 2200)[below]
        self.add_glitter((hour.sun[0], self.horizon), 30, hour.glitter)

    def add_glitter(self, at: Spot, width: float, colours: str, length: float = 480) -> None:
        """The path of a light on the water."""
        down = Y - at[1]
        path = np.exp(-(((X - at[0]) / (width + np.abs(down) * width / 110)) ** 2))
        bright = path * (1.1 - down / length + self.waves * 2.2 + (self._ripple - 0.5) * 0.7)
        lit = (bright > 0.5) & (down >= 0)
        self.image[lit] = _along(colours, (bright - 0.52) * 1.4)[lit]

    def add_halo(self, at: Spot, radius: float, colours: str) -> None:
        """It only ever lightens."""
        strength = glow(*at, radius, radius) * 1.5 - 0.35 + DITHER * 0.14
        halo = _along(colours, strength)
        lit = (strength > 0) & (_LIGHTNESS[halo] > _LIGHTNESS[self.image])
        self.image[lit] = halo[lit]

    def launch(self, sprite: Sprite, x: float, y: float, *, foam: bool = True) -> None:
        """Stands something in the water, with its reflection."""
        layer = blank(WIDTH, HEIGHT)
        place(layer, sprite, x, y)
        area = np.s_[:, max(0, int(x) - sprite.anchor[0] - 24) : int(x) + sprite.index.shape[1]]
        layer, image, rows, ripple = layer[area], self.image[area], Y[area], self._ripple[area]
        solid = layer != CLEAR
        lowest = np.where(solid, rows, 0).max(0)
        wet = lowest > y - 6 - sprite.index.shape[1] / 24
        waterline = np.where(wet, lowest, y)
        down = rows - waterline
        sway = np.arange(layer.shape[1]) + (ripple - 0.5) * (5 + down / 7) + self.waves[area] * 14
        mirrored = layer[
            np.clip(waterline - down * 1.25, 0, HEIGHT - 1).astype(int),
            np.clip(sway, 0, layer.shape[1] - 1).astype(int),
        ]
        whole = ripple + self.waves[area] > 0.08 + down / sprite.index.shape[0]
        seen = (mirrored != CLEAR) & (down > 0) & whole
        image[seen] = np.where(_LIGHTNESS[mirrored] > 0.55, DARKER[DARKER[mirrored]], self._shadow(mirrored))[
            seen
        ]
        image[solid] = layer[solid]
        if foam:
            wash = blur((np.abs(down - 1) < 2.5) & wet, 2) + (ripple - 0.5) * 0.8
            froth = (wash > 0.5) & (np.abs(down) < 7)
            image[froth] = _along(self.hour.foam, (wash - 0.5) * 2.2)[froth]

    def add_birds(self, colour: str, *birds: tuple[int, int, int]) -> None:
        for x, y, span in birds:
            for along in range(-span, span + 1):
                row = y - round(np.sin(abs(along) / span * 2.3) * span / 2)
                self.image[row : row + 1 + (abs(along) < span * 0.7), x + along] = INDEX[colour]

    def paint(self, area: Mask, colours: str, shares: Values) -> None:
        self.image[area] = _along(colours, shares)[area]

    def _shadow(self, mirrored: Indices) -> Indices:
        return shade(self.hour.sea, _LIGHTNESS[mirrored] * 3.4 - 0.3)


def _along(colours: str, shares: Values, dither: float = 0) -> Indices:
    steps = shares * (len(colours.split()) - 1)
    return shade(colours, steps + DITHER * dither if dither else steps)


def seen(model: Model, view: View, ramps: Mapping[str, str] | None = None, outline: str = "ink1") -> Sprite:
    """`ramps` are materials as they look in this light. That of "" is for all the rest, by lightness."""
    relief, ramps = light(model, view), dict(ramps or {})
    sprite = relief.sprite(outline or None)
    if rest := ramps.pop("", ""):
        glows = np.isin(relief.material, [number for name, number in NUMBERS.items() if name[0] == "*"])
        dulled = (relief.material >= 0) & ~glows
        sprite.index[dulled] = _along(rest, _LIGHTNESS[sprite.index] * 1.15 - 0.1)[dulled]
    for material, colours in ramps.items():
        area = relief.material == NUMBERS[material]
        sprite.index[area] = ramp(colours)[relief.shade[area]]
    return sprite


def tilted(model: Model, rot: Point) -> Model:
    leaning = Model()
    leaning.attach(model, rot=rot)
    return leaning


def sunk(model: Model, depth: float, rot: Point = (0, 0, 0)) -> Model:
    lowered = Model()
    lowered.attach(model, (0, 0, -depth), rot)
    return above_water(lowered)

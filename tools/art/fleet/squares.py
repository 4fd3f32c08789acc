"""The tiles that a board is painted with."""

import numpy as np
from numpy.random import RandomState

from tools.art.colours import CLEAR, INDEX, Indices, blank, shade
from tools.art.fleet.skies import DITHER
from tools.art.noise import fractal, grow, voronoi
from tools.art.props.collage import place
from tools.art.sdf import Floats, Model, View, render
from tools.art.sdf.model import Strokes
from tools.art.tileset import Tile

WIDTH, HEIGHT = 152, 102
VARIANTS = 3
_ROCKS = (19, 13, 11, 9, 7, 6, 5, 4, 4, 3, 3, 2.5, 2, 2, 2, 2)
_GOLDEN_ANGLE = 2.4


def tiles() -> list[Tile]:
    kinds = {"space": _space, "nebula": _nebula, "asteroids": _asteroids}
    return [Tile(draw(seed), {"terrain": kind}) for kind, draw in kinds.items() for seed in range(VARIANTS)]


def _space(seed: int) -> Indices:
    stars = RandomState(seed).random_sample((HEIGHT, WIDTH))
    return np.where(stars > 0.9997, INDEX["stone0"], CLEAR)


def _nebula(seed: int) -> Indices:
    rows, columns = np.indices((HEIGHT, WIDTH))
    edge = (np.abs(columns / WIDTH * 2 - 1) ** 2.6 + np.abs(rows / HEIGHT * 2 - 1) ** 2.6) ** (1 / 2.6)
    x, y = columns / 52 + seed * 9, rows / 40
    x, y = x + fractal(x, y, 3) * 1.7, y + fractal(x, y, 8) * 1.7
    wisps = 1 - np.abs(fractal(x * 1.2, y * 1.2, 12, octaves=4) * 2 - 1)
    body = np.clip((1 - edge) * 2.6, 0, 1) * np.clip(
        fractal(x * 1.5, y * 1.5, 20, octaves=4) * 3.4 - edge * 1.5, 0, 1.15
    )
    thickness = body * (0.5 + fractal(x, y, 5, octaves=4) * 1.7 + wisps**7 * 1.2)
    thickness += DITHER[:HEIGHT, :WIDTH] * 0.8
    image = np.where(thickness > 0.45, shade("violet1 violet2 violet3", thickness * 0.8 - 0.7), CLEAR)
    sparks = (RandomState(seed).random_sample(image.shape) > 0.9993) & (body > 0.8)
    image[grow(sparks)] = INDEX["violet3"]
    image[sparks] = INDEX["stone3"]
    return image


def _pitted(x: Floats, y: Floats, z: Floats) -> Strokes:
    pits = voronoi(x / 7 + 5, (y + z) / 8 + 5)
    reach = np.hypot(pits.dx, pits.dy)
    return [(reach < 0.3, -0.9), ((reach > 0.3) & (reach < 0.42), 0.5), (pits.value > 0.8, -0.4)]


def _rock(radius: float, dice: RandomState) -> Model:
    facets = dice.normal(size=(30, 3))
    facets /= np.linalg.norm(facets, axis=1)[:, None] * dice.uniform(0.75, 1, (30, 1))
    rock, material = Model(), "rock" if dice.uniform() < 0.7 else "brown"
    half = (radius * 1.4,) * 3
    rock.add(lambda at: ((facets @ at).max(0) - radius) * 0.75, (0, 0, 0), half, material, paint=_pitted)
    return rock


def _asteroids(seed: int) -> Indices:
    dice, image = RandomState(seed + 4), blank(WIDTH, HEIGHT)
    for number, radius in reversed(list(enumerate(_ROCKS))):
        angle, reach = number * _GOLDEN_ANGLE + seed * 2, min(1, number**0.3 * 0.56) * dice.uniform(0.85, 1)
        x = WIDTH / 2 + np.cos(angle) * reach * (WIDTH / 2 - radius - 6)
        y = HEIGHT / 2 + np.sin(angle) * reach * (HEIGHT / 2 - radius - 5)
        place(image, render(_rock(radius, dice), View(0, 52)), x, y)
    return image

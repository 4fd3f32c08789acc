"""The tiles that a board is painted with."""

import numpy as np
from numpy.random import RandomState
from numpy.typing import NDArray

from tools.art.colours import CLEAR, INDEX, RGB, Indices, blank, shade
from tools.art.fleet.skies import DITHER
from tools.art.noise import fractal, grow, voronoi
from tools.art.props.collage import place
from tools.art.sdf import UPRIGHT, Floats, Model, View, render
from tools.art.sdf.model import Strokes
from tools.art.tileset import Tile

WIDTH, HEIGHT = 152, 102
VARIANTS = 3
_ROCKS = (19, 13, 11, 9, 7, 6, 5, 4, 4, 3, 3, 2.5, 2, 2, 2, 2)
_WRECKS = (21, 14, 7, 6, 6, 5, 4, 4, 3, 3, 2.5, 2.5, 2, 2, 2, 2)
_HULK = 10
_GOLDEN_ANGLE = 2.4
_GAS = (("violet1", 20), ("violet1", 150), ("violet2", 175), ("violet3", 205))
"""From thin to thick, with its alpha: the sky shows through."""
_GAS_STEPS = 12


def palette() -> NDArray[np.uint8]:
    """The game's colours, and after them the shades of gas."""
    stops = np.array([(*RGB[INDEX[name]], alpha) for name, alpha in _GAS], float)
    steps = np.linspace(0, len(_GAS) - 1, _GAS_STEPS)
    gas = np.column_stack([np.interp(steps, range(len(_GAS)), channel) for channel in stops.T])
    return np.vstack([np.column_stack([RGB, np.full(len(RGB), 255)]), gas.round()]).astype(np.uint8)


def tiles() -> list[Tile]:
    kinds = {
        "space": _space,
        "nebula": _nebula,
        "asteroids": _asteroids,
        "debris": _debris,
        "gravity_well": _well,
    }
    return [Tile(draw(seed), {"terrain": kind}) for kind, draw in kinds.items() for seed in range(VARIANTS)]


def _space(seed: int) -> Indices:
    stars = RandomState(seed).random_sample((HEIGHT, WIDTH))
    return np.where(stars > 0.9997, INDEX["stone0"], CLEAR)


def _nebula(seed: int) -> Indices:
    """Curls of glowing gas out to the corners, thinning to a haze at the rim."""
    rows, columns = np.indices((HEIGHT, WIDTH))
    x, y = columns / 58 + seed * 9, rows / 44
    across, down = np.abs((columns + 0.5) / WIDTH * 2 - 1), np.abs((rows + 0.5) / HEIGHT * 2 - 1)
    fray = 0.05 + fractal(x * 2.6, y * 2.6, 20) ** 2 * 1.3
    body = np.clip((1 - across) * 1.4 / fray, 0, 1) * np.clip((1 - down) / fray, 0, 1)
    x, y = x + fractal(x, y, 3) * 1.9, y + fractal(x, y, 8) * 1.9
    wisps = 1 - np.abs(fractal(x, y, 12, octaves=4) * 2 - 1)
    banks = np.clip(fractal(x * 1.2, y * 1.2, 5, octaves=4) * 2.2 - 0.6, 0, 1)
    thickness = body**0.8 * (0.3 + banks * 0.42 + wisps**9 * (0.12 + banks * 0.35) * body)
    steps = np.floor(thickness * _GAS_STEPS + DITHER[:HEIGHT, :WIDTH] - DITHER.mean() - 0.3).astype(int)
    image = np.where(steps >= 0, len(RGB) + np.minimum(steps, _GAS_STEPS - 1), CLEAR)
    sparks = (RandomState(seed).random_sample(image.shape) > 0.9994) & (body > 0.9)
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


def _scorched(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(y % 5 < 0.6, -0.9), (fractal(x / 5 + 9, y / 5 + 9, 2) > 0.58, -1.3)]


def _wreck(size: float, dice: RandomState) -> Model:
    """A torn plate, or if it is large, a piece of hull with its ribs bare."""
    piece, material = Model(), str(dice.choice(("steel", "rock", "tar", "iron")))
    if size < _HULK:
        corners = [(-1, -1), (0.2, -0.6), (1, -1), (0.6, 0.2), (0.9, 1), (-0.7, 0.5)]
        piece.slab((0, 0, 0), [(x * size, y * size * 0.7) for x, y in corners], 0.6, material, 0.3)
    else:
        beam = size * 0.42
        bow = [
            (0, size * 1.2),
            (beam * 0.7, size * 0.6),
            (beam, -size * 0.2),
            (beam * 0.4, 0),
            (0, -size * 0.3),
        ]
        piece.slab((0, 0, 0), bow, beam * 0.45, "rock", 1.5, True, paint=_scorched)
        piece.box((0, size * 0.35, beam * 0.5), (beam * 0.4, size * 0.25, 1.4), "tar", paint=_scorched)
        piece.rod((0, 0, -1), (0, -size * 1.2, -1), 1, "wood")
        for rib in (0.45, 0.75, 1.05):
            piece.ring((0, -size * rib, 0), beam * 0.8, 0.8, "wood", rot=UPRIGHT, cut=lambda x, y, z: x - 3)
        piece.ball((beam * 0.4, -size * 0.15, beam * 0.3), 1.3, "*fire")
    tumbling = Model()
    tumbling.attach(piece, rot=(dice.uniform(-25, 25), dice.uniform(-30, 30), dice.uniform(30, 150)))
    return tumbling


def _debris(seed: int) -> Indices:
    """Most of it lies round the rim, where ships do not hide it."""
    dice, image = RandomState(seed + 20), blank(WIDTH, HEIGHT)
    for number, size in reversed(list(enumerate(_WRECKS))):
        angle, reach = number * _GOLDEN_ANGLE + seed * 2 + 0.5, dice.uniform(0.75 if number < 9 else 0.3, 1)
        x = WIDTH / 2 + np.cos(angle) * reach * (WIDTH / 2 - size * 1.2 - 4)
        y = HEIGHT / 2 + np.sin(angle) * reach * (HEIGHT / 2 - size - 4)
        place(image, render(_wreck(size, dice), View(0, 52)), x, y)
    return image


def _well(seed: int) -> Indices:
    """Dust that winds down into a black heart."""
    rows, columns = np.indices((HEIGHT, WIDTH))
    x, y = (columns + 0.5) / WIDTH * 2 - 1, (rows + 0.5) / HEIGHT * 2 - 1
    radius, angle, grain = np.hypot(x, y), np.arctan2(y, x), DITHER[:HEIGHT, :WIDTH] - DITHER.mean()
    arms = np.sin(angle * 3 + np.log(radius) * 9 + seed * 2) * 0.5 + 0.5
    dust = arms**2 * (1.02 - radius) * 1.5 * (0.55 + fractal(columns / 9, rows / 6, seed + 2))
    glow = dust + np.exp(-(((radius - 0.2) / 0.09) ** 2)) * 0.75
    image = np.where(radius + grain * 0.35 < 0.8, INDEX["ink0"], CLEAR)
    lit = shade("earth0 earth1 earth2 earth3 fire3 fire4", glow * 4.6 + grain)
    image = np.where((glow + grain * 0.12 > 0.1) & (radius < 1), lit, image)
    heart = np.hypot(x * WIDTH, y * HEIGHT) / 2
    image[heart < 11.4] = INDEX["stone3"]
    image[heart < 10.2] = INDEX["ink0"]
    return image

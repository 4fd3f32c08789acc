"""Renders everything that stands on the chart."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from game.render.sea.sheets import PROP_FOOT, PROP_SIZE
from tools.art.chart import relief, towns
from tools.art.colours import Indices, blank
from tools.art.noise import Mask, blur
from tools.art.props import plants
from tools.art.props.collage import place
from tools.art.sdf import Model, Sprite, View, render


class Recipe(NamedTuple):
    model: Callable[[int], Model]
    """Given the variant."""
    view: View
    outline: str | None
    crease: float = 4


RECIPES = {
    "oak": Recipe(plants.oak, View(-45, 40, 0.38), "leaf0"),
    "pine": Recipe(lambda seed: plants.pine(seed, 3 + seed % 2), View(-45, 35, 0.42), "leaf0"),
    "palm": Recipe(lambda seed: plants.palm(seed, seed * 4 - 8, 40 + seed * 2), View(-45, 35, 0.42), "leaf0"),
    "bush": Recipe(lambda seed: plants.bush(seed, "orange" * (seed == 0)), View(-45, 40, 0.45), "leaf0"),
    "hill": Recipe(relief.hill, View(0, 32, 1, 2), None, 5),
    "peak": Recipe(lambda seed: relief.peak(seed, 27 + seed, 0.6), View(0, 36, 1, 2), "ink2", 2.6),
    "crag": Recipe(lambda seed: relief.peak(seed + 7, 14 + seed % 3, 2), View(0, 36, 1, 2), "ink2", 2.6),
    "reeds": Recipe(plants.reeds, View(-45, 35, 0.6), None),
    "dune": Recipe(relief.dune, View(0, 36, 1, 2), None, 5),
    "cactus": Recipe(relief.cactus, View(0, 30), "leaf0"),
    "port": Recipe(towns.port, View(0, 44, 1.12), "ink1", 2.6),
    "capital": Recipe(towns.capital, View(0, 44, 1.12), "ink1", 2.6),
    "pier": Recipe(towns.pier, View(0, 48), "ink1"),
}


@cache
def sprite(name: str, variant: int) -> Sprite:
    recipe = RECIPES[name]
    return render(recipe.model(variant), recipe.view, recipe.outline, recipe.crease)


def picture(name: str, variant: int) -> Indices:
    square = blank(PROP_SIZE, PROP_SIZE)
    place(square, sprite(name, variant), *PROP_FOOT)
    return square


def shadow(name: str, variant: int) -> Mask:
    right, nearer, up = sprite(name, variant).cloud
    tilt = np.sin(np.radians(RECIPES[name].view.pitch))
    columns = np.clip(PROP_FOOT[0] + right + up * 0.5, 0, PROP_SIZE - 1).astype(int)
    rows = np.clip(PROP_FOOT[1] + nearer * tilt + up * 0.12, 0, PROP_SIZE - 1).astype(int)
    struck = np.zeros((PROP_SIZE, PROP_SIZE))
    struck[rows, columns] = 1
    return blur(struck, 1) > 0.45

"""Renders everything that stands on the chart."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from game.render.sea.sheets import PROP_FOOT, PROP_SIZE, TOWN_SIZES, town_prop
from tools.art.chart import relief, towns, works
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


_TOWN = View(0, 44, 1.12)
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
    **{
        town_prop(size, capital=capital): Recipe(
            partial(towns.town, size, capital=capital), _TOWN, "ink1", 2.6
        )
        for size in range(TOWN_SIZES)
        for capital in (False, True)
    },
    "far_walls": Recipe(towns.far_walls, _TOWN, "ink1", 2.6),
    "near_walls": Recipe(towns.near_walls, _TOWN, "ink1", 2.6),
    "battery": Recipe(towns.battery, View(0, 36), "ink0", 2.6),
    "mine": Recipe(works.mine, View(0, 25, 0.9), "ink1"),
    "irrigation": Recipe(works.irrigation, View(0, 70), "leaf1"),
    "fortress": Recipe(works.fortress, View(0, 52), "ink1"),
    "barricade": Recipe(works.barricade, View(0, 52), "earth0"),
    "pollution": Recipe(works.pollution, View(0, 55), "violet0"),
    "crater": Recipe(works.crater, View(0, 50), "earth1"),
    "iron": Recipe(works.iron, View(30, 25, 1.1), "ink0"),
    "saltpetre": Recipe(works.saltpetre, View(0, 25, 1.1), "ink0"),
    "horses": Recipe(works.horses, View(-75, 15, 0.56), "ink0"),
    "timber": Recipe(works.timber, View(35, 20, 1.1), "ink0"),
    "coal": Recipe(works.coal, View(0, 25, 1.1), "ink0"),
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

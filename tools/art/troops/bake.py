"""Writes each kind's sheet for the chart and its picture for panels, and the pictures of gunnery."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from game.render import troops
from tools.art.colours import CLEAR, Indices, save_png
from tools.art.figures.sheets import FILL, framed
from tools.art.sdf import Model, View, light
from tools.art.troops import shots
from tools.art.troops.drill import at_drill
from tools.art.troops.guns import GUNS
from tools.art.troops.soldiers import SOLDIERS
from tools.art.vessels.liveries import SWAPS

LIVERIES = [swaps for side, swaps in SWAPS.items() if side]
PICTURE_MARGIN = 8


class Recipe(NamedTuple):
    model: Callable[[troops.Animation, int], Model]
    view: View


RECIPES = {
    **{
        name: Recipe(model, View(62 if name == "dragoons" else 42, 20, 0.8))
        for name, model in SOLDIERS.items()
    },
    **{name: Recipe(partial(at_drill, gun), View(64, 22, 1)) for name, gun in GUNS.items()},
}


def bake(assets: Path) -> None:
    folder = assets / "sprites"
    for name, draw in (
        ("button", shots.buttons),
        ("reticle", shots.reticles),
        ("bursts", shots.bursts),
        ("missiles", shots.missiles),
    ):
        save_png(draw(), folder / "gunnery" / f"{name}.png")
    for name, recipe in tqdm(RECIPES.items(), unit="kind", disable=None):
        save_png(sheet(recipe), folder / "troops" / "chart" / f"{name}.png")
        save_png(picture(recipe), folder / "troops" / "pictures" / f"{name}.png")


def sheet(recipe: Recipe) -> Indices:
    models = (recipe.model(name, step) for name, clip in troops.CLIPS.items() for step in range(clip.frames))
    reliefs = [light(model, recipe.view, fill=FILL) for model in models]
    size, anchor = troops.FRAME_SIZE, troops.ANCHOR
    return np.block(
        [[framed(each.sprite(swaps=swaps), size, anchor) for each in reliefs] for swaps in LIVERIES]
    )


def picture(recipe: Recipe) -> Indices:
    """Scaled to fill its square, with a row for each livery."""
    model, view, (width, height) = recipe.model("idle", 0), recipe.view, troops.PICTURE_SIZE
    trial = np.nonzero(light(model, view).sprite().index != CLEAR)
    scale = view.scale * (height - PICTURE_MARGIN) / max(int(np.ptp(axis)) for axis in trial)
    relief = light(model, View(view.yaw - 8, view.pitch - 6, scale, samples=2), fill=FILL)
    rows, columns = np.nonzero(relief.sprite().index != CLEAR)
    x, y = relief.anchor
    anchor = x + (width - columns.min() - columns.max()) // 2, y + (height - rows.min() - rows.max()) // 2
    return np.vstack([framed(relief.sprite(swaps=swaps), troops.PICTURE_SIZE, anchor) for swaps in LIVERIES])

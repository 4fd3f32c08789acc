"""Writes every icon, each scaled to fill its square."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from tools.art.colours import CLEAR, Indices, blank, save_png
from tools.art.icons import alchemy, builds, enemies, field, gear, loot, relic_arms, relic_curios, spells
from tools.art.props.collage import paste
from tools.art.sdf import Model, View, render

SIZE = 80
MARGIN = 3
PITCH = 8
TRIAL_SCALE = 2

_NAMED_AS_DRAWN = (
    *(
        spells.firebolt,
        spells.fireball,
        spells.lightning,
        spells.quake,
        spells.gust,
        spells.frost,
        spells.mend,
    ),
    *(spells.ward, spells.entangle, spells.riptide, spells.bash, spells.pin, spells.lunge, spells.siphon),
    *(spells.burning, spells.rooted, spells.warded, spells.exhausted),
    *(
        alchemy.powder_bomb,
        alchemy.fire_flask,
        alchemy.frost_flask,
        alchemy.thunder_pot,
        alchemy.mining_charge,
    ),
    *(alchemy.tonic, alchemy.draught, alchemy.ether),
    *(gear.move, gear.guard, gear.flee, gear.salvo, gear.wait, gear.leader, gear.starkeel),
    *(gear.sword, gear.axe, gear.spear, gear.hammer, gear.bow, gear.dagger, gear.staff, gear.claw),
)
ICONS: dict[str, Callable[[], Model]] = {
    **{draw.__name__: draw for draw in _NAMED_AS_DRAWN},
    **field.ICONS,
    **loot.ICONS,
    **builds.ICONS,
    **enemies.ICONS,
    **relic_arms.ICONS,
    **relic_curios.ICONS,
    "light": gear.light_armour,
    "medium": gear.medium_armour,
    "heavy": gear.heavy_armour,
}


def bake(assets: Path) -> None:
    for name, draw in ICONS.items():
        save_png(picture(draw()), assets / "sprites" / "icons" / f"{name}.png")


def picture(emblem: Model) -> Indices:
    model = Model()
    model.attach(emblem, rot=(-90, 0, 0))
    trial = trimmed(render(model, View(0, PITCH, TRIAL_SCALE, samples=1), outline=None).index)
    scale = TRIAL_SCALE * (SIZE - 2 * MARGIN) / max(trial.shape)
    image = trimmed(render(model, View(0, PITCH, scale)).index)
    square = blank(SIZE, SIZE)
    paste(square, image, (SIZE - image.shape[1]) // 2, (SIZE - image.shape[0]) // 2)
    return square


def trimmed(image: Indices) -> Indices:
    rows, columns = np.nonzero(image != CLEAR)
    return image[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]

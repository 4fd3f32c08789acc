"""Writes the skies, the tileset, the ships, the goals, the commanders, the icons and the flashes."""

from pathlib import Path

import numpy as np

from tools.art.cast.bake import ZOOM
from tools.art.colours import save_png
from tools.art.figures.portraits import draw_bust
from tools.art.fleet import goals, ships, squares, storm
from tools.art.fleet.commanders import COMMANDERS
from tools.art.fleet.emblems import EMBLEMS
from tools.art.fleet.flashes import FLASHES
from tools.art.fleet.skies import SKIES
from tools.art.icons.bake import picture
from tools.art.tileset import write_tileset


def bake(assets: Path) -> None:
    folder = assets / "sprites" / "fleet"
    tileset = assets / "tilesets" / "orbit.tsx"
    write_tileset(tileset, squares.tiles(), squares.VARIANTS, isometric_grid=None, palette=squares.palette())
    for name, paint in SKIES.items():
        save_png(paint(), folder / "skies" / f"{name}.png")
    for emblem in EMBLEMS:
        save_png(picture(emblem()), folder / "icons" / f"{emblem.__name__}.png")
    for name, (draw, frames) in FLASHES.items():
        strip = np.hstack([draw(number / frames) for number in range(frames)])
        save_png(strip, folder / "flashes" / f"{name}.png")
    save_png(storm.strip(), folder / "storm.png")
    for name, image in goals.pictures():
        save_png(image, folder / "goals" / f"{name}.png")
    for commander in COMMANDERS:
        for side, image in draw_bust(commander(), ZOOM).items():
            save_png(image, folder / "commanders" / f"{commander.__name__}-{side}.png")
    for model, build in ships.HULLS.items():
        for size, side, image in ships.pictures(build()):
            save_png(image, folder / "ships" / size / f"{model}-{side}.png")

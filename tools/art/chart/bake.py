"""Writes the chart's tileset, and the sheets that the game dresses it with."""

from pathlib import Path

import numpy as np
import pygame

from game.render.palette import INK
from game.render.sea import sheets
from tools.art.chart import clouds, grain, props
from tools.art.chart.tiles import tiles
from tools.art.colours import CLEAR, save_png, to_surface
from tools.art.tileset import write_tileset

SHADOW = (*INK[1], 80)


def bake(assets: Path) -> None:
    write_tileset(
        assets / "tilesets" / "chart.tsx", tiles(), 3, isometric_grid=None, properties={"landscape": True}
    )
    folder = assets / "sprites" / sheets.FOLDER
    save_png(clouds.sheet(), folder / sheets.CLOUDS_FILE)
    pygame.image.save(_props(), folder / sheets.PROPS_FILE)
    greys = grain.sheet()
    image = pygame.image.frombytes(greys.tobytes(), (greys.shape[1], greys.shape[0]), "P")
    image.set_palette([(grey, grey, grey) for grey in range(256)])
    pygame.image.save(image, folder / sheets.GRAIN_FILE)


def _props() -> pygame.Surface:
    variants = range(sheets.VARIANTS)
    pictures = np.block([[props.picture(name, variant) for variant in variants] for name in sheets.PROPS])
    shadows = np.block([[props.shadow(name, variant) for variant in variants] for name in sheets.PROPS])
    image = to_surface(pictures)
    pygame.surfarray.pixels2d(image).T[shadows & (pictures == CLEAR)] = image.map_rgb(SHADOW)
    return image

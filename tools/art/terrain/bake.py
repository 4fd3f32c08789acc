"""Writes the terrain tileset and the sheets that go with it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pygame

from game.content.lands.kinds import FRAMES, GRASSES, MOVING_SURFACES, STILL_SURFACES
from game.render.ground import sheets
from game.render.palette import EARTH, INK, LEAF, STONE, Colour
from game.render.tones import COLOURS, Tones
from tools.art.terrain import blocks, decals, edges, faces, land, water
from tools.art.tileset import write_tileset

ROLE_COLOURS = (INK[0], LEAF[3], STONE[3], LEAF[1], EARTH[3], EARTH[2], LEAF[2], EARTH[1], EARTH[0], LEAF[0])
"""Only for whoever opens the sheet of edges: the game reads the indices."""


def bake(assets: Path) -> None:
    folder = assets / "tilesets"
    still, moving = _still_surfaces(), _moving_surfaces()
    write_tileset(
        folder / "terrain.tsx",
        blocks.blocks(still | {name: frames[0] for name, frames in moving.items()}),
        blocks.VARIANTS,
        offset=(0, sheets.LEVEL_HEIGHT),
        properties={"landscape": True},
        palette=np.array(COLOURS, np.uint8),
    )
    surfaces = [still[name] for name in STILL_SURFACES]
    surfaces += [frame for name in MOVING_SURFACES for frame in moving[name]]
    save_indexed(np.vstack(surfaces), COLOURS, folder / sheets.SURFACES_FILE)
    save_indexed(decals.sheet(), COLOURS, folder / sheets.DECALS_FILE)
    save_indexed(edges.sheet(), ROLE_COLOURS, folder / sheets.EDGES_FILE)


def _still_surfaces() -> dict[str, Tones]:
    surfaces = {name: land.grass(level) for level, name in enumerate(GRASSES)}
    for top in (land.brush, land.earth, land.sand, land.stone, land.bedrock, land.swamp):
        surfaces[top.__name__] = top()
    for top in (land.ice, land.ash, land.char, land.scree, land.cut):
        surfaces[top.__name__] = top()
    for face in (faces.rock, faces.masonry, faces.basalt, faces.dune, faces.floe):
        surfaces |= {f"{face.__name__}_left": face(lit=True), f"{face.__name__}_right": face(lit=False)}
    return surfaces


def _moving_surfaces() -> dict[str, list[Tones]]:
    loop = range(FRAMES)
    waters = (water.ocean, water.deep, water.coast, water.shallows)
    return {draw.__name__: [draw(frame) for frame in loop] for draw in waters} | {
        "fall_left": [faces.fall(True, frame) for frame in loop],
        "fall_right": [faces.fall(False, frame) for frame in loop],
    }


def save_indexed(pixels: Tones, palette: Sequence[Colour], path: Path) -> None:
    picture = pygame.image.frombytes(pixels.tobytes(), (pixels.shape[1], pixels.shape[0]), "P")
    picture.set_palette(palette)
    pygame.image.save(picture, path)

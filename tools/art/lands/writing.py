"""Writes what every land has: its surfaces, and the blocks that are painted in Tiled."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from game.content.lands.catalogue import load_catalogue
from game.content.lands.kinds import SURFACE_SIZE
from game.render.ground import sheets
from game.render.tones import COLOURS, Tones
from tools.art.terrain.bake import save_indexed
from tools.art.terrain.blocks import VARIANTS, block
from tools.art.tileset import Tile, write_tileset


def write_surfaces(assets: Path, surfaces: Mapping[str, Tones | list[Tones]]) -> None:
    """A list is the frames of one that moves. `NAME_decals` is a row of pictures."""
    folder = assets / "sprites" / "surfaces"
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in surfaces.items():
        save_indexed(
            np.vstack(picture) if isinstance(picture, list) else picture, COLOURS, folder / f"{name}.png"
        )


def write_blocks(assets: Path, land: str, terrains: Sequence[str]) -> None:
    """The tileset LAND.tsx, cut from the surfaces that the game reads. Terrains are only ever added."""
    catalogue, tiles = load_catalogue(), []
    for terrain in terrains:
        look = catalogue.land(land)
        top = look.beyond[0] if terrain == look.sea else catalogue.look(look, terrain, 2)
        assert top, f"{terrain} has no surface"
        kind = catalogue.surfaces[top]
        names = (top, f"{kind.face}_left", f"{kind.face}_right")
        whole = {name: sheets.surface_frames(name)[0, :SURFACE_SIZE, :SURFACE_SIZE] for name in names}
        overgrown = kind.overhangs and not kind.liquid
        tiles += [
            Tile(block(whole, top, kind.face, at, overgrown), {"terrain": terrain}) for at in range(VARIANTS)
        ]
    write_tileset(
        assets / "tilesets" / f"{land}.tsx",
        tiles,
        VARIANTS,
        offset=(0, sheets.LEVEL_HEIGHT),
        properties={"landscape": True},
        palette=np.array(COLOURS, np.uint8),
    )

"""The example mod's two terrains."""

from pathlib import Path

import numpy as np

from game.content.lands.kinds import SURFACE_SIZE
from game.render.ground import sheets
from game.render.tones import COLOURS, Tones, tone
from tools.art.lands.writing import write_surfaces
from tools.art.terrain.blocks import VARIANTS, block
from tools.art.terrain.land import PETALS, ruled
from tools.art.terrain.weave import clouds, grain, stamped, stones
from tools.art.tileset import Tile, write_tileset


def bake_ground(mod: Path) -> None:
    surfaces = {"glowmoss": _glowmoss(), "coals": _coals()}
    write_surfaces(mod, surfaces)
    faces = {
        name: sheets.surface_frames(name)[0, :SURFACE_SIZE, :SURFACE_SIZE]
        for name in ("rock_left", "rock_right")
    }
    tiles = [
        Tile(block(surfaces | faces, name, "rock", at, name == "glowmoss"), {"terrain": name})
        for name in surfaces
        for at in range(VARIANTS)
    ]
    (mod / "tilesets").mkdir(exist_ok=True)
    write_tileset(
        mod / "tilesets" / "lamplit.tsx",
        tiles,
        VARIANTS,
        offset=(0, sheets.LEVEL_HEIGHT),
        properties={"landscape": True},
        palette=np.array(COLOURS, np.uint8),
    )


def _glowmoss() -> Tones:
    cushions = stones(26, 48, 901)
    picture = tone("heather", 2.6 - cushions.dy * 1.4 - (cushions.border < 0.1) + clouds(6, 12, 902))
    flowers = grain(903) < 0.008
    picture[stamped(flowers, *PETALS)] = tone("rime", 4)
    picture[flowers] = tone("rime", 6)
    return ruled(picture)


def _coals() -> Tones:
    lumps = stones(30, 56, 911)
    glow = tone("fire", 2.4 + clouds(8, 16, 912, octaves=2) * 5)
    return ruled(np.where(lumps.border < 0.13, glow, tone("cinder", 1.2 - lumps.dy * 1.6 + lumps.value)))

"""The plain blocks that are painted in Tiled, cut from the surfaces that the game draws."""

from collections.abc import Mapping

import numpy as np

from game.content.lands.kinds import GRASSES
from game.render.ground.sheets import CELL_HEIGHT, CELL_WIDTH, LEVEL_HEIGHT, TILE_HEIGHT
from game.render.tones import Tones, relit
from tools.art.colours import CLEAR, Indices
from tools.art.noise import noise
from tools.art.tileset import Tile

VARIANTS = 4
ROWS = (
    *(("grass", grass, "rock") for grass in GRASSES),
    ("brush", "brush", "rock"),
    ("earth", "earth", "rock"),
    ("sand", "sand", "dune"),
    ("stone", "stone", "masonry"),
    ("bedrock", "bedrock", "basalt"),
    ("swamp", "swamp", "rock"),
    ("shallows", "shallows", "fall"),
    ("deep", "deep", "fall"),
)
"""Terrain, top and face. Maps refer to tiles by their place here, so rows are only ever added."""
OVERGROWN = ("grass", "brush", "swamp")


def blocks(surfaces: Mapping[str, Tones]) -> list[Tile]:
    return [
        Tile(
            block(surfaces, top, face, variant, terrain in OVERGROWN),
            {"terrain": terrain},
            brush=_brush(top),
        )
        for terrain, top, face in ROWS
        for variant in range(VARIANTS)
    ]


def _brush(top: str) -> str:
    return f"grass of level {GRASSES.index(top)}" if top in GRASSES else ""


def block(surfaces: Mapping[str, Tones], top: str, face: str, variant: int, overgrown: bool) -> Indices:
    y, x = np.mgrid[:TILE_HEIGHT, :CELL_WIDTH]
    inset = np.abs(x + 0.5 - CELL_WIDTH / 2) / 2
    drop = y + 0.5 - (CELL_HEIGHT - inset)
    lit = x < CELL_WIDTH / 2

    def cut(name: str) -> Tones:
        left = variant * CELL_WIDTH - CELL_WIDTH // 2
        return np.roll(surfaces[name], (-variant * CELL_WIDTH, -left), (0, 1))[:TILE_HEIGHT, :CELL_WIDTH]

    side = np.where(lit, cut(f"{face}_left"), cut(f"{face}_right"))
    if overgrown:
        turf = 2 + noise(x / 2.6, variant) ** 2 * 5
        side = np.where(drop < turf + 1.5, relit(-1)[side], side)
        side = np.where(drop < turf, np.where(lit, relit(-1)[cut(top)], relit(-1.5)[cut(top)]), side)
    block = np.where(drop < 0, cut(top), side).astype(int)
    return np.where((y + 0.5 > inset) & (drop < LEVEL_HEIGHT), block, CLEAR)

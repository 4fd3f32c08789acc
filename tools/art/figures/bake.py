"""Writes the units' sheets, portraits and bases, and the tileset that places them in Tiled."""

from pathlib import Path

import numpy as np
from tqdm import tqdm

from tools.art.colours import CLEAR, save_png
from tools.art.figures.portraits import draw_portraits
from tools.art.figures.pose import Kind
from tools.art.figures.rings import draw_ring
from tools.art.figures.roster import KINDS, LIVERIES
from tools.art.figures.sheets import ANCHOR, describe, draw_frame, draw_sheets
from tools.art.tileset import Tile, write_tileset

TILE_SIZE, TILE_FOOT, TILE_COLUMNS = (96, 96), 16, 6
"""A tile reaches `TILE_FOOT` pixels below the point that its figure stands on."""


def bake(assets: Path) -> None:
    folder = assets / "sprites" / "units"
    bake_tileset(assets / "tilesets" / "units.tsx")
    for side in LIVERIES:
        save_png(draw_ring(side, selected=False), folder / f"ring-{side}.png")
        save_png(draw_ring(side, selected=True), folder / f"ring-{side}-selected.png")
    (folder / "sheet.toml").write_text(describe(), encoding="utf-8")
    for name in tqdm(KINDS, unit="figure", disable=None):
        bake_figure(name, KINDS[name], folder)


def bake_figure(name: str, kind: Kind, folder: Path) -> None:
    for side, sheet in draw_sheets(kind).items():
        save_png(sheet, folder / f"{name}-{side}.png")
    for side, portrait in draw_portraits(kind).items():
        save_png(portrait, folder / f"{name}-{side}-portrait.png")


def bake_tileset(path: Path) -> None:
    tiles = [_tile(name, side) for name in KINDS for side in LIVERIES]
    write_tileset(path, tiles, TILE_COLUMNS, offset=(0, TILE_FOOT), object_alignment="bottom")


def _tile(name: str, side: int) -> Tile:
    """The figure on its base. The first side looks right and the second left."""
    kind, (x, y), (width, height) = KINDS[name], ANCHOR, TILE_SIZE
    frame = draw_frame(kind, "idle", 0, "se" if side == 1 else "sw")[side]
    ring = draw_ring(side, selected=False)
    down, across = ring.shape[0] // 2, ring.shape[1] // 2
    under = frame[y - down : y + down, x - across : x + across]
    under[:] = np.where(under == CLEAR, ring, under)
    image = frame[y + TILE_FOOT - height : y + TILE_FOOT, x - width // 2 : x + width // 2]
    return Tile(image, {"kind": name, "side": side}, "unit")

"""Writes a sheet of tiles as the PNG and TSX that Tiled opens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from numpy.typing import NDArray

from game.tiled.writing import add_properties, as_text, as_xml
from tools.art.colours import CLEAR, RGB, Indices, blank, save_png
from tools.art.turning import turns

Properties = Mapping[str, str | int | float | bool]

CELL_SIZE = (64, 32)


@dataclass(frozen=True)
class Tile:
    image: Indices
    properties: Properties = field(default_factory=dict)
    tile_class: str = ""
    animation: Sequence[tuple[int, int]] = ()
    """The tile id and the milliseconds of each frame."""
    brush: str = ""
    """The terrain brush that paints it, if that is not named after its `terrain`."""


def write_tileset(
    path: Path,
    tiles: Sequence[Tile],
    columns: int,
    *,
    offset: tuple[int, int] = (0, 0),
    object_alignment: str = "",
    isometric_grid: tuple[int, int] | None = CELL_SIZE,
    properties: Properties | None = None,
    palette: NDArray[np.uint8] = RGB,
) -> None:
    """Write the TSX at `path` and its PNG beside it. Tiles are of one size; their order gives their ids."""
    height, width = tiles[0].image.shape
    sheet = _sheet(tiles, columns)
    save_png(sheet, path.with_suffix(".png"), palette)

    root = Element("tileset", version="1.8", tiledversion="1.8.2", name=path.stem)
    root.attrib |= as_text(tilewidth=width, tileheight=height, tilecount=len(tiles), columns=columns)
    if object_alignment:
        root.set("objectalignment", object_alignment)
    if offset != (0, 0):
        SubElement(root, "tileoffset", as_text(x=offset[0], y=offset[1]))
    if isometric_grid:
        grid = as_text(orientation="isometric", width=isometric_grid[0], height=isometric_grid[1])
        SubElement(root, "grid", grid)
    add_properties(root, properties or {})
    SubElement(root, "image", as_text(source=f"{path.stem}.png", width=sheet.shape[1], height=sheet.shape[0]))
    turned = turns([str(tile.properties.get("name", "")) for tile in tiles]) if isometric_grid else {}
    for tile_id, tile in enumerate(tiles):
        turning = {"turned": turned[tile_id]} if tile_id in turned else {}
        _add_tile(root, tile_id, replace(tile, properties={**turning, **tile.properties}))
    _add_brushes(root, tiles, palette)
    path.write_bytes(as_xml(root))


def _sheet(tiles: Sequence[Tile], columns: int) -> Indices:
    height, width = tiles[0].image.shape
    rows = -(-len(tiles) // columns)
    sheet = blank(columns * width, rows * height)
    for tile_id, tile in enumerate(tiles):
        row, column = divmod(tile_id, columns)
        sheet[row * height : (row + 1) * height, column * width : (column + 1) * width] = tile.image
    return sheet


def _add_tile(root: Element, tile_id: int, tile: Tile) -> None:
    if not (tile.properties or tile.tile_class or tile.animation):
        return
    element = SubElement(root, "tile", as_text(id=tile_id))
    if tile.tile_class:
        element.set("type", tile.tile_class)
    add_properties(element, tile.properties)
    if tile.animation:
        animation = SubElement(element, "animation")
        for frame_id, milliseconds in tile.animation:
            SubElement(animation, "frame", as_text(tileid=frame_id, duration=milliseconds))


def _add_brushes(root: Element, tiles: Sequence[Tile], palette: NDArray[np.uint8]) -> None:
    """A brush for each terrain, which picks among its variants. The game draws the edges between them."""
    brushes: dict[str, list[int]] = {}
    for tile_id, tile in enumerate(tiles):
        if name := tile.brush or tile.properties.get("terrain"):
            brushes.setdefault(str(name), []).append(tile_id)
    if not brushes:
        return
    # Ctrl has Tiled paint whole cells. Otherwise it looks for tiles of two terrains, and a cell has only one.
    wangset = SubElement(
        SubElement(root, "wangsets"), "wangset", name="Terrain (hold Ctrl)", type="corner", tile="0"
    )
    for name, (first, *_) in brushes.items():
        image = tiles[first].image
        colour = bytes(palette[image[image != CLEAR]].mean(axis=0).astype(np.uint8)[:3]).hex()
        SubElement(wangset, "wangcolor", as_text(name=name, color=f"#{colour}", tile=first, probability=1))
    for number, tile_ids in enumerate(brushes.values(), 1):
        for tile_id in tile_ids:
            SubElement(wangset, "wangtile", as_text(tileid=tile_id, wangid=",".join([f"0,{number}"] * 4)))

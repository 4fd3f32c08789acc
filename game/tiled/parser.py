"""Has pytmx read a clean tree, and completes the drafts of the model from what it finds."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from xml.etree.ElementTree import Element

import pytmx

from game.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    ImageLayer,
    MapObject,
    ObjectLayer,
    TiledMap,
    TileLayer,
    Tileset,
)
from game.tiled.normaliser import CleanMap
from game.tiled.tilesets import CleanTileset

Rectangle = tuple[int, int, int, int]

_FLIPS = (FLIP_HORIZONTAL, FLIP_VERTICAL, FLIP_DIAGONAL)


def parse_map(clean: CleanMap) -> TiledMap:
    parsed = _parse(clean.tilesets, clean.layers)
    gids = _tiled_gids(parsed)
    # pytmx sorts layers by kind, but keeps the order within a kind.
    grids = (layer.data for layer in parsed.layers if isinstance(layer, pytmx.TiledTileLayer))
    groups = parsed.objectgroups
    layers: list[TileLayer | ImageLayer | ObjectLayer] = []
    for layer in clean.draft.layers:
        if isinstance(layer, TileLayer):
            layer = replace(layer, rows=tuple(tuple(map(gids.__getitem__, row)) for row in next(grids)))
        elif isinstance(layer, ObjectLayer):
            layer = replace(layer, objects=tuple(map(_placed, layer.objects, next(groups))))
        layers.append(layer)
    tilesets = tuple(_cut(tileset, parsed) for tileset in clean.tilesets)
    tiles = {tile.gid: tile for tileset in tilesets for tile in tileset.tiles.values()}
    return replace(clean.draft, layers=tuple(layers), tilesets=tilesets, tiles=tiles)


def parse_tileset(clean: CleanTileset) -> Tileset:
    return _cut(clean, _parse([clean], []))


def _parse(tilesets: Iterable[CleanTileset], layers: Iterable[Element]) -> pytmx.TiledMap:
    parsed = pytmx.TiledMap(image_loader=_rectangle_loader)
    parsed.filename = ""
    tree = Element("map")
    for tileset in tilesets:
        if tileset.sheet is not None:
            tree.append(tileset.sheet)
            # pytmx cuts only the tiles that it has been told of, and any may be needed once something breaks.
            for tile in tileset.draft.tiles.values():
                parsed.register_gid(tile.gid)
    tree.extend(layers)
    parsed.parse_xml(tree)
    return parsed


def _rectangle_loader(*_: object, **__: object) -> Callable[[Rectangle, object], Rectangle]:
    """Stands in for an image loader: a tile's "image" is where it lies on its sheet."""
    return lambda rectangle, _flips: rectangle


def _tiled_gids(parsed: pytmx.TiledMap) -> dict[int, int]:
    """pytmx renumbers tiles. This leads from its numbers back to Tiled's, with their flip flags."""
    gids = {0: 0}
    for tiled_gid, variants in parsed.gidmap.items():
        for gid, flips in variants:
            gids[gid] = tiled_gid | sum(bit for bit, flipped in zip(_FLIPS, flips, strict=True) if flipped)
    return gids


def _cut(clean: CleanTileset, parsed: pytmx.TiledMap) -> Tileset:
    if clean.sheet is None:
        return clean.draft
    tiles = clean.draft.tiles
    cut = {
        at: replace(tile, source=parsed.images[parsed.register_gid(tile.gid)]) for at, tile in tiles.items()
    }
    return replace(clean.draft, tiles=cut)


def _placed(draft: MapObject, found: pytmx.TiledObject) -> MapObject:
    points = tuple((x - found.x, y - found.y) for x, y in getattr(found, "points", ()))
    return replace(
        draft,
        x=found.x,
        y=found.y,
        width=found.width,
        height=found.height,
        rotation=found.rotation,
        points=points,
    )

"""Rewrites any map that Tiled saves as the simple kind that pytmx reads correctly.

The clean tree is finite and flat, with its tilesets embedded and its templates filled in. It has no
properties, since pytmx confuses them with attributes: those stay beside it, in drafts of the model.
"""

from base64 import b64encode
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, get_args
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from game.reading.findings import Malformed
from game.reading.values import fold
from game.tiled import cells, limits
from game.tiled.attributes import class_name, colour, flag, whole
from game.tiled.cells import Grid, Patch
from game.tiled.extent import Extent, painted_extent
from game.tiled.groups import flatten
from game.tiled.images import image_size
from game.tiled.model import (
    ID_MASK,
    ImageLayer,
    Layer,
    ObjectLayer,
    Orientation,
    Point,
    RenderOrder,
    TiledMap,
    TileLayer,
)
from game.tiled.objects import ObjectCleaner
from game.tiled.places import cells_place, layer_place, object_place
from game.tiled.sources import Sources
from game.tiled.tilesets import CleanTileset, MapTilesets

_ORIENTATIONS: dict[str, Orientation] = {name: name for name in get_args(Orientation)}
_RENDER_ORDERS: dict[str, RenderOrder] = {name: name for name in get_args(RenderOrder)}
# It means something only on hexagonal maps, but can be left behind by a change of orientation.
_HEXAGONAL_ROTATION = 0x1000_0000


@dataclass(frozen=True)
class CleanMap:
    draft: TiledMap
    """Its tile layers have no rows yet, its objects no geometry, and its tilesets are still below."""
    tilesets: list[CleanTileset]
    layers: list[Element]
    """The tile and object layers, for pytmx to read."""


def normalise(root: Element, file: Path, sources: Sources, largest: int | None) -> CleanMap:
    """Faults in a part are recorded and the part left out. What spoils the whole map is raised."""
    stated = _header(root, file, sources)
    infinite = stated.infinite
    layers = flatten(root, file, sources)
    if not infinite:
        limits.check_size(stated.width, stated.height, largest, len(root.findall(".//layer")))
    _check_counts([node for node, _ in layers], infinite)
    tilesets = MapTilesets(sources)
    tilesets.add_all(root.findall("tileset"), file)

    patches = {node: _patches(node, stated, infinite, sources) for node, _ in layers if node.tag == "layer"}
    extent = Extent(0, 0, stated.width, stated.height)
    if infinite:
        extent = painted_extent([patch for layer in patches.values() for patch in layer])
    draft = replace(stated, width=extent.width, height=extent.height, origin=(extent.x, extent.y))
    limits.check_size(draft.width, draft.height, largest, len(patches))

    # Ids are checked before a template can bring in a tileset that the map's cells never meant.
    grids = {
        node: _known_tiles(extent.grid(patches[node]), node, draft, tilesets, sources) for node in patches
    }
    cleaner = ObjectCleaner(file, draft.orientation, _object_shift(draft), tilesets, sources)
    drafts: list[TileLayer | ImageLayer | ObjectLayer] = []
    elements = []
    for node, layer in layers:
        if node.tag == "layer":
            drafts.append(TileLayer(**_fields(layer), rows=()))
            elements.append(_tile_element(grids[node]))
        elif node.tag == "objectgroup":
            elements.append(group := Element("objectgroup"))
            drafts.append(_object_layer(node, layer, group, cleaner, file, sources))
        else:
            drafts.append(_image_layer(node, layer, _image_shift(stated, draft), file, sources))
    return CleanMap(replace(draft, layers=tuple(drafts)), tilesets.tilesets, elements)


def _header(root: Element, file: Path, sources: Sources) -> TiledMap:
    orientation = fold(root.get("orientation", "orthogonal"))
    if orientation not in _ORIENTATIONS:
        raise Malformed(f"the map is {orientation}; set its orientation to orthogonal or isometric")
    infinite = flag(root, "infinite")
    least = 0 if infinite else 1
    return TiledMap(
        path=file,
        orientation=_ORIENTATIONS[orientation],
        width=whole(root, "width", least=least),
        height=whole(root, "height", least=least),
        tile_width=whole(root, "tilewidth", least=1),
        tile_height=whole(root, "tileheight", least=1),
        infinite=infinite,
        class_name=class_name(root),
        render_order=_RENDER_ORDERS.get(fold(root.get("renderorder", "")), "right-down"),
        background=colour(root, "backgroundcolor"),
        properties=sources.properties(root),
    )


def _check_counts(layers: list[Element], infinite: bool) -> None:
    limits.check_counts(objects=sum(len(layer.findall("object")) for layer in layers))
    filled = [layer for layer in layers if layer.tag == "layer" and not (infinite and cells.is_blank(layer))]
    if sum(map(cells.stated_cells, filled)) > limits.CELLS:
        raise Malformed(f"the layers are over the limit of {limits.CELLS:,} cells in all; make them smaller")


def _patches(node: Element, stated: TiledMap, infinite: bool, sources: Sources) -> list[Patch]:
    place = layer_place(node.get("name", ""))
    with sources.findings.part(stated.path, place):
        patches = [] if infinite and cells.is_blank(node) else cells.unpack(node)
        if not infinite and not Extent(0, 0, stated.width, stated.height).holds(painted_extent(patches)):
            lost = f"tiles beyond the map's {stated.width}×{stated.height} cells are ignored"
            sources.findings.warn(stated.path, place, f"{lost}; resize the map in Tiled")
        return patches
    return []


def _known_tiles(grid: Grid, node: Element, draft: TiledMap, tilesets: MapTilesets, sources: Sources) -> Grid:
    """The grid without the tiles that no tileset has."""
    ids = grid & np.uint32(ID_MASK)
    known = []
    unknown: dict[int, str] = {}
    for gid in np.unique(ids[ids != 0]).tolist():
        try:
            if tilesets.look_up(gid):
                known.append(gid)
        except Malformed as malformed:
            unknown[gid] = str(malformed)
    for gid in list(unknown)[: limits.UNKNOWN_IDS]:
        where = cells_place([(x, y) for y, x in np.argwhere(ids == gid).tolist()], draft.origin)
        sources.findings.error(draft.path, f"{layer_place(node.get('name', ''))}, {where}", unknown[gid])
    return np.where(np.isin(ids, known), grid & ~np.uint32(_HEXAGONAL_ROTATION), np.uint32(0))


def _tile_element(grid: Grid) -> Element:
    element = Element("layer", width=str(grid.shape[1]), height=str(grid.shape[0]))
    SubElement(element, "data", encoding="base64").text = b64encode(grid.astype(cells.GID).tobytes()).decode()
    return element


def _object_layer(
    node: Element, layer: Layer, group: Element, cleaner: ObjectCleaner, file: Path, sources: Sources
) -> ObjectLayer:
    drafts = []
    for child in node.findall("object"):
        with sources.findings.part(
            file, object_place(layer.name, child.get("id", "0"), child.get("name", ""))
        ):
            if clean := cleaner.clean(child):
                drafts.append(clean.draft)
                group.append(clean.element)
    return ObjectLayer(**_fields(layer), objects=tuple(drafts))


def _image_layer(node: Element, layer: Layer, shift: Point, file: Path, sources: Sources) -> ImageLayer:
    moved = replace(layer, offset=(layer.offset[0] + shift[0], layer.offset[1] + shift[1]))
    empty = ImageLayer(**_fields(moved), image=None)
    image = node.find("image")
    if image is None or not (image.get("source") or len(image)):
        return empty
    with sources.findings.part(file, layer_place(layer.name)):
        path = sources.locate_image(image, file)
        image_size(path)
        repeat_x, repeat_y = flag(node, "repeatx"), flag(node, "repeaty")
        return replace(
            empty, image=path, colour_key=colour(image, "trans"), repeat_x=repeat_x, repeat_y=repeat_y
        )
    return empty


def _fields(layer: Layer) -> dict[str, Any]:
    return {field.name: getattr(layer, field.name) for field in fields(Layer)}


def _object_shift(cropped: TiledMap) -> Point:
    """How far cropping moves an object, whose position runs along the grid."""
    x, y = cropped.origin
    across = cropped.tile_height if cropped.orientation == "isometric" else cropped.tile_width
    return -x * across, -y * cropped.tile_height


def _image_shift(stated: TiledMap, cropped: TiledMap) -> Point:
    """How far cropping moves a picture, whose position is on the screen."""
    if cropped.orientation == "orthogonal":
        return _object_shift(cropped)
    x, y = cropped.origin
    # The top corner of an isometric map lies half a tile from the left for each of its rows.
    return (y - x + cropped.height - stated.height) * cropped.tile_width / 2, -(
        x + y
    ) * cropped.tile_height / 2

"""Cleans a map's tilesets: embedded or external, one sheet or a collection of pictures."""

from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.reading.findings import Malformed, blaming
from game.tiled import limits
from game.tiled.attributes import class_name, colour, signed, whole
from game.tiled.documents import open_document
from game.tiled.images import Image, image_size
from game.tiled.model import ID_MASK, Frame, Orientation, Point, Tile, Tileset
from game.tiled.places import tile_place
from game.tiled.sources import Sources

_ANCHORS: dict[str, Point] = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}
_USUAL_ALIGNMENT = {"orthogonal": "bottomleft", "isometric": "bottom"}


@dataclass(frozen=True)
class CleanTileset:
    draft: Tileset
    """Complete, except that the tiles of a sheet do not yet know where on it they are."""
    sheet: Element | None
    """For pytmx to cut into tiles; None for a collection."""
    alignment: str

    def anchor(self, orientation: Orientation) -> Point:
        return _ANCHORS.get(self.alignment) or _ANCHORS[_USUAL_ALIGNMENT[orientation]]


class MapTilesets:
    """The tilesets of one map, in the order of their global ids."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._by_first_gid: dict[int, CleanTileset | None] = {}
        self._tile_count = 0

    @property
    def tilesets(self) -> list[CleanTileset]:
        return [tileset for tileset in self._by_first_gid.values() if tileset]

    def add_all(self, nodes: list[Element], document: Path) -> None:
        with blaming(document):
            limits.check_counts(tilesets=len(nodes))
            by_first_gid = {whole(node, "firstgid", least=1): node for node in nodes}
            if len(by_first_gid) < len(nodes):
                raise Malformed("two tilesets have the same firstgid; remove one in Tiled and add it again")
        starts = sorted(by_first_gid)
        for start, end in zip(starts, [*starts[1:], ID_MASK + 1], strict=False):
            # One that cannot be read keeps its ids, so that its tiles are not also reported as unknown.
            self._by_first_gid[start] = None
            with self._sources.findings.part(document):
                node, file = by_first_gid[start], document
                if reference := node.get("source"):
                    file = self._sources.locate("tileset", reference, document)
                    node = open_document(file, "tileset")
                self.add(node, file, range(start, end))

    def add(self, node: Element, file: Path, gids: range) -> CleanTileset:
        """A sheet that has grown since the map was saved is cut off where the next tileset begins."""
        with blaming(file, f'tileset "{node.get("name", "")}"'):
            tileset = _clean(node, file, gids, limits.TILES - self._tile_count, self._sources)
        self._by_first_gid[gids.start] = tileset
        self._tile_count += len(tileset.draft.tiles)
        return tileset

    def first_gid_of(self, file: Path) -> int:
        """Where a template's tileset begins in this map, which need not list it."""
        for tileset in self.tilesets:
            if tileset.draft.path.samefile(file):
                return tileset.draft.first_gid
        used = [tile.gid for tileset in self.tilesets for tile in tileset.draft.tiles.values()]
        start = max([0, *used, *self._by_first_gid]) + 1
        return self.add(open_document(file, "tileset"), file, range(start, ID_MASK + 1)).draft.first_gid

    def look_up(self, gid: int) -> tuple[CleanTileset, Tile] | None:
        """None if the tile's tileset could not be read, which has been reported already."""
        gid &= ID_MASK
        start = max((start for start in self._by_first_gid if start <= gid), default=0)
        tileset = self._by_first_gid.get(start)
        if tileset and (tile := tileset.draft.tiles.get(gid - start)):
            return tileset, tile
        if start and tileset is None:
            return None
        raise Malformed(f"no tileset has the tile id {gid}; erase it, or replace it with a tile that exists")


def _clean(node: Element, file: Path, gids: range, room: int, sources: Sources) -> CleanTileset:
    shift = node.find("tileoffset")
    offset = (0, 0) if shift is None else (signed(shift, "x"), signed(shift, "y"))
    blank = Tile(gid=0, id=0, image=None, source=(0, 0, 0, 0), offset=offset)
    image, sheet, count = node.find("image"), None, 0
    if image is not None:
        path, size = _picture(image, file, f'tileset "{node.get("name", "")}"', sources)
        blank = replace(blank, image=path, colour_key=colour(image, "trans"))
        sheet, count = _sheet(node, size, gids.start)
        _warn_if_resized(node, image, size, file, sources)
    described = {whole(child, "id"): child for child in node.findall("tile")}
    ids = range(count) if sheet is not None else described.keys()
    if len(ids) > room:
        raise Malformed(f"its {len(ids):,} tiles take the map over the limit of {limits.TILES:,}")
    tiles = {at: replace(blank, gid=gids.start + at, id=at) for at in ids if gids.start + at in gids}
    for at in filter(tiles.__contains__, described):
        place = tile_place(node.get("name", ""), at)
        with sources.findings.part(file, place):
            tiles[at] = _described(tiles[at], described[at], tiles, sources)
            if sheet is None:
                tiles[at] = _with_own_picture(tiles[at], described[at], file, place, sources)
    draft = Tileset(
        name=node.get("name", ""),
        path=file,
        first_gid=gids.start,
        tile_width=whole(node, "tilewidth", 0),
        tile_height=whole(node, "tileheight", 0),
        tiles=tiles,
        fits_grid=node.get("tilerendersize") == "grid",
        keeps_aspect=node.get("fillmode") == "preserve-aspect-fit",
        properties=sources.properties(node),
    )
    return CleanTileset(draft, sheet, node.get("objectalignment", ""))


def _picture(
    image: Element, file: Path, place: str, sources: Sources
) -> tuple[Image | None, tuple[int, int]]:
    """Like Tiled, trust the picture's real size. The stated one lets checking go on without the picture."""
    with sources.findings.part(file, place):
        path = sources.locate_image(image, file)
        return path, image_size(path)
    return None, (whole(image, "width", 0), whole(image, "height", 0))


def _warn_if_resized(
    node: Element, image: Element, size: tuple[int, int], file: Path, sources: Sources
) -> None:
    stated = whole(image, "width", 0) or size[0], whole(image, "height", 0) or size[1]
    if stated != size:
        fault = "its picture is {}×{} pixels, but the tileset says {}×{}".format(*size, *stated)
        moved = ", so tiles may have moved" * (stated[0] != size[0])
        cure = "open the map in Tiled, let it adjust the tiles if it asks, and save the tileset and the map"
        sources.findings.warn(file, f'tileset "{node.get("name", "")}"', f"{fault}{moved}; {cure}")


def _sheet(node: Element, size: tuple[int, int], first_gid: int) -> tuple[Element, int]:
    """The element from which pytmx cuts the same tiles as Tiled, and how many they are."""
    width, height = whole(node, "tilewidth", least=1), whole(node, "tileheight", least=1)
    margin, spacing = whole(node, "margin", 0), whole(node, "spacing", 0)
    # pytmx adds the margin to the picture's size, and would cut tiles that hang over its edge.
    across, down = max(0, size[0] - margin), max(0, size[1] - margin)
    count = ((across + spacing) // (width + spacing)) * ((down + spacing) // (height + spacing))
    if not count:
        raise Malformed(
            f"its picture holds no tile of {width}×{height}; correct the picture or the tile size"
        )
    numbers = {
        "firstgid": first_gid,
        "tilewidth": width,
        "tileheight": height,
        "margin": margin,
        "spacing": spacing,
    }
    sheet = Element("tileset", {name: str(value) for name, value in numbers.items()})
    SubElement(sheet, "image", source="sheet", width=str(across), height=str(down))
    return sheet, count


def _described(tile: Tile, node: Element, tiles: dict[int, Tile], sources: Sources) -> Tile:
    frames = []
    for frame in node.findall("animation/frame"):
        shown = whole(frame, "tileid")
        if shown not in tiles:
            raise Malformed(f"its animation shows tile {shown}, which does not exist; remove that frame")
        frames.append(Frame(tiles[shown].gid, whole(frame, "duration", 0)))
    properties = sources.properties(node)
    return replace(tile, animation=tuple(frames), class_name=class_name(node), properties=properties)


def _with_own_picture(tile: Tile, node: Element, file: Path, place: str, sources: Sources) -> Tile:
    image = node.find("image")
    if image is None:
        return tile
    path, (width, height) = _picture(image, file, place, sources)
    left, top = whole(node, "x", 0), whole(node, "y", 0)
    source = (left, top, whole(node, "width", 0) or width, whole(node, "height", 0) or height)
    return replace(tile, image=path, source=source, colour_key=colour(image, "trans"))

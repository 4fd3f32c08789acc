"""Cleans objects: fills in what each takes from its template, its tile and its class."""

from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.faults import BadFile
from game.reading.findings import Malformed, blaming
from game.tiled.attributes import class_name, flag, number, parse_number, whole
from game.tiled.documents import open_document
from game.tiled.model import ID_MASK, MapObject, Orientation, Point, Properties, Shape
from game.tiled.properties import overlaid
from game.tiled.sources import Sources
from game.tiled.tilesets import MapTilesets

_SHAPES: tuple[Shape, ...] = ("ellipse", "capsule", "point", "polygon", "polyline", "text")


@dataclass(frozen=True)
class CleanObject:
    draft: MapObject
    """All but its position, size and corners."""
    element: Element
    """Those, for pytmx to read."""


class ObjectCleaner:
    def __init__(
        self, file: Path, orientation: Orientation, shift: Point, tilesets: MapTilesets, sources: Sources
    ) -> None:
        self._file = file
        self._orientation: Orientation = orientation
        self._shift = shift
        self._tilesets = tilesets
        self._sources = sources
        self._templates: dict[str, Element | Malformed | BadFile] = {"": Element("object")}

    def clean(self, own: Element) -> CleanObject | None:
        """None for an object whose tileset could not be read."""
        template = self._template(own.get("template", ""))
        node = Element("object", {**template.attrib, **own.attrib})
        outline = _outline(own) or _outline(template)
        draft = MapObject(
            id=whole(own, "id", 0),
            name=node.get("name", ""),
            shape=outline[0] if outline else "rectangle",
            visible=flag(node, "visible", default=True),
        )
        name, size = class_name(own) or class_name(template), (number(node, "width"), number(node, "height"))
        from_tile: Properties = {}
        if gid := whole(node, "gid", 0):
            if not (found := self._tilesets.look_up(gid)):
                return None
            tileset, tile = found
            draft = replace(draft, shape="tile", gid=gid, anchor=tileset.anchor(self._orientation))
            name, from_tile = name or tile.class_name, tile.properties
            whole_tile = (tileset.draft.tile_width, tileset.draft.tile_height)
            natural = tile.source[2:] if tileset.sheet is None else whole_tile
            size = (size[0] or natural[0], size[1] or natural[1])
        types = self._sources.types
        properties = overlaid(types.defaults(name), from_tile, types.stated(template), types.stated(own))
        element = self._geometry(node, size, outline)
        return CleanObject(replace(draft, class_name=name, properties=properties), element)

    def _geometry(self, node: Element, size: Point, outline: tuple[Shape, Element] | None) -> Element:
        numbers = {
            "x": number(node, "x") + self._shift[0],
            "y": number(node, "y") + self._shift[1],
            "width": size[0],
            "height": size[1],
            "rotation": number(node, "rotation"),
        }
        element = Element("object", {name: str(value) for name, value in numbers.items()})
        if outline and outline[0] in ("polygon", "polyline"):
            SubElement(element, outline[0], points=_points(outline[1]))
        return element

    def _template(self, reference: str) -> Element:
        if reference not in self._templates:
            try:
                path = self._sources.locate("template", reference, self._file)
                with blaming(path):
                    self._templates[reference] = self._read_template(path)
            except (Malformed, BadFile) as fault:  # kept too, as thousands of objects may name it
                self._templates[reference] = fault
        template = self._templates[reference]
        if isinstance(template, Exception):
            raise template.with_traceback(None)
        return template

    def _read_template(self, path: Path) -> Element:
        root = open_document(path, "template")
        node, tileset = root.find("object"), root.find("tileset")
        if node is None:
            raise Malformed("the template holds no object; save it again from Tiled")
        if gid := whole(node, "gid", 0):
            if tileset is None:
                raise Malformed("the template shows a tile but names no tileset; save it again from Tiled")
            # A template numbers its tile by its own list of tilesets, not by the map's.
            first_gid = self._tilesets.first_gid_of(
                self._sources.locate("tileset", tileset.get("source", ""), path)
            )
            moved = (gid & ID_MASK) - whole(tileset, "firstgid", 1) + first_gid
            node.set("gid", str(gid & ~ID_MASK | moved))
        return node


def _outline(node: Element) -> tuple[Shape, Element] | None:
    return next(((shape, child) for shape in _SHAPES if (child := node.find(shape)) is not None), None)


def _points(outline: Element) -> str:
    corners = (corner.partition(",") for corner in outline.get("points", "").split())
    points = [f"{parse_number(x, 'a corner')},{parse_number(y, 'a corner')}" for x, _, y in corners]
    if not points:
        raise Malformed(f"its {outline.tag} has no corners; draw it again")
    return " ".join(points)

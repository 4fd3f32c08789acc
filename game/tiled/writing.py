"""Writes a map as the TMX that Tiled itself would save."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

Values = Mapping[str, str | int | float | bool]

_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float"}


@dataclass(frozen=True)
class NewObject:
    box: tuple[int, int, int, int]
    """Tiled's x, y, width and height."""
    name: str = ""
    class_name: str = ""
    gid: int = 0
    properties: Values = field(default_factory=dict)


class NewMap:
    """Tilesets come first. Layers are added from the bottom up."""

    def __init__(
        self,
        orientation: str,
        size: tuple[int, int],
        tile_size: tuple[int, int],
        background: str,
        properties: Values,
    ) -> None:
        self._width, self._height = size
        self._layers = self._objects = 0
        self._root = Element(
            "map", version="1.8", tiledversion="1.8.2", orientation=orientation, renderorder="right-down"
        )
        self._root.attrib |= as_text(width=size[0], height=size[1], tilewidth=tile_size[0])
        self._root.attrib |= as_text(tileheight=tile_size[1], infinite=0, backgroundcolor=background)
        add_properties(self._root, properties)

    def add_tileset(self, first_gid: int, source: str) -> None:
        SubElement(self._root, "tileset", as_text(firstgid=first_gid, source=source))

    def add_tiles(
        self, name: str, gids: Mapping[tuple[int, int], int], rise: int = 0, properties: Values | None = None
    ) -> None:
        layer = self._layer("layer", name, rise, properties)
        layer.attrib |= as_text(width=self._width, height=self._height)
        rows = (",".join(str(gids.get((x, y), 0)) for x in range(self._width)) for y in range(self._height))
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def add_objects(
        self, name: str, objects: Sequence[NewObject], rise: int = 0, properties: Values | None = None
    ) -> None:
        layer = self._layer("objectgroup", name, rise, properties)
        for thing in objects:
            self._objects += 1
            named = {"id": self._objects, "name": thing.name, "type": thing.class_name, "gid": thing.gid}
            element = SubElement(layer, "object", {key: str(value) for key, value in named.items() if value})
            element.attrib |= dict(zip(("x", "y", "width", "height"), map(str, thing.box), strict=True))
            add_properties(element, thing.properties)

    def add_picture(self, name: str, source: str, box: tuple[int, int, int, int]) -> None:
        layer = self._layer("imagelayer", name, 0, None)
        layer.attrib |= as_text(locked=1, offsetx=box[0], offsety=box[1])
        SubElement(layer, "image", as_text(source=source, width=box[2], height=box[3]))

    def tmx(self) -> bytes:
        self._root.attrib |= as_text(nextlayerid=self._layers + 1, nextobjectid=self._objects + 1)
        return as_xml(self._root)

    def _layer(self, tag: str, name: str, rise: int, properties: Values | None) -> Element:
        self._layers += 1
        layer = SubElement(self._root, tag, as_text(id=self._layers, name=name))
        if rise:
            layer.attrib |= as_text(offsetx=0, offsety=-rise)
        add_properties(layer, properties or {})
        return layer


def add_properties(parent: Element, properties: Values) -> None:
    if not properties:
        return
    group = SubElement(parent, "properties")
    for name, value in sorted(properties.items()):
        element = SubElement(group, "property", name=name)
        if kind := _PROPERTY_TYPES.get(type(value)):
            element.set("type", kind)
        element.set("value", str(value).lower() if isinstance(value, bool) else str(value))


def path_from(folder: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:  # on another of Windows's drives
        return file.as_posix()


def as_text(**attributes: str | int) -> dict[str, str]:
    return {name: str(value) for name, value in attributes.items()}


def as_xml(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    document: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return document + b"\n"

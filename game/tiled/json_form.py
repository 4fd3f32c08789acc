"""Rewrites Tiled's JSON as the tree that its XML would have, so that the rest reads only one format."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.reading.findings import Malformed
from game.reading.values import whole_number
from game.tiled import limits

Record = dict[str, Any]

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}
_IMAGE_KEYS = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}
# Keys that become elements of their own. Anything else that is not a plain value is left for the
# attribute's reader to refuse.
_NESTED = frozenset(
    {"layers", "tilesets", "tiles", "objects", "properties", "data", "chunks", "polygon", "polyline"}
)


def tree_of(document: object, largest: int | None) -> Element:
    record = _record(document, "the file")
    if "layers" in record or record.get("type") == "map":
        _check_counts(record, largest)
        root = _element("map", record, keep_type=False)
        # Lists throughout: `extend` turns whatever a generator raises into a TypeError.
        root.extend([_tileset(tileset) for tileset in records(record, "tilesets")])
        root.extend([_layer(layer, 0) for layer in records(record, "layers")])
        return root
    if "object" in record:
        root = Element("template")
        if record.get("tileset"):
            root.append(_tileset(_record(record["tileset"], '"tileset"')))
        root.append(_object(_record(record["object"], '"object"')))
        return root
    if "tilewidth" in record:
        return _tileset(record)
    return Element("JSON object of another kind")


def records(record: Record, key: str) -> list[Record]:
    """The list of objects under a key; empty if the key is absent."""
    found = record.get(key) or []
    if not isinstance(found, list):
        raise Malformed(f'"{key}" is not a list; save the file again from Tiled')
    return [_record(entry, f'an entry of "{key}"') for entry in found]


def properties_element(entries: list[Record], depth: int = 0) -> Element:
    element = Element("properties")
    element.extend([_property("property", entry, depth) for entry in entries])
    return element


def _check_counts(tiled: Record, largest: int | None) -> None:
    """Before the rewriting, which is slower than the parsing."""
    layers, objects, groups = 0, 0, [tiled]
    while groups:
        for layer in records(groups.pop(), "layers"):
            objects += len(records(layer, "objects"))
            if layer.get("layers"):
                groups.append(layer)
            else:
                layers += 1
    if not tiled.get("infinite"):
        limits.check_size(
            whole_number(tiled.get("width")) or 0, whole_number(tiled.get("height")) or 0, largest
        )
    limits.check_counts(layers=layers, objects=objects, tilesets=len(records(tiled, "tilesets")))


def _record(value: object, what: str) -> Record:
    if not isinstance(value, dict):
        raise Malformed(f"{what} is not a JSON object; save the file again from Tiled")
    return value


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _element(tag: str, record: Record, *, keep_type: bool = True) -> Element:
    """`type` is the class of an object or a tile, but elsewhere only says what the record is."""
    attributes = {
        key: _text(value) for key, value in record.items() if value is not None and key not in _NESTED
    }
    if not keep_type:
        attributes.pop("type", None)
    element = Element(tag, attributes)
    if isinstance(record.get("properties"), dict):
        element.append(properties_element(_members(record["properties"])))
    else:
        element.append(properties_element(records(record, "properties")))
    if record.get("image"):
        image = {name: attributes[key] for key, name in _IMAGE_KEYS.items() if key in attributes}
        SubElement(element, "image", image)
    return element


def _members(values: Record) -> list[Record]:
    return [{"name": name, "value": value} for name, value in values.items()]


def _property(tag: str, record: Record, depth: int) -> Element:
    if depth > limits.DEPTH:
        raise Malformed(f"properties are nested deeper than the limit of {limits.DEPTH}")
    value = record.get("value")
    element = Element(tag, name=str(record.get("name", "")))
    element.set("type", str(record.get("type") or _PROPERTY_TYPES.get(type(value), "string")))
    # Maps spell this key one way and projects the other.
    element.set("propertytype", str(record.get("propertytype") or record.get("propertyType") or ""))
    if isinstance(value, dict):
        element.append(properties_element(_members(value), depth + 1))
    elif isinstance(value, list):
        items = (item if isinstance(item, dict) else {"value": item} for item in value)
        element.extend([_property("item", item, depth + 1) for item in items])
    elif value is not None:
        element.set("value", _text(value))
    return element


def _tileset(record: Record) -> Element:
    element = _element("tileset", record, keep_type=False)
    if record.get("tileoffset"):
        element.append(_element("tileoffset", _record(record["tileoffset"], '"tileoffset"')))
    for tile in records(record, "tiles"):
        element.append(child := _element("tile", tile))
        frames = [_element("frame", frame) for frame in records(tile, "animation")]
        SubElement(child, "animation").extend(frames)
    return element


def _layer(record: Record, depth: int) -> Element:
    tag = _LAYER_TAGS.get(str(record.get("type")))
    if tag is None:
        kinds = ", ".join(_LAYER_TAGS)
        raise Malformed(
            f'layer "{record.get("name")}" has the type "{record.get("type")}"; use one of {kinds}'
        )
    element = _element(tag, record, keep_type=False)
    # One level past the limit is enough for the layer reader to refuse it by name.
    if tag == "group" and depth <= limits.DEPTH:
        element.extend([_layer(layer, depth + 1) for layer in records(record, "layers")])
    element.extend([_object(entry) for entry in records(record, "objects")])
    if tag == "layer":
        element.append(_data(record))
    return element


def _data(layer: Record) -> Element:
    encoding, compression = str(layer.get("encoding") or "csv"), str(layer.get("compression") or "")
    element = Element("data", encoding=encoding, compression=compression)
    element.text = _cells(layer)
    for chunk in records(layer, "chunks"):
        element.append(child := _element("chunk", chunk))
        child.text = _cells(chunk)
    return element


def _cells(record: Record) -> str:
    data = record.get("data") or ""
    return str(data)[1:-1].replace("'", "") if isinstance(data, list) else str(data)


def _object(record: Record) -> Element:
    element = _element("object", record)
    for shape in ("ellipse", "capsule", "point", "text"):
        if record.get(shape):
            SubElement(element, shape)
    for shape in ("polygon", "polyline"):
        if shape in record:
            points = " ".join(f"{point.get('x')},{point.get('y')}" for point in records(record, shape))
            SubElement(element, shape, points=points)
    return element

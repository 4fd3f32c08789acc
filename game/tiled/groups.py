"""Flattens groups into the layers that they hold."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled import limits
from game.tiled.attributes import class_name, colour, flag, number
from game.tiled.findings import Malformed
from game.tiled.model import WHITE, Colour, Layer, Properties
from game.tiled.places import layer_place
from game.tiled.properties import overlaid
from game.tiled.sources import Sources

_LAYER_TAGS = ("layer", "imagelayer", "objectgroup", "group")


def flatten(root: Element, file: Path, sources: Sources) -> list[tuple[Element, Layer]]:
    """Each layer in drawing order, with what it inherits."""

    def walk(node: Element, group: Layer, depth: int) -> Iterator[tuple[Element, Layer]]:
        if depth > limits.DEPTH:
            raise Malformed(f'group "{group.name}" is nested deeper than the limit of {limits.DEPTH} groups')
        for child in node:
            if child.tag not in _LAYER_TAGS:
                continue
            layer = Layer(name=child.get("name", ""))
            with sources.findings.part(file, layer_place(layer.name)):
                layer = _within(group, child, sources)
            if child.tag == "group":
                yield from walk(child, layer, depth + 1)
            else:
                yield child, layer

    layers = list(walk(root, Layer(name=""), 0))
    if len(layers) > limits.LAYERS:
        raise Malformed(f"the map has {len(layers)} layers, over the limit of {limits.LAYERS}; merge some")
    return layers


def _within(group: Layer, node: Element, sources: Sources) -> Layer:
    return Layer(
        name=node.get("name", ""),
        offset=(group.offset[0] + number(node, "offsetx"), group.offset[1] + number(node, "offsety")),
        opacity=group.opacity * min(max(number(node, "opacity", 1), 0), 1),
        visible=flag(node, "visible", default=True) and group.visible,
        tint=_multiplied(group.tint, colour(node, "tintcolor") or WHITE),
        properties=_inherited(group, node, sources),
    )


def _inherited(group: Layer, node: Element, sources: Sources) -> Properties:
    # Somebody chose what the group says, so it outranks the mere defaults of the layer's class.
    return overlaid(sources.types.defaults(class_name(node)), group.properties, sources.types.stated(node))


def _multiplied(first: Colour, second: Colour) -> Colour:
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(first, second, strict=True))
    return red, green, blue, alpha

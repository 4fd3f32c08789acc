"""Flattens groups into the layers that they hold."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from game.reading.findings import Malformed
from game.tiled import limits
from game.tiled.attributes import class_name, colour, flag, number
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
            if (mode := child.get("mode", "normal")) != "normal":
                plain = f'the blend mode "{mode}" is drawn as "normal"; use a tint or an opacity instead'
                sources.findings.warn(file, layer_place(layer.name), plain)
            if child.tag == "group":
                yield from walk(child, layer, depth + 1)
            else:
                yield child, layer

    limits.check_counts(layers=_count(root))
    return list(walk(root, Layer(name=""), 0))


def _count(group: Element, depth: int = 0) -> int:
    """Of the layers in it. An empty group counts as one, or there could be any number of those."""
    children = [child for child in group if child.tag in _LAYER_TAGS and depth <= limits.DEPTH]
    return sum(_count(child, depth + 1) if child.tag == "group" else 1 for child in children) or 1


def _within(group: Layer, node: Element, sources: Sources) -> Layer:
    return Layer(
        name=node.get("name", ""),
        offset=(group.offset[0] + _offset(node, "x"), group.offset[1] + _offset(node, "y")),
        opacity=group.opacity * min(max(number(node, "opacity", 1), 0), 1),
        visible=flag(node, "visible", default=True) and group.visible,
        tint=_multiplied(group.tint, colour(node, "tintcolor") or WHITE),
        properties=_inherited(group, node, sources),
    )


def _offset(node: Element, axis: str) -> float:
    """Tiled still reads the position that an image layer had before there were offsets."""
    return number(node, f"offset{axis}", number(node, axis) if node.tag == "imagelayer" else 0)


def _inherited(group: Layer, node: Element, sources: Sources) -> Properties:
    # Somebody chose what the group says, so it outranks the mere defaults of the layer's class.
    return overlaid(sources.types.defaults(class_name(node)), group.properties, sources.types.stated(node))


def _multiplied(first: Colour, second: Colour) -> Colour:
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(first, second, strict=True))
    return red, green, blue, alpha

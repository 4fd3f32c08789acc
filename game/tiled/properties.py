"""Custom properties, with the defaults that a Tiled project's classes give them."""

from contextlib import suppress
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from game.reading.findings import Malformed
from game.reading.values import fold, truth, whole_number
from game.tiled import limits
from game.tiled.elevation import ELEVATION_NAMES, stated_elevation
from game.tiled.model import Properties, Value


@dataclass(frozen=True)
class CustomTypes:
    """A project's classes and enums, by folded name."""

    classes: dict[str, Element] = field(default_factory=dict)
    """Each holds a `property` for each member."""
    enums: dict[str, list[str]] = field(default_factory=dict)
    flags: dict[str, list[str]] = field(default_factory=dict)
    """The enums of which several values can be ticked."""
    _defaults: dict[str, Properties] = field(default_factory=dict)

    def defaults(self, class_name: str, depth: int = 0) -> Properties:
        if class_name not in self._defaults:
            members = self.classes.get(class_name)
            self._defaults[class_name] = (
                {} if members is None else self._read(members.findall("property"), depth)
            )
        return self._defaults[class_name]

    def stated(self, node: Element, depth: int = 0) -> Properties:
        """The properties that are written on the node itself."""
        return self._read(node.findall("properties/property"), depth)

    def _read(self, nodes: list[Element], depth: int) -> Properties:
        properties: dict[str, Value] = {}
        for node in nodes:
            name, value = fold(node.get("name", "")), self._value(node, depth)
            if name not in properties:
                properties[name] = value
            elif properties[name] != value and not isinstance(properties[name], list):
                # Tiled allows both `Side` and `side`. Keep both, for whoever needs one value to refuse.
                properties[name] = [properties[name], value]
        return properties

    def _value(self, node: Element, depth: int) -> Value:
        if depth > limits.DEPTH:
            raise Malformed(f"properties are nested deeper than the limit of {limits.DEPTH}")
        kind, custom = fold(node.get("type", "")), fold(node.get("propertytype", ""))
        if kind == "class":
            return {**self.defaults(custom, depth + 1), **self.stated(node, depth + 1)}
        if kind == "list":
            return [self._value(item, depth + 1) for item in node.findall("item")]
        # A text of several lines is the element's content instead of an attribute.
        value = _typed(node.get("value", node.text or ""), kind)
        if isinstance(value, int) and custom in self.flags:
            return ",".join(name for bit, name in enumerate(self.flags[custom]) if value >> bit & 1)
        choices = self.enums.get(custom, [])
        return choices[value] if isinstance(value, int) and 0 <= value < len(choices) else value


def _typed(text: str, kind: str) -> Value:
    """What does not fit its type stays text, for whoever needs the value to refuse."""
    if kind == "bool" and (answer := truth(text)) is not None:
        return answer
    if kind in ("int", "object") and (count := whole_number(text)) is not None:
        return count
    if kind == "float":
        with suppress(ValueError):
            return float(text)
    return text


def overlaid(*levels: Properties) -> Properties:
    """Later properties over earlier ones, where `height` and `elevation` are the same property."""
    merged: dict[str, Value] = {}
    for properties in levels:
        if stated_elevation(properties) is not None:
            merged = {name: value for name, value in merged.items() if name not in ELEVATION_NAMES}
        merged.update(properties)
    return merged

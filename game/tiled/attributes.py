"""Typed values from the attributes of an element."""

import re
from xml.etree.ElementTree import Element

from game.reading.findings import Malformed
from game.reading.values import fold, truth, whole_number
from game.tiled import limits
from game.tiled.model import Colour

_HEX_COLOUR = re.compile(r"#?((?:[0-9a-f]{2}){3,4})", re.IGNORECASE)
_LARGEST_WHOLE = 2**32 - 1


def whole(node: Element, name: str, default: int | None = None, *, least: int = 0) -> int:
    """An attribute without a default is required."""
    text = node.get(name, "").strip()
    if not text:
        if default is None:
            raise Malformed(f"<{node.tag}> has no {name}; open the file in Tiled and save it again")
        return default
    value = whole_number(text)
    if value is None or not least <= value <= _LARGEST_WHOLE:
        raise Malformed(f'{name} is "{text}"; make it a whole number from {least} to {_LARGEST_WHOLE}')
    return value


def signed(node: Element, name: str) -> int:
    return whole(node, name, 0, least=-limits.LENGTH)


def number(node: Element, name: str, default: float = 0) -> float:
    text = node.get(name, "").strip()
    return parse_number(text, name) if text else default


def parse_number(text: str, name: str) -> float:
    try:
        if abs(value := float(text)) <= limits.LENGTH:
            return value
    except ValueError:
        pass
    raise Malformed(f'{name} is "{text}"; make it a number such as 12 or 0.5, at most {limits.LENGTH}')


def flag(node: Element, name: str, *, default: bool = False) -> bool:
    text = node.get(name, "").strip()
    value = truth(text) if text else default
    if value is None:
        raise Malformed(f'{name} is "{text}"; make it true or false')
    return value


def colour(node: Element, name: str) -> Colour | None:
    """Tiled writes alpha first, if at all."""
    text = node.get(name, "").strip()
    if not text:
        return None
    if not (match := _HEX_COLOUR.fullmatch(text)):
        raise Malformed(f'{name} is "{text}"; write a colour as #RRGGBB or #AARRGGBB')
    alpha, red, green, blue = bytes.fromhex(match[1].rjust(8, "f"))
    return red, green, blue, alpha


def class_name(node: Element) -> str:
    """Tiled 1.9 wrote `class` where the versions before and after it write `type`."""
    return fold(node.get("class") or node.get("type") or "")

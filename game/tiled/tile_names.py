"""What a tile is called, for whatever paints by name."""

import re

from game.tiled.model import Tile


def names_of(tile: Tile) -> list[str]:
    """Its `name`, with and without a number at the end, or else what it means."""
    properties = tile.properties
    if name := str(properties.get("name", "")):
        return [] if "-frame-" in name else list(dict.fromkeys((name, re.sub(r"-\d+$", "", name))))
    if "kind" in properties:
        return [f"{properties['kind']} {properties.get('side')}"]
    return [key if value is True else str(value) for key, value in properties.items()]

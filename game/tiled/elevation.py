"""The level at which a painted tile lies, for the rules and the renderer alike."""

from game.reading.values import whole_number
from game.tiled.model import Layer, Properties, Tile, Value

ELEVATION_NAMES = ("elevation", "height")


def stated_elevation(properties: Properties) -> Value | None:
    """The `elevation` or `height` as it was typed, if there is one."""
    for name in ELEVATION_NAMES:
        if properties.get(name, "") != "":
            return properties[name]
    return None


def elevation(layer: Layer, tile: Tile | None = None) -> int:
    """A tile's own level, or else that of its layer or the nearest group that has one, or else 0.

    What is not a whole number counts as 0 here, so that any map can be drawn. Loading it to play refuses it.
    """
    stated = stated_elevation(tile.properties) if tile else None
    if stated is None:
        stated = stated_elevation(layer.properties)
    return whole_number(stated) or 0

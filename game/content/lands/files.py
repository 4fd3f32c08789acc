"""Where the tilesets, pictures and sounds that a land names are."""

from pathlib import Path

from game.content.folders import ASSETS, SPRITES
from game.content.mods.stack import Stack
from game.reading.paths import find

SURFACES = SPRITES / "surfaces"


def asset(place: str, mods: Stack) -> Path | None:
    """The file at a place such as `tilesets/props.tsx`: the last mod's that has one, or the stock one."""
    return next(filter(None, (find(f"./{place}", folder) for folder in (*reversed(mods), ASSETS))), None)


def tileset_place(name: str) -> str:
    return f"tilesets/{name}.tsx"


def theme_place(name: str) -> str:
    return f"sounds/music/{name}.ogg"


def ambience_place(name: str) -> str:
    return f"sounds/ambience/{name}.ogg"


def surface_place(name: str) -> str:
    return f"sprites/surfaces/{name}.png"

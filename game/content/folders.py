"""Where the stock assets and maps are, and the player's own files."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries its own copy; a checkout keeps them beside the package, where Tiled edits them.
_STOCK = _PACKAGE / "stock" if (_PACKAGE / "stock").is_dir() else _PACKAGE.parent

ASSETS = _STOCK / "assets"
DATA = ASSETS / "data"
SPRITES = ASSETS / "sprites"
TILESETS = ASSETS / "tilesets"
MAPS = _STOCK / "maps"
MODS = _STOCK / "mods"


def home() -> Path:
    """The folder of the player's saves, replays, presets, maps and mods. It may not exist yet."""
    chosen = os.environ.get("STARKEEL_HOME")
    return Path(chosen).absolute() if chosen else user_data_path("starkeel", appauthor=False)

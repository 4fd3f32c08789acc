"""Where the stock assets and maps are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries its own copy; a checkout keeps them beside the package, where Tiled edits them.
_STOCK = _PACKAGE / "stock" if (_PACKAGE / "stock").is_dir() else _PACKAGE.parent

ASSETS = _STOCK / "assets"
DATA = ASSETS / "data"
SPRITES = ASSETS / "sprites"
TILESETS = ASSETS / "tilesets"
MAPS = _STOCK / "maps"

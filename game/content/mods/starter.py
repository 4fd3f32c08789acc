"""Makes a mod to start from: a map, a unit that stands on it, and what Tiled needs to open it."""

import json
from pathlib import Path

from game.content.drafts.picture_copies import supply
from game.content.drafts.starters import STARTERS
from game.content.loaded import title_from_name
from game.content.mods.choice import end_visit, visit
from game.content.mods.manifest import MANIFEST
from game.content.new_map import first_draft, fresh_folder
from game.content.tiled_project import keep_changed_templates, write_project
from game.content.writing import write_whole

_MANIFEST = """\
name = {name}
about = "A line or two for the Mods menu."
author = ""
version = "1"
"""
_ENEMIES = """\
# A unit of your own. `like` copies another, pictures and all, so only the differences are written.
# To give it its own look, save a picture of it, facing right, as sprites/units/brigand.png.
[brigand]
like = "raider"
name = "Brigand"
text = "Slow on his feet, and hard to put down."
hp = 70
speed = 3

# Naming a stock entry changes only the keys that you give:
# [archer]
# hp = 30

# The manual's data reference has every key. `starkeel new mod` prints where the stock entries can be read.
"""


def write_new_mod(folder: Path, seed: int | None = None, land: str = "") -> tuple[Path, Path]:
    """Its map, which is named after the folder, and its Tiled project. Raises BadFile."""
    draft = first_draft("ground", seed, land)
    if units := [at for at, piece in enumerate(draft.pieces) if piece.class_name == "unit"]:
        draft.place("unit", draft.pieces.pop(units[-1]).cell, "Brigand", kind="brigand", side=2)
    with fresh_folder(folder):
        path = folder / "maps" / f"{folder.resolve().name.lstrip('.') or 'map'}.tmx"
        name = json.dumps(title_from_name(path), ensure_ascii=False)
        texts = {
            MANIFEST: _MANIFEST.format(name=name),
            "data/ground/enemies.toml": _ENEMIES,
        }
        for place, text in texts.items():
            write_whole(folder / place, text.encode(errors="replace"))
        (folder / "sprites" / "units").mkdir(parents=True)
        # Beside the map, since in the mod's own `tilesets` the copies would replace the stock ones.
        draft.write(path, supply(draft, path.parent))
        for starter in STARTERS.values():  # the project's templates, and the next map, may be of any theatre
            supply(starter(), path.parent)
        return path, refresh_project(folder)[0]


def refresh_project(folder: Path) -> tuple[Path, list[Path]]:
    """The folder's Tiled project, with its mod's kinds, and copies of replaced templates. Raises BadFile."""
    try:
        visit(folder)
        kept = keep_changed_templates(folder)
        return write_project(folder), kept
    finally:
        end_visit()

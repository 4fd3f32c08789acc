"""Saves a generated map beside copies of the pictures that it needs."""

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from game.content.drafts.draft import Draft
from game.content.drafts.picture_copies import present, supply
from game.content.generators.boards import random_board
from game.content.generators.charts import random_chart
from game.content.generators.fields import random_field
from game.content.lands.catalogue import load_catalogue as load_lands
from game.content.writing import write_whole
from game.faults import BadFile
from game.reading.files import read_text
from game.rules.core.dice import Dice

GENERATORS: dict[str, Callable[[int], Draft]] = {
    "ground": random_field,
    "fleet": random_board,
    "sea": random_chart,
}


def write_random_map(theatre: str, folder: Path, seed: int, *, any_land: bool = False) -> Path:
    """An earlier copy that has since been edited is left alone. Raises BadFile."""
    if any_land and theatre == "ground":
        draft: Draft = random_field(seed, Dice.seeded(~seed).pick(list(load_lands().lands)))
    else:
        draft = GENERATORS[theatre](seed)
    tmx = draft.tmx(folder, supply(draft, folder))
    stem = re.sub(r"\W+", "-", str(draft.properties["title"]).lower().replace("'", ""))
    paths = (folder / f"{stem}-{seed}{f'-{copy}' * (copy > 1)}.tmx" for copy in count(1))
    path = next(path for path in paths if not present(path) or _holds(path, tmx))
    write_whole(path, tmx)
    return path


def _holds(path: Path, tmx: bytes) -> bool:
    try:
        return read_text(path) == tmx.decode()
    except BadFile:
        return False

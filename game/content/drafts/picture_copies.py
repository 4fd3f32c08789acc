"""Copies the stock pictures that a draft needs, so that its folder works wherever it is moved."""

from pathlib import Path

from game.content.drafts.draft import SUPPLIES, Draft
from game.content.writing import write_whole


def present(path: Path) -> bool:
    """False in a folder that cannot be looked into: writing there then says why."""
    try:
        return path.exists()
    except OSError:
        return False


def supply(draft: Draft, folder: Path) -> Path:
    """The folder of the copies. Those that are already there are kept, since they may have been edited."""
    copies = folder / SUPPLIES
    homes = [sheet.parent for sheet in draft.sheets()]
    for stock in draft.stock_files():
        home = next((one for one in homes if stock.is_relative_to(one)), stock.parent)
        if not present(copy := copies / stock.relative_to(home)):
            write_whole(copy, stock.read_bytes())
    return copies

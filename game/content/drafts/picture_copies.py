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
    for stock in draft.stock_files():
        if not present(copies / stock.name):
            write_whole(copies / stock.name, stock.read_bytes())
    return copies

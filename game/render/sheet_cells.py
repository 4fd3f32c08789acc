"""Cuts pictures of one size out of a sheet."""

from pathlib import Path

from pygame import Surface

from game.content.mods.pictures import names_in
from game.content.mods.stack import until_mods_change
from game.faults import BadFile, Fault
from game.render.picture_files import picture_at


def named_in(folder: Path, name: str, fallback: str) -> Path:
    return folder / f"{name if name in names_in(folder) else fallback}.png"


@until_mods_change
def cell_of(path: Path, size: tuple[int, int], column: int, row: int) -> Surface:
    """The first row stands in for one that the sheet lacks."""
    sheet, (width, height) = picture_at(path), size
    if sheet.width < (column + 1) * width or sheet.height < height:
        message = f"is {sheet.width}×{sheet.height}, too small for {column + 1} frames of {width}×{height}"
        raise BadFile(Fault(str(path), message))
    top = row * height if 0 <= row < sheet.height // height else 0
    return sheet.subsurface(column * width, top, width, height)

"""Reading pictures from files."""

from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from game.faults import BadFile, Fault
from game.render.picture import with_alpha


def read_picture(path: Path) -> Surface:
    """Just as the file has it, indexed colours too. Raises BadFile."""
    try:
        return pygame.image.load(path)
    except (OSError, pygame.error) as error:
        raise BadFile(Fault(str(path), f"cannot be read as a picture: {error}")) from error


@cache
def picture_at(path: Path) -> Surface:
    """With an alpha channel, which smooth scaling needs. It is kept, so do not draw on it."""
    return with_alpha(read_picture(path))

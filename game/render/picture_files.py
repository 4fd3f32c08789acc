"""Reading pictures from files, and writing them."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from game.content.mods.pictures import modded
from game.content.mods.stack import until_mods_change
from game.faults import BadFile, Fault
from game.render.memory import cleared_with_screen
from game.render.surfaces import with_alpha
from game.tiled.images import Image

_PNG_RGBA = bytes((8, 6, 0, 0, 0))
"""The end of a header: 8 bits a channel, colours with alpha, and not interlaced."""
_UNFILTERED = b"\0"


def read_picture(path: Image) -> Surface:
    """Just as the file has it, indexed colours too, or a mod's in its place. Raises BadFile."""
    path = modded(path) if isinstance(path, Path) else path
    try:
        return pygame.image.load(path if isinstance(path, Path) else BytesIO(path.data))
    except (OSError, pygame.error) as error:
        raise BadFile(Fault(str(path), f"cannot be read as a picture: {error}")) from error


@until_mods_change
def picture_at(path: Image) -> Surface:
    """With an alpha channel, which smooth scaling needs. It is kept, so do not draw on it."""
    return _with_alpha_channel(path)


def painting_at(path: Path) -> Surface:
    """The same for one that fills the window, and so is kept no longer than its screen."""
    return _painting(modded(path))


@cleared_with_screen
@lru_cache(maxsize=1)
def _painting(path: Path) -> Surface:
    return _with_alpha_channel(path)


def as_png(picture: Surface) -> bytes:
    """Row by row, as it may be too large to copy. Filters and zlib would take several times as long."""
    import png  # the window does without these
    from isal import isal_zlib

    def chunks() -> Iterator[tuple[bytes, bytes]]:
        yield b"IHDR", struct.pack(">II", *picture.size) + _PNG_RGBA
        packer = isal_zlib.compressobj()
        for y in range(picture.height):
            row = pygame.image.tobytes(picture.subsurface(0, y, picture.width, 1), "RGBA")
            if packed := packer.compress(_UNFILTERED + row):
                yield b"IDAT", packed
        yield b"IDAT", packer.flush()
        yield b"IEND", b""

    file = BytesIO()
    png.write_chunks(file, chunks())
    return file.getvalue()


def _with_alpha_channel(path: Image) -> Surface:
    image = read_picture(path)
    if image.get_flags() & pygame.SRCALPHA:
        with suppress(pygame.error):  # without a window
            return image.convert_alpha()  # the same pixels, ten times as fast
    return with_alpha(image)

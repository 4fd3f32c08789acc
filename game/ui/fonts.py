"""The two typefaces, and the system's own for scripts that they lack."""

import warnings
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal

import fontpkg_fira_sans
import fontpkg_vollkorn
import pygame
from pygame import Surface
from pygame.font import Font

from game.render.memory import cleared_with_game
from game.render.palette import Colour
from game.render.surfaces import clear_surface

Face = Literal["body", "bold", "title"]

FILES: dict[Face, Path] = {
    "body": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf",
    "bold": fontpkg_fira_sans.ROOT / "files" / "FiraSans-SemiBold.ttf",
    "title": fontpkg_vollkorn.ROOT / "files" / "Vollkorn[wght].ttf",
}
_SPARES = (
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback", "dejavusans", "freesans"),
    *("microsoftyahei", "yugothic", "malgungothic", "segoeui", "nirmalaui", "leelawadeeui"),
    *("pingfangsc", "hiraginosans", "applesdgothicneo", "arialunicodems"),
)
"""Wide-ranging fonts of Linux, Windows and macOS."""
_LATIN = "\u0180"  # both typefaces have all letters below this


class Mixture:
    """Sets each run of a line in a font that has its signs, on the face's own baseline."""

    def __init__(self, face: Face, pixels: int) -> None:
        self._face, self._pixels, self._own = face, pixels, _font(FILES[face], pixels)

    def get_ascent(self) -> int:
        return self._own.get_ascent()

    def size(self, words: str) -> tuple[int, int]:
        return sum(font.size(run)[0] for font, run in self._runs(words)), self._own.get_height()

    def render(self, words: str, smooth: bool, colour: Colour) -> Surface:
        line, left = clear_surface(self.size(words)), 0
        for font, run in self._runs(words):
            if width := font.size(run)[0]:
                line.blit(font.render(run, smooth, colour), (left, self.get_ascent() - font.get_ascent()))
            left += width
        return line

    def _runs(self, words: str) -> list[tuple[Font, str]]:
        runs = groupby(words, lambda sign: _file_for(sign, self._face))
        return [(_font(file, self._pixels), "".join(signs)) for file, signs in runs]


def font_for(words: str, face: Face, pixels: int) -> Font | Mixture:
    return _font(FILES[face], pixels) if _suffices(face, words) else Mixture(face, pixels)


@lru_cache(maxsize=2048)
def _suffices(face: Face, words: str) -> bool:
    return all(_file_for(sign, face) == FILES[face] for sign in set(words))


@lru_cache(maxsize=4096)
def _file_for(sign: str, face: Face) -> Path:
    """The first font that has it, or else the face's own, which draws a box."""
    if sign < _LATIN or not sign.isprintable():
        return FILES[face]
    for own in (FILES[face], FILES["bold"]):
        if not _lacks(own, sign):
            return own
    return next((file for file in _spares() if not _lacks(file, sign)), FILES[face])


def _lacks(file: Path, sign: str) -> bool:
    """SDL draws every missing sign as the same box."""
    box, drawn = (_font(file, 16).render(f"{one} ", False, "white") for one in ("\U0010fffd", sign))
    return box.size == drawn.size and pygame.image.tobytes(box, "P") == pygame.image.tobytes(drawn, "P")


@cache
def _spares() -> list[Path]:
    """Asking the system for its fonts is slow, so it is left until a sign is missing."""
    with warnings.catch_warnings(action="ignore"):
        files = [Path(found) for name in _SPARES if (found := pygame.font.match_font(name))]
    usable = []
    for file in files:
        with suppress(OSError, pygame.error):
            _font(file, 16)
            usable.append(file)
    return usable


@cleared_with_game
@lru_cache(maxsize=160)
def _font(file: Path, pixels: int) -> Font:
    pygame.font.init()
    loaded = Font(file, pixels)
    loaded.bold = file == FILES["title"]  # SDL reads only the regular weight of a variable font
    return loaded

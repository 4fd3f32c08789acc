"""The two typefaces, and the system's own for scripts that they lack."""

import warnings
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import fontpkg_fira_sans
import fontpkg_vollkorn
import pygame
from pygame.font import Font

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


def font_for(words: str, face: Face, pixels: int) -> Font:
    return _font(_file_for(words, face), pixels)


@lru_cache(maxsize=2048)
def _file_for(words: str, face: Face) -> Path:
    """The first font that has every sign, or else the one that lacks fewest."""
    signs = {sign for sign in words if sign >= _LATIN and sign.isprintable()}
    for own in (FILES[face], FILES["bold"]):
        if not any(_lacks(own, sign) for sign in signs):
            return own
    return min((FILES[face], *_spares()), key=lambda file: sum(_lacks(file, sign) for sign in signs))


@lru_cache(maxsize=4096)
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


@lru_cache(maxsize=160)
def _font(file: Path, pixels: int) -> Font:
    pygame.font.init()
    loaded = Font(file, pixels)
    loaded.bold = file == FILES["title"]  # SDL reads only the regular weight of a variable font
    return loaded

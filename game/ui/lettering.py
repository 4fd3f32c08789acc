"""Measuring, fitting, wrapping and setting words, in pixels."""

from functools import lru_cache

from pygame import Surface

from game.render.memory import cleared_with_screen
from game.render.palette import Colour
from game.render.surfaces import clear_surface
from game.ui.fonts import Face, font_for
from game.ui.theme import OUTLINE

_HALO = ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))


def _printable(words: str) -> str:
    """Names come from files, and SDL refuses some control characters."""
    return "".join(sign if sign.isprintable() else " " for sign in words)


@lru_cache(maxsize=2048)
def width_of(words: str, face: Face, pixels: int) -> int:
    return font_for(words, face, pixels).size(_printable(words))[0]


@cleared_with_screen
@lru_cache(maxsize=1024)
def set_line(words: str, face: Face, pixels: int, colour: Colour, rim: int) -> Surface:
    words = words if width_of(words, face, pixels) else ""  # SDL refuses signs that have no width
    line = font_for(words, face, pixels).render(_printable(words), True, colour)
    if not rim:
        return line
    dark = font_for(words, face, pixels).render(_printable(words), True, OUTLINE)
    haloed = clear_surface((line.get_width() + 2 * rim, line.get_height() + 2 * rim))
    haloed.blits([(dark, (rim + dx * rim, rim + dy * rim)) for dx, dy in _HALO])
    haloed.blit(line, (rim, rim))
    return haloed


@lru_cache(maxsize=512)
def fitted_line(words: str, face: Face, most: int, least: int, width: int) -> tuple[str, int]:
    words = words[: width + 1]  # no letter is narrower than a pixel
    for pixels in range(most, least - 1, -1):
        if width_of(words, face, pixels) <= width:
            return words, pixels
    while words and font_for(words, face, least).size(_printable(words) + "…")[0] > width:
        words = words[:-1]
    return words.rstrip() + "…", least


@lru_cache(maxsize=256)
def wrapped(words: str, pixels: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in words.splitlines():
        line = ""
        for word in (piece for whole in paragraph.split() for piece in _broken(whole, pixels, width)):
            if line and width_of(f"{line} {word}", "body", pixels) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
        lines.append(line)
    return tuple(lines)


def _broken(word: str, pixels: int, width: int) -> list[str]:
    """A file's path may be longer than a line, and all of it matters."""
    if len(word) < 2 or width_of(word, "body", pixels) <= width:
        return [word]
    return _broken(word[: len(word) // 2], pixels, width) + _broken(word[len(word) // 2 :], pixels, width)

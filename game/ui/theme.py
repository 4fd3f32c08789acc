"""What the palette's colours mean in the interface, and the two typefaces."""

from functools import lru_cache
from typing import Literal

import fontpkg_fira_sans
import fontpkg_vollkorn
import pygame

from game.render.palette import BLUE, EARTH, FIRE, INK, LEAF, STONE, VIOLET, Colour

Face = Literal["body", "bold", "title"]
Tones = tuple[Colour, ...]
"""Shadow, body and light."""

BRIGHT, QUIET, FAINT = STONE[3], STONE[2], STONE[1]
HEADING, LABEL, ACCENT, GLEAM = EARTH[5], EARTH[4], FIRE[3], FIRE[4]
GOOD, BAD = LEAF[5], (255, 138, 110)  # the palette's reds are too dark to read on ink
OUTLINE, PANEL, RAISED, TRACK = INK

SIDE_NAMES = {0: "The wild", 1: "Blue", 2: "Orange", 3: "Violet", 4: "Green"}
SIDE_TEXT = {0: STONE[2], 1: BLUE[2], 2: FIRE[3], 3: VIOLET[3], 4: LEAF[4]}
STAMINA_TONES: Tones = LEAF[3:6]
MANA_TONES: Tones = VIOLET[1:4]
BRASS_TONES: Tones = EARTH[3:6]

_FILES = {
    "body": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf",
    "bold": fontpkg_fira_sans.ROOT / "files" / "FiraSans-SemiBold.ttf",
    "title": fontpkg_vollkorn.ROOT / "files" / "Vollkorn[wght].ttf",
}


@lru_cache(maxsize=64)
def font(face: Face, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    loaded = pygame.font.Font(_FILES[face], pixels)
    loaded.bold = face == "title"  # SDL reads only the regular weight of a variable font
    return loaded

"""What the palette's colours mean in the interface."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from game.render.palette import BLUE, EARTH, FIRE, INK, LEAF, STONE, VIOLET, Colour
from game.words import tr, tr_later

Tones = tuple[Colour, ...]
"""Shadow, body and light."""

BRIGHT, QUIET, FAINT = STONE[3], STONE[2], STONE[1]
HEADING, LABEL, ACCENT, GLEAM = EARTH[5], EARTH[4], FIRE[3], FIRE[4]
GOOD, BAD = LEAF[5], (255, 138, 110)  # the palette's reds are too dark to read on ink
OUTLINE, PANEL, RAISED, TRACK = INK

SIDE_NAMES = {
    0: tr_later("The wild"),
    1: tr_later("Blue"),
    2: tr_later("Orange"),
    3: tr_later("Violet"),
    4: tr_later("Green"),
}
SIDE_TEXT = {0: STONE[2], 1: BLUE[2], 2: FIRE[3], 3: VIOLET[3], 4: LEAF[4]}
STAMINA_TONES: Tones = LEAF[3:6]
MANA_TONES: Tones = VIOLET[1:4]
BRASS_TONES: Tones = EARTH[3:6]


class Theme(NamedTuple):
    """For words and pictures that have no colour of their own."""

    strong: Colour
    plain: Colour
    quiet: Colour
    alpha: int = 255


USUAL = Theme(BRIGHT, BRIGHT, QUIET)
CHOSEN = Theme(GLEAM, BRIGHT, QUIET)
DISABLED = Theme(FAINT, FAINT, FAINT, 125)
ON_BRASS = Theme(OUTLINE, OUTLINE, OUTLINE)


_seat_names: dict[int, str] = {}


def name_sides(names: Mapping[int, str]) -> None:
    """What the sides of the game on the screen are called, in place of their colours."""
    _seat_names.clear()
    _seat_names.update(names)


@contextmanager
def renumbered(sides: Mapping[int, int], usual: Mapping[int, str]) -> Iterator[None]:
    """For a battle within a campaign, in which each of these sides has another number and keeps its name."""
    names = dict(_seat_names)
    name_sides({**usual, **{inner: names[outer] for outer, inner in sides.items() if outer in names}})
    try:
        yield
    finally:
        name_sides(names)


def side_name(side: int) -> str:
    return _seat_names.get(side) or colour_name(side)


def colour_name(side: int) -> str:
    return tr(SIDE_NAMES[side])

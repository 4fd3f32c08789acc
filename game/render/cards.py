"""The pictures on weapon cards, and the duel's seascape. Each is loaded when first asked for."""

from pygame import Surface

from game.content.folders import SPRITES
from game.content.mods.stack import until_mods_change
from game.render.sheet_cells import cell_of, named_in
from game.rules.duel.colours import RING, Colour

CARDS = SPRITES / "cards"
FALLBACK_ART = "cannon"
ART_SIZE = (138, 100)
SEASCAPE_SIZE, HORIZON = (1280, 476), 296
SWELL_FRAMES, SWELL_SECONDS = 12, 2.4


@until_mods_change
def card_art(picture: str, colour: Colour) -> Surface:
    """A picture that is unknown falls back on a cannon."""
    return cell_of(named_in(CARDS / "art", picture, FALLBACK_ART), ART_SIZE, RING.index(colour), 0)


def sky() -> Surface:
    return cell_of(CARDS / "sky.png", (SEASCAPE_SIZE[0], HORIZON), 0, 0)


def swell(seconds: float) -> Surface:
    """The sea below the horizon."""
    size = (SEASCAPE_SIZE[0], SEASCAPE_SIZE[1] - HORIZON)
    return cell_of(CARDS / "swell.png", size, 0, int(seconds / SWELL_SECONDS * SWELL_FRAMES) % SWELL_FRAMES)

"""Writes the paintings that a campaign file can name."""

from pathlib import Path

from tools.art.colours import save_png
from tools.art.story import happenings
from tools.art.story.chapters import drowned_town, keel_falling, tide_gauge
from tools.art.story.endings import low_water, weathercock

PAINTINGS = (
    *(tide_gauge, drowned_town, keel_falling, low_water, weathercock),
    *(happenings.sandbar, happenings.strange_sail, happenings.late_packet, happenings.fen_lights),
    *(happenings.northern_lights, happenings.toll_town, happenings.burning_shore, happenings.fallen_ship),
)


def bake(assets: Path) -> None:
    for paint in PAINTINGS:
        save_png(paint(), assets / "sprites" / "story" / f"{paint.__name__}.png")

"""Writes the portraits that a campaign's cast can name."""

from pathlib import Path

from tools.art.cast.people import CAST
from tools.art.colours import Indices, save_png
from tools.art.figures.portraits import draw_bust

ZOOM = 0.92
"""A little further off than on a hero's card, to leave room for hats and for what is held up."""


def bake(assets: Path) -> None:
    for name in CAST:
        save_png(draw(name), assets / "sprites" / "portraits" / f"{name}.png")


def draw(name: str) -> Indices:
    model, side = CAST[name]
    return draw_bust(model(), ZOOM)[side]

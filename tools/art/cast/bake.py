"""Writes the story's people: their portraits in each mood, their figures, and the captain's bust."""

from pathlib import Path

from game.rules.campaign.cues import MOODS
from tools.art.cast.field import FIGURES
from tools.art.cast.people import CAST, MASKED
from tools.art.colours import Indices, save_png
from tools.art.figures.portraits import draw_bust
from tools.art.figures.sheets import draw_sheets
from tools.art.sdf import Model
from tools.art.vessels.bake import captain_sheet

ZOOM = 0.92
"""A little further off than on a hero's card, to leave room for hats and for what is held up."""
_BEARINGS = {"glad": (2, 4, 0), "angry": (-5, 0, 0), "sad": (-7, -4, 0), "surprised": (5, -2, 0)}


def bake(assets: Path) -> None:
    sprites = assets / "sprites"
    bake_portraits(sprites / "portraits")
    save_png(captain_sheet(CAST["maren"][0]("")), sprites / "vessels" / "busts" / "maren.png")
    for name, kind in FIGURES.items():
        for side, sheet in draw_sheets(kind).items():
            save_png(sheet, sprites / "units" / f"{name}-{side}.png")


def bake_portraits(folder: Path) -> None:
    for name in CAST:
        save_png(draw(name), folder / f"{name}.png")
        for mood in () if name in MASKED else MOODS:
            save_png(draw(name, mood), folder / f"{name}-{mood}.png")


def draw(name: str, mood: str = "") -> Indices:
    (person, side), model = CAST[name], Model()
    model.attach(person(mood), rot=_BEARINGS.get(mood, (0, 0, 0)))
    return draw_bust(model, ZOOM)[side]

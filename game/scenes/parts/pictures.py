"""Small pictures that the panels of several theatres use."""

from pygame import Surface

from game import ui
from game.content.folders import SPRITES
from game.content.mods.stack import until_mods_change
from game.render.picture_files import picture_at


@until_mods_change
def mark(name: str) -> Surface:
    """For a number or a tab, such as "gold" or "hold"."""
    return picture_at(SPRITES / "port" / "marks" / f"{name}.png")


def with_count(count: int, *layers: ui.Node) -> ui.Node:
    """A picture that stands for so many."""
    number = count > 1 and ui.Bold(f"×{count}", 13, halo=True).align(ui.RIGHT, ui.BOTTOM)
    return ui.Stack(*layers, number)

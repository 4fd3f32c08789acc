"""A value between two buttons, which step it down and up."""

from game import ui
from game.ui.theme import TRACK


def stepper(less: ui.Control, value: ui.Node, more: ui.Control, gap: int = 10) -> ui.Node:
    buttons = ui.Button(less, "‹", 22).size(36), ui.Button(more, "›", 22).size(36)
    return ui.Plate(ui.Row(buttons[0], value.grow(), buttons[1], gap=gap), edge=TRACK, inset=(0, 0))

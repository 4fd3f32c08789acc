"""The panel at the top left of a game: its title, and a line below."""

from collections.abc import Sequence

from game import ui
from game.render.effects import icon
from game.ui.canvas import Run
from game.ui.runs import phrase
from game.ui.theme import BRIGHT
from game.words import tr


def heading_panel(title: str, line: Sequence[Run], least_width: int) -> ui.Node:
    words = ui.Column(ui.Heading(tr(title), 19), ui.Line(line), gap=-3)
    row = ui.Row(ui.Image(icon("starkeel"), 40), words, gap=9)
    return ui.Panel(row, inset=(9, 6)).between(least_width, 340).align(ui.LEFT, ui.TOP)


def round_and_turn(number: int, whose: Run) -> list[Run]:
    return [*phrase(tr("Round {round}"), round=(str(number), BRIGHT)), "  ·  ", whose]

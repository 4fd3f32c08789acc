"""The panel at the top left of a field or a chart: its title, and a line below."""

from collections.abc import Sequence

from pygame import Rect

from game.render.effects import icon
from game.ui import kit
from game.ui.canvas import Canvas, Run
from game.ui.controls import Controls
from game.ui.theme import HEADING
from game.words import tr


def draw_heading(
    canvas: Canvas, controls: Controls, title: str, line: Sequence[Run], least_width: int
) -> None:
    title = tr(title)
    width = max(least_width, canvas.width(title, 19, "title") + 76, canvas.runs_width(line, 14) + 76)
    rect = Rect(12, 10, min(width, 340), 54)
    kit.panel(canvas, rect)
    controls.shield(rect)
    canvas.image(icon("starkeel"), Rect(rect.left + 9, rect.top + 7, 40, 40))
    canvas.text(title, (rect.left + 58, rect.top + 18), 19, HEADING, "title", fit=rect.width - 68)
    canvas.runs(line, (rect.left + 58, rect.top + 39), fit=rect.width - 68)

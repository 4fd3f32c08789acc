"""A unit's numbers in its panel, each with a tip that says what it means."""

from collections.abc import Mapping

from pygame import Rect

from game.rules.sea.world import Unit
from game.scenes.sea.port.berth import NUMBERS
from game.ui.canvas import Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import ACCENT, BRIGHT, FAINT
from game.words import tr, tr_later

_GAP = 12
_MEANINGS = {
    "durability": (tr_later("Durability"), tr_later("A ship at 0 is wrecked until it is repaired.")),
    "health": (tr_later("Hit points"), tr_later("At 0 the troop is destroyed. Each rank adds one.")),
    "moves": (tr_later("Moves"), tr_later("What is left in this turn, of what it has in each.")),
    "hold": (tr_later("Hold"), tr_later("The crates aboard, and how many it can carry.")),
    "power": (tr_later("Power"), NUMBERS["power"][1]),
    "armour": (tr_later("Armour"), NUMBERS["armour"][1]),
    "range": (tr_later("Range"), NUMBERS["range"][1]),
    "attack": (
        tr_later("Attack"),
        tr_later("Set against the enemy's defence in an assault. With 0 it cannot assault."),
    ),
    "defence": (
        tr_later("Defence"),
        tr_later("Against assaults and salvos. Terrain, walls and fortifying add to it."),
    ),
}


def explain(controls: Controls, unit: Unit, figure: str, rect: Rect) -> None:
    label, meaning = _MEANINGS[figure]
    controls.add(Control(f"{figure} {unit.id}", tip=Tip(tr(label), (tr(meaning),)), rect=rect))


def draw_row(
    canvas: Canvas, controls: Controls, unit: Unit, figures: Mapping[str, object], row: Rect
) -> None:
    """From the left, and smaller if the words are long."""
    lines: dict[str, list[Run]] = {}
    for figure, value in figures.items():
        colour = BRIGHT if figure != "moves" else ACCENT if unit.moves else FAINT
        lines[figure] = [tr(_MEANINGS[figure][0]) + " ", (str(value), colour)]
    widths = [canvas.runs_width(line, 13) for line in lines.values()]
    share = min(1, (row.width - _GAP * (len(lines) - 1)) / sum(widths))
    left: float = row.left
    for (figure, line), width in zip(lines.items(), widths, strict=True):
        explain(controls, unit, figure, Rect(left, row.top, width * share, row.height))
        canvas.runs(line, (left, row.centery), int(13 * share))
        left += width * share + _GAP

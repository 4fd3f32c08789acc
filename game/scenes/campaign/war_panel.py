"""The chart's sidebar in a campaign: the chapter's objective, and the company's orders."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import Rect, Surface

from game.rules.campaign.war import View
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas, leading
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GLEAM, GOOD, OUTLINE, QUIET, TRACK
from game.words import tr

_FEW_ROUNDS, _MOST_ROWS, _MOST_GOALS, _ROW = 3, 3, 4, 18
_NARROWEST = 46

Order = tuple[Control, Surface, str, bool]
"""With its picture and label, and whether it calls for attention."""


def draw_objective(canvas: Canvas, controls: Controls, war: View, above: Rect) -> Rect:
    assert war.chart
    progress, world = war.progress, war.chart.world
    text, width = tr(progress.scene.objective), above.width - 28
    goals = progress.goals[:_MOST_GOALS] if len(progress.goals) > 1 or not text else ()
    words = min(_MOST_ROWS, len(canvas.wrap(text, 14, width))) * leading(14)
    rect = Rect(above.left, above.bottom + 6, above.width, 54 + words + _ROW * len(goals))
    left, right = rect.left + 14, rect.right - 14
    kit.panel(canvas, rect)
    limit = world.scenario.round_limit
    lines = (
        text,
        tr("The chapter is lost if it is not won by the end of round {limit}.", limit=limit),
        tr("A lost battle is a setback, and may be tried again. One too many loses the war."),
    )
    controls.add(Control("goal", tip=Tip(tr(progress.chapter.title), lines), rect=rect))
    kit.caption(canvas, tr("Objective"), (left, rect.top + 16), 96)
    colour = BAD if limit - world.round < _FEW_ROUNDS else FAINT
    canvas.text(tr("By round {limit}", limit=limit), (right, rect.top + 16), 11, colour, align=RIGHT, fit=106)
    canvas.paragraph(text, Rect(left, rect.top + 26, width, words), 14, BRIGHT)
    for row, battle in enumerate(goals):
        y, won = rect.top + 37 + words + row * _ROW, battle in progress.won
        kit.pips(canvas, (left + 10, y), won, 1, 4.5)
        canvas.text(
            tr(progress.plan(battle).title), (left + 17, y), 13, GOOD if won else QUIET, fit=width - 17
        )
    setbacks = tr("Setbacks: {lost} of {allowed}", lost=progress.setbacks, allowed=progress.terms.setbacks)
    last = progress.setbacks >= progress.terms.setbacks
    canvas.text(setbacks, (left, rect.bottom - 15), 11, BAD if last else FAINT, fit=width)
    return rect


def draw_orders(canvas: Canvas, controls: Controls, row: Rect, orders: Sequence[Order]) -> None:
    wants = [max(_NARROWEST, canvas.width(label, 12, "bold")) for _, _, label, _ in orders]
    edges = [round(row.left + (row.width + 3) * end / sum(wants)) for end in accumulate(wants, initial=0)]
    for (control, picture, label, calls), (left, right) in zip(orders, pairwise(edges), strict=True):
        rect = control.rect
        rect.update(left, row.top, right - left - 4, row.height)
        grey = bool(control.why_not)
        kit.plate(canvas, rect.inflate(2, 2), OUTLINE, TRACK if not calls else ACCENT)
        widgets.tile(canvas, controls, control, chosen=calls)
        canvas.image(picture, Rect(rect.centerx - 18, rect.top + 3, 28, 28), 110 if grey else 255)
        colour = FAINT if grey else GLEAM if calls else BRIGHT
        canvas.text(label, (rect.centerx, rect.bottom - 10), 12, colour, "bold", CENTRE, fit=rect.width - 4)
        kit.key_cap(canvas, keys.label(control.key), (rect.right - 11, rect.top + 12))

"""Each faction's gold, towns and strength over a whole game."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise

from pygame import Rect

from game import ui
from game.rules.sea.world import Fortunes
from game.ui import shapes
from game.ui.theme import FAINT, SIDE_TEXT, TRACK
from game.words import tr

Histories = Mapping[int, Sequence[Fortunes]]
_AXIS, _BADGE_STEP = 44, 9


def graphs(histories: Histories) -> list[ui.Node]:
    measures: dict[str, tuple[Callable[[Fortunes], int], str]] = {
        tr("Gold"): (lambda then: then.gold, ""),
        tr("Towns"): (lambda then: then.towns, ""),
        tr("Strength"): (lambda then: then.strength, tr("the price of all ships and troops")),
    }
    return [
        ui.Panel(ui.Drawing(partial(_draw, histories, measure)).grow(), title=title, note=note, inset=(12, 6))
        for title, (measure, note) in measures.items()
    ]


def _draw(histories: Histories, measure: Callable[[Fortunes], int], canvas: ui.Canvas, room: Rect) -> None:
    """Each line ends in its side's badge, so that colour is not needed to tell them apart."""
    every = [then for history in histories.values() for then in history]
    first, last = min(then.round for then in every), max(then.round for then in every)
    most = max(1, *map(measure, every))
    plot = Rect(
        room.left + _AXIS,
        room.top + 8,
        room.width - _AXIS - _BADGE_STEP * len(histories) - 8,
        room.height - 28,
    )
    for value, y in ((0, plot.bottom), (most, plot.top)):
        canvas.fill(TRACK, Rect(plot.left, y, plot.width, 1))
        canvas.text(f"{value:,}", (plot.left - 6, y), 11, FAINT, align=ui.RIGHT)
    canvas.text(
        tr("Round {round}", round=first) if first else tr("Start"), (plot.left, plot.bottom + 12), 11, FAINT
    )
    canvas.text(tr("Round {round}", round=last), (plot.right, plot.bottom + 12), 11, FAINT, align=ui.RIGHT)
    for place, (side, history) in enumerate(histories.items()):
        aside = 2 * place - len(histories) + 1  # so that equal lines all show
        points = [
            (
                plot.left + plot.width * (then.round - first) / max(1, last - first),
                plot.bottom - plot.height * measure(then) / most + aside,
            )
            for then in history
        ]
        for start, end in pairwise(points):
            canvas.line(SIDE_TEXT[side], start, end, 2)
        shapes.badge(canvas, side, (points[-1][0] + 6 + _BADGE_STEP * place, points[-1][1]), 3.6)

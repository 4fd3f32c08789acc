"""The latest lines of the log, in the panel beside the board."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect

from game import ui
from game.render.memory import cleared_with_screen
from game.scenes.fleet.layout import side_panel
from game.scenes.log import Line
from game.ui.canvas import Run
from game.words import tr

_SIZE, _ROW, _GAP = 13, 17, 7


def log_panel(lines: Sequence[Line]) -> ui.Node:
    return side_panel(tr("Dispatches"), latest(lines).grow())


def latest(lines: Sequence[Line]) -> ui.Node:
    """As many as fit, with the newest at the top."""

    def draw(canvas: ui.Canvas, rect: Rect) -> None:
        y = rect.top
        for line in reversed(lines):
            rows = _wrapped(canvas, tuple(line), rect.width)
            if y + len(rows) * _ROW > rect.bottom:
                return
            for row in rows:
                canvas.runs(row, (rect.left, y + _ROW / 2), _SIZE, fit=rect.width + 8)
                y += _ROW
            y += _GAP

    return ui.Drawing(draw).pad(3)


@cleared_with_screen
@lru_cache(maxsize=64)
def _wrapped(canvas: ui.Canvas, line: tuple[Run, ...], width: int) -> list[list[Run]]:
    """A name stays whole; plain words break anywhere between them."""
    rows: list[list[Run]] = [[]]
    used = 0.0
    for run in line:
        for piece in re.findall(r"\s*\S+\s*|\s+", run) if isinstance(run, str) else [run]:
            length = canvas.runs_width([piece], _SIZE)
            if used + length > width and rows[-1] and piece not in (": ", ", "):
                rows.append([])
                used = 0
            rows[-1].append(piece.lstrip() if isinstance(piece, str) and not used else piece)
            used += length
    return rows

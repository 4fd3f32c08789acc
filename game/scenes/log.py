"""What has happened in a game: the latest lines over the map, and a page of them all."""

from functools import partial

import pygame
from pygame import Rect

from game.scenes.app import App
from game.scenes.dialog import Popup
from game.ui import widgets
from game.ui.canvas import CENTRE, Canvas, Run
from game.ui.controls import Control, Controls
from game.ui.keys import binding_of
from game.ui.theme import OUTLINE
from game.words import tr

Line = list[Run]

LONG_AGO = float("-inf")
_RECENT_SECONDS, _RECENT_LINES, _ROW = 5.0, 3, 20


class Lines:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._times: list[float] = []
        self.top = 10
        """Of the latest lines, on the screen."""

    def write(self, line: Line, now: float) -> None:
        if line:
            self.lines.append(line)
            self._times.append(now)

    def draw_recent(self, canvas: Canvas, middle: float, now: float) -> None:
        last = zip(self.lines[-_RECENT_LINES:], self._times[-_RECENT_LINES:], strict=True)
        for number, line in enumerate(line for line, time in last if now - time < _RECENT_SECONDS):
            strip = Rect(0, self.top + number * _ROW, canvas.runs_width(line, 13) + 16, _ROW).move_to(
                centerx=middle
            )
            canvas.fill(OUTLINE, strip, 190)
            canvas.runs(line, strip.center, 13, CENTRE)


class LogPage(Popup):
    _ROWS = 24

    def __init__(self, app: App, log: Lines, title: str, note: str = "") -> None:
        super().__init__(app, Controls(arrows=False))
        self._lines, self._title, self._note = log.lines, title, note
        self._back = 0

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(3 * event.y)
        elif binding_of(event) == "log":
            self.app.pop()
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(canvas, (760, 590), self._title, self._note)
        end = len(self._lines) - self._back
        for number, line in enumerate(self._lines[max(0, end - self._ROWS) : end]):
            canvas.runs(line, (inside.left, inside.top + 6 + number * _ROW), fit=inside.width)
        ends = (
            ("Earlier", tr("Earlier"), "up", 6, tr("Nothing earlier.") * (end <= self._ROWS)),
            ("Later", tr("Later"), "down", -6, tr("Nothing later.") * (self._back == 0)),
        )
        for number, (name, label, key, rows, why_not) in enumerate(ends):
            rect = Rect(inside.left + number * 140, inside.bottom - 34, 130, 34)
            control = Control(name, partial(self._scroll, rows), key, why_not=why_not, rect=rect)
            widgets.button(canvas, self.controls, control, label)
        self.close_button(canvas, inside)

    def _scroll(self, rows: int) -> None:
        self._back = max(0, min(self._back + rows, len(self._lines) - self._ROWS))

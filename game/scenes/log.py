"""What has happened in a game: the latest lines over the map, and a page of them all."""

from functools import partial

import pygame

from game import ui
from game.render.palette import Colour
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.ui.canvas import Run
from game.ui.input.actions import action_of
from game.ui.input.scrolling import SCROLL
from game.ui.theme import SIDE_TEXT, side_name
from game.words import tr

Line = list[Run]

LONG_AGO = float("-inf")
_RECENT_SECONDS, _RECENT_LINES = 5.0, 3


def side_run(side: int) -> Run:
    return side_name(side), SIDE_TEXT[side]


def tinted(line: Line, colour: Colour) -> Line:
    """For good or bad news. The names in it keep their own colours."""
    return [(run, colour) if isinstance(run, str) else run for run in line]


class Lines:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._times: list[float] = []
        self.top = 10
        """Of the latest lines, on the screen."""

    def clear(self) -> None:
        self.lines, self._times = [], []

    def write(self, line: Line, now: float) -> None:
        if line:
            self.lines.append(line)
            self._times.append(now)

    def rewrite(self, line: Line, now: float) -> None:
        """The last line."""
        self.lines[-1], self._times[-1] = line, now

    def recent_places(self, now: float) -> list[int]:
        """Of the lines that are still on the screen."""
        return [
            at for at in range(len(self.lines))[-_RECENT_LINES:] if now - self._times[at] < _RECENT_SECONDS
        ]

    def recent(self, now: float) -> ui.Node:
        strips = (ui.strip(self.lines[at], alpha=190) for at in self.recent_places(now))
        return ui.Column(*strips, gap=0).pad(top=self.top)


class LogPage(Popup):
    _ROWS = 24

    def __init__(self, app: App, log: Lines, title: str, note: str = "") -> None:
        super().__init__(app, ui.Controls(arrows=False))
        self._lines, self._title, self._note = log.lines, title, note
        self._back = 0

    def handle(self, event: pygame.Event) -> None:
        if event.type == SCROLL:
            self._scroll(-event.scroll.rows)
        elif action_of(event) == "log":
            self.app.pop()
        else:
            super().handle(event)

    def content(self) -> ui.Node:
        end = len(self._lines) - self._back
        lines = ui.Column(*map(ui.Line, self._lines[max(0, end - self._ROWS) : end]), gap=1)
        first, last = tr("Nothing earlier.") * (end <= self._ROWS), tr("Nothing later.") * (self._back == 0)
        earlier = ui.Control("Earlier", partial(self._scroll, 6), "up", why_not=first)
        later = ui.Control("Later", partial(self._scroll, -6), "down", why_not=last)
        footer = self.footer(
            ui.Button(earlier, tr("Earlier")).wide(130), ui.Button(later, tr("Later")).wide(130)
        )
        return self.panel(self._title, lines.grow(), footer, note=self._note).size(760, 590)

    def _scroll(self, rows: int) -> None:
        self._back = max(0, min(self._back + rows, len(self._lines) - self._ROWS))

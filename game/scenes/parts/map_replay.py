"""What the replay views of a field and a chart share: a camera to steer, and panels round the map."""

from collections.abc import Callable

import pygame

from game import ui
from game.scenes.app import App
from game.scenes.cursor import Cursor
from game.scenes.parts.map_board import MapBoard
from game.scenes.parts.roster import Roster
from game.ui.panel_cache import PanelCache

_VIEWERS_BAR = 96


class MapReplayView:
    def __init__(self, app: App, board: MapBoard) -> None:
        self.app, self.timeline, self.roster = app, board.timeline, Roster()
        self._board, self._cursor = board, Cursor(board)
        self._panel_cache = PanelCache()

    def handle(self, event: pygame.Event) -> None:
        self._cursor.handle(event, self.app.pointer, (0, 0))

    def update(self, seconds: float) -> None:
        self._board.update(seconds)

    def show_panels(
        self, canvas: ui.Canvas, controls: ui.Controls, panels: Callable[[], ui.Node], *depends_on: object
    ) -> None:
        """Above the viewer's own bar. They are laid out again after input, or when what is named changes."""

        def draw() -> None:
            ui.show(canvas, controls, panels().pad(12, 10, bottom=_VIEWERS_BAR))

        self._panel_cache.draw(canvas, controls, "panels", draw, depends_on)

"""A fleet battle in the replay viewer."""

import pygame

from game import ui
from game.render.timeline import Timeline
from game.rules.fleet.battle import View
from game.rules.fleet.events import Event
from game.scenes.fleet import layout
from game.scenes.fleet.animator import Animator
from game.scenes.fleet.log_panel import log_panel
from game.scenes.fleet.status import status_strip
from game.scenes.fleet.table import Table
from game.scenes.log import Lines
from game.tiled.model import TiledMap
from game.ui.panel_cache import PanelCache
from game.words import tr

_VIEWERS_BAR = 90
_ROOM = layout.ROOM.move_to(height=layout.ROOM.height - _VIEWERS_BAR + 8)


class FleetReplayView:
    def __init__(self, tiled: TiledMap | None, view: View) -> None:
        self.timeline, self.table = Timeline(), Table(tiled, view, _ROOM, stretch=True)
        self._view = self._played = view
        self._log = Lines()
        self._panel_cache = PanelCache()
        self._animator = Animator(self.table, self.timeline, self._log)

    def show(self, view: View) -> None:
        if view is not self._played and view.battle.round != self._view.battle.round:
            self._log.lines.clear()  # after a jump, they would tell of another time
        self._view = view
        self.table.show(view)

    def play(self, before: View, events: list[Event], after: View) -> None:
        self._played = after
        self._animator.play(events, after)

    def handle(self, event: pygame.Event) -> None:
        """The whole board is always in sight, so there is nothing to steer."""

    def update(self, seconds: float) -> None:
        self.table.update(seconds)

    def draw(self, canvas: ui.Canvas, controls: ui.Controls) -> None:
        self.table.draw_sky(canvas)
        self.table.draw_ships(canvas)
        shown = self._view, len(self._log.lines)
        self._panel_cache.draw(
            canvas, controls, "panels", lambda: ui.show(canvas, controls, self._panels()), shown
        )

    def _panels(self) -> ui.Node:
        status = status_strip(self._view, tr("Replay"))
        return layout.round_the_board(status, log_panel(self._log.lines), ui.Space(_VIEWERS_BAR))

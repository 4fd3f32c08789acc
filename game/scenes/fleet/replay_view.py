"""A fleet battle in the replay viewer."""

import pygame
from pygame import Rect

from game.render.timeline import Timeline
from game.rules.fleet.battle import View
from game.rules.fleet.events import Event
from game.scenes.fleet import layout
from game.scenes.fleet.animator import Animator
from game.scenes.fleet.log_panel import draw_log_panel
from game.scenes.fleet.status import draw_status
from game.scenes.fleet.table import Table
from game.scenes.log import Lines
from game.tiled.model import TiledMap
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.words import tr

_ROOM = Rect(28, 84, 924, 528)


class FleetReplayView:
    def __init__(self, tiled: TiledMap | None, view: View) -> None:
        self.timeline, self.table = Timeline(), Table(tiled, view, _ROOM, stretch=True)
        self._view = self._played = view
        self._log = Lines()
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

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        self.table.draw_sky(canvas)
        self.table.draw_ships(canvas)
        draw_status(canvas, controls, self._view, tr("Replay"))
        draw_log_panel(canvas, layout.side_panel(canvas), self._log.lines)

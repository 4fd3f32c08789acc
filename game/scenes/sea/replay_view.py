"""A game on the chart in the replay viewer."""

from functools import partial

import pygame
from pygame import Rect

from game import ui
from game.rules.sea.duels.fight import duel_view
from game.rules.sea.events import Event
from game.rules.sea.world import View
from game.scenes.app import App
from game.scenes.cursor import Cursor
from game.scenes.duel.table import DuelTable
from game.scenes.sea.chart.animator import Animator
from game.scenes.sea.chart.board import Board
from game.scenes.sea.duel_scene import draw_table, duel_events
from game.scenes.sea.logbook.log import Log
from game.scenes.sea.panels import status
from game.scenes.sea.panels.cell_panel import cell_panel
from game.scenes.sea.panels.minimap import minimap
from game.scenes.sea.panels.roster import Roster
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.words import tr

_TABLE = Rect(112, 14, 1056, 594)
_VIEWERS_BAR = 106


class SeaReplayView:
    def __init__(self, app: App, board: Board) -> None:
        self.board, self.timeline = board, board.timeline
        self.table: DuelTable | None = None
        self._app, self._coming = app, board.view
        self._cursor, self._log = Cursor(board), Log(board.view.side, board.view.world)
        self._roster = Roster()
        self._animator = Animator(board, self._note)

    def show(self, view: View) -> None:
        jumped = view is not self._coming
        if jumped:  # the last lines are of another moment
            self._log = Log(view.side, view.world)
        self.board.catch_up(view, at_once=jumped)
        if (duel := duel_view(view)) is None:
            self.table = None
        elif self.table and not jumped:
            self.table.show(duel)
        else:
            self.table = DuelTable(duel, self.timeline)

    def play(self, before: View, events: list[Event], after: View) -> None:
        self._coming = after
        if self.table:
            self.table.play(duel_events(events))
        if not after.world.fight:
            self.timeline.at(max(self.timeline.now, self.timeline.end), partial(setattr, self, "table", None))
        self._animator.play(events, after)

    def handle(self, event: pygame.Event) -> None:
        self._cursor.handle(event, self._app.pointer, (0, 0))

    def update(self, seconds: float) -> None:
        self._cursor.update(seconds)
        self.board.update(seconds)
        if self.table:
            self.table.update(seconds)

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        board, view = self.board, self.board.view
        board.draw(canvas)
        if self.table:
            draw_table(canvas, controls, self.table, _TABLE)
            return
        status.heading(canvas, controls, view, [tr("Replay")])
        self._roster.draw(canvas, controls, view, None, lambda unit: board.follow_all([unit.cell]))
        goal = status.goal(canvas, controls, view, status.purse(canvas, controls, view))
        plan = minimap(self._app, controls, board, canvas.area.bottom - _VIEWERS_BAR)
        if cell := board.pick(self._app.pointer):
            cell_panel(canvas, view, cell, plan.top - 6, goal.bottom + 6)
        ui.show(canvas, controls, self._log.recent(self.timeline.now))

    def _note(self, event: Event) -> None:
        self._log.add(event, self.board.view.world, self.timeline.now)

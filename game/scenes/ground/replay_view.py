"""A ground battle in the replay viewer."""

import pygame

from game import ui
from game.render.marks import Marks
from game.rules.ground.battle import View
from game.rules.ground.events import Event
from game.scenes.app import App
from game.scenes.cursor import Cursor
from game.scenes.ground import status
from game.scenes.ground.animator import Animator
from game.scenes.ground.board import Board
from game.scenes.ground.intent import goal_areas
from game.scenes.ground.log import Log
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.words import tr


class GroundReplayView:
    def __init__(self, app: App, board: Board, view: View) -> None:
        self.board, self.timeline = board, board.timeline
        self._app, self._view, self._coming = app, view, view
        self._cursor, self._log = Cursor(board), Log(view.battle)
        self._animator = Animator(board, lambda event: self._log.add(event, self.timeline.now))

    def show(self, view: View) -> None:
        if view is not self._coming:  # a jump: the last lines are of another moment
            self._log = Log(view.battle)
        self._view = view
        self.board.catch_up(view.battle)

    def play(self, before: View, events: list[Event], after: View) -> None:
        self._coming = after
        self._animator.play(before.battle, events)

    def handle(self, event: pygame.Event) -> None:
        self._cursor.handle(event, self._app.pointer, (0, 0))

    def update(self, seconds: float) -> None:
        self._cursor.update(seconds)
        self.board.update(seconds)

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        battle, side = self._view.battle, self._view.side
        self.board.draw(canvas, Marks(tuple(goal_areas(battle))), None)
        status.heading(canvas, controls, battle.scenario.title, [tr("Replay")])
        status.objectives(canvas, controls, battle, side)
        ours = [sprite.unit for sprite in self.board.sprites if sprite.unit.side == side]
        status.roster(
            canvas, controls, battle, ours, None, lambda id: self.board.follow(self.board.sprites[id].spot)
        )
        ui.show(canvas, controls, self._log.recent(self.timeline.now))

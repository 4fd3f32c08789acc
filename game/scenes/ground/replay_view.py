"""A ground battle in the replay viewer."""

from copy import copy

from game import ui
from game.render.marks import Marks
from game.rules.ground.battle import View
from game.rules.ground.events import Event
from game.scenes.app import App
from game.scenes.ground import status
from game.scenes.ground.animator import Animator
from game.scenes.ground.announcements import LatestLines
from game.scenes.ground.board import Board
from game.scenes.ground.intent import goal_areas
from game.scenes.ground.log import Log
from game.scenes.ground.rotation import rotation_buttons
from game.scenes.parts.map_replay import MapReplayView
from game.words import tr


class GroundReplayView(MapReplayView):
    def __init__(self, app: App, board: Board, view: View) -> None:
        super().__init__(app, board)
        self.board, self._view, self._coming, self._log = board, view, view, Log(view.battle)
        self._latest = LatestLines(board)
        self._animator = Animator(board, lambda event: self._log.add(event, self.timeline.now))

    def show(self, view: View) -> None:
        if view is not self._coming:  # a jump: the last lines are of another moment
            self._log = Log(view.battle)
        self._view = view
        self.board.catch_up(view.battle)

    def play(self, before: View, events: list[Event], after: View) -> None:
        self._coming = after
        self._animator.play(before.battle, events)

    def draw(self, canvas: ui.Canvas, controls: ui.Controls) -> None:
        board, battle, side = self.board, self._view.battle, self._view.side
        ours = [copy(sprite.unit) for sprite in board.sprites if sprite.unit.side == side]

        def panels() -> ui.Node:
            party = status.party(
                self.roster, battle, ours, None, lambda id: board.follow(board.sprites[id].spot)
            )
            left = ui.Column(status.heading(battle, [tr("Replay")]), party, gap=8)
            objectives = status.objectives(battle, side).align(y=ui.TOP)
            return ui.Row(left.grow(), rotation_buttons(board.rotate), objectives, gap=4)

        board.draw(canvas, Marks(tuple(goal_areas(battle))), None)
        self.show_panels(canvas, controls, panels, battle, ours)
        self._latest.place(canvas, self._log)
        ui.show(canvas, controls, self._log.recent(board.timeline.now))

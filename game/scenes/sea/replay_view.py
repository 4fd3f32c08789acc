"""A game on the chart in the replay viewer."""

from functools import partial

from pygame import Rect

from game import ui
from game.rules.sea.duels.fight import duel_view
from game.rules.sea.events import Event
from game.rules.sea.world import View
from game.scenes.app import App
from game.scenes.duel.table import DuelTable
from game.scenes.parts.map_replay import MapReplayView
from game.scenes.sea.chart.animator import Animator
from game.scenes.sea.chart.board import Board
from game.scenes.sea.duel_scene import draw_table
from game.scenes.sea.logbook.log import Log
from game.scenes.sea.panels import roster, sidebar, status
from game.scenes.sea.panels.cell_panel import cell_panel
from game.words import tr

_TABLE = Rect(112, 14, 1056, 594)


class SeaReplayView(MapReplayView):
    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app, board)
        self.board, self._coming, self._log = board, board.view, Log(board.view.side, board.view.world)
        self.table: DuelTable | None = None
        self._spare = ui.Space()
        self._animator = Animator(board, self._note, all_in_full=True)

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
            self.table.play(events)
        if not after.world.fight:
            self.timeline.at(self.timeline.free_at, partial(setattr, self, "table", None))
        self._animator.play(events, before, after)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.table:
            self.table.update(seconds)

    def draw(self, canvas: ui.Canvas, controls: ui.Controls) -> None:
        board = self.board
        board.draw(canvas)
        if self.table:
            draw_table(canvas, controls, self.table, _TABLE)
            return
        self.show_panels(canvas, controls, self._panels, board.view)
        room = sidebar.draw_minimap(self.app, controls, board, self._spare.rect)
        ui.show(canvas, controls, cell_panel(canvas, board.view, board.pick(self.app.pointer), room), room)
        ui.show(canvas, controls, self._log.recent(self.timeline.now))

    def _panels(self) -> ui.Node:
        view = self.board.view
        units = roster.units(self.roster, view, None, lambda unit: self.board.follow_all([unit.cell]))
        side = ui.Column(status.purse(view), status.goal(view), self._spare).wide(status.SIDE_WIDTH)
        return ui.Row(ui.Column(status.heading(view, [tr("Replay")]), units, gap=8).grow(), side)

    def _note(self, event: Event) -> None:
        self._log.add(event, self.board.view.world, self.timeline.now)

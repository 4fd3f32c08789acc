"""The report with which a turn begins, beside the chart: what awaits orders, and what has happened."""

from functools import partial

from game import ui
from game.render import sound
from game.rules.sea.events import Reported
from game.scenes.log import Line
from game.scenes.sea.logbook.news import News
from game.scenes.sea.logbook.reports import open_report
from game.scenes.sea.orders.controller import ChartController
from game.ui.theme import ACCENT
from game.words import tr

_WIDTH, _ROW, _MOST_ROWS = 400, 21, 8
_CLEAR_OF_IT = (0.36, 0.2, 0.41, 0.52)
"""The part of the window that no panel covers while it is open."""


class TurnReport:
    def __init__(self, controller: ChartController) -> None:
        self._controller, self._pager = controller, ui.Pager("news", _MOST_ROWS)
        self.news: list[News] = []
        self.is_open = False

    def show(self, wanted: bool) -> None:
        board = self._controller.board
        self.is_open, board.clear = wanted, _CLEAR_OF_IT if wanted else type(board).clear
        self._pager.turn_to(0)

    def toggle(self) -> None:
        sound.play("page")
        self.show(not self.is_open)

    def panel(self) -> ui.Node:
        rows = [
            self._row(f"due {number}", [(reminder.words, ACCENT)], ui.Control("", reminder.remedy.then))
            for number, reminder in enumerate(self._controller.reminders())
        ]
        rows += [
            self._row(f"news {number}", news.line, ui.Control("", partial(self._go_to, news)))
            for number, news in enumerate(self.news)
        ]
        self._pager.rows = max(1, min(len(rows), _MOST_ROWS))
        lines = (
            self._pager.grid(rows, lambda row: row, gap=2) if rows else ui.Note(tr("Nothing to report."), 13)
        )
        close = ui.Button(ui.Control("close report", self.toggle), "×", 12).size(26, 22)
        corner = ui.Row(self._pager.buttons(10), close, gap=8)
        return ui.Panel(lines, title=tr("Report"), note=corner, inset=(7, 6)).wide(_WIDTH).align(ui.LEFT)

    def _row(self, name: str, line: Line, control: ui.Control) -> ui.Node:
        whole = ui.Tip("".join(run if isinstance(run, str) else run[0] for run in line), beside=True)
        return ui.Tile(control._replace(name=name, tip=whole), ui.Line(line, 13), inset=(6, 1)).tall(_ROW)

    def _go_to(self, news: News) -> None:
        controller = self._controller
        if news.cell:
            controller.look_at(news.cell)
        if isinstance(news.event, Reported):
            open_report(controller.app, controller.host.view, news.event.report)

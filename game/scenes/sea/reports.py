"""The battle reports that a side has kept."""

from functools import partial

from pygame import Rect

from game.rules.sea.events import Event, Reported
from game.rules.sea.world import Report, View
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.duel.report import ReportPopup
from game.scenes.sea import wording
from game.scenes.sea.log import headline
from game.ui import widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BAD, FAINT, GOOD, QUIET

_ROWS, _ROW = 10, 42


class Reports(Popup):
    """Newest first."""

    def __init__(self, app: App, view: View) -> None:
        super().__init__(app, Controls(focus="report 0"))
        self._view, self._reports = view, view.faction.reports[::-1]
        self._first = 0

    def draw(self, canvas: Canvas) -> None:
        height = min(len(self._reports), _ROWS) * _ROW + 106
        inside = self.box(canvas, (680, height), "Battle reports", "Choose one to read it round by round")
        for row, report in enumerate(self._reports[self._first : self._first + _ROWS]):
            rect = Rect(inside.left, inside.top + row * _ROW, inside.width, _ROW - 5)
            read = partial(open_report, self.app, self._view, report)
            widgets.tile(canvas, self.controls, Control(f"report {row}", rect, read))
            canvas.text(f"Round {report.round}", (rect.left + 12, rect.centery), 13, FAINT)
            canvas.runs(headline(report), (rect.left + 90, rect.centery), 15)
            winner = report.duel.result.winner if report.duel.result else None
            verdict = (
                ("Drawn", QUIET)
                if winner is None
                else ("Won", GOOD)
                if winner == self._view.side
                else ("Lost", BAD)
            )
            canvas.text(verdict[0], (rect.right - 12, rect.centery), 15, verdict[1], "bold", RIGHT)
        if len(self._reports) > _ROWS:
            more = Control("more", Rect(inside.left, inside.bottom - 34, 120, 34), self._turn_page)
            widgets.button(canvas, self.controls, more, "More")
        self.close_button(canvas, inside)

    def _turn_page(self) -> None:
        self._first = self._first + _ROWS if self._first + _ROWS < len(self._reports) else 0


def open_report(app: App, view: View, report: Report) -> None:
    app.push(ReportPopup(app, report.duel, view.side, spoils_lines(view, report)))


def open_missed_reports(app: App, view: View, missed: list[Event]) -> None:
    """Of the duels whose last card another person played, the earliest on top."""
    for event in reversed(missed):
        if isinstance(event, Reported):
            open_report(app, view, event.report)


def spoils_lines(view: View, report: Report) -> list[str]:
    result, taken = report.duel.result, wording.spoils(view.world.catalogue, report.spoils)
    if result is None or result.winner is None or not taken:
        return []
    winner = report.duel.combatant(result.winner)
    return [
        f"You take {taken}" if winner.side == view.side else f"{winner.ship or winner.name} takes {taken}"
    ]

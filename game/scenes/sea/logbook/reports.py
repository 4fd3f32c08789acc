"""The battle reports that a side has kept."""

from functools import partial

from pygame import Rect

from game.render.palette import Colour
from game.rules.sea.events import Event, Reported
from game.rules.sea.world import Report, View
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.duel.report import ReportPopup
from game.scenes.sea import wording
from game.scenes.sea.logbook.log import headline
from game.ui import widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BAD, GOOD, QUIET
from game.words import tr

_ROWS, _ROW = 10, 42


class Reports(Popup):
    """Newest first."""

    def __init__(self, app: App, view: View) -> None:
        super().__init__(app, Controls(focus="report 0"))
        self._view, self._reports = view, view.faction.reports[::-1]
        self._first = 0

    def draw(self, canvas: Canvas) -> None:
        height = min(len(self._reports), _ROWS) * _ROW + 106
        inside = self.box(
            canvas, (680, height), tr("Battle reports"), tr("Choose one to read it round by round")
        )
        for row, report in enumerate(self._reports[self._first : self._first + _ROWS]):
            rect = Rect(inside.left, inside.top + row * _ROW, inside.width, _ROW - 5)
            read = partial(open_report, self.app, self._view, report)
            widgets.tile(canvas, self.controls, Control(f"report {row}", read, rect=rect))
            canvas.text(
                tr("Round {round}", round=report.round), (rect.left + 12, rect.centery), 13, QUIET, fit=72
            )
            canvas.runs(headline(report), (rect.left + 90, rect.centery), 15, fit=rect.width - 180)
            verdict, colour = _verdict(report, self._view.side)
            canvas.text(verdict, (rect.right - 12, rect.centery), 15, colour, "bold", RIGHT, fit=72)
        if len(self._reports) > _ROWS:
            more = Control("more", self._turn_page, rect=Rect(inside.left, inside.bottom - 34, 120, 34))
            widgets.button(canvas, self.controls, more, tr("More"))
        self.close_button(canvas, inside)

    def _turn_page(self) -> None:
        self._first = self._first + _ROWS if self._first + _ROWS < len(self._reports) else 0


def _verdict(report: Report, side: int) -> tuple[str, Colour]:
    if report.duel.result is None or report.duel.result.winner is None:
        return tr("Drawn"), QUIET
    return (tr("Won"), GOOD) if report.duel.result.winner == side else (tr("Lost"), BAD)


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
    if winner.side == view.side:
        return [tr("You take {spoils}", spoils=taken)]
    return [tr("{winner} takes {spoils}", winner=tr(winner.ship or winner.name), spoils=taken)]

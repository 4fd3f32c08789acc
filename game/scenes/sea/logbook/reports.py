"""The battle reports that a side has kept."""

from functools import partial

from game import ui
from game.render.palette import Colour
from game.rules.sea.events import Event, Reported
from game.rules.sea.world import Report, View
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.duel.report import ReportPopup
from game.scenes.duel.wording import vessel
from game.scenes.sea import wording
from game.scenes.sea.logbook.log import headline
from game.ui.theme import BAD, GOOD, QUIET
from game.words import tr

_ROWS = 10


class Reports(Popup):
    """Newest first."""

    def __init__(self, app: App, view: View) -> None:
        super().__init__(app, ui.Controls(focus="report 0"))
        self._view, self._reports = view, view.faction.reports[::-1]
        self._pager = ui.Pager("reports", max(1, min(len(self._reports), _ROWS)))

    def content(self) -> ui.Node:
        reports = self._pager.grid(range(len(self._reports)), self._tile, gap=5)
        footer, note = self.footer(self._pager.buttons()), tr("Choose one to read it round by round")
        return self.panel(tr("Battle reports"), reports, footer, note=note).wide(680)

    def _tile(self, number: int) -> ui.Node:
        report = self._reports[number]
        verdict, colour = _verdict(report, self._view.side)
        when = ui.Note(tr("Round {round}", round=report.round), 13).wide(72)
        row = ui.Row(when, ui.Line(headline(report), 15).grow(), ui.Bold(verdict, 15, colour))
        read = partial(open_report, self.app, self._view, report)
        return ui.Tile(ui.Control(f"report {number % _ROWS}", read), row, inset=(12, 8))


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
    return [tr("{winner} takes {spoils}", winner=vessel(winner), spoils=taken)]

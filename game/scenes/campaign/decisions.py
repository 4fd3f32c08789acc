"""The list of what the player chose."""

from collections.abc import Sequence

from game import ui
from game.words import tr


def decisions_panel(pager: ui.Pager, decisions: Sequence[tuple[str, str]]) -> ui.Node:
    """Each is a question and its answer."""
    rows = pager.grid([*enumerate(decisions)], lambda one: _decision(one[0], *one[1]), gap=0)
    none = not decisions and ui.Note(tr("None was made."), 15).align(ui.CENTRE, ui.CENTRE)
    return ui.Panel(ui.Stack(rows, none).grow(), title=tr("Decisions"), note=pager.buttons(12))


def _decision(number: int, question: str, answer: str) -> ui.Node:
    row = ui.Row(ui.Note(tr(question), 13).grow(2), ui.Text(tr(answer), 14).grow(3), gap=10)
    return row.tip(f"decision {number}", ui.Tip(tr(question), (tr(answer),)))

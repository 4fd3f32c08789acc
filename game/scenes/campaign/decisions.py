"""The list of what the player chose."""

from collections import Counter
from collections.abc import Sequence

from game import ui
from game.ui.theme import BRIGHT
from game.words import tr


def decisions_panel(pager: ui.Pager, decisions: Sequence[tuple[str, str]]) -> ui.Node:
    """Each is a question and its answer. A question that came again and again has one line."""
    answers: dict[str, Counter[str]] = {}
    for question, answer in decisions:
        answers.setdefault(question, Counter())[tr(answer)] += 1
    rows = pager.grid([*enumerate(answers.items())], lambda one: _decision(one[0], *one[1]), gap=0)
    none = not decisions and ui.Note(tr("None was made."), 15).align(ui.CENTRE, ui.CENTRE)
    return ui.Panel(ui.Stack(rows, none).grow(), title=tr("Decisions"), note=pager.buttons(12))


def _decision(number: int, question: str, answers: Counter[str]) -> ui.Node:
    said = [f"{answer} ×{times}" if times > 1 else answer for answer, times in answers.most_common()]
    words = ui.Paragraph(", ".join(said), 14, BRIGHT, lines=2)
    row = ui.Row(ui.Note(tr(question), 13).grow(), words.grow(2), gap=10, y=ui.CENTRE)
    return row.tip(f"decision {number}", ui.Tip(tr(question), tuple(said)))
